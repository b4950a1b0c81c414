//! From a command's flags to the map and rules that it plays with.

use std::{path::Path, sync::Arc};

use witch_map::{Library, Map, default_map};
use witch_sim::{Rules, Setup, seeds};

use crate::args::Game;

const DEFAULT_PLAYERS: usize = 10;
const RANDOM_MAP: &str = "random";

/// The map is to hold `--players`, or `seats` if that is more. `maps` is the user's folder of them.
pub fn setup(args: &Game, seats: usize, maps: Option<&Path>) -> anyhow::Result<Setup> {
    let rules = args.rules.as_deref().map(Rules::open).transpose()?.unwrap_or_default();
    let players = args.players.unwrap_or(DEFAULT_PLAYERS);
    let fitting = default_map(players.max(seats));
    let map = match args.map.as_deref() {
        None => witch_map::load(&fitting.name, None)?.playable()?,
        Some(RANDOM_MAP) => random_map(args.seed, fitting.size, maps)?,
        Some(name) => witch_map::load(name, maps)?.playable()?,
    };
    Ok(Setup::new(Arc::new(map), Arc::new(rules), players)?)
}

/// Guests are sent the map, so unless the host gave a seed, its seed is no match's.
fn random_map(seed: Option<u64>, size: (usize, usize), maps: Option<&Path>) -> anyhow::Result<Map> {
    let seed = seeds(seed).next().unwrap_or_default();
    let map = library(maps)?.generate(RANDOM_MAP, seed, size)?;
    tracing::info!("the map is that of `map generate --seed {seed} --size {}x{}`", size.0, size.1);
    Ok(map)
}

/// The built-in blocks, and those of a folder of maps that are fit to use.
pub fn library(maps: Option<&Path>) -> anyhow::Result<Library> {
    let mut library = Library::builtin()?;
    for faults in maps.map(|maps| library.add_own(maps)).unwrap_or_default() {
        tracing::warn!("a block is left out: {faults}");
    }
    Ok(library)
}
