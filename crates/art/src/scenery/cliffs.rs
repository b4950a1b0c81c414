//! Cliffs: craggy sides in layers, under a bumpy top.

use bevy::prelude::*;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};
use witch_map::{CLIFF_FOOT_M, Cliff};

use super::ChunkContext;
use crate::{
    lift,
    mesh_builder::{MeshBuilder, Vertex, linear},
    noise::{noise, noise_at, smooth_noise},
};

const FACET_M: f32 = 1.2;
const TOP_FACET_M: f32 = 2.0;
/// From the foot up: a share of the height, how far it stands out as a share of the foot, and its shade.
const LAYERS: [(f32, f32, f32); 4] = [(-0.1, 1.7, 0.6), (0.36, 1.0, 0.85), (0.74, 1.0, 1.05), (1.0, 0.0, 1.25)];

/// Adds the cliff's facets that lie in the chunk.
pub(super) fn add(builder: &mut MeshBuilder, cliff: &Cliff, context: &ChunkContext) {
    let rim = rim(cliff);
    let column = |index: usize| {
        let [before, at, after] = [rim.len() - 1, 0, 1].map(|step| rim[(index + step) % rim.len()]);
        let outward = -(after - before).normalize_or_zero().perp();
        let rugged = |salt| noise_at(at, salt);
        let mut salt = 0;
        LAYERS.map(|(share, stands_out, shade)| {
            salt += 2;
            let height = if share == 1.0 {
                top_m(cliff, at)
            } else {
                cliff.height * (share + 0.12 * share.max(0.0) * rugged(salt))
            };
            let out = outward * CLIFF_FOOT_M * stands_out * (1.0 + 0.9 * rugged(salt + 1));
            let point = lift(at, context.map) + Vec3::new(out.x, height, out.y);
            (point, linear(cliff.rock) * shade, height)
        })
    };
    for index in (0..rim.len()).filter(|&index| context.holds(rim[index])) {
        let (here, next) = (column(index), column(index + 1));
        for layer in 0..LAYERS.len() - 1 {
            for (salt, facet) in
                [(0, [here[layer], here[layer + 1], next[layer + 1]]), (1, [here[layer], next[layer + 1], next[layer]])]
            {
                let tone = 1.0 + 0.16 * noise_at(rim[index], 20 + 2 * layer as u32 + salt);
                builder.add_triangle(
                    facet.map(|(at, colour, height)| Vertex::new(at, colour * tone).at_height(height * 0.6)),
                );
            }
        }
    }
    add_top(builder, cliff, &rim, context);
}

/// The cliff's outline, clockwise and cut into facets.
fn rim(cliff: &Cliff) -> Vec<Vec2> {
    let cut = |[from, to]: [Vec2; 2]| {
        let count = (from.distance(to) / FACET_M).ceil();
        (0..count as usize).map(move |step| from.lerp(to, step as f32 / count))
    };
    let mut rim: Vec<Vec2> = cliff.outline.edges().flat_map(cut).collect();
    if cliff.outline.signed_area() < 0.0 {
        rim.reverse();
    }
    rim
}

fn top_m(cliff: &Cliff, at: Vec2) -> f32 {
    cliff.height + 0.14 * noise_at(at, 30)
}

fn add_top(builder: &mut MeshBuilder, cliff: &Cliff, rim: &[Vec2], context: &ChunkContext) {
    let mut mesh = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
    let point = |at: Vec2| Point2::new(f64::from(at.x), f64::from(at.y));
    let handles: Vec<_> = rim.iter().filter_map(|&at| mesh.insert(point(at)).ok()).collect();
    for (&from, &to) in handles.iter().zip(handles.iter().cycle().skip(1)) {
        // An outline may touch itself, and then some edges cannot be kept.
        mesh.try_add_constraint(from, to);
    }
    let on_rim = mesh.num_vertices();
    let (min, max) = cliff.outline.bounds();
    let (first, last) = ((min / TOP_FACET_M).as_ivec2(), (max / TOP_FACET_M).as_ivec2());
    for cell in (first.y..=last.y).flat_map(|south| (first.x..=last.x).map(move |east| IVec2::new(east, south))) {
        let at = (cell.as_vec2() + 0.35 * Vec2::new(noise(cell, 31), noise(cell, 32))) * TOP_FACET_M;
        if cliff.outline.contains(at) && rim.iter().all(|edge| edge.distance_squared(at) > 0.8) {
            _ = mesh.insert(point(at));
        }
    }
    for face in mesh.inner_faces() {
        let [a, b, c] = face
            .vertices()
            .map(|vertex| (Vec2::new(vertex.position().x as f32, vertex.position().y as f32), vertex.index() < on_rim));
        let middle = (a.0 + b.0 + c.0) / 3.0;
        if context.holds(middle) && cliff.outline.contains(middle) {
            let tone = 1.0 + 0.1 * noise_at(middle, 33) + 0.15 * smooth_noise(middle, 5.0, 34);
            builder.add_triangle([a, c, b].map(|(at, is_rim)| {
                let colour = linear(cliff.top) * tone * if is_rim { 1.3 } else { 0.9 };
                Vertex::new(lift(at, context.map) + Vec3::Y * top_m(cliff, at), colour)
            }));
        }
    }
}
