//! The whole map, as far as the player knows it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    core::{UiSet, settings::Act},
    input::ButtonNames,
    state::Overlay,
    ui::kit::{minimap::Minimap, widgets},
};

const SIDE: f32 = 410.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Overlay::Map)).in_set(UiSet::Screens));
}

fn draw(mut contexts: EguiContexts, mut minimap: Minimap, button_names: ButtonNames) -> Result {
    widgets::card_over_match(contexts.ctx_mut()?, "map", SIDE, |ui| {
        minimap.show(ui, SIDE, None);
        let what = if minimap.is_spectating() { "" } else { "Where you have been, and what you saw there. " };
        widgets::note(ui, format!("{what}{} closes it.", button_names.of(Act::Map)));
    });
    Ok(())
}
