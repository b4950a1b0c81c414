//! The headline results, each with its target and how it is worked out.

use std::ops::RangeInclusive;

use serde::Serialize;
use witch_bots::Style;
use witch_sim::Cause;

use super::record::{Ending, Out, Player, Record};
use crate::{page::Unit, stats::Estimate};

/// The party whose match length has a target.
const FULL_PARTY: usize = 15;
/// A target needs an upper end. The standard clock has run out by then.
const LONGEST_PERIOD_S: f64 = 120.0;
/// Wins by seat and by spawn area count as even while the chi-square test's p is over this.
pub(super) const LEAST_P: f64 = 0.001;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Ending(Ending),
    Backstabs,
    Undone,
    Wins(Style),
    Minutes,
    /// Among rounds of three or more: all of them, or those with or without a grip.
    Pincers {
        in_grip: Option<bool>,
    },
    LastRound,
    Unseen,
    SurvivalPeriod,
    /// It has a batch of its own.
    NeverCursed,
}

impl Measure {
    /// The measures that a batch of the four styles gives.
    pub fn all() -> impl Iterator<Item = Self> {
        let endings = [Ending::Catch, Ending::HerDeath, Ending::Clock].map(Self::Ending);
        let pincers = [None, Some(true), Some(false)].map(|in_grip| Self::Pincers { in_grip });
        let rest = [Self::LastRound, Self::Unseen, Self::SurvivalPeriod, Self::Backstabs, Self::Undone, Self::Minutes];
        endings.into_iter().chain(pincers).chain(rest).chain(Style::PLAYED.map(Self::Wins))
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
            Self::Pincers { in_grip: None } => "pincer",
            Self::Pincers { in_grip: Some(true) } => "pincer_with_grip",
            Self::Pincers { in_grip: Some(false) } => "pincer_without_grip",
            Self::LastRound => "last_round",
            Self::Unseen => "unseen",
            Self::SurvivalPeriod => "survival_s",
            Self::NeverCursed => "never_cursed_in_evening",
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Ending(Ending::Catch) => "Rounds with a catch".into(),
            Self::Ending(Ending::HerDeath) => "Rounds ending in her death".into(),
            Self::Ending(Ending::Clock) => "Rounds ending on the clock".into(),
            Self::Backstabs => "Backstabs among catches".into(),
            Self::Undone => "Front blows undone by a potion".into(),
            Self::Wins(style) => format!("Wins of the {}", style.name()),
            Self::Minutes => "Median match".into(),
            Self::Pincers { in_grip: None } => "Pincers, with three or more alive".into(),
            Self::Pincers { in_grip: Some(true) } => "Those with a grip".into(),
            Self::Pincers { in_grip: Some(false) } => "Those without".into(),
            Self::LastRound => "Last rounds that the Cursed One wins".into(),
            Self::Unseen => "Periods in which an innocent sees nobody".into(),
            Self::SurvivalPeriod => "Median survival period, in seconds".into(),
            Self::NeverCursed => "Never cursed in an evening".into(),
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::Ending(_) | Self::Backstabs | Self::Undone => Unit::Share,
            Self::Pincers { .. } | Self::LastRound | Self::Unseen | Self::NeverCursed => Unit::Share,
            Self::SurvivalPeriod => Unit::Count,
            Self::Wins(_) => Unit::Times,
            Self::Minutes => Unit::Minutes,
        }
    }

    pub fn target(self, players: usize) -> Option<RangeInclusive<f64>> {
        Some(match self {
            Self::Ending(Ending::Catch) => 0.45..=0.75,
            Self::Ending(Ending::Clock) => 0.08..=0.3,
            Self::Pincers { in_grip: None } => 0.08..=0.2,
            Self::LastRound => 0.45..=0.6,
            Self::Unseen => 0.0..=0.2_f64.next_down(),
            Self::SurvivalPeriod => 25.0..=LONGEST_PERIOD_S,
            Self::NeverCursed => 0.0..=0.05_f64.next_down(),
            Self::Backstabs => 0.3..=0.7,
            Self::Undone => 0.25..=1.0,
            Self::Wins(Style::Statue | Style::Berserker) => 0.0..=0.5_f64.next_down(),
            Self::Wins(Style::Hermit) => 0.0..=0.8_f64.next_down(),
            Self::Wins(Style::Huddler) => 0.0..=1.25_f64.next_down(),
            Self::Wins(_) => 0.8..=1.25,
            Self::Minutes if players == FULL_PARTY => 12.0..=22.0,
            Self::Minutes | Self::Ending(Ending::HerDeath) | Self::Pincers { .. } => return None,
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
            Self::Pincers { in_grip } => Estimate::of_groups(records.map(|record| {
                let is_one = |out: &&Out| {
                    out.cause == Cause::Pincer && out.alive > 2 && in_grip.is_none_or(|in_grip| in_grip == out.in_grip)
                };
                (record.outs.iter().filter(is_one).count(), record.rounds_ending(Ending::Catch, |out| out.alive > 2).1)
            })),
            Self::LastRound => {
                Estimate::of_groups(records.map(|record| record.rounds_ending(Ending::Catch, |out| out.alive == 2)))
            }
            Self::Unseen => Estimate::of_groups(records.map(|record| (record.unseen, record.periods))),
            Self::SurvivalPeriod => {
                Estimate::quantile(records.flat_map(|record| record.survival_s.iter().copied()), 0.5)
            }
            Self::NeverCursed => None,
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
