//! Seeded placement of trees and undergrowth. One block file gives the same places everywhere.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    Contents, GATE_M, HALF_BLOCK_M, Placed,
    collision::Obstacles,
    format::{Block, Object, Zone},
    grid::Grid,
    layout::{Layout, Props},
};

/// The gap that a solid prop leaves to every other, so that scatter never closes a way.
const WALKWAY_M: f32 = 1.5;
/// The clear ground round a door, a stack of books, or a spawn, potion or generator point.
const POINT_CLEARING_M: f32 = 1.2;
const TRIES_PER_PROP: usize = 20;
/// How far a prop keeps from the brink of a cliff, and a plant from the side of a solid.
const BRINK_M: f32 = 0.5;
const SIDE_M: f32 = 0.2;

/// Finds room for scattered props among those that were placed by hand.
pub(crate) struct Scatterer {
    reserved: Grid<bool>,
    solids: Obstacles,
}

impl Scatterer {
    pub fn new(layout: &Layout, block: &Block) -> Self {
        let mut solids = Obstacles::new(Vec2::splat(-HALF_BLOCK_M), Vec2::splat(HALF_BLOCK_M));
        for (obstacle, _) in layout.contents.solids() {
            solids.insert(obstacle);
        }
        Self { reserved: reserved_ground(&layout.contents, block), solids }
    }

    /// The props of a `Scatter`. Any other object has none.
    pub fn scatter(&mut self, object: &Object, layout: &Layout, props: &Props) -> Vec<Placed> {
        let &Object::Scatter { ref prop, zone, count, seed, scale: (least, most), ref on, atop, ref seeded_as, .. } =
            object
        else {
            return Vec::new();
        };
        let mut random = ChaCha8Rng::seed_from_u64(seed.into());
        // Two props scattered with one seed must not land on each other.
        random.set_stream(
            seeded_as
                .as_ref()
                .unwrap_or(prop)
                .bytes()
                .fold(0, |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(byte.into())),
        );
        let (min, max) = zone.bounds();
        let tries = std::iter::repeat_with(|| {
            let at = min + (max - min) * Vec2::new(random.random(), random.random());
            Placed::new(
                &props[prop.as_str()],
                at,
                TAU * random.random::<f32>(),
                least + (most - least) * random.random::<f32>(),
            )
        });
        let suits = |at| {
            zone.contains(at)
                && *layout.rock.at(at) == atop
                && (on.is_empty() || on.contains(layout.surfaces.top.at(at)))
        };
        let mut scattered = Vec::new();
        for placed in tries.take(count * TRIES_PER_PROP).filter(|placed| suits(placed.at)) {
            if !self.has_room(&placed, atop) {
                continue;
            }
            if let Some(obstacle) = placed.obstacle() {
                self.solids.insert(obstacle);
            }
            scattered.push(Placed { is_scattered: true, ..placed });
            if scattered.len() == count {
                break;
            }
        }
        scattered
    }

    fn has_room(&self, placed: &Placed, atop: bool) -> bool {
        match placed.obstacle() {
            _ if atop => self.solids.is_free(placed.at, BRINK_M),
            None => !self.reserved.at(placed.at) && self.solids.is_free(placed.at, SIDE_M),
            Some(obstacle) => {
                let reach = obstacle.footprint.reach();
                let (min, max) = obstacle.bounds(0.0);
                // The neighbouring block leaves the other half of the walkway.
                placed.at.abs().max_element() + reach + WALKWAY_M / 2.0 <= HALF_BLOCK_M
                    && self.reserved.cells_in(min, max).all(|cell| !self.reserved[cell])
                    && self.solids.is_free(placed.at, reach + WALKWAY_M)
            }
        }
    }
}

fn reserved_ground(contents: &Contents, block: &Block) -> Grid<bool> {
    let mut reserved = Grid::over_block(0.5, false);
    for object in &block.objects {
        if let Object::Path { width, along, keeps_clear: true, .. } = object {
            reserved.paint_line(along, *width, true);
        }
    }
    let generators = contents.generators.iter().map(|generator| &generator.at);
    let doors = contents.doors.iter().map(|door| &door.at);
    let points = contents
        .spawn_points
        .iter()
        .chain(&contents.potion_points)
        .chain(generators)
        .chain(&contents.book_stacks)
        .chain(doors);
    let clearings = points.map(|&at| Zone::Circle { at, radius: POINT_CLEARING_M });
    let gates = block.gates.iter().map(|side| Zone::rect(side.outward() * HALF_BLOCK_M, Vec2::splat(GATE_M)));
    for floor in contents.buildings.iter().map(|building| &building.floor) {
        reserved.paint(floor.bounds(), true, |point| floor.contains(point));
    }
    for zone in clearings.chain(gates).chain(contents.hiding_spots.iter().copied()) {
        reserved.paint(zone.bounds(), true, |point| zone.contains(point));
    }
    reserved
}
