//! What the HUD and the screens are built from.

pub(crate) mod cards;
pub(crate) mod career_widgets;
pub(crate) mod chat;
pub(crate) mod evening_words;
pub(crate) mod fall_words;
mod fonts;
pub(crate) mod ghost_bar;
pub(crate) mod hub_field;
pub(crate) mod icons;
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
pub(crate) mod widgets;
pub(crate) mod world_painter;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((style::plugin, fonts::plugin, map_image::plugin));
}
