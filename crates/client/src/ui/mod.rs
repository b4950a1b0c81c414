//! The interface, in egui. `kit` is what it is built from. The files of `hud` and `screens` are leaves: they use the
//! kit, and never each other.

mod hud;
mod kit;
mod screens;

use bevy::prelude::*;

pub use self::kit::drawn_words::drawn_words;
use bevy_egui::EguiPostUpdateSet;

pub(crate) use self::screens::{SettingsTab, WardrobeState};

pub(crate) fn plugin(app: &mut App) {
    // Or a glyph that is new to egui's atlas is missing from its first frame.
    app.configure_sets(PostUpdate, bevy::asset::AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput))
        .add_plugins((kit::plugin, hud::plugin, screens::plugin));
}
