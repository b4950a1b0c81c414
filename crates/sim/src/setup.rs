//! What a match starts from.

use std::sync::Arc;

use glam::Vec2;
use rand::{RngExt, rngs::ChaCha12Rng, seq::SliceRandom};
use witch_map::Map;

use crate::{MAX_PLAYERS, MIN_PLAYERS, Pose, Rules, Seat};

/// A map, rules and a number of players that are known to go together.
#[derive(Clone)]
pub struct Setup {
    map: Arc<Map>,
    rules: Arc<Rules>,
    players: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a match takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    PlayerCount(usize),
    #[error("the map `{map}` has {points} spawn points, too few for {players} players")]
    TooFewSpawnPoints { map: String, points: usize, players: usize },
}

impl Setup {
    pub fn new(map: Arc<Map>, rules: Arc<Rules>, players: usize) -> Result<Self, SetupError> {
        let points = map.contents().spawn_points.len();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            return Err(SetupError::PlayerCount(players));
        }
        if points < players {
            return Err(SetupError::TooFewSpawnPoints { map: witch_files::printable(map.name()), points, players });
        }
        Ok(Self { map, rules, players })
    }

    pub fn with_players(&self, players: usize) -> Result<Self, SetupError> {
        Self::new(self.map.clone(), self.rules.clone(), players)
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn players(&self) -> usize {
        self.players
    }

    /// Everyone at a random spawn point, and potions at random potion points.
    pub(crate) fn deal(&self, random: &mut ChaCha12Rng) -> Staging {
        let mut pick = |points: &[Vec2], count| {
            let mut points = points.to_vec();
            points.shuffle(random);
            points.truncate(count);
            points
        };
        let spawns = pick(&self.map.contents().spawn_points, self.players);
        let potions =
            pick(&self.map.contents().potion_points, self.rules.starting_potions.max(self.rules.least_potions));
        let stand =
            |at| Staged::at(Pose { at, facing: random.random_range(-std::f32::consts::PI..std::f32::consts::PI) });
        Staging { witches: spawns.into_iter().map(stand).collect(), potions, draws: Vec::new() }
    }
}

/// An opening position that is arranged and not dealt.
#[derive(Debug, Clone, Default)]
pub struct Staging {
    /// In seat order.
    pub witches: Vec<Staged>,
    pub potions: Vec<Vec2>,
    /// Who is cursed in the first rounds. One who is out by then is replaced by chance.
    pub draws: Vec<Seat>,
}

#[derive(Debug, Clone, Copy)]
pub struct Staged {
    pub pose: Pose,
    pub potions: u8,
    /// Full when absent.
    pub health: Option<f32>,
}

impl Staged {
    pub fn at(pose: Pose) -> Self {
        Self { pose, potions: 0, health: None }
    }
}
