//! The ground as facets, coloured by biome and surface.

use bevy::prelude::*;
use witch_map::{BLOCK_M, Map};

use crate::{Catalogue, lift, sculpt::Sculpt};

/// How far a corner strays from its whole metre, so that the facets do not form a grid.
const JITTER_M: f32 = 0.28;
/// How much lighter or darker than its neighbours a facet may be.
const MOTTLE: f32 = 0.07;
/// Biomes mingle over this distance from their border.
const MINGLE_M: f32 = 4.0;

/// Adds the square metre whose north-west corner is `cell`.
pub(crate) fn add_cell(sculpt: &mut Sculpt, cell: IVec2, map: &Map, catalogue: &Catalogue) {
    let [north_west, north_east, south_west, south_east] =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| corner(cell + IVec2::from(step), map));
    let facets = if noise(cell, 2) > 0.0 {
        [[north_west, south_west, north_east], [north_east, south_west, south_east]]
    } else {
        [[north_west, south_west, south_east], [north_west, south_east, north_east]]
    };
    for (salt, corners) in (3..).zip(facets) {
        let middle = corners.iter().sum::<Vec2>() / 3.0;
        let colour_at = |point| colour_at(point, map, catalogue);
        // Some of its own colour keeps a facet crisp, and its corners' smooth the edge of a path.
        let colours = corners.map(|point| {
            (colour_at(point).lerp(colour_at(middle), 0.35) * (1.0 + MOTTLE * noise(cell, salt))).extend(0.0)
        });
        sculpt.add_triangle(corners.map(|point| lift(point, map)), colours);
    }
}

/// Near the edge of an area, its colour runs into its neighbour's.
fn colour_at(point: Vec2, map: &Map, catalogue: &Catalogue) -> Vec3 {
    let plain = |point| catalogue.ground(map.area_at(point).biome, map.surface_at(point));
    let offset = point - map.area_at(point).centre;
    let outward = if offset.x.abs() > offset.y.abs() { Vec2::X } else { Vec2::Y } * offset.signum();
    let to_edge = BLOCK_M / 2.0 - offset.dot(outward);
    plain(point).lerp(plain(point + outward * (2.0 * to_edge + 0.01)), (0.5 - to_edge / (2.0 * MINGLE_M)).max(0.0))
}

fn corner(cell: IVec2, map: &Map) -> Vec2 {
    let whole = cell.as_vec2();
    let on_edge = whole.cmpeq(Vec2::ZERO) | whole.cmpeq(map.size());
    Vec2::select(on_edge, whole, whole + Vec2::new(noise(cell, 0), noise(cell, 1)) * JITTER_M)
}

/// From -1 to 1, and always the same for one cell and salt.
pub(crate) fn noise(cell: IVec2, salt: u32) -> f32 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    let bits = [cell.x as u32, cell.y as u32, salt].into_iter().fold(0x9e37_79b9, |bits, part| mix(mix(bits ^ part)));
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}
