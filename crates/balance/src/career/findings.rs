//! The figures that come of many careers, and their targets.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::Serialize;
use witch_career::{Career, Curve, Rewards, Slot};

use super::{
    Assumptions, Study,
    playthrough::{Activity, Playthrough},
};
use crate::{page::Unit, stats::Estimate};

/// So many levels should take about this long.
pub(super) const FIRST_LEVELS: u32 = 10;
pub(super) const FIRST_LEVELS_MIN: f64 = 90.0;

/// People script against these names: add to them, and change none.
#[derive(Serialize)]
pub struct Findings {
    pub(super) version: &'static str,
    pub(super) seed: u64,
    pub(super) matches: u32,
    pub(super) careers: u32,
    pub(super) assumptions: Assumptions,
    pub(super) rewards: Rewards,
    pub(super) curve: Curve,
    /// The hours that the curve was fitted to, if it is not the game's own.
    pub(super) fitted_to_hours: Option<f64>,
    pub(super) median_hours: f64,
    pub(super) p10_hours: f64,
    pub(super) p90_hours: f64,
    pub(super) targets: BTreeMap<&'static str, Target>,
    /// From the first level.
    pub(super) levels: Vec<LevelTimes>,
    pub(super) activities: BTreeMap<&'static str, Pay>,
    pub(super) coins: Coins,
    pub(super) unlock_gaps: Vec<Gap>,
    pub(super) sensitivity: Vec<Effect>,
}

/// How a figure varies over the careers.
#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Spread {
    pub mean: f64,
    pub median: f64,
    pub p10: f64,
    pub p90: f64,
}

impl Spread {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let at = |share| Estimate::quantile(values.iter().copied(), share).map_or(0.0, |estimate| estimate.value);
        Self { mean: values.iter().sum::<f64>() / values.len() as f64, median: at(0.5), p10: at(0.1), p90: at(0.9) }
    }
}

#[derive(Serialize)]
pub(super) struct Target {
    #[serde(skip)]
    pub heading: (usize, &'static str, Unit),
    /// `least` and `most` differ where the target is for each of several levels.
    pub least: f64,
    pub most: f64,
    pub target: [f64; 2],
    pub met: bool,
}

#[derive(Serialize)]
pub(super) struct LevelTimes {
    pub level: u32,
    /// The time that this level takes. `finished_at_hours` counts from the start of the career.
    pub minutes: Spread,
    pub finished_at_hours: Spread,
}

#[derive(Serialize)]
pub(super) struct Pay {
    pub hours: Spread,
    /// `None` if the player spends no time on the activity.
    pub experience_per_hour: Option<f64>,
}

/// The player's coins on reaching the top level.
#[derive(Serialize)]
pub(super) struct Coins {
    pub earned: Spread,
    pub spent: Spread,
    pub left: Spread,
}

/// The longest wait for something new in a slot.
#[derive(Serialize)]
pub(super) struct Gap {
    pub slot: Slot,
    /// The longest in levels and the longest in hours need not be the same wait.
    pub levels: u32,
    pub hours: Spread,
}

/// The median hours with an assumption low, and with it high.
#[derive(Serialize)]
pub(super) struct Effect {
    pub assumption: &'static str,
    pub low_hours: f64,
    pub high_hours: f64,
}

impl Findings {
    pub(super) fn new(study: &Study, career: &Career, playthroughs: &[Playthrough], sensitivity: Vec<Effect>) -> Self {
        let over = |of: &dyn Fn(&Playthrough) -> f64| Spread::of(playthroughs.iter().map(of));
        let times = |level| LevelTimes {
            level,
            minutes: over(&|playthrough| playthrough.minutes_between(level, level + 1)),
            finished_at_hours: over(&|playthrough| playthrough.minutes_between(1, level + 1) / 60.0),
        };
        let pay = |activity: Activity| {
            let hours = over(&|playthrough| playthrough.minutes[activity as usize] / 60.0);
            let experience = over(&|playthrough| playthrough.experience[activity as usize]).mean;
            (activity.key(), Pay { hours, experience_per_hour: (hours.mean > 0.0).then(|| experience / hours.mean) })
        };
        let gap = |slot| {
            let unlocks = career.in_slot(slot).map(|cosmetic| cosmetic.level);
            let levels: Vec<u32> = [1].into_iter().chain(unlocks).chain([career.curve.top_level]).collect();
            let waits = || levels.array_windows();
            let longest =
                |it: &Playthrough| waits().map(|&[from, to]| it.minutes_between(from, to)).fold(0.0, f64::max);
            let hours = over(&|playthrough| longest(playthrough) / 60.0);
            Gap { slot, levels: waits().map(|[from, to]| to - from).max().unwrap_or(0), hours }
        };
        let hours = over(&Playthrough::hours);
        let mut findings = Self {
            version: env!("CARGO_PKG_VERSION"),
            seed: study.seed,
            matches: study.matches,
            careers: study.careers,
            assumptions: study.assumptions,
            rewards: career.rewards,
            curve: career.curve,
            fitted_to_hours: study.fit_hours,
            median_hours: hours.median,
            p10_hours: hours.p10,
            p90_hours: hours.p90,
            targets: BTreeMap::new(),
            levels: (1..career.curve.top_level).map(times).collect(),
            activities: Activity::ALL.map(pay).into(),
            coins: Coins {
                earned: over(&|playthrough| (playthrough.coins_spent + playthrough.profile.coins) as f64),
                spent: over(&|playthrough| playthrough.coins_spent as f64),
                left: over(&|playthrough| playthrough.profile.coins as f64),
            },
            unlock_gaps: Slot::ALL.map(gap).into(),
            sensitivity,
        };
        findings.targets = findings.judge();
        findings
    }

