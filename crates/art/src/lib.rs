//! How things look: meshes, the two materials and the theme. This crate knows maps, and nothing of matches.

mod biomes;
mod catalogue;
pub mod decals;
mod emblem;
pub mod fonts;
mod glow;
mod light_map;
mod mesh_builder;
mod mist;
mod night;
mod noise;
mod quality;
mod render_scale;
mod roof;
mod scenery;
pub mod theme;
mod witch;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, render::EGUI_SHADER_HANDLE};
use witch_files::Source;
use witch_map::Map;

pub use self::{
    biomes::Sky,
    catalogue::{Catalogue, Thing},
    emblem::Emblem,
    glow::GlowMaterial,
    mist::MistBank,
    night::{Cone, Role, SceneMaterial, faded, flashing},
    quality::Quality,
    render_scale::RenderScale,
    roof::roof,
    scenery::{CHUNK_M, ChunkMeshes, Scenery},
    witch::{Class, Limb, LimbMesh, Outfit},
};

pub use egui_phosphor::fill as icon;

/// Adds egui too.
pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    embed_shader(app, &EGUI_SHADER_HANDLE, "assets/shaders/interface.wgsl");
    app.add_plugins((night::plugin, glow::plugin, fonts::plugin, render_scale::plugin)).init_resource::<Catalogue>();
}

/// The place on the ground for a position on the map.
pub fn lift(point: Vec2, map: &Map) -> Vec3 {
    Vec3::new(point.x, map.height_at(point), point.y)
}

fn embed_shader(app: &mut App, handle: &Handle<Shader>, path: &'static str) {
    let source = Source::builtin(path).expect("the shader is embedded");
    _ = app
        .world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(handle, Shader::from_wgsl(source.text().to_owned(), path));
}
