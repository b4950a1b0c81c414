//! What the next match is played with: the map whose turn it is, the rules, and how many bots.
//!
//! A change of map or rules is slow, so it waits in a queue, and `systems::stage` does one at a time in the background.
//! No match begins meanwhile.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;
use witch_map::{Map, default_map};
use witch_protocol::{
    Digest,
    lobby::{Choice, Skill},
    messages::Denial,
    voice::VoiceRule,
};
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS, Preset, RuleChange, Rules, Setup, seeds};

use super::stage_loader::{LoadedStage, display_name, load_map, load_rules, name_of};
use crate::{
    config::{Config, RANDOM_MAP, is_fitted},
    transport::{AdmissionState, ConsoleReply},
};

const MAX_WAITING: usize = 8;
const LEADERS_RULES: &str = "the leader's";

pub(crate) enum StageChange {
    /// Any name or path, as the host gives it.
    Map(String),
    /// One of the offered rules.
    Rules(String),
    /// Rules that a leader has made.
    OwnRules(Arc<Rules>),
    /// After a match. A leader's pick lasts until then, or for good where there is no rotation.
    Advance,
    /// Starts afresh from a config that has been read again.
    Reset,
}

/// Who is told how a change went.
pub(crate) enum Requester {
    Server,
    Leader(Entity),
    Console(ConsoleReply),
}

/// The result of a change, and the picks that go with it.
pub(crate) struct Prepared {
    stage: LoadedStage,
    map: String,
    rules: String,
    /// The built-in map for the party that a new map was made to fit.
    fitted: Option<String>,
    is_reset: bool,
}

#[derive(Resource)]
pub(crate) struct NextMatch {
    pub setup: Setup,
    /// The hash of its map and rules, as guests fetch them.
    pub stage: Digest,
    pub map: Choice,
    pub rules: Choice,
    pub skill: Skill,
    pub voice: VoiceRule,
    /// The name of the built-in map for the party that the map was last made to fit.
    fitted: String,
    /// The place in the rotation of the last map that came from it.
    rotation_index: usize,
    /// Prepared while a match was on, to follow it.
    held: Option<Prepared>,
    waiting: VecDeque<(StageChange, Requester)>,
    is_loading: bool,
    /// Guests are sent the map, so unless the host gave a seed, no match uses these seeds.
    map_seeds: Box<dyn Iterator<Item = u64> + Send + Sync>,
}

fn first_map_name(config: &Config) -> String {
    config.rotation.first().map_or(config.setup.map().name(), |first| display_name(first)).to_owned()
}

impl NextMatch {
    pub fn new(config: &Config, admission: &AdmissionState) -> Result<Self, String> {
        let LoadedStage { setup, download, maps, rules } = LoadedStage::first(config)?;
        Ok(Self {
            stage: admission.stages.add(download),
            map: Choice { picked: first_map_name(config), offered: maps },
            rules: Choice { picked: name_of(setup.rules()).to_owned(), offered: rules },
            fitted: default_map(setup.players().max(config.min_humans)).name,
            skill: config.skill,
            voice: config.voice,
            rotation_index: 0,
            held: None,
            waiting: VecDeque::new(),
            is_loading: false,
            map_seeds: Box::new(seeds(config.seed).skip(1)),
            setup,
        })
    }

    pub fn is_changing(&self) -> bool {
        self.is_loading || !self.waiting.is_empty() || self.held.is_some()
    }

    pub fn request(&mut self, change: StageChange, requester: Requester) {
        self.waiting.push_back((change, requester));
    }

    /// A guest's word is never taken for a path: it only picks among what is offered.
    pub fn pick_map(&mut self, config: &Config, name: &str, leader: Entity) -> Result<(), Denial> {
        self.check_pick(&self.map, name)?;
        let choice = config.rotation.iter().find(|choice| display_name(choice) == name).map_or(name, String::as_str);
        self.request(StageChange::Map(choice.to_owned()), Requester::Leader(leader));
        Ok(())
    }

    pub fn pick_rules(&mut self, name: &str, leader: Entity) -> Result<(), Denial> {
        self.check_pick(&self.rules, name)?;
        self.request(StageChange::Rules(name.to_owned()), Requester::Leader(leader));
        Ok(())
    }

    pub fn pick_own_rules(&mut self, changes: &[RuleChange], leader: Entity) -> Result<(), Denial> {
        let rules = Rules::default().with(changes).ok_or(Denial::NotAllowed)?;
        self.check_room()?;
        self.request(StageChange::OwnRules(Arc::new(rules)), Requester::Leader(leader));
        Ok(())
    }

    fn check_pick(&self, choice: &Choice, name: &str) -> Result<(), Denial> {
        if !choice.offered.iter().any(|offered| offered == name) {
            warn!("a leader's pick is refused: that is not on offer");
            return Err(Denial::Unplayable);
        }
        self.check_room()
    }

    fn check_room(&self) -> Result<(), Denial> {
        if self.waiting.len() >= MAX_WAITING { Err(Denial::CommandTooFast) } else { Ok(()) }
    }

