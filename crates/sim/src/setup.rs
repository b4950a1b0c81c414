//! What a match starts from.

use std::sync::Arc;

use glam::Vec2;
use rand::{
    RngExt,
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use witch_map::{Map, WALK_CLEARANCE_M, format::Zone};

use crate::{Inventory, Item, MAX_PLAYERS, MIN_PLAYERS, Pose, Rules, Seat};

/// How often a place in a scatter zone is guessed before all of its open ground is searched.
const TRIES_PER_ITEM: usize = 50;

/// A map, rules and a number of players that are known to go together.
#[derive(Clone)]
pub struct Setup {
    map: Arc<Map>,
    rules: Arc<Rules>,
    players: usize,
    /// The first seat begins here, and not by chance.
    first_at: Option<Vec2>,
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
        Ok(Self { map, rules, players, first_at: None })
    }

    pub fn with_players(&self, players: usize) -> Result<Self, SetupError> {
        Ok(Self { first_at: self.first_at, ..Self::new(self.map.clone(), self.rules.clone(), players)? })
    }

    /// For a playtest. The place must be open ground.
    pub fn with_first_at(self, at: Vec2) -> Self {
        Self { first_at: Some(at), ..self }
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

    /// Everyone at a random spawn point, potions at random potion points, and throwables in their zones.
    pub(crate) fn random_staging(&self, random: &mut ChaCha12Rng) -> Staging {
        let mut pick = |points: &[Vec2], count| {
            let mut points = points.to_vec();
            points.shuffle(random);
            points.truncate(count);
            points
        };
        let mut spawns = pick(&self.map.contents().spawn_points, self.players);
        if let Some(at) = self.first_at {
            spawns.retain(|&other| other != at);
            spawns.insert(0, at);
            spawns.truncate(self.players);
        }
        let potions =
            pick(&self.map.contents().potion_points, self.rules.starting_potions.max(self.rules.least_potions));
        let stand =
            |at| Staged::at(Pose { at, facing: random.random_range(-std::f32::consts::PI..std::f32::consts::PI) });
        let witches = spawns.into_iter().map(stand).collect();
        let mut items: Vec<_> = potions.into_iter().map(|at| (Item::Potion, at)).collect();
        let zones =
            self.map.contents().item_zones.iter().flat_map(|items| std::iter::repeat_n(items.zone, items.count));
        items.extend(zones.filter_map(|zone| self.scatter(zone, random)));
        Staging { witches, items, ..Staging::default() }
    }

    /// A throwable, somewhere in the zone that can be walked to.
    fn scatter(&self, zone: Zone, random: &mut ChaCha12Rng) -> Option<(Item, Vec2)> {
        let &(item, _) = self.rules.scatter_weights().choose_weighted(random, |&(_, weight)| weight).ok()?;
        let (min, max) = zone.bounds();
        let start = *self.map.contents().spawn_points.first()?;
        let mut tries = (0..TRIES_PER_ITEM).map(|_| min + (max - min) * Vec2::new(random.random(), random.random()));
        let is_reached = |&at: &Vec2| self.map.connects(start, at);
        let guess = tries.find(|&at| zone.contains(at) && self.map.is_free(at, WALK_CLEARANCE_M) && is_reached(&at));
        let at = guess.or_else(|| self.map.open_ground(zone).filter(is_reached).choose(random))?;
        Some((item, at))
    }
}

/// An opening position that is arranged and not random.
#[derive(Debug, Clone, Default)]
pub struct Staging {
    /// In seat order.
    pub witches: Vec<Staged>,
    /// What lies on the ground, besides what the generators make.
    pub items: Vec<(Item, Vec2)>,
    /// Who is cursed in the first rounds. One who is out by then is replaced by chance.
    pub draws: Vec<Seat>,
    /// Where each round has its one crystal, in place of chance.
    pub crystal: Option<Vec2>,
}

#[derive(Debug, Clone, Copy)]
pub struct Staged {
    pub pose: Pose,
    pub inventory: Inventory,
    /// Full when absent.
    pub health: Option<f32>,
}

impl Staged {
    pub fn at(pose: Pose) -> Self {
        Self { pose, inventory: Inventory::default(), health: None }
    }
}
