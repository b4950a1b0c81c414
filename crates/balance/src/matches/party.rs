//! The figures for one party size under one set of rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::Serialize;
use witch_bots::Style;
use witch_map::Map;
use witch_sim::{Cause, Item, Setup};

use super::{
    heat::Heat,
    record::{Ending, Record},
    results::{LEAST_P, Measure, Outcome, Wins},
};
use crate::stats::{ChiSquare, Estimate};

/// Every way to go out, with its key. Friendly fire, which has no ending, counts as one.
pub(super) const CAUSES: [(&str, Option<(Ending, Cause)>); 10] = [
    ("caught_by_backstab", Some((Ending::Catch, Cause::Backstab))),
    ("caught_by_blow", Some((Ending::Catch, Cause::Blow))),
    ("caught_by_bleeding", Some((Ending::Catch, Cause::Bleed))),
    ("caught_by_item", Some((Ending::Catch, Cause::Item))),
    ("her_death_by_pincer", Some((Ending::HerDeath, Cause::Pincer))),
    ("her_death_by_backstab", Some((Ending::HerDeath, Cause::Backstab))),
    ("her_death_by_blow", Some((Ending::HerDeath, Cause::Blow))),
    ("her_death_by_item", Some((Ending::HerDeath, Cause::Item))),
    ("her_clock", Some((Ending::Clock, Cause::Timeout))),
    ("friendly_fire", None),
];

#[derive(Serialize)]
pub(super) struct Party {
    pub players: usize,
    pub map: String,
    pub rules: String,
    pub results: BTreeMap<&'static str, Outcome>,
    /// The minutes that a tenth, half and nine tenths of the matches end within.
    pub minutes: BTreeMap<&'static str, Option<Estimate>>,
    pub catch_by_alive: BTreeMap<usize, Option<Estimate>>,
    /// Shares of all who went out.
    pub causes: BTreeMap<&'static str, Option<Estimate>>,
    pub by_spawn_area: Fairness,
    pub by_seat: Fairness,
    pub items: BTreeMap<Item, ItemUse>,
    pub never_cursed: Option<Estimate>,
    #[serde(skip)]
    pub ground: Arc<Map>,
    #[serde(skip)]
    pub heat: Heat,
}

#[derive(Serialize)]
pub(super) struct Fairness {
    pub groups: Vec<Group>,
    pub chi_square: Option<ChiSquare>,
    pub met: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct Group {
    pub name: String,
    #[serde(flatten)]
    pub wins: Wins,
}

impl Fairness {
    fn of(groups: impl Iterator<Item = Group>) -> Self {
        let groups: Vec<Group> = groups.collect();
        let chi_square = ChiSquare::test(groups.iter().map(|group| (group.wins.wins as f64, group.wins.expected)));
        Self { groups, chi_square, met: chi_square.map(|test| test.p > LEAST_P) }
    }
}

/// How many of an item are taken and used, for each player in a match.
#[derive(Serialize)]
pub(super) struct ItemUse {
    pub taken: Option<Estimate>,
    pub used: Option<Estimate>,
}

impl Party {
    /// `baselines` has each one's wins in as many matches as there are `records`. `never_cursed` is for whole evenings.
    pub fn new(
        rules: &str,
        setup: &Setup,
        records: &[Record],
        baselines: &[(Style, usize)],
        never_cursed: Option<Estimate>,
        heat: Heat,
    ) -> Self {
        let players = setup.players();
        let map = setup.map();
        let all = || records.iter();
        let baseline = |&(style, wins): &(Style, usize)| {
            let wins = Wins::new(wins, records.len() as f64 / players as f64, records.len());
            (Measure::Wins(style), wins.against_fair_share)
        };
        let results = Measure::all()
            .map(|measure| (measure, measure.of(all())))
            .chain(baselines.iter().map(baseline))
            .chain(never_cursed.map(|share| (Measure::NeverCursed, Some(share))));
        let minutes = |(key, share)| (key, Estimate::quantile(all().map(|record| record.minutes), share));
        let catches = |alive| {
            let rounds = all().map(|record| record.rounds_ending(Ending::Catch, |out| out.alive == alive));
            (alive, Estimate::of_groups(rounds))
        };
        let cause = |(key, way)| {
            let outs = |record: &Record| {
                let thus = record.outs.iter().filter(|out| out.ending.map(|ending| (ending, out.cause)) == way);
                (thus.count(), record.outs.len())
            };
            (key, Estimate::of_groups(all().map(outs)))
        };
        let spawn_areas: BTreeSet<_> =
            all().flat_map(|record| &record.players).map(|player| player.spawn_area).collect();
        let spawn_area = |area: &witch_map::Area| Group {
            name: format!("{} {},{}", area.block, area.place[0] + 1, area.place[1] + 1),
            wins: Wins::of(all(), |_, player| player.spawn_area == area.place),
        };
        let seat =
            |seat: usize| Group { name: seat.to_string(), wins: Wins::of(all(), |other_seat, _| other_seat == seat) };
        let item = |item: Item| {
            let each = |count: fn(&Record) -> [usize; Item::ALL.len()]| {
                let mean = Estimate::mean(all().map(|record| count(record)[item as usize] as f64 / players as f64));
                mean.map(|mean| Estimate { low: mean.low.max(0.0), ..mean })
            };
            (item, ItemUse { taken: each(|record| record.taken), used: each(|record| record.used) })
        };
        let never_cursed =
            |record: &Record| (record.players.iter().filter(|player| !player.was_cursed).count(), players);
        Self {
            players,
            map: map.name().to_owned(),
            rules: rules.to_owned(),
            results: results
                .map(|(measure, estimate)| (measure.key(), Outcome::new(measure, estimate, players)))
                .collect(),
            minutes: [("p10", 0.1), ("p50", 0.5), ("p90", 0.9)].map(minutes).into(),
            catch_by_alive: (2..=players).map(catches).collect(),
            causes: CAUSES.map(cause).into(),
            by_spawn_area: Fairness::of(
                map.areas().iter().filter(|area| spawn_areas.contains(&area.place)).map(spawn_area),
            ),
            by_seat: Fairness::of((0..players).map(seat)),
            items: Item::ALL.map(item).into(),
            never_cursed: Estimate::of_groups(all().map(never_cursed)),
            ground: map.clone(),
            heat,
        }
    }

    /// Notes how far each result is from the studied rules'.
    pub fn compared_with(mut self, studied: &Self) -> Self {
        for (outcome, before) in self.results.values_mut().zip(studied.results.values()) {
            outcome.change = outcome.estimate.zip(before.estimate).map(|(after, before)| after.minus(before));
        }
        self
    }
}
