//! The look and the scale of the whole interface.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_art::theme;

use crate::{
    core::{UiSet, settings::Settings},
    state::{AppState, Screen},
};

/// The interface is laid out for a window of this size, and scaled to the real one.
const LAYOUT_SIZE: Vec2 = Vec2::new(1000.0, 600.0);
const EDITOR_LAYOUT_SIZE: Vec2 = Vec2::new(1200.0, 720.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, apply.in_set(UiSet::Style));
}

fn apply(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    screen: Screen,
    settings: Res<Settings>,
    mut was_compact: Local<Option<bool>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let is_compact = screen.state() == AppState::Editor;
    if *was_compact != Some(is_compact) {
        *was_compact = Some(is_compact);
        theme::apply(context, is_compact);
    }
    // The cards fill the window as it is.
    let scale = if screen.shows_hud() { settings.interface_scale } else { settings.interface_scale.min(1.0) };
    let (layout, scale) =
        if is_compact { (EDITOR_LAYOUT_SIZE, settings.interface_scale) } else { (LAYOUT_SIZE, scale) };
    context.set_zoom_factor(((window.size() / layout).min_element() * scale).max(0.3));
    Ok(())
}