    fn judge(&self) -> BTreeMap<&'static str, Target> {
        let minutes = |levels: RangeInclusive<u32>| -> Vec<f64> {
            self.levels.iter().filter(|times| levels.contains(&times.level)).map(|times| times.minutes.mean).collect()
        };
        let bounds =
            |values: &[f64]| values.iter().fold([f64::MAX, 0.0], |[least, most], &it| [least.min(it), it.max(most)]);
        // Waiting is no activity to choose, and pays nothing.
        let chosen = [Activity::Alive, Activity::Watching, Activity::Duelling];
        let pay: Vec<f64> = chosen.iter().filter_map(|it| self.activities[it.key()].experience_per_hour).collect();
        let [worst, best] = bounds(&pay);
        let first_levels = minutes(1..=FIRST_LEVELS).iter().sum();
        let about = [FIRST_LEVELS_MIN - 15.0, FIRST_LEVELS_MIN + 15.0];
        let unspent = self.coins.left.mean / self.coins.earned.mean;
        let targets = [
            ("median_hours", "Median career", Unit::Hours, vec![self.median_hours], [40.0, 44.0]),
            ("first_ten_levels", "The first ten levels", Unit::Minutes, vec![first_levels], about),
            ("twenties", "Each level in the twenties", Unit::Minutes, minutes(20..=29), [15.0, 30.0]),
            ("from_sixty", "Each level from 60", Unit::Minutes, minutes(60..=u32::MAX), [35.0, 55.0]),
            ("coins_unspent", "Coins unspent at the top", Unit::Share, vec![unspent], [0.0, 0.3]),
            ("pay_ratio", "Best pay against worst", Unit::Times, vec![best / worst], [1.0, 2.0]),
        ];
        let judge = |(order, (key, name, unit, values, target)): (usize, (_, _, _, Vec<f64>, [f64; 2]))| {
            let [least, most] = bounds(&values);
            let met = target[0] <= least && most <= target[1];
            (key, Target { heading: (order, name, unit), least, most, target, met })
        };
        targets.into_iter().enumerate().map(judge).collect()
    }
}
