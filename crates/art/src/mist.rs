//! The mist over one area: a bank that slopes down to the clear ground, so that it hides nobody who stands there.

use bevy::prelude::*;
use witch_map::{AreaSet, BLOCK_M, Map, format::Colour};

use crate::{
    lift,
    mesh_builder::{MeshBuilder, MeshKind, Vertex, linear},
    noise::noise,
};

const CELL_M: f32 = 1.5;
/// The bank reaches its height this far from clear ground.
const SLOPE_M: f32 = 3.5;
const EDGE: Colour = Colour([0xd8, 0xcc, 0xf8]);
const DEPTHS: Colour = Colour([0x68, 0x58, 0x9c]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MistBank {
    /// A low band that shows where the mist will close.
    Warning,
    Closed,
}

impl MistBank {
    /// In the map's coordinates. There is none where a warning is far from all `clear` ground.
    pub fn mesh(self, area_centre: Vec2, clear: AreaSet, map: &Map) -> Option<Mesh> {
        let (height_m, depth_m) = if self == Self::Closed { (2.6, f32::INFINITY) } else { (0.4, 2.0 * CELL_M) };
        let clear = || clear.iter().filter_map(|index| map.areas().get(index));
        let from_clear_m = |at: Vec2| {
            let outside = |centre: Vec2| ((at - centre).abs() - BLOCK_M / 2.0).max(Vec2::ZERO).length();
            clear().map(|area| outside(area.centre)).fold(f32::INFINITY, f32::min)
        };
        let corner = |cell: IVec2| {
            let at = cell.as_vec2() * CELL_M;
            let share = (from_clear_m(at) / SLOPE_M).min(1.0);
            let billow = noise(cell / 2, 0) + 0.5 * noise(cell, 1);
            let colour = linear(EDGE).lerp(linear(DEPTHS), share) * (1.0 + 0.25 * billow);
            let point = lift(at, map) + Vec3::Y * (0.25 + height_m * share * (1.0 + 0.2 * billow));
            Vertex { colour: MeshKind::Figure.vertex_colour(colour, true), ..Vertex::new(point, colour).swaying() }
        };
        let first = ((area_centre - BLOCK_M / 2.0) / CELL_M).round().as_ivec2();
        let side = (BLOCK_M / CELL_M) as i32;
        let cells = (0..side).flat_map(|south| (0..side).map(move |east| first + IVec2::new(east, south)));
        let mut builder = MeshBuilder::default();
        for cell in cells.filter(|cell| from_clear_m((cell.as_vec2() + 0.5) * CELL_M) < depth_m) {
            builder.add_face(&[IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X].map(|step| corner(cell + step)));
        }
        builder.into_mesh_if_any()
    }
}
