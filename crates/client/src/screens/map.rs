//! The whole map, as far as she knows it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::widgets;
use crate::{hud::Minimap, input::ButtonNames, settings::Act};

const SIDE: f32 = 410.0;

pub(super) fn draw(mut contexts: EguiContexts, mut minimap: Minimap, button_names: ButtonNames) -> Result {
    widgets::card_over_match(contexts.ctx_mut()?, "map", SIDE, |ui| {
        minimap.show(ui, SIDE, None);
        let what = if minimap.is_ghostly() { "" } else { "Where you have been, and what you saw there. " };
        widgets::note(ui, format!("{what}{} closes it.", button_names.of(Act::Map)));
    });
    Ok(())
}
