//! The colours of the ground, which the game and plans of a map share.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use witch_files::{Format, Source, Version};

use crate::format::{Biome, Colour, Surface};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palettes {
    #[serde(default)]
    version: Version,
    surfaces: BTreeMap<Surface, Colour>,
    biomes: BTreeMap<Biome, BTreeMap<Surface, Colour>>,
}

impl Format for Palettes {
    const KIND: &'static str = "palettes";

    fn version(&self) -> Version {
        self.version
    }
}

/// The colour of a surface in a biome, in full light.
pub fn ground_colour(biome: Biome, surface: Surface) -> Colour {
    static PALETTES: LazyLock<Palettes> = LazyLock::new(|| Source::parse_builtin("assets/palettes.ron"));
    let special = PALETTES.biomes.get(&biome).and_then(|surfaces| surfaces.get(&surface));
    special.or(PALETTES.surfaces.get(&surface)).copied().unwrap_or(Colour([0xff; 3]))
}
