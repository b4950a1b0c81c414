//! From what a host or a leader asks for to a map.

use std::path::Path;

use bevy::log::{info, warn};
use witch_map::{GenerateError, Library, LoadErrors, Map, builtin_maps, default_map};
use witch_sim::SetupError;

/// The built-in map that fits the party.
pub const AUTO_MAP: &str = "auto";
/// A newly generated map, of the size that fits the party.
pub const RANDOM_MAP: &str = "random";

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(transparent)]
    Files(#[from] LoadErrors),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Whether the choice follows the size of the party.
pub(crate) fn is_fitted(choice: &str) -> bool {
    [AUTO_MAP, RANDOM_MAP].contains(&choice)
}

/// The choices that need no file.
pub fn common_maps() -> impl Iterator<Item = String> {
    [AUTO_MAP, RANDOM_MAP].map(str::to_owned).into_iter().chain(builtin_maps().into_iter().map(|map| map.name))
}

/// A valid map. `choice` is one of the two words above, a name or a path, and `maps` is the user's folder of them.
pub fn choose_map(choice: &str, players: usize, seed: u64, maps: Option<&Path>) -> Result<Map, MapError> {
    let fitting = default_map(players);
    match choice {
        AUTO_MAP => Ok(witch_map::load(&format!("builtin:{}", fitting.name), None)?.playable()?),
        RANDOM_MAP => {
            let map = block_library(maps)?.generate(RANDOM_MAP, seed, fitting.size)?;
            info!("the map is that of `map generate --seed {seed} --size {}x{}`", fitting.size.0, fitting.size.1);
            Ok(map)
        }
        name => Ok(witch_map::load(name, maps)?.playable()?),
    }
}

/// The built-in blocks, and those of a folder of maps that are fit to use.
pub fn block_library(maps: Option<&Path>) -> Result<Library, LoadErrors> {
    let mut library = Library::builtin()?;
    for faults in maps.map(|maps| library.add_own(maps)).unwrap_or_default() {
        warn!("a block is left out: {faults}");
    }
    Ok(library)
}
