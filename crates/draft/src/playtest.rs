//! Matches on unfinished work: a playtest, and bots who show where people would go.

use std::sync::Arc;

use glam::Vec2;
use witch_balance::BotMatch;
use witch_map::Map;
use witch_sim::{Preset, Rules, Setup};

use crate::ground::{farthest, open_ground};

const PLAYERS_ON_A_BLOCK: usize = 4;
const PLAYERS_ON_A_MAP: usize = 10;
const FIRST_TRUCE_S: f32 = 20.0;
const MATCHES: u64 = 8;
const TICKS_PER_SAMPLE: u32 = 6;

/// Sets up a playtest: the whole-map rules are waived, and spawn points supplied. The first seat begins near `from`.
pub fn setup(map: &Map, from: Option<Vec2>) -> Result<Setup, String> {
    let open = open_ground(map);
    let players = if map.areas().len() == 1 { PLAYERS_ON_A_BLOCK } else { PLAYERS_ON_A_MAP };
    let nearest =
        |from: Vec2| open.iter().copied().min_by(|one, other| one.distance(from).total_cmp(&other.distance(from)));
    let first = from
        .map(|from| from.clamp(Vec2::ZERO, map.size()))
        .and_then(|from| map.nearest_walkable(from).or_else(|| nearest(from)));
    let own = map
        .contents()
        .spawn_points
        .iter()
        .copied()
        .filter(|&at| map.is_free(at, 0.3) && first.is_none_or(|first| first.distance(at) > 1.0));
    let mut spawns: Vec<Vec2> = first.into_iter().chain(own).collect();
    let wanted = players.saturating_sub(spawns.len());
    farthest(&open, &mut spawns, wanted);
    let players = players.min(spawns.len());
    let map = Map::assemble(map.pack().clone()).map_err(|error| error.cause)?.with_spawn_points(spawns);
    // The mist would close on what its maker has come to look at.
    let rules =
        Rules { first_intermission_s: FIRST_TRUCE_S, mist: false, evening: false, ..Preset::Quick.rules().clone() };
    let setup = Setup::new(Arc::new(map), Arc::new(rules), players).map_err(|_| "there is no room to stand")?;
    Ok(match first {
        Some(at) => setup.with_first_at(at),
        None => setup,
    })
}

pub struct Traffic {
    /// How often a bot was in each square metre, row by row.
    pub visits: Vec<u32>,
    pub deaths: Vec<Vec2>,
}

/// Where bots go and fall in a few matches, which take some seconds to play.
pub fn traffic(map: &Map) -> Result<Traffic, String> {
    let setup = setup(map, None)?;
    let size = map.size().as_usizevec2();
    let mut traffic = Traffic { visits: vec![0; size.x * size.y], deaths: Vec::new() };
    for seed in 0..MATCHES {
        let game = BotMatch::new(&setup, seed).play_watched(|game| {
            for seat in game.public().alive.iter().filter(|_| game.tick().is_multiple_of(TICKS_PER_SAMPLE)) {
                let cell = game.place_of(seat).as_usizevec2().min(size - 1);
                traffic.visits[cell.y * size.x + cell.x] += 1;
            }
        });
        traffic.deaths.extend(game.falls().iter().map(|fall| game.place_of(fall.player)));
    }
    Ok(traffic)
}
