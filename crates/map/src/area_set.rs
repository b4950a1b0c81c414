use serde::{Deserialize, Serialize};

/// Some of a map's areas, by their index in `Map::areas`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct AreaSet(u64);

impl AreaSet {
    /// Every area of any map.
    pub const ALL: Self = Self(u64::MAX);

    pub fn contains(self, area: usize) -> bool {
        area < u64::BITS as usize && self.0 >> area & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |&area| self.contains(area))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Default for AreaSet {
    fn default() -> Self {
        Self::ALL
    }
}

impl FromIterator<usize> for AreaSet {
    fn from_iter<I: IntoIterator<Item = usize>>(areas: I) -> Self {
        Self(areas.into_iter().fold(0, |bits, area| bits | 1_u64.checked_shl(area as u32).unwrap_or(0)))
    }
}
