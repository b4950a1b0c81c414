//! Snow, fireflies, embers and mist. Each mote belongs to a place, so weather stays over its own biome.

use bevy::prelude::*;

use super::{CHUNK_M, Site};
use crate::{
    glow::{Mote, Motes},
    lift,
    noise::sprinkle,
    sculpt::linear,
};

pub(super) fn add(motes: &mut Motes, site: &Site) {
    let kinds = site.biomes.weather.iter().chain(&site.biomes.at(site.corner.as_vec2(), site.map).weather);
    for (salt, kind) in (100..).zip(kinds).filter(|(_, kind)| site.quality >= kind.from) {
        for (at, seed) in sprinkle(site.corner, CHUNK_M as f32, kind.per_m2 * site.quality.density(), salt) {
            let is_sheltered = [0.0, 0.5, 1.0].into_iter().any(|share| site.is_indoors(at + kind.travel.xz() * share));
            if let Some(&colour) = seed.pick(&kind.colours)
                && !is_sheltered
                && kind.on.is_none_or(|surface| site.map.surface_at(at) == surface)
            {
                motes.add(Mote {
                    at: lift(at, site.map) + Vec3::Y * kind.heights.0.lerp(kind.heights.1, seed.share(0)),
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
