//! The height of a block's ground.

use glam::{IVec2, Vec2};
use noise::{NoiseFn, Perlin};

use crate::{
    BLOCK_M, HALF_BLOCK_M,
    format::{Block, Object},
    grid::Grid,
};

/// Over this distance from a block's edge, the ground settles to height 0.
const EDGE_FADE_M: f32 = 6.0;

/// Heights at every whole metre of a block.
#[derive(Debug, Clone)]
pub(crate) struct Heights(Grid<f32>);

impl Heights {
    pub fn of(block: &Block) -> Self {
        let mut grid = Grid::new(Vec2::splat(-HALF_BLOCK_M - 0.5), Vec2::splat(BLOCK_M + 1.0), 1.0, 0.0);
        for object in &block.objects {
            if let Object::Hill { at, radius, height } = *object {
                for cell in grid.cells_in(at - radius, at + radius) {
                    let rise = height * ease(1.0 - grid.centre(cell).distance(at) / radius);
                    grid[cell] += rise;
                }
            }
        }
        let noise = Perlin::new(block.terrain.seed);
        for cell in grid.all_cells() {
            let point = grid.centre(cell);
            // Perlin noise is 0 at whole coordinates, so the samples are shifted off them.
            let octave = |frequency: f32| {
                noise.get((point * frequency / block.terrain.wavelength + 0.37).as_dvec2().to_array()) as f32
            };
            let rolling = (0.75 * octave(1.0) + 0.25 * octave(2.3)) * block.terrain.height;
            grid[cell] = (grid[cell] + rolling) * ease((HALF_BLOCK_M - point.abs().max_element()) / EDGE_FADE_M);
        }
        Self(grid)
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = self.0.cell(point - 0.5).min(IVec2::splat(BLOCK_M as i32 - 1));
        let share = (point - self.0.centre(cell)).clamp(Vec2::ZERO, Vec2::ONE);
        let along = |west: IVec2| self.0[west] * (1.0 - share.x) + self.0[west + IVec2::X] * share.x;
        along(cell) * (1.0 - share.y) + along(cell + IVec2::Y) * share.y
    }
}

fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
