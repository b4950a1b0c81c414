//! The edge of the map: a cliff down to the sea.

use bevy::prelude::*;
use witch_map::{Map, format::Side};

use super::{CHUNK_M, ChunkContext, ground};
use crate::{
    mesh_builder::{MeshBuilder, OUT_OF_LIGHT_M, Vertex, linear},
    noise::{noise, noise_at, smooth_noise},
};

const SEA_LEVEL_M: f32 = -3.0;
const SEA_FACET_M: usize = 2;
/// From the edge down: a height, and how far out it is.
const LAYERS: [(f32, f32); 5] = [(0.0, 0.0), (-0.1, 0.8), (-1.2, 1.3), (-2.2, 2.2), (-3.4, 3.4)];
const SURF_M: f32 = 5.5;

/// Adds the cliff below those sides of the chunk that are on the map's edge.
pub(super) fn add_cliff(builder: &mut MeshBuilder, context: &ChunkContext) {
    let middle = context.corner.as_vec2() + CHUNK_M as f32 / 2.0;
    for outward in Side::ALL.map(Side::outward) {
        let beyond = middle + outward * CHUNK_M as f32;
        if beyond.clamp(Vec2::ZERO, context.map.size()) == beyond {
            continue;
        }
        let start = middle + (outward - outward.perp()) * CHUNK_M as f32 / 2.0;
        let columns: Vec<_> = (0..=CHUNK_M).map(|step| column(start + outward.perp() * step as f32, context)).collect();
        for ([here, next], layer) in
            columns.array_windows().flat_map(|pair| (1..LAYERS.len()).map(move |layer| (pair, layer)))
        {
            builder.add_triangle([here[layer - 1], next[layer - 1], next[layer]]);
            builder.add_triangle([here[layer - 1], next[layer], here[layer]]);
        }
    }
}

fn column(top: Vec2, context: &ChunkContext) -> [Vertex; LAYERS.len()] {
    // At a corner of the map the column leans out both ways, and so closes the gap between two sides.
    let outward = Vec2::from(top.cmpeq(context.map.size())) - Vec2::from(top.cmpeq(Vec2::ZERO));
    std::array::from_fn(|layer| {
        let (height, out) = LAYERS[layer];
        let rugged = |salt| noise_at(top, salt + 4 * layer as u32);
        let flat = top + outward * out * (1.0 + 0.22 * rugged(40) + 0.35 * smooth_noise(top, 5.0, 41));
        let at = Vec3::new(flat.x, height * (1.0 + 0.12 * rugged(42)), flat.y);
        if layer < 2 {
            return Vertex::new(at, ground::colour_at(top, context.map));
        }
        Vertex::new(at, linear(context.biomes.coast) * (1.3 - 0.18 * layer as f32 + 0.2 * rugged(43)))
            .at_height(OUT_OF_LIGHT_M)
    })
}

pub(super) fn add_sea(builder: &mut MeshBuilder, context: &ChunkContext) {
    for square in context.squares(SEA_FACET_M) {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|step| square + IVec2::from(step) * SEA_FACET_M as i32);
        builder.add_face(&corners.map(|cell| sea_corner(cell, context)));
    }
}

fn sea_corner(cell: IVec2, context: &ChunkContext) -> Vertex {
    let at = cell.as_vec2() + 0.6 * Vec2::new(noise(cell, 50), noise(cell, 51));
    let surf = (1.0 - (offshore_m(at, context.map) - 2.5) / (SURF_M - 2.5)).clamp(0.0, 1.0);
    let colour = (linear(context.biomes.sea) * (1.0 + 0.3 * smooth_noise(at, 6.0, 52)))
        .lerp(linear(context.biomes.surf), 0.55 * surf * surf);
    Vertex::new(Vec3::new(at.x, SEA_LEVEL_M + 0.18 * noise(cell, 53), at.y), colour)
        .at_height(OUT_OF_LIGHT_M)
        .shimmering(0.3)
}

fn offshore_m(point: Vec2, map: &Map) -> f32 {
    (point - point.clamp(Vec2::ZERO, map.size())).abs().max_element()
}
