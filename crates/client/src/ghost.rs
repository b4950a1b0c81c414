//! Once she is out, she follows someone or flies freely.

use bevy::prelude::*;
use witch_net::{client::Perception, protocol::ToServer};
use witch_sim::Seat;

use crate::{Frame, controls, screens::Screen, shown::Shown};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Haunt>().add_systems(Update, choose.in_set(Frame::Control));
}

/// What a ghost's camera does.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub(crate) enum Haunt {
    /// She has not chosen, so it stays where she fell.
    #[default]
    Lingering,
    Following(Seat),
    Flying(Vec2),
}

fn choose(
    keys: Res<ButtonInput<KeyCode>>,
    screen: Res<Screen>,
    shown: Res<Shown>,
    perception: Res<Perception>,
    mut haunt: ResMut<Haunt>,
    mut to_server: MessageWriter<ToServer>,
) {
    let Some(view) = shown.0.as_ref().filter(|view| view.me.is_none() && screen.shows_match()) else {
        *haunt = Haunt::Lingering;
        return;
    };
    if screen.takes_keys() {
        if let Haunt::Flying(heading) = &mut *haunt {
            *heading = Vec2::ZERO;
        }
        return;
    }
    let heading = controls::heading(&keys);
    if keys.just_pressed(KeyCode::Space) {
        let seats = || view.witches.iter().map(|witch| witch.seat);
        let next = match *haunt {
            Haunt::Following(current) => seats().find(|&seat| seat > current),
            _ => view.cursed,
        };
        *haunt = next.or(seats().next()).map_or(Haunt::Lingering, Haunt::Following);
    } else if heading != Vec2::ZERO || matches!(*haunt, Haunt::Flying(_)) {
        *haunt = Haunt::Flying(heading);
    }
    if perception.may_skip && keys.just_pressed(KeyCode::KeyF) {
        to_server.write(ToServer::SkipToResult);
    }
}
