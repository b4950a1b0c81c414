//! How strong both sides are at a level, in numbers that may outgrow any float.

use std::{fmt, num::NonZeroU32};

use serde::{Deserialize, Serialize};

/// Up to this level an attack is worked out in whole numbers, and past it by Binet's formula.
const LAST_EXACT_LEVEL: u32 = 70;
/// From here on a number is shown with an exponent.
const MOST_PLAIN_DIGITS: f64 = 9.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub NonZeroU32);

/// A positive number, kept as its logarithm to base 10.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BigNumber(f64);

impl BigNumber {
    pub const ONE: Self = Self(0.0);

    pub fn is_finite(self) -> bool {
        self.0.is_finite()
    }

    /// Multiplies by a factor that is not negative.
    pub fn times(self, factor: f64) -> Self {
        Self(self.0 + factor.log10())
    }
}

impl Level {
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    fn exact_attack(self) -> Option<u64> {
        let level = Some(self.0.get()).filter(|&level| level <= LAST_EXACT_LEVEL)?;
        Some((0..level).fold((1, 1), |(this, next), _| (next, this + next)).0)
    }

    /// The player's attack, which is the Fibonacci number after the level's own: 1, 2, 3, 5, and so on.
    pub fn attack(self) -> BigNumber {
        let binet = || (f64::from(self.0.get()) + 1.0) * ((1.0 + 5_f64.sqrt()) / 2.0).log10() - 5_f64.sqrt().log10();
        BigNumber(self.exact_attack().map_or_else(binet, |attack| (attack as f64).log10()))
    }

    /// A third of the player's attack, rounded up.
    pub fn enemy_attack(self) -> BigNumber {
        let third = || self.attack().0 - 3_f64.log10();
        BigNumber(self.exact_attack().map_or_else(third, |attack| (attack.div_ceil(3) as f64).log10()))
    }
}

impl fmt::Display for BigNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0 < MOST_PLAIN_DIGITS {
            // Whatever is more than nothing shows as more than nothing.
            let exact = 10_f64.powf(self.0);
            let least = f64::from(self.0.is_finite());
            return write!(out, "{}", (exact * 10.0).round().max(least) / 10.0);
        }
        // Rounded down, so that it never reads 10.00.
        write!(out, "{:.2}e{}", (10_f64.powf(self.0.fract()) * 100.0).floor() / 100.0, self.0.trunc())
    }
}
