//! The planks of boardwalks, bridges and floors.

use bevy::{math::Affine3A, prelude::*};
use witch_map::{
    Deck,
    format::{Colour, Part, Shape, Surface},
    ground_colour,
};

use super::{ChunkContext, cover::resting};
use crate::{
    mesh_builder::{MeshBuilder, MeshKind, Vertex, linear},
    noise::noise,
};

const PLANK_M: f32 = 0.45;
const GAP_M: f32 = 0.03;
/// A board is cut to a wall this finely, which is less than a wall is thick.
const CUT_M: f32 = 0.15;
/// A deck wider than this takes several boards end to end.
const LONGEST_BOARD_M: f32 = 3.6;
/// Out of doors a deck stands proud of the ground, and each is a little higher than the one it meets.
const RAISED_M: f32 = 0.04;
const STEP_M: f32 = 0.008;
const PLANKS_PER_POST: i32 = 5;
/// However many decks are heaped in one place, each is checked against this many.
const MOST_COVERING: usize = 16;

/// `index` is the deck's place among the map's decks, and `later` has the indices of those that may lie over it.
pub(super) fn add(builder: &mut MeshBuilder, index: usize, later: &[usize], context: &ChunkContext) {
    let decks = &context.map.contents().decks;
    let deck = &decks[index];
    let is_covered = |at| later.iter().take(MOST_COVERING).any(|&other| covers(&decks[other], at));
    let map = context.map;
    let [from, to] = deck.ends;
    let (along, length) = (to - from).normalize_and_length();
    let planks = (length / PLANK_M).round().max(1.0);
    let boards = (deck.width / LONGEST_BOARD_M).ceil();
    let is_floor = deck.is_cut_to_fit || map.ground_at(from.midpoint(to)) == Surface::Wood;
    let raised = Vec3::Y * if is_floor { 0.0 } else { RAISED_M + STEP_M * (index % 4) as f32 };
    for (plank, board) in (0..planks as i32).flat_map(|plank| (0..=boards as i32).map(move |board| (plank, board))) {
        let seed = IVec2::new(plank, board + 100 * index as i32);
        // The joints of one row fall in the middle of the next row's boards.
        let stagger = if boards > 1.0 { 0.5 * (plank & 1) as f32 } else { 0.0 };
        let [left, right] =
            [0.0, 1.0].map(|end| (((board as f32 + end - stagger) / boards).clamp(0.0, 1.0) - 0.5) * deck.width);
        let line = from.lerp(to, (plank as f32 + 0.5) / planks);
        let [left, right] = if deck.is_cut_to_fit {
            longest_span([left, right], |across| context.is_indoors(line + along.perp() * across))
        } else {
            [left, right]
        };
        let middle = line + along.perp() * left.midpoint(right);
        if left == right
            || !context.holds(middle)
            || map.surface_at(middle) != Surface::Wood
            || middle.clamp(Vec2::ZERO, map.size()) != middle
        {
            continue;
        }
        if [left, left.midpoint(right), right]
            .into_iter()
            .filter(|&across| is_covered(line + along.perp() * across))
            .count()
            >= 2
        {
            continue;
        }
        let ragged = |salt| if is_floor { -GAP_M / 2.0 } else { 0.08 * noise(seed, salt) };
        let ends = [left - ragged(1), right + ragged(2)].map(|end| line + along.perp() * end);
        let half = along * (length / planks / 2.0 - GAP_M);
        let colour = linear(ground_colour(map.area_at(middle).biome, Surface::Wood)) * (1.0 + 0.25 * noise(seed, 0));
        let top = [ends[0] - half, ends[1] - half, ends[1] + half, ends[0] + half].map(|at| resting(at, map) + raised);
        builder.add_face(&top.map(|at| Vertex::new(at, colour)));
        if is_floor {
            continue;
        }
        // What is under a deck is in its shadow.
        let wide = half + along * GAP_M;
        let under = [ends[0] - wide, ends[1] - wide, ends[1] + wide, ends[0] + wide];
        builder
            .add_face(&under.map(|at| Vertex::new(resting(at + Vec2::Y * 0.1, map) + Vec3::Y * 0.01, colour * 0.12)));
        for end in ends.into_iter().filter(|_| plank % PLANKS_PER_POST == 2) {
            if map.surface_at(end + (end - line).normalize_or_zero() * 0.5) == Surface::ShallowWater {
                let post = Part { sides: 5, ..Part::new(Shape::Cylinder, Vec3::new(0.24, 0.5, 0.24), Colour([0; 3])) };
                builder.add_part(&post, Affine3A::from_translation(resting(end, map)), colour * 0.7, MeshKind::Scenery);
            }
        }
    }
}

/// The longest part of a span that is all `inside`. It has no length if there is none.
fn longest_span([from, to]: [f32; 2], inside: impl Fn(f32) -> bool) -> [f32; 2] {
    let steps = ((to - from) / CUT_M).ceil() as usize;
    let at = |step: usize| from.lerp(to, step as f32 / steps.max(1) as f32);
    let kept: Vec<usize> = (0..steps).filter(|&step| inside(at(step).midpoint(at(step + 1)))).collect();
    let longest = kept.chunk_by(|step, next| step + 1 == *next).max_by_key(|run| run.len());
    longest.map_or([from; 2], |run| [at(run[0]), at(run[0] + run.len())])
}

fn covers(deck: &Deck, point: Vec2) -> bool {
    let (along, length) = (deck.ends[1] - deck.ends[0]).normalize_and_length();
    let offset = point - deck.ends[0];
    (0.2..length - 0.2).contains(&offset.dot(along)) && along.perp_dot(offset).abs() < deck.width / 2.0 + 0.1
}
