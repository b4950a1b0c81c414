//! What the HUD and the screens are built from.

pub(crate) mod career_widgets;
mod fonts;
pub(crate) mod hub_field;
pub(crate) mod icons;
pub(crate) mod map_image;
pub(crate) mod match_form;
pub(crate) mod minimap;
pub(crate) mod own_persona;
pub(crate) mod plates;
mod style;
pub(crate) mod widgets;
pub(crate) mod world_painter;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((style::plugin, fonts::plugin, map_image::plugin));
}
