//! Seeded placement of trees and undergrowth. One block file gives the same places everywhere.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    GATE_M, HALF_BLOCK_M,
    collision::Obstacles,
    format::{Block, Object, Zone},
    grid::Grid,
    layout::{Contents, Placed, Props, block_grid, paint_line},
};

/// The gap that a solid prop leaves to every other, so that scatter never closes a way.
const WALKWAY_M: f32 = 1.5;
/// The clear ground round a door, a stack of books, or a spawn, potion or generator point.
const POINT_CLEARING_M: f32 = 1.2;
const TRIES_PER_PROP: usize = 12;

/// Adds a block's scattered props round those that were placed by hand.
pub(crate) fn fill(contents: &mut Contents, block: &Block, props: &Props) {
    let reserved = reserved_ground(contents, block);
    let mut solids = Obstacles::new(Vec2::splat(-HALF_BLOCK_M), Vec2::splat(HALF_BLOCK_M));
    contents.props.iter().filter_map(Placed::obstacle).for_each(|obstacle| solids.insert(obstacle));

    for object in &block.objects {
        let &Object::Scatter { ref prop, zone, count, seed, scale: (least, most) } = object else { continue };
        let mut random = ChaCha8Rng::seed_from_u64(seed.into());
        // Two props scattered with one seed must not land on each other.
        random.set_stream(prop.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(byte.into())));
        let (min, max) = zone.bounds();
        let goal = contents.props.len() + count;
        for _ in 0..count * TRIES_PER_PROP {
            let placed = Placed {
                prop: props[prop.as_str()].clone(),
                at: min + (max - min) * Vec2::new(random.random(), random.random()),
                turn: TAU * random.random::<f32>(),
                scale: least + (most - least) * random.random::<f32>(),
                stretch: 1.0,
            };
            if zone.contains(placed.at) && fits(&placed, &reserved, &solids) {
                if let Some(obstacle) = placed.obstacle() {
                    solids.insert(obstacle);
                }
                contents.props.push(placed);
            }
            if contents.props.len() == goal {
                break;
            }
        }
    }
}

fn fits(placed: &Placed, reserved: &Grid<bool>, solids: &Obstacles) -> bool {
    let Some(obstacle) = placed.obstacle() else {
        return !reserved.at(placed.at) && solids.is_free(placed.at, 0.2);
    };
    let (reach, (min, max)) = (obstacle.footprint.reach(), obstacle.bounds(0.0));
    // The neighbouring block leaves the other half of the walkway.
    placed.at.abs().max_element() + reach + WALKWAY_M / 2.0 <= HALF_BLOCK_M
        && solids.is_free(placed.at, reach + WALKWAY_M)
        && reserved.cells_in(min, max).all(|cell| !reserved[cell])
}

fn reserved_ground(contents: &Contents, block: &Block) -> Grid<bool> {
    let mut reserved = block_grid(0.5, false);
    for object in &block.objects {
        if let Object::Path { width, along, .. } = object {
            paint_line(&mut reserved, along, *width, true);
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
    let gates =
        block.gates.iter().map(|side| Zone::Rect { at: side.outward() * HALF_BLOCK_M, size: Vec2::splat(GATE_M) });
    let floors = contents.buildings.iter().map(|building| building.floor);
    for zone in clearings.chain(gates).chain(floors).chain(contents.hiding_spots.iter().copied()) {
        reserved.paint(zone.bounds(), true, |point| zone.contains(point));
    }
    reserved
}
