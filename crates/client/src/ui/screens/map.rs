//! The whole map, as far as the player knows it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_text::t;

use crate::{
    core::{UiSet, settings::Act},
    input::ButtonNames,
    state::Overlay,
    ui::kit::{cards, minimap::Minimap, widgets},
};

const SIDE: f32 = 410.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Overlay::Map)).in_set(UiSet::Screens));
}

fn draw(mut contexts: EguiContexts, mut minimap: Minimap, button_names: ButtonNames) -> Result {
    cards::card_over_match(contexts.ctx_mut()?, "map", SIDE, |ui| {
        minimap.show(ui, SIDE, None);
        let what = (!minimap.is_spectating()).then(|| t!("map-where-you-have-been"));
        let closing = t!("map-button-closes-it", button = button_names.of(Act::Map));
        widgets::note(ui, Vec::from_iter(what.into_iter().chain([closing])).join(" "));
    });
    Ok(())
}
