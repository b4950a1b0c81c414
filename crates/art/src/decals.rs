//! Flat things that lie on the ground and follow its slopes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use witch_map::{Map, format::Colour, ground_colour};

use crate::{
    lift,
    mesh_builder::{MeshBuilder, MeshKind, Vertex, linear},
    noise::noise,
};

/// The ground's facets stray a little from its true height.
const RAISED_M: f32 = 0.07;
const PUDDLE_SIDES: usize = 48;
const PUDDLE_BANDS: usize = 4;

/// A disc that stops at walls, with a brighter rim. The mesh's origin is the ground at `at`.
pub fn puddle(at: Vec2, radius: f32, [middle, rim]: [Colour; 2], map: &Map) -> Mesh {
    let edge: [Vec2; PUDDLE_SIDES] = std::array::from_fn(|side| {
        let direction = Vec2::from_angle(-TAU * side as f32 / PUDDLE_SIDES as f32);
        direction * map.sight_reach(at, direction, radius)
    });
    let corner = |side: usize, band: usize| {
        let share = (band as f32 / (PUDDLE_BANDS - 1) as f32 * 0.93).min(1.0);
        let blotch = 1.0 + 0.3 * noise(IVec2::new((side % PUDDLE_SIDES / 3 * band.min(1)) as i32, band as i32), 0);
        let colour = if band == PUDDLE_BANDS { linear(rim) } else { linear(middle) * blotch };
        let point = lift(at + edge[side % PUDDLE_SIDES] * share, map) - lift(at, map) + Vec3::Y * 1.5 * RAISED_M;
        Vertex { colour: MeshKind::Figure.vertex_colour(colour, true), ..Vertex::new(point, colour) }
    };
    let mut builder = MeshBuilder::default();
    for (side, band) in (0..PUDDLE_SIDES).flat_map(|side| (0..PUDDLE_BANDS).map(move |band| (side, band))) {
        for steps in [[(0, 0), (0, 1), (1, 1)], [(0, 0), (1, 1), (1, 0)]] {
            builder.add_triangle(steps.map(|(round, out)| corner(side + round, band + out)));
        }
    }
    builder.into_mesh()
}

/// A footprint to draw.
pub struct Print {
    pub at: Vec2,
    /// The unit vector that its toe points along.
    pub toe: Vec2,
    /// From 0, the colour of the ground, to 1, the plainest.
    pub depth: f32,
}

/// Prints of pointed shoes, so that each shows which way its witch went. `None` if there are no prints.
pub fn footprints(prints: impl Iterator<Item = Print>, map: &Map) -> Option<Mesh> {
    let mut builder = MeshBuilder::default();
    for Print { at, toe, depth } in prints {
        let colour = linear(ground_colour(map.area_at(at).biome, map.surface_at(at))) * (1.0 - depth).powi(2);
        let outline = [(0.3, 0.0), (-0.08, -0.12), (-0.22, 0.0), (-0.08, 0.12)];
        builder.add_face(
            &outline.map(|corner| Vertex::new(lift(at + toe.rotate(corner.into()), map) + Vec3::Y * RAISED_M, colour)),
        );
    }
    builder.into_mesh_if_any()
}
