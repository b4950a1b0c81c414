//! The look, the scale and the language of the whole interface.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_art::theme;

use super::cards;
use crate::{
    core::{
        Languages, UiSet,
        settings::{INTERFACE_SCALE, Settings},
    },
    state::{AppState, Screen},
};

/// The interface is laid out for a window of this size, and scaled to the real one.
const LAYOUT_SIZE: Vec2 = Vec2::new(1000.0, 600.0);
const EDITOR_LAYOUT_SIZE: Vec2 = Vec2::new(1200.0, 720.0);
/// In a small window the interface takes more of the room, to keep this many pixels to a point where it can.
const READABLE_ZOOM: f32 = 0.75;
/// A card's size in points varies a little with the zoom, so a smaller change than this share is not followed.
const ZOOM_SLACK: f32 = 0.015;

pub(crate) fn plugin(app: &mut App) {
    // The language is the thread's. Every system of the pass holds the one context, so none could run beside another.
    app.edit_schedule(EguiPrimaryContextPass, |pass| _ = pass.set_executor(SingleThreadedExecutor::new()))
        .add_systems(EguiPrimaryContextPass, apply.in_set(UiSet::Style));
}

fn apply(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    screen: Screen,
    settings: Res<Settings>,
    languages: Res<Languages>,
    mut was_compact: Local<Option<bool>>,
) -> Result {
    languages.chosen(&settings).use_on_this_thread();
    let context = contexts.ctx_mut()?;
    let is_compact = screen.state() == AppState::Editor;
    if *was_compact != Some(is_compact) {
        *was_compact = Some(is_compact);
        theme::apply(context, is_compact);
    }
    let needed = cards::begin_pass(context, !settings.reduced_motion);
    let wanted = if is_compact {
        (window.size() / EDITOR_LAYOUT_SIZE).min_element() * settings.interface_scale
    } else {
        let fills = (window.size() / LAYOUT_SIZE).min_element();
        (fills.max(READABLE_ZOOM) * settings.interface_scale).min(fills * INTERFACE_SCALE.end())
    };
    // A card grows until it fills the window, and in a wordy language it may have to shrink.
    let fits = (window.size() / Vec2::new(needed.x, needed.y).max(Vec2::ONE)).min_element();
    if wanted <= fits || (fits / context.zoom_factor() - 1.0).abs() > ZOOM_SLACK {
        context.set_zoom_factor(wanted.min(fits).max(0.3));
    }
    Ok(())
}
