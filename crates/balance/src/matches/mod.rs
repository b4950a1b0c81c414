//! The study behind `balance match`: batches of bot matches, and the figures that come of them.

mod heat;
mod party;
mod record;
mod report;
mod results;
mod sensitivity;

use serde::Serialize;
use witch_bots::{Assumptions, Character, Style};
use witch_sim::{Seat, SeatSet, Setup};

pub use self::{
    heat::Heat,
    record::{Ending, Record},
};
use self::{party::Party, sensitivity::Sensitivity};
use crate::{Batch, BotMatch, stats::Estimate};

/// What to play.
pub struct Study {
    /// The first is the one studied, and any other is set beside it.
    pub rule_sets: Vec<RuleSet>,
    pub character: Character,
    /// How many matches each batch has. Every batch has the same seeds, counting up from `seed`.
    pub matches: u32,
    pub seed: u64,
    /// Whether to play a batch for each baseline in each party, and one of whole evenings.
    pub baselines: bool,
    /// Whether to play a batch in which the assumptions vary.
    pub sensitivity: bool,
}

pub struct RuleSet {
    pub name: String,
    /// One for each party size, and the same sizes in every set.
    pub setups: Vec<Setup>,
}

/// A study's results. People script against these names: add to them, and change none.
#[derive(Serialize)]
pub struct Findings {
    version: &'static str,
    seed: u64,
    matches: u32,
    skill: String,
    parties: Vec<Party>,
    /// The same parties under the other rules.
    compared: Vec<Party>,
    assumptions: Assumptions,
    sensitivity: Option<Sensitivity>,
}

impl Study {
    /// How often [`Self::run`] will call `played`.
    pub fn matches_in_all(&self) -> u64 {
        let parties: usize = self.rule_sets.iter().map(|set| set.setups.len()).sum();
        let batches =
            parties * (1 + usize::from(self.baselines) * (Style::BASELINES.len() + 1)) + usize::from(self.sensitivity);
        batches as u64 * u64::from(self.matches)
    }

    /// The findings do not depend on how many jobs the batch has.
    pub fn run(&self, batch: &Batch, played: &(dyn Fn() + Sync)) -> Findings {
        let runner = StudyRunner { study: self, batch, played };
        let mut sets = self.rule_sets.iter().map(|set| set.setups.iter().map(|setup| runner.party(&set.name, setup)));
        let parties: Vec<Party> = sets.next().into_iter().flatten().collect();
        let compared =
            sets.flat_map(|set| set.zip(&parties).map(|(party, studied)| party.compared_with(studied))).collect();
        let middle = self.rule_sets.first().and_then(|set| set.setups.get(set.setups.len() / 2));
        Findings {
            version: env!("CARGO_PKG_VERSION"),
            seed: self.seed,
            matches: self.matches,
            skill: self.character.skill.name().to_lowercase(),
            compared,
            parties,
            assumptions: self.character.assumptions.clone(),
            sensitivity: middle.filter(|_| self.sensitivity).map(|setup| Sensitivity::study(&runner, setup)),
        }
    }
}

/// A study under way.
struct StudyRunner<'a> {
    study: &'a Study,
    batch: &'a Batch,
    played: &'a (dyn Fn() + Sync),
}

impl StudyRunner<'_> {
    /// Plays each of the study's seeds.
    fn each_seed<T: Send>(&self, play: impl Fn(u64) -> T + Sync) -> impl Iterator<Item = T> {
        let seeds = witch_sim::seeds(Some(self.study.seed)).take(self.study.matches as usize);
        self.batch.play(seeds, move |seed| {
            let result = play(seed);
            (self.played)();
            result
        })
    }

    fn party(&self, rules: &str, setup: &Setup) -> Party {
        let mut heat = Heat::over(setup.map());
        let matches = self.each_seed(|seed| {
            let mut heat = Heat::over(setup.map());
            let bots = BotMatch::cast(setup, seed, |_| self.study.character.clone());
            (Record::play(bots, |game| heat.watch(game)), heat)
        });
        let records = matches.map(|(record, more)| {
            heat.add(&more);
            record
        });
        let records: Vec<Record> = records.collect();
        let baselines = Style::BASELINES.into_iter().filter(|_| self.study.baselines);
        let wins =
            |style| (style, self.each_seed(|seed| self.baseline_wins(setup, seed, style)).filter(|&won| won).count());
        let never_cursed = self.study.baselines.then(|| self.never_cursed_in_evenings(setup)).flatten();
        Party::new(rules, setup, &records, &baselines.map(wins).collect::<Vec<_>>(), never_cursed, heat)
    }

    /// Plays the study's seeds in whole evenings, in which whoever missed the curse is overdue in the next match.
    fn never_cursed_in_evenings(&self, setup: &Setup) -> Option<Estimate> {
        let seeds = Vec::from_iter(witch_sim::seeds(Some(self.study.seed)).take(self.study.matches as usize));
        let length = setup.rules().evening_matches as usize;
        let evening = |seeds: &[u64]| {
            let mut never: SeatSet = Seat::all(setup.players()).collect();
            let mut overdue = SeatSet::default();
            for &seed in seeds {
                let mut bots = BotMatch::cast(setup, seed, |_| self.study.character.clone());
                for seat in overdue.iter() {
                    bots.game.make_overdue(seat);
                }
                let game = bots.play_to_end();
                overdue = Seat::all(setup.players()).filter(|&seat| game.times_cursed(seat) == 0).collect();
                never = never.iter().filter(|&seat| overdue.contains(seat)).collect();
                (self.played)();
            }
            (seeds.len() == length).then_some((never.count(), setup.players()))
        };
        Estimate::of_groups(self.batch.play(seeds.chunks(length), evening).flatten())
    }

    /// Whether one baseline bot wins among the four styles. It plays in batches of its own, so it skews no other figure.
    fn baseline_wins(&self, setup: &Setup, seed: u64, style: Style) -> bool {
        let baseline_seat = Seat((seed % setup.players() as u64) as u8);
        let character =
            |seat| Character { style: (seat == baseline_seat).then_some(style), ..self.study.character.clone() };
        let mut bots = BotMatch::cast(setup, seed, character);
        while bots.game.winner().is_none() && bots.game.public().alive.contains(baseline_seat) {
            bots.step();
        }
        bots.game.winner() == Some(baseline_seat)
    }
}
