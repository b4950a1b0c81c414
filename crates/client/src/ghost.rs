//! Once she is out, and in a replay, she follows someone or flies freely.

use bevy::prelude::*;
use witch_net::{
    client::{Perception, Session},
    protocol::ToServer,
};
use witch_sim::{Seat, View};

use crate::{FrameSet, activity::Activity, duel, input::Actions, screens::Screen, settings::Act, shown::RenderView};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Spectator>().add_systems(Update, choose.in_set(FrameSet::Control));
}

/// What a ghost's camera does.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub(crate) enum Spectator {
    /// She has not chosen, so it stays where she fell.
    #[default]
    Lingering,
    Following(Seat),
    /// It goes to each new Cursed One, and in a truce stays with the last.
    Chasing(Option<Seat>),
    Flying(Vec2),
}

impl Spectator {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Following(seat) => Some(seat),
            Self::Chasing(seat) => seat,
            Self::Lingering | Self::Flying(_) => None,
        }
    }

    /// Follows the next witch in seat order, or the one before.
    pub fn step(&mut self, view: &View, is_forward: bool) {
        let mut seats: Vec<Seat> = view.witches.iter().map(|witch| witch.seat).collect();
        if !is_forward {
            seats.reverse();
        }
        let is_beyond =
            |&&seat: &&Seat| self.seat().is_some_and(|current| seat != current && (seat > current) == is_forward);
        *self = seats.iter().find(is_beyond).or(seats.first()).map_or(*self, |&seat| Self::Following(seat));
    }
}

fn choose(
    actions: Res<Actions>,
    screen: Res<Screen>,
    shown: Res<RenderView>,
    activity: Res<Activity>,
    session: Res<Session>,
    perception: Res<Perception>,
    mut spectator: ResMut<Spectator>,
    mut to_server: MessageWriter<ToServer>,
) {
    let Some(view) = shown.0.as_ref().filter(|view| view.me.is_none() && !screen.is_on_title()) else {
        *spectator = Spectator::Lingering;
        return;
    };
    let may_follow = !screen.takes_keys() || duel::is_over_match(*screen, &activity, &session);
    let (pressed, heading) =
        (|act| may_follow && actions.pressed(act), actions.heading * f32::from(!screen.takes_keys()));
    if pressed(Act::FollowNext) || pressed(Act::FollowPrevious) {
        spectator.step(view, pressed(Act::FollowNext));
    } else if pressed(Act::FollowCursed) {
        *spectator = Spectator::Chasing(spectator.seat());
    } else if heading != Vec2::ZERO || matches!(*spectator, Spectator::Flying(_)) {
        *spectator = Spectator::Flying(heading);
    }
    if let Spectator::Chasing(chased) = &mut *spectator {
        let last = chased.filter(|&seat| view.public.alive.contains(seat));
        *chased = view.cursed.or(last).or(view.witches.first().map(|witch| witch.seat));
    }
    if perception.may_skip && pressed(Act::Skip) {
        to_server.write(ToServer::SkipToResult);
    }
}
