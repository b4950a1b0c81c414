//! Fits blocks into a grid so that their gates line up.

use std::collections::BTreeMap;

use rand::{
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::Library;
use crate::format::{AreaEntry, Side, beside};

/// What a place costs for each side without a gate that some later block will have to match, and
/// for each neighbour of the same biome.
const UNMATCHED_COST: u32 = 10;
const SAME_BIOME_COST: u32 = 1;

struct PartialMap<'a> {
    library: &'a Library,
    /// Its rows and columns.
    size: [usize; 2],
    filled: BTreeMap<[usize; 2], AreaEntry>,
}

/// Places the `chosen` blocks, one for each area that is not `filled`. A block that fits nowhere is swapped for one
/// that does.
pub(super) fn arrange(
    library: &Library,
    mut chosen: Vec<&str>,
    size: [usize; 2],
    filled: BTreeMap<[usize; 2], AreaEntry>,
    random: &mut ChaCha8Rng,
) -> Option<Vec<Vec<AreaEntry>>> {
    let mut partial = PartialMap { library, size, filled };
    // Blocks with few gates fit in few places, so they go first.
    chosen.shuffle(random);
    chosen.sort_by_key(|&name| library.blocks[name].gates.len());
    for name in chosen {
        let mut spares: Vec<&str> = library.blocks.keys().map(String::as_str).collect();
        spares.shuffle(random);
        let (place, entry) = [name].into_iter().chain(spares).find_map(|name| partial.best_place(name, random))?;
        partial.filled.insert(place, entry);
    }
    let entries: Vec<AreaEntry> = partial.filled.into_values().collect();
    Some(entries.chunks(size[1]).map(<[AreaEntry]>::to_vec).collect())
}

impl PartialMap<'_> {
    fn best_place(&self, name: &str, random: &mut ChaCha8Rng) -> Option<([usize; 2], AreaEntry)> {
        let places = (0..self.size[0]).flat_map(|row| (0..self.size[1]).map(move |column| [row, column]));
        let ways = places
            .filter(|place| !self.filled.contains_key(place))
            .flat_map(|place| (0..4).map(move |turns| (place, turns)));
        let mut ways: Vec<_> =
            ways.filter_map(|(place, turns)| Some((self.cost(name, place, turns)?, place, turns))).collect();
        let (least, ..) = *ways.iter().min()?;
        ways.retain(|&(cost, ..)| cost == least);
        let &(_, place, quarter_turns) = ways.choose(random)?;
        Some((place, AreaEntry { block: name.to_owned(), quarter_turns }))
    }

    /// How bad a place is for a block. `None` where the block's gates do not match its neighbours'.
    fn cost(&self, name: &str, place: [usize; 2], quarter_turns: u8) -> Option<u32> {
        let block = &self.library.blocks[name];
        let of_side = |side: Side| {
            let has_gate = block.has_gate(side, quarter_turns);
            let Some(next) = beside(place, side).filter(|next| next[0] < self.size[0] && next[1] < self.size[1]) else {
                return Some(0);
            };
            let Some(entry) = self.filled.get(&next) else { return Some(if has_gate { 0 } else { UNMATCHED_COST }) };
            let other = &self.library.blocks[&entry.block];
            (other.has_gate(side.turned(2), entry.quarter_turns) == has_gate).then_some(if other.biome == block.biome {
                SAME_BIOME_COST
            } else {
                0
            })
        };
        Side::ALL.into_iter().map(of_side).sum()
    }
}
