//! The headline results, each with its target and how it is worked out.

use std::ops::RangeInclusive;

use serde::Serialize;
use witch_bots::Style;
use witch_sim::Cause;

use super::record::{Ending, Player, Record};
use crate::{page::Unit, stats::Estimate};

/// The party whose match length has a target.
const FULL_PARTY: usize = 15;
/// Wins by seat and by spawn area count as even while the chi-square test's p is over this.
pub(super) const LEAST_P: f64 = 0.001;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Ending(Ending),
    Backstabs,
    Undone,
    Wins(Style),
    Minutes,
}

impl Measure {
    /// The measures that a batch of the four styles gives.
    pub fn all() -> impl Iterator<Item = Self> {
        let endings = [Ending::Catch, Ending::HerDeath, Ending::Clock].map(Self::Ending);
        endings.into_iter().chain([Self::Backstabs, Self::Undone, Self::Minutes]).chain(Style::PLAYED.map(Self::Wins))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Ending(Ending::Catch) => "catch",
            Self::Ending(Ending::HerDeath) => "her_death",
            Self::Ending(Ending::Clock) => "clock",
            Self::Backstabs => "backstabs",
            Self::Undone => "undone",
            Self::Wins(style) => style.name(),
            Self::Minutes => "minutes",
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Ending(Ending::Catch) => "Rounds ending in a catch".into(),
            Self::Ending(Ending::HerDeath) => "Rounds ending in her death".into(),
            Self::Ending(Ending::Clock) => "Rounds ending on the clock".into(),
            Self::Backstabs => "Backstabs among catches".into(),
            Self::Undone => "Front blows undone by a potion".into(),
            Self::Wins(style) => format!("Wins of the {}", style.name()),
            Self::Minutes => "Median match".into(),
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::Ending(_) | Self::Backstabs | Self::Undone => Unit::Share,
            Self::Wins(_) => Unit::Times,
            Self::Minutes => Unit::Minutes,
        }
    }

    pub fn target(self, players: usize) -> Option<RangeInclusive<f64>> {
        Some(match self {
            Self::Ending(Ending::Catch) => 0.45..=0.7,
            Self::Ending(Ending::HerDeath | Ending::Clock) => 0.1..=0.3,
            Self::Backstabs => 0.3..=0.7,
            Self::Undone => 0.25..=1.0,
            Self::Wins(Style::Statue | Style::Berserker) => 0.0..=0.5_f64.next_down(),
            Self::Wins(_) => 0.6..=1.5,
            Self::Minutes if players == FULL_PARTY => 12.0..=22.0,
            Self::Minutes => return None,
        })
    }

    pub fn of<'a>(self, records: impl Iterator<Item = &'a Record>) -> Option<Estimate> {
        match self {
            Self::Ending(ending) => Estimate::of_groups(records.map(|record| record.rounds_ending(ending, |_| true))),
            Self::Backstabs => Estimate::of_groups(records.map(|record| {
                let catches =
                    |counts: fn(Cause) -> bool| record.rounds_ending(Ending::Catch, |out| counts(out.cause)).0;
                (catches(|cause| cause == Cause::Backstab), catches(|_| true))
            })),
            Self::Undone => Estimate::of_groups(records.map(|record| (record.undone, record.front_blows))),
            Self::Wins(style) => Wins::of(records, |_, player| player.style == style).against_fair_share,
            Self::Minutes => Estimate::quantile(records.map(|record| record.minutes), 0.5),
        }
    }
}

/// How some of the players fared.
#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Wins {
    pub wins: usize,
    /// How many they would have won, were every player as likely to as any other.
    pub expected: f64,
    pub against_fair_share: Option<Estimate>,
}

impl Wins {
    pub fn new(wins: usize, expected: f64, matches: usize) -> Self {
        let rate = Estimate::of_trials(wins as f64, matches as f64);
        Self { wins, expected, against_fair_share: rate.map(|rate| rate.times(matches as f64 / expected)) }
    }

    /// The wins of the players whom `counts` accepts, given each one's seat and record.
    pub fn of<'a>(records: impl Iterator<Item = &'a Record>, counts: impl Fn(usize, &Player) -> bool) -> Self {
        let mut wins = 0;
        let mut expected = 0.0;
        let mut matches = 0;
        for record in records {
            let theirs = || record.players.iter().enumerate().filter(|&(seat, player)| counts(seat, player));
            wins += theirs().filter(|(_, player)| player.won).count();
            expected += theirs().count() as f64 / record.players.len() as f64;
            matches += usize::from(theirs().next().is_some());
        }
        Self::new(wins, expected, matches)
    }
}

/// A result, held to its target.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Outcome {
    pub estimate: Option<Estimate>,
    pub target: Option<[f64; 2]>,
    pub met: Option<bool>,
    /// Whether the whole interval gives the same verdict.
    pub is_clear: Option<bool>,
    /// Under compared rules, how far it is from the same result under the studied ones.
    pub change: Option<Estimate>,
}

impl Outcome {
    pub fn new(measure: Measure, estimate: Option<Estimate>, players: usize) -> Self {
        let target = measure.target(players);
        let verdict = estimate.zip(target.as_ref()).map(|(estimate, target)| {
            let is_within = target.contains(&estimate.low) && target.contains(&estimate.high);
            let is_without = estimate.high < *target.start() || estimate.low > *target.end();
            // A lone match has no interval.
            (target.contains(&estimate.value), (is_within || is_without) && estimate.low < estimate.high)
        });
        let (met, is_clear) = verdict.unzip();
        Self { estimate, target: target.map(|target| target.into_inner().into()), met, is_clear, change: None }
    }
}
