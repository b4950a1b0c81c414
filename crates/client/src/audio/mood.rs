//! Picks the ambience and the music's layers. Only what the player sees raises the tension, so music leaks nothing.

use bevy::prelude::*;
use witch_net::client::Stage;
use witch_sim::Gait;
use witch_sound::{Mood, Tension};

use super::output::AudioOutput;
use crate::{
    core::settings::Settings,
    state::Screen,
    view::{Focus, RenderView},
};

/// A layer outlasts its cause by this long, so that a glance away does not drop it.
const HOLD_S: f64 = 3.0;

pub(super) fn update(
    time: Res<Time>,
    audio: Res<AudioOutput>,
    settings: Res<Settings>,
    screen: Screen,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    stage: Option<Res<Stage>>,
    mut held: Local<(Tension, f64)>,
) {
    let now = match shown.0.as_ref().and_then(|view| view.me) {
        Some(me) => Tension::of(shown.nearest_other_m(), me.body.crouching, me.body.gait == Gait::Run),
        None if screen.shows_match() => Tension::Alone,
        // Menus have the tune.
        None => Tension::InView,
    };
    if now >= held.0 || time.elapsed_secs_f64() > held.1 {
        *held = (now, time.elapsed_secs_f64() + HOLD_S);
    }
    let biome = stage.map(|stage| stage.map.area_at(focus.at.xz()).biome);
    audio.set(Mood { tension: Some(held.0), biome, volumes: settings.volumes });
}
