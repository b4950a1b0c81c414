//! All the randomness in a match comes from its seed.

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::Seat;

/// Each use of chance has its own stream of a cipher keyed by the seed. So what a player sees of
/// one, such as where potions lie, tells her nothing of another, such as the curse.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Curse,
    Placement,
    Ties,
    Loot,
    Scent,
    /// Where crystals rise and the mist closes.
    Layout,
    /// Whom a familiar floats near until she chooses.
    Familiars,
    Bot(Seat),
    /// What a balance study varies from one match to the next.
    Study,
}

impl Stream {
    pub fn seeded(self, seed: u64) -> ChaCha12Rng {
        let mut random = ChaCha12Rng::seed_from_u64(seed);
        random.set_stream(match self {
            Self::Curse => 0,
            Self::Placement => 1,
            Self::Ties => 2,
            Self::Loot => 3,
            Self::Scent => 4,
            Self::Study => 5,
            Self::Layout => 6,
            Self::Familiars => 7,
            Self::Bot(seat) => 256 + u64::from(seat.0),
        });
        random
    }
}

/// The seeds of a run of matches: counting up from `first`, or else each from the system.
pub fn seeds(first: Option<u64>) -> impl Iterator<Item = u64> {
    (0..).map(move |played| first_seed(first.map(|first| first.wrapping_add(played))))
}

/// The seed that was `given`, or else one from the system.
pub fn first_seed(given: Option<u64>) -> u64 {
    // 53 bits survive JSON readers that hold numbers as floats.
    given.unwrap_or_else(|| rand::rng().random_range(0..1 << 53))
}

/// The candidate nearest to `origin`. An exact tie goes to chance, never to the first.
pub(crate) fn nearest<T: Copy>(
    origin: Vec2,
    candidates: impl Iterator<Item = (T, Vec2)>,
    ties: &mut ChaCha12Rng,
) -> Option<T> {
    let measured: Vec<(T, f32)> = candidates.map(|(candidate, at)| (candidate, origin.distance_squared(at))).collect();
    let least = measured.iter().map(|&(_, distance)| distance).min_by(f32::total_cmp)?;
    let tied: Vec<T> =
        measured.into_iter().filter(|&(_, distance)| distance == least).map(|(candidate, _)| candidate).collect();
    // Chance is spent only on a tie, so that how often this is called changes nothing that anyone sees.
    if let [only] = tied[..] { Some(only) } else { tied.choose(ties).copied() }
}
