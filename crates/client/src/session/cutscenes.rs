//! When the player's witch falls, the camera holds on her and then shows her last seconds again. A win gets a close-up.
//!
//! What is shown again is what this client drew, so it tells the player nothing new.

use std::collections::VecDeque;

use bevy::prelude::*;
use witch_net::client::Session;
use witch_sim::{FallenBody, Loot, Missile, Phase, Sighting};

use crate::{
    core::per_match,
    input::Actions,
    state::{AppState, Screen},
    view::{Cutscene, RenderView, Shot},
};

const HOLD_S: f32 = 1.8;
const LAST_S: f32 = 2.5;
/// They are shown again at this share of their speed.
const SLOW_MOTION: f32 = 0.7;
/// A button that the player was pressing to stay alive skips nothing.
const UNSKIPPABLE_S: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<Recording>);
}

/// The last frames in which the player's witch lived, oldest first.
#[derive(Resource, Default)]
pub(super) struct Recording(VecDeque<Frame>);

struct Frame {
    time_s: f64,
    /// The player's own is first.
    witches: Vec<Sighting>,
    items: Vec<Loot>,
    missiles: Vec<Missile>,
    bodies: Vec<FallenBody>,
}

/// Runs once the [`RenderView`] is filled, and may put an older one in its place.
pub(super) fn direct(
    time: Res<Time>,
    screen: Screen,
    session: Res<Session>,
    mut actions: ResMut<Actions>,
    mut shown: ResMut<RenderView>,
    mut recording: ResMut<Recording>,
    mut cutscene: ResMut<Cutscene>,
) {
    let is_a_match =
        screen.state() == AppState::Match && session.playing.as_ref().is_some_and(|it| it.lesson.is_none());
    let witches = Vec::from_iter(shown.witches());
    let Some(view) = shown.0.as_mut().filter(|_| is_a_match) else { return cutscene.cut_to(None) };
    let frames = &mut recording.0;
    let winner = if let Phase::Over { winner } = view.public.phase { Some(winner) } else { None };
    if view.me.is_some() && winner.is_none() {
        let time_s = time.elapsed_secs_f64();
        frames.push_back(Frame {
            time_s,
            witches,
            items: view.items.clone(),
            missiles: view.missiles.clone(),
            bodies: view.fixtures.bodies.clone(),
        });
        while frames.pop_front_if(|frame| time_s - frame.time_s > f64::from(LAST_S)).is_some() {}
        return;
    }

    cutscene.age_s += time.delta_secs();
    let own = frames.back().map(|frame| frame.witches[0]).filter(|own| !view.public.alive.contains(own.seat));
    let skips = actions.wants_confirm() && !screen.ui_has_keyboard();
    match (cutscene.shot, own, winner) {
        (None, Some(own), _) => cutscene.cut_to(Some(Shot::Fallen(own.pose.at))),
        (Some(Shot::Fallen(_)), ..) if cutscene.age_s < if skips { UNSKIPPABLE_S } else { HOLD_S } => {}
        (Some(Shot::Victory(_)), ..) => {}
        (.., Some(winner)) => cutscene.cut_to(Some(Shot::Victory(winner))),
        (Some(Shot::Fallen(_)), Some(own), _) if !skips => cutscene.cut_to(Some(Shot::LastSeconds(own.seat))),
        (Some(_), ..) => {
            let time_s = frames.front().map_or(0.0, |first| first.time_s) + f64::from(cutscene.age_s * SLOW_MOTION);
            if skips || frames.back().is_none_or(|last| last.time_s < time_s) {
                frames.clear();
                cutscene.cut_to(None);
                actions.consume_presses();
            }
        }
        (None, None, None) => {}
    }
    if let (Some(Shot::LastSeconds(_)), Some(first)) = (cutscene.shot, frames.front()) {
        let time_s = first.time_s + f64::from(cutscene.age_s * SLOW_MOTION);
        let frame = frames.iter().rfind(|frame| frame.time_s <= time_s).unwrap_or(first);
        view.witches.clone_from(&frame.witches);
        view.items.clone_from(&frame.items);
        view.missiles.clone_from(&frame.missiles);
        view.fixtures.bodies.clone_from(&frame.bodies);
        view.familiar = None;
    }
}
