//! How much one block may hold. A server sends its map to clients, so these limits are what keeps
//! any map quick to assemble, play and draw.

use std::sync::Arc;

use witch_files::Flaw;

use super::{Block, Object, Pack, Prop, check_each};
use crate::{BLOCK_M, Cliff, Placed, collision::Obstacle, grid::Grid, layout::placed_by_hand, row, walls};

/// Each scattered prop counts, and each piece of a wall, a path or an outline.
pub(super) const MAX_OBJECTS: usize = 5_000;
/// How many times over a block's footprints, light and surfaces may cover it. Assembling and lighting it take time
/// in proportion.
const MAX_LAYERS: f32 = 40.0;
/// Every step of a body tests all the solids near it. This many may reach into one square of this side.
const MAX_HEAP: (usize, f32) = (64, 2.0);
/// A border's pieces may be as short as 0.5 m, and it counts towards no block.
pub(super) const MAX_BORDER_TRIANGLES: usize = 1_000;

/// The most of each thing in a block. The rules or the bots look at most of them in every tick.
const QUOTAS: [(usize, &str); 8] = [
    (MAX_OBJECTS, "objects"),
    (250_000, "triangles"),
    (32, "doors"),
    (32, "stacks of books"),
    (200, "throwables"),
    (32, "spawn points"),
    (32, "potion points"),
    (200, "hiding spots"),
];

/// Checks a block against its pack's props. A flaw is in the block's file.
pub(crate) fn check(block: &Block, pack: &Pack) -> Result<(), Flaw> {
    let mut totals = [0; QUOTAS.len()];
    let mut layers = 0.0;
    let mut heaps = Grid::over_block(MAX_HEAP.1, 0);
    check_each("objects", &block.objects, |object| {
        let prop = object.prop().map(|name| pack.prop(name)).transpose()?;
        let pieces = pieces(object, pack)?;
        for ((total, added), (most, what)) in totals.iter_mut().zip(counts(object, prop, pieces)).zip(QUOTAS) {
            *total += added;
            if *total > most {
                return Err(format!("with this the block holds more than {most} {what}"));
            }
        }
        layers += ground_covered(object, prop, pieces) / BLOCK_M.powi(2);
        if layers > MAX_LAYERS {
            return Err(format!(
                "with this, footprints, light and surfaces cover the block more than {MAX_LAYERS} times over"
            ));
        }
        for (min, max) in solids(object, prop).iter().map(|solid| solid.bounds(0.0)) {
            for cell in heaps.cells_in(min, max) {
                heaps[cell] += 1;
                if heaps[cell] > MAX_HEAP.0 {
                    return Err(format!("with this more than {} solid things are heaped in one place", MAX_HEAP.0));
                }
            }
        }
        Ok(())
    })
}

/// An object's obstacles. Those of a `Scatter` are left out, since they keep their distance.
fn solids(object: &Object, prop: Option<&Prop>) -> Vec<Obstacle> {
    match (object, prop) {
        (&Object::Cliff { ref outline, height, rock, top, .. }, _) => {
            Cliff { outline: outline.clone(), height, rock, top }.obstacles().collect()
        }
        (_, Some(prop)) => {
            let footprint = Arc::new(Prop { parts: Vec::new(), ..*prop });
            placed_by_hand(object, &footprint).iter().filter_map(Placed::obstacle).collect()
        }
        _ => Vec::new(),
    }
}

fn pieces(object: &Object, pack: &Pack) -> Result<usize, String> {
    Ok(match object {
        Object::Wall { prop, .. } | Object::Building { wall: prop, .. } | Object::House { wall: prop, .. } => {
            let length = pack.piece_length(prop)?;
            walls::runs(object).into_iter().map(|run| walls::piece_count(run, length)).sum()
        }
        Object::Path { along, .. } => along.len() - 1,
        Object::Cliff { outline, .. } | Object::Fill { outline, .. } => outline.0.len(),
        Object::Scatter { count, .. } => (*count).max(1),
        Object::Row { .. } => row::count(object),
        _ => 1,
    })
}

/// What an object adds to each of the [`QUOTAS`], in their order.
fn counts(object: &Object, prop: Option<&Prop>, pieces: usize) -> [usize; QUOTAS.len()] {
    let doors = match object {
        Object::Building { doors, .. } => doors.len(),
        Object::House { doors, .. } => doors.len(),
        _ => matches!(object, Object::Door { .. }).into(),
    };
    let hides = prop.map_or(matches!(object, Object::HidingSpot { .. }), |prop| prop.hides);
    [
        pieces,
        prop.map_or(0, |prop| prop.triangle_count() * pieces),
        doors,
        matches!(object, Object::Books { .. }).into(),
        object.throwables(),
        if let Object::Spawn { points, .. } = object { points.len() } else { 0 },
        matches!(object, Object::Potion { .. }).into(),
        usize::from(hides) * pieces,
    ]
}

/// The square metres in the boxes round whatever an object lays on the ground.
fn ground_covered(object: &Object, prop: Option<&Prop>, pieces: usize) -> f32 {
    let by_props = |scale: f32| {
        let reaches = prop
            .into_iter()
            .flat_map(|prop| [prop.footprint.map(|own| own.reach() * scale), prop.light.map(|light| light.radius)]);
        reaches.flatten().map(|reach| (2.0 * reach).powi(2)).sum::<f32>() * pieces as f32
    };
    let boxed = |(min, max): (glam::Vec2, glam::Vec2)| (max - min).element_product();
    match object {
        Object::Prop { scale, .. } | Object::Row { scale, .. } | Object::Scatter { scale: (_, scale), .. } => {
            by_props(*scale)
        }
        Object::Wall { .. } | Object::Building { .. } => by_props(1.0),
        // A roof may have a piece as large as the house for each of its corners.
        Object::House { outline, .. } => by_props(1.0) + boxed(outline.bounds()) * outline.0.len() as f32,
        Object::Path { width, along, .. } => {
            along.array_windows().map(|[from, to]| ((to - from).abs() + width).element_product()).sum()
        }
        Object::Patch { zone, .. } => boxed(zone.bounds()),
        Object::Fill { outline, .. } => boxed(outline.bounds()),
        Object::Cliff { outline, .. } => {
            boxed(outline.bounds()) + 4.0 * outline.edges().map(|[from, to]| from.distance(to)).sum::<f32>()
        }
        Object::Hill { radius, .. } => (2.0 * radius).min(BLOCK_M).powi(2) / 16.0,
        _ => 0.0,
    }
}
