//! Which map a party gets when it names none.

use std::sync::LazyLock;

use serde::Deserialize;
use witch_files::{Format, Source, Version};

/// A built-in map and the party that it suits.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub name: String,
    pub most_players: usize,
    /// Its columns and rows, which a random map for such a party has too.
    pub size: (usize, usize),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defaults {
    #[serde(default)]
    version: Version,
    maps: Vec<Listing>,
    /// The prop that borders generated maps.
    pub border: String,
}

impl Format for Defaults {
    const KIND: &'static str = "list of maps";

    fn version(&self) -> Version {
        self.version
    }
}

impl Defaults {
    pub fn read() -> Self {
        Source::parse_builtin("assets/maps.ron")
    }
}

/// The built-in maps, from the smallest to the largest.
pub fn builtin_maps() -> Vec<Listing> {
    static MAPS: LazyLock<Vec<Listing>> = LazyLock::new(|| Defaults::read().maps);
    MAPS.clone()
}

/// The smallest built-in map that suits so many players, or else the largest.
pub fn default_map(players: usize) -> Listing {
    let mut maps = builtin_maps();
    maps.swap_remove(maps.iter().position(|map| players <= map.most_players).unwrap_or(maps.len() - 1))
}
