//! What the HUD and the screens are built from.

pub(crate) mod cards;
pub(crate) mod career_widgets;
pub(crate) mod chat;
pub(crate) mod drawn_words;
pub(crate) mod evening_words;
pub(crate) mod fall_words;
// A page has no system fonts.
#[cfg(not(target_family = "wasm"))]
mod fonts;
pub(crate) mod ghost_bar;
pub(crate) mod icons;
pub(crate) mod keep_map;
pub(crate) mod lettering;
pub(crate) mod map_image;
pub(crate) mod match_form;
pub(crate) mod minimap;
pub(crate) mod names;
pub(crate) mod ornament;
pub(crate) mod own_persona;
pub(crate) mod plates;
pub(crate) mod portrait;
pub(crate) mod rule_words;
mod style;
pub(crate) mod url_field;
pub(crate) mod voice_status;
pub(crate) mod widgets;
pub(crate) mod world_painter;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((style::plugin, map_image::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(fonts::plugin);
}