    /// A size that the `humans` fill by themselves means no bots, however many of them leave.
    pub fn pick_players(&mut self, players: usize, humans: usize) -> Result<(), Denial> {
        let most = self.setup.map().contents().spawn_points.len().min(MAX_PLAYERS);
        let players = if (MIN_PLAYERS..=humans).contains(&players) { MIN_PLAYERS } else { players };
        self.setup = self.setup.with_players(players).map_err(|_| Denial::PlayerCount { most })?;
        Ok(())
    }

    /// Changes a map that follows the party, when so many people call for another size.
    pub fn fit(&mut self, party: usize) {
        let wanted = default_map(party.max(self.setup.players())).name;
        if is_fitted(&self.map.picked) && self.fitted != wanted && !self.is_changing() {
            self.fitted = wanted;
            self.request(StageChange::Map(self.map.picked.clone()), Requester::Server);
        }
    }

    /// Takes the next change, unless one is under way. Its work is for another thread, and [`Self::finish`] follows it.
    pub fn begin(
        &mut self,
        config: &Config,
        party: usize,
    ) -> Option<(impl FnOnce() -> Result<Prepared, String> + Send + use<>, Requester)> {
        if self.is_loading {
            return None;
        }
        let (change, requester) = self.waiting.pop_front()?;
        self.is_loading = true;
        let is_reset = matches!(change, StageChange::Reset);
        // A change builds on one that is being held for the next match.
        let (base, mut map_name, mut rules_name) = match &self.held {
            _ if is_reset => (config.setup.clone(), first_map_name(config), name_of(config.setup.rules()).to_owned()),
            Some(held) => (held.stage.setup.clone(), held.map.clone(), held.rules.clone()),
            None => (self.setup.clone(), self.map.picked.clone(), self.rules.picked.clone()),
        };
        let mut rules = base.rules().clone();
        let (new_map, new_rules) = match change {
            StageChange::Map(choice) => (Some(choice), None),
            StageChange::Rules(name) => (None, Some(name)),
            StageChange::OwnRules(own) => {
                rules_name = Preset::of(&own).map_or(LEADERS_RULES, Preset::name).to_owned();
                rules = own;
                (None, None)
            }
            StageChange::Advance if self.held.is_none() => (self.next_in_rotation(config), None),
            StageChange::Advance | StageChange::Reset => (None, None),
        };
        let held = self.held.as_ref().filter(|_| !is_reset);
        let mut fitted = held.and_then(|held| held.fitted.clone());
        let is_reset = is_reset || held.is_some_and(|held| held.is_reset);
        let seed = new_map.as_ref().and_then(|_| self.map_seeds.next()).unwrap_or_default();
        let config = config.clone();
        let work = move || {
            let players = party.max(base.players());
            let mut map: Arc<Map> = base.map().clone();
            if let Some(choice) = new_map {
                map = load_map(&config, &choice, players, seed)?;
                map_name = display_name(&choice).to_owned();
                fitted = Some(default_map(players).name);
            }
            if let Some(name) = new_rules {
                rules = load_rules(&config, &name)?;
                rules_name = name;
            }
            let setup = Setup::new(map, rules, base.players()).map_err(|error| error.to_string())?;
            let stage = LoadedStage::new(setup, &config)?;
            Ok(Prepared { stage, map: map_name, rules: rules_name, fitted, is_reset })
        };
        Some((work, requester))
    }

    fn next_in_rotation(&mut self, config: &Config) -> Option<String> {
        if config.rotation.len() < 2 {
            return (self.map.picked == RANDOM_MAP).then(|| RANDOM_MAP.to_owned());
        }
        self.rotation_index = (self.rotation_index + 1) % config.rotation.len();
        Some(config.rotation[self.rotation_index].clone())
    }

    /// Ends the change that was under way. What it prepared is held until [`Self::publish`].
    pub fn finish(&mut self, prepared: Result<Prepared, String>) -> Result<String, String> {
        self.is_loading = false;
        Ok(self.held.insert(prepared?).map.clone())
    }

    /// Makes what is held the stage. Only the lobby may call it, since a match's guests must keep theirs.
    pub fn publish(&mut self, config: &Config, admission: &AdmissionState) {
        // The `Advance` that follows a match must find what was held for it, and leave the rotation alone.
        if self.waiting.iter().any(|(change, _)| matches!(change, StageChange::Advance)) {
            return;
        }
        let Some(Prepared { stage, map, rules, fitted, is_reset }) = self.held.take() else { return };
        if is_reset {
            self.setup = stage.setup;
            self.skill = config.skill;
            self.voice = config.voice;
            self.rotation_index = 0;
            self.fitted.clear();
        } else {
            // The leader may have changed the number of bots meanwhile.
            self.setup = stage.setup.with_players(self.setup.players()).unwrap_or(stage.setup);
        }
        self.fitted = fitted.unwrap_or(std::mem::take(&mut self.fitted));
        self.stage = admission.stages.add(stage.download);
        self.map = Choice { picked: map, offered: stage.maps };
        self.rules = Choice { picked: rules, offered: stage.rules };
    }
}
