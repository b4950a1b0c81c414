//! The height of a block's ground.

use glam::{IVec2, Vec2};
use noise::{NoiseFn, Perlin};

use crate::{
    BLOCK_M, HALF_BLOCK_M,
    format::{Block, Object, Surface, Zone},
    grid::Grid,
};

/// Over this distance from a block's edge, the ground settles to height 0.
const EDGE_FADE_M: f32 = 6.0;
/// Over this distance from water or a floor, the ground settles to its level.
const BANK_M: f32 = 3.0;

/// Heights at every whole metre of a block.
#[derive(Debug, Clone)]
pub(crate) struct Heights(Grid<f32>);

impl Heights {
    pub fn of(block: &Block, surfaces: &Grid<Surface>) -> Self {
        let mut grid = Grid::new(Vec2::splat(-HALF_BLOCK_M - 0.5), Vec2::splat(BLOCK_M + 1.0), 1.0, 0.0);
        for object in &block.objects {
            if let Object::Hill { at, radius, height, .. } = *object {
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
        settle_at_water(&mut grid, surfaces);
        level_floors(&mut grid, block);
        Self(grid)
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = self.0.cell(point - 0.5).min(IVec2::splat(BLOCK_M as i32 - 1));
        let share = (point - self.0.centre(cell)).clamp(Vec2::ZERO, Vec2::ONE);
        let along = |west: IVec2| self.0[west] * (1.0 - share.x) + self.0[west + IVec2::X] * share.x;
        along(cell) * (1.0 - share.y) + along(cell + IVec2::Y) * share.y
    }
}

fn settle_at_water(heights: &mut Grid<f32>, surfaces: &Grid<Surface>) {
    let mut shares = Grid::new(Vec2::splat(-HALF_BLOCK_M - 0.5), Vec2::splat(BLOCK_M + 1.0), 1.0, 1.0_f32);
    for wet in
        heights.all_cells().map(|cell| heights.centre(cell)).filter(|&at| *surfaces.at(at) == Surface::ShallowWater)
    {
        for cell in shares.cells_in(wet - BANK_M - 1.0, wet + BANK_M + 1.0) {
            shares[cell] = shares[cell].min(ease((shares.centre(cell).distance(wet) - 1.0) / BANK_M));
        }
    }
    for cell in heights.all_cells() {
        heights[cell] *= shares[cell];
    }
}

/// A floor takes the height under it that is nearest to 0, so one at the block's edge is at 0.
fn level_floors(heights: &mut Grid<f32>, block: &Block) {
    let floors = block.objects.iter().filter_map(|object| match *object {
        Object::Building { at, size, turn, .. } => Some(Zone::Rect { at, size: size + 1.0, turn }.bounds()),
        Object::House { ref outline, .. } => Some(outline.bounds()).map(|(min, max)| (min - 0.5, max + 0.5)),
        _ => None,
    });
    let level =
        |(min, max)| heights.cells_in(min, max).map(|cell| heights[cell]).min_by(|a, b| a.abs().total_cmp(&b.abs()));
    let floors: Vec<_> = floors.filter_map(|bounds| Some((bounds, level(bounds)?))).collect();
    // The banks go first, so that none spills onto another building's floor.
    for bank_m in [BANK_M, 0.0] {
        for &((min, max), level) in &floors {
            for cell in heights.cells_in(min - bank_m, max + bank_m) {
                let at = heights.centre(cell);
                let share = if bank_m > 0.0 { ease(1.0 - at.distance(at.clamp(min, max)) / bank_m) } else { 1.0 };
                if at.abs().max_element() < HALF_BLOCK_M {
                    heights[cell] += (level - heights[cell]) * share;
                }
            }
        }
    }
}

fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
