//! The edge of the map: a cliff down to the sea.

use bevy::prelude::*;
use witch_map::{Map, format::Side};

use super::{CHUNK_M, Site, ground};
use crate::{
    noise::{noise, noise_at, swell},
    sculpt::{Corner, OUT_OF_LIGHT_M, Sculpt, linear},
};

const SEA_LEVEL_M: f32 = -3.0;
const SEA_FACET_M: usize = 2;
/// From the edge down: a height, and how far out it is.
const LAYERS: [(f32, f32); 5] = [(0.0, 0.0), (-0.1, 0.8), (-1.2, 1.3), (-2.2, 2.2), (-3.4, 3.4)];
const SURF_M: f32 = 5.5;

/// Adds the cliff below those sides of the chunk that are on the map's edge.
pub(super) fn add_cliff(sculpt: &mut Sculpt, site: &Site) {
    let middle = site.corner.as_vec2() + CHUNK_M as f32 / 2.0;
    for outward in Side::ALL.map(Side::outward) {
        let beyond = middle + outward * CHUNK_M as f32;
        if beyond.clamp(Vec2::ZERO, site.map.size()) == beyond {
            continue;
        }
        let start = middle + (outward - outward.perp()) * CHUNK_M as f32 / 2.0;
        let columns: Vec<_> = (0..=CHUNK_M).map(|step| column(start + outward.perp() * step as f32, site)).collect();
        for ([here, next], layer) in
            columns.array_windows().flat_map(|pair| (1..LAYERS.len()).map(move |layer| (pair, layer)))
        {
            sculpt.add_triangle([here[layer - 1], next[layer - 1], next[layer]]);
            sculpt.add_triangle([here[layer - 1], next[layer], here[layer]]);
        }
    }
}

fn column(top: Vec2, site: &Site) -> [Corner; LAYERS.len()] {
    // At a corner of the map it leans out both ways, and so closes the gap between two sides.
    let outward = Vec2::from(top.cmpeq(site.map.size())) - Vec2::from(top.cmpeq(Vec2::ZERO));
    std::array::from_fn(|layer| {
        let ((height, out), rugged) = (LAYERS[layer], |salt| noise_at(top, salt + 4 * layer as u32));
        let flat = top + outward * out * (1.0 + 0.22 * rugged(40) + 0.35 * swell(top, 5.0, 41));
        let at = Vec3::new(flat.x, height * (1.0 + 0.12 * rugged(42)), flat.y);
        if layer < 2 {
            return Corner::new(at, ground::colour_at(top, site.map));
        }
        Corner::new(at, linear(site.biomes.coast) * (1.3 - 0.18 * layer as f32 + 0.2 * rugged(43)))
            .at_height(OUT_OF_LIGHT_M)
    })
}

pub(super) fn add_sea(sculpt: &mut Sculpt, site: &Site) {
    for square in site.squares(SEA_FACET_M) {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|step| square + IVec2::from(step) * SEA_FACET_M as i32);
        sculpt.add_face(&corners.map(|cell| sea_corner(cell, site)));
    }
}

fn sea_corner(cell: IVec2, site: &Site) -> Corner {
    let at = cell.as_vec2() + 0.6 * Vec2::new(noise(cell, 50), noise(cell, 51));
    let surf = (1.0 - (offshore_m(at, site.map) - 2.5) / (SURF_M - 2.5)).clamp(0.0, 1.0);
    let colour =
        (linear(site.biomes.sea) * (1.0 + 0.3 * swell(at, 6.0, 52))).lerp(linear(site.biomes.surf), 0.55 * surf * surf);
    Corner::new(Vec3::new(at.x, SEA_LEVEL_M + 0.18 * noise(cell, 53), at.y), colour)
        .at_height(OUT_OF_LIGHT_M)
        .shimmering(0.3)
}

fn offshore_m(point: Vec2, map: &Map) -> f32 {
    (point - point.clamp(Vec2::ZERO, map.size())).abs().max_element()
}
