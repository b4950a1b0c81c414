//! Snow, fireflies, embers and mist. Each mote belongs to a place, so weather stays over its own biome.

use bevy::prelude::*;

use super::{CHUNK_M, ChunkContext};
use crate::{
    glow::{Mote, Motes},
    lift,
    mesh_builder::linear,
    noise::scatter,
};

pub(super) fn add(motes: &mut Motes, context: &ChunkContext) {
    let kinds = context.biomes.weather.iter().chain(&context.biomes.at(context.corner.as_vec2(), context.map).weather);
    for (salt, kind) in (100..).zip(kinds).filter(|(_, kind)| context.quality >= kind.from) {
        for (at, seed) in scatter(context.corner, CHUNK_M as f32, kind.per_m2 * context.quality.density(), salt) {
            let is_sheltered =
                [0.0, 0.5, 1.0].into_iter().any(|share| context.is_indoors(at + kind.travel.xz() * share));
            if let Some(&colour) = seed.pick(&kind.colours)
                && !is_sheltered
                && kind.on.is_none_or(|surface| context.map.surface_at(at) == surface)
            {
                motes.add(Mote {
                    at: lift(at, context.map) + Vec3::Y * kind.heights.0.lerp(kind.heights.1, seed.share(0)),
                    radius: kind.radius * (0.7 + 0.6 * seed.share(1)),
                    colour: linear(colour),
                    life_s: kind.life_s * (0.8 + 0.4 * seed.share(2)),
                    phase: seed.share(3),
                    travel: kind.travel,
                    wander_m: kind.wander,
                });
            }
        }
    }
}
