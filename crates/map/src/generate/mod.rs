//! Makes a new valid map from a seed. It chooses blocks, fits them together, and asks the
//! validators; if they object, it tries again.

mod arrange;
mod library;

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

pub use self::library::{Library, is_own};
use crate::{
    Map, builtin_maps,
    format::{Biome, MAX_AREAS, MapFile},
    validate::{self, LEAST_BIOMES, LEAST_THROWABLES},
};

const ATTEMPTS: usize = 40;
/// From this attempt on, each uses fewer of the user's blocks, in case they are what does not fit.
const ATTEMPTS_WITH_ALL_OWN: usize = 20;
const ATTEMPTS_TO_FILL: usize = 6;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("a valid map has from {LEAST_BIOMES} to {MAX_AREAS} areas, so it cannot be {0}x{1}")]
    Size(usize, usize),
    #[error("found no valid map of these blocks in {ATTEMPTS} tries; in the last, {0}")]
    NoFit(String),
    #[error("no block has the gates for one of the empty areas")]
    Gates,
}

/// Whether a map of so many columns and rows can be valid.
pub fn check_generated_size((columns, rows): (usize, usize)) -> Result<(), GenerateError> {
    let fits = (LEAST_BIOMES..=MAX_AREAS).contains(&columns.saturating_mul(rows));
    if fits { Ok(()) } else { Err(GenerateError::Size(columns, rows)) }
}

impl Library {
    /// The same blocks, seed and size give the same map. It has room for as many players as the
    /// largest built-in map that is no larger.
    pub fn generate(&self, name: &str, seed: u64, (columns, rows): (usize, usize)) -> Result<Map, GenerateError> {
        check_generated_size((columns, rows))?;
        let count = columns * rows;
        let no_larger = builtin_maps().into_iter().filter(|map| map.size.0 * map.size.1 <= count);
        let players = no_larger.map(|map| map.most_players).max().unwrap_or(0);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut last_failure = String::new();
        for attempt in 0..ATTEMPTS {
            let most_own = (count * (ATTEMPTS - attempt - 1) / (ATTEMPTS - ATTEMPTS_WITH_ALL_OWN)).min(count);
            let chosen = self.choose(Vec::new(), count, most_own, &mut random);
            let rows = arrange::arrange(self, chosen, [rows, columns], BTreeMap::new(), &mut random);
            match rows
                .ok_or_else(|| "the gates did not line up".to_owned())
                .and_then(|rows| self.finish(name, MapFile::of_rows(rows), players))
            {
                Ok(map) => return Ok(map),
                Err(cause) => last_failure = cause,
            }
        }
        Err(GenerateError::NoFit(last_failure))
    }

    /// Fills each area of a map that has no block of this library, and leaves the rest. Of a few tries,
    /// it gives the one with the fewest problems, since those that are placed may have some of their own.
    pub fn fill(&self, file: &MapFile, seed: u64) -> Result<MapFile, GenerateError> {
        let [columns, rows] = file.size();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let placed = || file.areas().filter(|(_, area)| self.blocks.contains_key(&area.block));
        let mut best: Option<(usize, MapFile)> = None;
        for _ in 0..ATTEMPTS_TO_FILL {
            let chosen =
                self.choose(placed().map(|(_, area)| area.block.as_str()).collect(), columns * rows, 0, &mut random);
            let filled = placed().map(|(place, area)| (place, area.clone())).collect();
            let Some(rows) = arrange::arrange(self, chosen, [rows, columns], filled, &mut random) else { continue };
            let mut pack = self.pack("", MapFile::of_rows(rows));
            pack.map.extra_throwables = LEAST_THROWABLES.saturating_sub(pack.throwables()).max(file.extra_throwables);
            let filled = MapFile { border: file.border.clone(), ..pack.map.clone() };
            match Map::assemble(pack).map_or(usize::MAX, |map| validate::map(&map).len()) {
                0 => return Ok(filled),
                problems if best.as_ref().is_none_or(|(least, _)| problems < *least) => best = Some((problems, filled)),
                _ => {}
            }
        }
        best.map(|(_, filled)| filled).ok_or(GenerateError::Gates)
    }

    /// The blocks to add to those already `chosen`: each of the user's once, as far as there is room, and then as many
    /// biomes and as few repeats as can be had.
    fn choose<'a>(
        &'a self,
        mut chosen: Vec<&'a str>,
        count: usize,
        most_own: usize,
        random: &mut ChaCha8Rng,
    ) -> Vec<&'a str> {
        let mut all: Vec<(&str, Biome)> =
            self.blocks.iter().map(|(name, block)| (name.as_str(), block.biome)).collect();
        let held = chosen.len();
        let mut biomes = BTreeMap::<Biome, usize>::new();
        for &name in &chosen {
            *biomes.entry(self.blocks[name].biome).or_default() += 1;
        }
        while chosen.len() < count {
            let needs_new_biome = LEAST_BIOMES.saturating_sub(biomes.len()) >= count - chosen.len();
            let is_full_of_own = chosen.iter().filter(|name: &&&str| is_own(name)).count() >= most_own;
            let rank = |&&(name, biome): &&(&str, Biome)| {
                let uses = chosen.iter().filter(|&&other| other == name).count();
                let biome_uses = biomes.get(&biome).copied();
                let is_wanted = is_own(name) && uses == 0;
                (needs_new_biome && biome_uses.is_some(), is_full_of_own && is_own(name), !is_wanted, biome_uses, uses)
            };
            all.shuffle(random);
            let Some(&(name, biome)) = all.iter().min_by_key(rank) else { break };
            chosen.push(name);
            *biomes.entry(biome).or_default() += 1;
        }
        chosen.split_off(held)
    }

    fn finish(&self, name: &str, file: MapFile, players: usize) -> Result<Map, String> {
        let mut pack = self.pack(name, MapFile { border: Some(self.border.clone()), ..file });
        pack.map.extra_throwables = LEAST_THROWABLES.saturating_sub(pack.throwables());
        let map = Map::assemble(pack).map_err(|error| error.cause)?;
        if let Some(problem) = validate::map(&map).first() {
            return Err(problem.to_string());
        }
        if map.contents().spawn_points.len() < players {
            return Err(format!("there were too few spawn points for {players} players"));
        }
        Ok(map)
    }
}
