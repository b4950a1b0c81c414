//! The whole map, as far as she knows it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::widgets;
use crate::{hud::Atlas, input::Legend, settings::Act};

const SIDE: f32 = 410.0;

pub(super) fn draw(mut contexts: EguiContexts, mut atlas: Atlas, legend: Legend) -> Result {
    widgets::card_over_match(contexts.ctx_mut()?, "map", SIDE, |ui| {
        atlas.show(ui, SIDE, None);
        let what = if atlas.is_ghostly() { "" } else { "Where you have been, and what you saw there. " };
        widgets::note(ui, format!("{what}{} closes it.", legend.of(Act::Map)));
    });
    Ok(())
}
