//! How things look: meshes, the one material and the theme. It knows maps, and nothing of matches.

mod catalogue;
mod ground;
mod light_map;
mod night;
mod scenery;
mod sculpt;
pub mod theme;

use bevy::prelude::*;

pub use self::{
    catalogue::{Catalogue, WitchMeshes},
    night::{Cone, Night},
    scenery::{lift, scenery_meshes},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(night::plugin).init_resource::<Catalogue>();
}
