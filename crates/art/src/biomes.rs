//! What sets each biome apart: its moonlight, paving, ground cover and weather. `assets/biomes.ron` explains the fields.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;
use witch_files::{Format, Version};
use witch_map::{
    Map,
    format::{Biome, Colour, Surface},
};

use crate::{Quality, mesh_builder::linear};

/// The sky changes over this distance each side of a border.
const BLEND_M: f32 = 8.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Biomes {
    #[serde(default)]
    version: Version,
    pub sea: Colour,
    pub surf: Colour,
    pub coast: Colour,
    /// The ground cover that every biome has.
    pub cover: Vec<Cover>,
    pub weather: Vec<Weather>,
    pub looks: BTreeMap<Biome, Look>,
}

impl Format for Biomes {
    const KIND: &'static str = "biomes";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Look {
    moon: Colour,
    shadow: Colour,
    fog: Colour,
    #[serde(default)]
    pub paving_m: Option<f32>,
    #[serde(default)]
    pub cover: Vec<Cover>,
    pub weather: Vec<Weather>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cover {
    pub on: Surface,
    pub per_m2: f32,
    pub size: f32,
    #[serde(default)]
    pub colours: Vec<Colour>,
    #[serde(default)]
    pub upright: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weather {
    pub colours: Vec<Colour>,
    pub per_m2: f32,
    pub radius: f32,
    pub heights: (f32, f32),
    pub life_s: f32,
    #[serde(default)]
    pub travel: Vec3,
    #[serde(default)]
    pub wander: f32,
    #[serde(default)]
    pub on: Option<Surface>,
    #[serde(default)]
    pub from: Quality,
}

/// The light of the night at one place, in linear colour.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sky {
    pub moon: Vec3,
    pub shadow: Vec3,
    pub fog: Vec3,
}

impl Biomes {
    pub fn at(&self, point: Vec2, map: &Map) -> &Look {
        &self.looks[&map.area_at(point).biome]
    }

    pub fn sky_at(&self, point: Vec2, map: &Map) -> Sky {
        // Where the four corners of a square lie in different areas, each counts by how much of the square it has.
        let (min, max) = (point - BLEND_M, point + BLEND_M);
        let border = (max / witch_map::BLOCK_M).floor() * witch_map::BLOCK_M;
        let beyond = ((max - border) / (2.0 * BLEND_M)).min(Vec2::ONE);
        let mut sky = Sky::default();
        for is_beyond in [(false, false), (true, false), (false, true), (true, true)].map(|(x, y)| BVec2::new(x, y)) {
            let look = self.at(Vec2::select(is_beyond, max, min), map);
            let share = Vec2::select(is_beyond, beyond, 1.0 - beyond).element_product();
            sky.moon += linear(look.moon) * share;
            sky.shadow += linear(look.shadow) * share;
            sky.fog += linear(look.fog) * share;
        }
        sky
    }
}
