//! A climb up the ladder: a choice of two weapons, a fight, and on to the next level or back to the first.

use rand::{SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::{Armoury, BigNumber, Fight, Level, Side, Strike, Weapon};

pub struct Run {
    armoury: &'static Armoury,
    random: ChaCha12Rng,
    level: Level,
    score: BigNumber,
    phase: RunPhase,
}

pub enum RunPhase {
    /// The player is choosing between the left weapon and the right.
    Choosing([&'static Weapon; 2]),
    /// The run stays in this phase once the fight has a winner, until [`Run::proceed`].
    Fighting(Fight<'static>),
}

fn offer(armoury: &'static Armoury, random: &mut ChaCha12Rng) -> RunPhase {
    let always = &armoury.weapons[0];
    RunPhase::Choosing([always, armoury.weapons[1..].choose(random).unwrap_or(always)])
}

/// A call that does not suit the run's phase does nothing.
impl Run {
    pub fn new(seed: u64) -> Self {
        let armoury = Armoury::builtin();
        let mut random = ChaCha12Rng::seed_from_u64(seed);
        Self { armoury, phase: offer(armoury, &mut random), random, level: Level::FIRST, score: BigNumber::ONE }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The score starts at 1, and each win divides it by the weapon's chance.
    pub fn score(&self) -> BigNumber {
        self.score
    }

    pub fn phase(&self) -> &RunPhase {
        &self.phase
    }

    pub fn fight(&self) -> Option<&Fight<'static>> {
        if let RunPhase::Fighting(fight) = &self.phase { Some(fight) } else { None }
    }

    pub fn winner(&self) -> Option<Side> {
        self.fight()?.winner()
    }

    pub fn choose(&mut self, takes_right: bool) {
        if let RunPhase::Choosing(offered) = self.phase {
            self.phase =
                RunPhase::Fighting(Fight::new(self.armoury, offered[usize::from(takes_right)], &mut self.random));
        }
    }

    /// Plays a turn, and returns its strikes in order.
    pub fn attack(&mut self) -> Vec<Strike> {
        let RunPhase::Fighting(fight) = &mut self.phase else { return Vec::new() };
        let strikes = fight.attack(&mut self.random);
        if !strikes.is_empty() && fight.winner() == Some(Side::Player) {
            self.score = self.score.times(1.0 / self.armoury.win_chance(fight.weapon()));
        }
        strikes
    }

    /// Goes to the next level after a win, and to the start of a new run after a loss.
    pub fn proceed(&mut self) {
        (self.level, self.score) = match self.winner() {
            Some(Side::Player) => (self.level.next(), self.score),
            Some(Side::Enemy) => (Level::FIRST, BigNumber::ONE),
            None => return,
        };
        self.phase = offer(self.armoury, &mut self.random);
    }
}
