//! The study behind `balance career`: whole careers, on the game's own rewards and on matches that bots have played.

mod findings;
mod lives;
mod player;
mod playthrough;
mod report;

use witch_career::{Career, Curve};
use witch_sim::{Setup, seeds};

pub use self::{
    findings::Findings,
    lives::lives,
    player::{Assumptions, PARTIES},
};
use self::{
    findings::{Effect, FIRST_LEVELS, FIRST_LEVELS_MIN, Spread},
    player::Player,
    playthrough::{Matches, Playthrough},
};
use crate::{Batch, BotMatch, FACTORS};

/// Hours are all but proportional to the curve's base, so a fit settles in a few steps.
const FIT_STEPS: usize = 4;

pub struct Study {
    /// One for each of [`PARTIES`].
    pub setups: [Setup; PARTIES.len()],
    pub assumptions: Assumptions,
    /// How many matches to play for each party size. This and `careers` are at least 1.
    pub matches: u32,
    pub careers: u32,
    pub seed: u64,
    /// Finds the curve that takes this many hours, and studies that one.
    pub fit_hours: Option<f64>,
}

impl Study {
    /// How often [`Self::run`] will call `played`.
    pub fn matches_in_all(&self) -> u64 {
        PARTIES.len() as u64 * u64::from(self.matches)
    }

    /// The findings do not depend on how many jobs the batch has.
    pub fn run(&self, batch: &Batch, played: &(dyn Fn() + Sync)) -> Findings {
        let matches: Matches = self.setups.each_ref().map(|setup| {
            let play = |seed| {
                let game = BotMatch::new(setup, seed).play_to_end();
                played();
                lives(&game)
            };
            batch.play(seeds(Some(self.seed)).take(self.matches as usize), play).collect()
        });
        let simulate = |career: &Career, player: Player| -> Vec<Playthrough> {
            let seeds = seeds(Some(self.seed)).take(self.careers as usize);
            batch.play(seeds, |seed| Playthrough::play(career, player, &matches, seed)).collect()
        };
        let median_hours =
            |career: &Career, player| Spread::of(simulate(career, player).iter().map(Playthrough::hours)).median;

        let mut career = Career::builtin().clone();
        let player = self.assumptions.player;
        if let Some(hours) = self.fit_hours {
            career.curve.exponent = exponent_for(FIRST_LEVELS_MIN / 60.0 / hours, career.curve);
            for _ in 0..FIT_STEPS {
                let base = career.curve.base * hours / median_hours(&career, player);
                career.curve.base = (base * 10.0).round().max(10.0) / 10.0;
            }
        }
        let effect = |&assumption: &&'static str| {
            let [low_hours, high_hours] = FACTORS.map(|factor| {
                let mut player = player;
                player.scale(assumption, factor);
                median_hours(&career, player)
            });
            Effect { assumption, low_hours, high_hours }
        };
        Findings::new(self, &career, &simulate(&career, player), Player::NAMES.iter().map(effect).collect())
    }
}

/// The exponent, to three decimals and from 0 to 2, at which the first levels take nearest to that share of all the experience.
fn exponent_for(share: f64, curve: Curve) -> f64 {
    let error = |exponent: f64| {
        let costs = || Curve { exponent, ..curve }.costs();
        (costs().take(FIRST_LEVELS as usize).sum::<u64>() as f64 / costs().sum::<u64>() as f64 - share).abs()
    };
    let exponents = (0..=2000).map(|thousandths| f64::from(thousandths) / 1000.0);
    exponents.min_by(|&one, &other| error(one).total_cmp(&error(other))).unwrap_or(curve.exponent)
}
