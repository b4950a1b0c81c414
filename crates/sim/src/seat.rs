use serde::{Deserialize, Serialize};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 32;

/// A place in a match, counted from 0. A person or a bot drives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a match of `players`.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players.min(MAX_PLAYERS) as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of seats. A seat that no match has is never in it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(u32);

impl SeatSet {
    fn bit(seat: Seat) -> u32 {
        1_u32.checked_shl(seat.0.into()).unwrap_or(0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::bit(seat) != 0
    }

    /// Returns whether the seat was added, and not there already.
    pub fn insert(&mut self, seat: Seat) -> bool {
        let before = self.0;
        self.0 |= Self::bit(seat);
        self.0 != before
    }

    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !Self::bit(seat);
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let rests = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| Seat(bits.trailing_zeros() as u8))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::bit(seat)))
    }
}
