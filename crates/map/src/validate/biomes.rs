//! A map has several biomes, so that players can say where they are.

use std::collections::BTreeSet;

use super::{Problem, Rule};
use crate::Map;

pub(crate) const LEAST_BIOMES: usize = 5;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let biomes: BTreeSet<_> = map.areas().iter().map(|area| area.biome).collect();
    if biomes.len() >= LEAST_BIOMES {
        return Vec::new();
    }
    let names: Vec<_> = biomes.iter().map(|biome| biome.name()).collect();
    let cause = format!(
        "the map has {} of the {LEAST_BIOMES} different biomes that it needs: {}",
        biomes.len(),
        names.join(", ")
    );
    vec![Problem::of_map(Rule::Biomes, cause, "put in blocks of other biomes")]
}
