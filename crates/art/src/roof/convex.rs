//! Convex polygons. Every outline here runs clockwise seen from above, so its inside is along each edge's `perp`.

use bevy::prelude::*;
use witch_map::{
    Floor,
    format::{Outline, Zone, nearest_on},
};

/// Points this near are one, and an edge that reaches no further than this into a piece leaves it whole.
const TOLERANCE_M: f32 = 0.05;
/// The spacing of the places that are tried for lying under no piece.
const PROBE_M: f32 = 0.5;

/// How far a point is on the inner side of an edge's line.
pub fn depth([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    (to - from).normalize_or_zero().perp_dot(point - from)
}

/// The part of a convex polygon where a linear function is not negative.
pub fn clip(polygon: &Outline, keep: impl Fn(Vec2) -> f32) -> Outline {
    let mut corners = Vec::new();
    for [from, to] in polygon.edges() {
        let [before, after] = [from, to].map(&keep);
        if before >= 0.0 {
            corners.push(from);
        }
        if before * after < 0.0 {
            corners.push(from.lerp(to, before / (before - after)));
        }
    }
    Outline(corners)
}

/// The same polygon, without corners that are next to the one before.
fn simplified(mut polygon: Outline) -> Outline {
    polygon.0.dedup_by(|corner, last| corner.distance(*last) < TOLERANCE_M);
    if let [first, .., last] = polygon.0[..]
        && first.distance(last) < TOLERANCE_M
    {
        polygon.0.pop();
    }
    polygon
}

/// The polygon with each edge moved out by `margin`. A sharp corner is cut short, at three times that.
pub fn grown(polygon: &Outline, margin: f32) -> Outline {
    let (min, max) = polygon.bounds();
    let frame = Zone::rect(min.midpoint(max), max - min + 6.0 * margin).corners();
    simplified(polygon.edges().fold(frame, |kept, edge| clip(&kept, |at| depth(edge, at) + margin)))
}

/// Large convex pieces of an outline, which overlap, with the largest first. There is at most one for each corner.
pub fn cover(outline: &Outline) -> Vec<Outline> {
    let (min, max) = outline.bounds();
    let mut edges: Vec<_> = outline.edges().collect();
    edges.sort_by(|[a, b], [c, d]| a.distance(*b).total_cmp(&c.distance(*d)));
    // A short wall is the end of a wing, and the piece that grows from it is the whole wing.
    let by_walls =
        edges.iter().map(|&[from, to]| from.midpoint(to) + (to - from).normalize().perp() * 2.0 * TOLERANCE_M);
    let counts = ((max - min) / PROBE_M).ceil().as_uvec2();
    let probes = (0..counts.element_product())
        .map(|index| min + (UVec2::new(index % counts.x, index / counts.x).as_vec2() + 0.5) * PROBE_M);
    let mut pieces: Vec<Outline> = Vec::new();
    for seed in by_walls.chain(probes) {
        let is_covered = |piece: &Outline| piece.edges().all(|edge| depth(edge, seed) > -TOLERANCE_M);
        if pieces.len() < edges.len() && outline.contains(seed) && !pieces.iter().any(is_covered) {
            pieces.extend(Some(piece_round(seed, outline)).filter(|piece| piece.0.len() >= 3));
        }
    }
    pieces.sort_by(|one, other| other.signed_area().total_cmp(&one.signed_area()));
    pieces
}

/// Cuts away the far side of each wall that is in the way, nearest first, until only ground inside the outline is left.
fn piece_round(seed: Vec2, outline: &Outline) -> Outline {
    let (min, max) = outline.bounds();
    let mut walls: Vec<_> = outline.edges().collect();
    walls.sort_by(|&one, &other| {
        nearest_on(one, seed).distance(seed).total_cmp(&nearest_on(other, seed).distance(seed))
    });
    let mut piece = Zone::rect(min.midpoint(max), max - min + 1.0).corners();
    for wall in walls {
        let inside =
            piece.edges().fold(Outline(wall.into()), |rest, edge| clip(&rest, |at| depth(edge, at) - TOLERANCE_M));
        if !inside.0.is_empty() {
            piece = simplified(clip(&piece, |at| depth(wall, at) * depth(wall, seed).signum()));
        }
    }
    piece
}

/// The rectangle that a piece is, if it is one.
pub fn as_rectangle(piece: &Outline) -> Option<Zone> {
    let frame = Floor::Outline(piece.clone()).frame();
    (piece.signed_area() > 0.985 * frame.size().element_product()).then_some(frame)
}
