//! The window and the 3D scene: camera, scenery, figures and effects.

mod buildings;
mod camera;
mod chunks;
mod cosmetic_steps;
mod crystals;
mod familiars;
mod figures;
mod footprints;
mod frame_rate;
mod hidden_window;
mod hit_feedback;
mod items;
mod mist;
pub(crate) mod model_preview;
mod photo;
mod physics;
mod posture;
mod quality;
pub(crate) mod rig;
mod scene;
mod sparks;
mod spells;
pub(crate) mod window;
#[cfg(not(target_family = "wasm"))]
mod window_icon;

use bevy::prelude::*;

pub use self::{camera::FIELD_OF_VIEW_DEG, scene::SceneAssets};
pub(crate) use self::{familiars::FAMILIAR_HEIGHT_M, figures::WITCH_SCALE, posture::Posture};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, camera::plugin, quality::plugin, scene::plugin, chunks::plugin))
        .add_plugins((buildings::plugin, figures::plugin, items::plugin, spells::plugin, footprints::plugin))
        .add_plugins((cosmetic_steps::plugin, sparks::plugin, hit_feedback::plugin, physics::plugin))
        .add_plugins((model_preview::plugin, photo::plugin, frame_rate::plugin))
        .add_plugins((crystals::plugin, mist::plugin, familiars::plugin));
}
