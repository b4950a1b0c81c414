//! As a ghost and in a replay, the player has the camera follow a witch or fly freely.

use bevy::prelude::*;
use witch_net::client::{Perception, Session};
use witch_protocol::messages::ToServer;

use super::{familiar::ARRIVAL_S, flow::MatchFlow};
use crate::{
    core::{FrameSet, settings::Act},
    input::Actions,
    state::Screen,
    view::{Cutscene, RenderView, Spectator},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, control_spectator.in_set(FrameSet::Control));
}

fn control_spectator(
    actions: Res<Actions>,
    screen: Screen,
    shown: Res<RenderView>,
    flow: Res<MatchFlow>,
    cutscene: Res<Cutscene>,
    session: Res<Session>,
    perception: Res<Perception>,
    mut spectator: ResMut<Spectator>,
    mut to_server: MessageWriter<ToServer>,
    mut has_let_go: Local<bool>,
) {
    let Some(view) = shown.0.as_ref().filter(|view| view.me.is_none() && !screen.is_on_title() && !cutscene.is_on())
    else {
        *spectator = Spectator::Lingering;
        *has_let_go = false;
        return;
    };
    let may_follow = !screen.ui_has_keyboard() || screen.is_duel_over_match(&session);
    let pressed = |act| may_follow && actions.pressed(act);
    // A key that the player was holding to stay alive must not fly the camera away.
    *has_let_go |= actions.heading == Vec2::ZERO;
    let heading = actions.heading * f32::from(*has_let_go && !screen.ui_has_keyboard());
    if let Some(familiar) = &view.familiar {
        *spectator = if flow.out_s > ARRIVAL_S { Spectator::Following(familiar.backs) } else { Spectator::Lingering };
    } else if pressed(Act::FollowNext) || pressed(Act::FollowPrevious) {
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
