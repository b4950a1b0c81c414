//! How things look: meshes, the one material and the theme. It knows maps, and nothing of matches.

mod catalogue;
pub mod decals;
mod ground;
mod light_map;
mod night;
mod roof;
mod scenery;
mod sculpt;
pub mod theme;

use bevy::prelude::*;

pub use self::{
    catalogue::{Catalogue, Thing, WitchMeshes},
    night::{Cone, Night, faded},
    roof::roof,
    scenery::{lift, scenery_meshes},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(night::plugin).init_resource::<Catalogue>();
}
