//! How far each result moves when an assumption does.
//!
//! In each match every assumption is low or high by the toss of a coin. So the whole batch tells of
//! each one, where varying them one at a time would leave each only a sliver of it.

use std::collections::BTreeMap;

use rand::RngExt;
use serde::Serialize;
use witch_bots::Assumption;
use witch_sim::{Setup, Stream};

use super::{StudyRunner, record::Record, results::Measure};
use crate::{BotMatch, FACTORS, stats::Estimate};

#[derive(Serialize)]
pub(super) struct Sensitivity {
    pub players: usize,
    pub factors: [f32; 2],
    pub effects: Vec<Effect>,
}

#[derive(Serialize)]
pub(super) struct Effect {
    pub assumption: String,
    /// Each result when the assumption is high, less the same when it is low.
    pub changes: BTreeMap<&'static str, Option<Estimate>>,
}

impl Sensitivity {
    pub fn study(runner: &StudyRunner, setup: &Setup) -> Self {
        let play = |seed| {
            let mut coin = Stream::Study.seeded(seed);
            let mut character = runner.study.character.clone();
            let are_high: Vec<bool> = Assumption::all().map(|_| coin.random()).collect();
            for (assumption, &is_high) in Assumption::all().zip(&are_high) {
                character.assumptions.scale(assumption, FACTORS[usize::from(is_high)]);
            }
            (are_high, Record::play(BotMatch::cast(setup, seed, |_| character.clone()), |_| {}))
        };
        let matches: Vec<(Vec<bool>, Record)> = runner.each_seed(play).collect();
        let effect = |(index, assumption): (usize, Assumption)| {
            let change = |measure: Measure| {
                let [low, high] = [false, true].map(|is_high| {
                    let half = matches.iter().filter(|(are_high, _)| are_high[index] == is_high);
                    measure.of(half.map(|(_, record)| record))
                });
                (measure.key(), high.zip(low).map(|(high, low)| high.minus(low)))
            };
            Effect { assumption: assumption.name(), changes: Measure::all().map(change).collect() }
        };
        Self {
            players: setup.players(),
            factors: FACTORS,
            effects: Assumption::all().enumerate().map(effect).collect(),
        }
    }
}
