//! From a command's flags to the map and rules that it plays with.

use std::{path::Path, sync::Arc};

use witch_server::{AUTO_MAP, choose_map};
use witch_sim::{Rules, Setup, first_seed};

use crate::args::Game;

const DEFAULT_PLAYERS: usize = 10;

/// The map is to hold `--players`, or `seats` if that is more.
pub fn setup(args: &Game, seats: usize, data_dir: Option<&Path>) -> anyhow::Result<Setup> {
    let rules = args.rules.as_deref().map(Rules::open_or_preset).transpose()?.unwrap_or_default();
    let players = args.players.unwrap_or(DEFAULT_PLAYERS);
    let maps = data_dir.map(|folder| folder.join("maps"));
    // Guests are sent the map, so unless the host gave a seed, no match shares the map's seed.
    let seed = first_seed(args.seed);
    let map = choose_map(map_choice(args), players.max(seats), seed, maps.as_deref())?;
    Ok(Setup::new(Arc::new(map), Arc::new(rules), players)?)
}

pub fn map_choice(args: &Game) -> &str {
    args.map.as_deref().unwrap_or(AUTO_MAP)
}
