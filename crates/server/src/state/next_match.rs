//! What the next match is played with: the map whose turn it is, the rules, and how many bots.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use witch_files::{printable, to_text};
use witch_map::{BUILTIN_PREFIX, Map, default_map, ron_names};
use witch_protocol::{
    Digest,
    lobby::{Choice, Skill},
    messages::Denial,
};
use witch_sim::{MAX_PLAYERS, Rules, Setup, seeds};

use crate::{
    config::{AUTO_MAP, Config, RANDOM_MAP, choose_map, common_maps},
    transport::AdmissionState,
};

const STANDARD_RULES: &str = "standard";
const QUICK_RULES: &str = "quick";
const HOSTS_RULES: &str = "the host's";
/// So that a lobby fits a few packets, however full the data folder.
const MAX_OFFERED: usize = 48;

#[derive(Resource)]
pub(crate) struct NextMatch {
    pub setup: Setup,
    /// The hash of its map and rules, as guests fetch them.
    pub stage: Digest,
    pub map: Choice,
    pub rules: Choice,
    pub skill: Skill,
    /// The name of the built-in map for the party that the map was last made to fit.
    fitted: String,
    /// The place in the rotation of the last map that came from it.
    rotation_index: usize,
    /// Loaded while a match was on, to follow it.
    next: Option<(String, Arc<Map>)>,
    /// Guests are sent the map, so unless the host gave a seed, no match uses these seeds.
    map_seeds: Box<dyn Iterator<Item = u64> + Send + Sync>,
    config: Config,
    admission: Arc<AdmissionState>,
}

impl NextMatch {
    pub fn new(config: &Config, admission: Arc<AdmissionState>) -> Result<Self, String> {
        let setup = config.setup.clone();
        let mut next_match = Self {
            stage: publish(&setup, &admission)?,
            map: Choice {
                picked: config.rotation.first().map_or(setup.map().name(), |first| display_name(first)).to_owned(),
                offered: Vec::new(),
            },
            rules: Choice { picked: name_of(setup.rules()).to_owned(), offered: Vec::new() },
            fitted: default_map(setup.players().max(config.min_humans)).name,
            skill: config.skill,
            rotation_index: 0,
            next: None,
            map_seeds: Box::new(seeds(config.seed).skip(1)),
            config: config.clone(),
            setup,
            admission,
        };
        // A fault in a later map is told now, and not in the middle of the night.
        for choice in config.rotation.iter().skip(1).filter(|choice| !is_fitted(choice)) {
            next_match.load(choice, 0)?;
        }
        next_match.refresh_offers();
        Ok(next_match)
    }

    fn folder(&self, name: &str) -> Option<PathBuf> {
        self.config.data_dir.as_ref().map(|folder| folder.join(name))
    }

    /// A host may have added files since the last match.
    fn refresh_offers(&mut self) {
        let offer = |first: Vec<String>, folder: Option<PathBuf>| {
            let mut offered: Vec<String> = Vec::new();
            for name in first.into_iter().chain(folder.iter().flat_map(|folder| ron_names(folder))) {
                if offered.len() < MAX_OFFERED && !offered.contains(&name) && printable(&name) == name {
                    offered.push(name);
                }
            }
            offered
        };
        let rotation = self.config.rotation.iter().map(|map| display_name(map).to_owned());
        self.map.offered = offer(common_maps().chain(rotation).collect(), self.folder("maps"));
        let hosts = Some(name_of(self.config.setup.rules())).filter(|&name| name == HOSTS_RULES);
        self.rules.offered = offer(
            hosts.into_iter().chain([STANDARD_RULES, QUICK_RULES]).map(str::to_owned).collect(),
            self.folder("rules"),
        );
    }

    fn load(&mut self, choice: &str, party: usize) -> Result<Arc<Map>, String> {
        let seed = self.map_seeds.next().unwrap_or_default();
        let players = party.max(self.setup.players());
        let map =
            choose_map(choice, players, seed, self.folder("maps").as_deref()).map_err(|error| error.to_string())?;
        // A map that follows the party has only the present one to hold.
        let seats = if is_fitted(choice) { players } else { players.max(self.config.max_players) };
        let setup = Setup::new(Arc::new(map), self.setup.rules().clone(), seats).map_err(|error| error.to_string())?;
        Ok(setup.map().clone())
    }

    fn stage(&mut self, map: Arc<Map>, rules: Arc<Rules>) -> Result<(), String> {
        let setup = Setup::new(map, rules, self.setup.players()).map_err(|error| error.to_string())?;
        self.stage = publish(&setup, &self.admission)?;
        self.setup = setup;
        Ok(())
    }

    /// `choice` is any name or path, as the host gives it.
    pub fn set_map(&mut self, choice: &str, party: usize) -> Result<(), String> {
        let map = self.load(choice, party)?;
        self.stage(map, self.setup.rules().clone())?;
        self.map.picked = display_name(choice).to_owned();
        self.fitted = default_map(party.max(self.setup.players())).name;
        Ok(())
    }

    /// Like [`Self::set_map`], for the match after the one that is on.
    pub fn queue_map(&mut self, choice: &str, party: usize) -> Result<(), String> {
        self.next = Some((display_name(choice).to_owned(), self.load(choice, party)?));
        Ok(())
    }

    /// A guest's word is never taken for a path: it only picks among what is offered.
    pub fn pick_map(&mut self, name: &str, party: usize) -> Result<(), String> {
        check_offered(&self.map, name)?;
        let choice = self
            .config
            .rotation
            .iter()
            .find(|choice| display_name(choice) == name)
            .map_or(name, String::as_str)
            .to_owned();
        self.set_map(&choice, party)
    }

    pub fn pick_rules(&mut self, name: &str) -> Result<(), String> {
        check_offered(&self.rules, name)?;
        let rules = match name {
            STANDARD_RULES => Ok(Rules::default()),
            QUICK_RULES => Ok(Rules::quick()),
            HOSTS_RULES => Ok(Rules::clone(self.config.setup.rules())),
            _ => Rules::open(&self.folder("rules").unwrap_or_default().join(format!("{name}.ron"))),
        };
        self.stage(self.setup.map().clone(), Arc::new(rules.map_err(|error| error.to_string())?))?;
        name.clone_into(&mut self.rules.picked);
        Ok(())
    }

    pub fn pick_players(&mut self, players: usize) -> Result<(), Denial> {
        let most = self.setup.map().contents().spawn_points.len().min(MAX_PLAYERS);
        self.setup = self.setup.with_players(players).map_err(|_| Denial::PlayerCount { most })?;
        Ok(())
    }

    /// Changes a map that follows the party, when so many people call for another size.
    pub fn fit(&mut self, party: usize) {
        let party = party.max(self.config.min_humans);
        let wanted = default_map(party.max(self.setup.players())).name;
        let choice = self.map.picked.clone();
        if is_fitted(&choice) && self.fitted != wanted {
            self.fitted = wanted;
            self.set_map(&choice, party).unwrap_or_else(|error| warn!("the map stays: {}", printable(&error)));
        }
    }

    /// After a match. A leader's pick lasts until then, or for good where there is no rotation.
    pub fn advance_rotation(&mut self, party: usize) {
        self.refresh_offers();
        let outcome = match (self.next.take(), self.config.rotation.len()) {
            (Some((name, map)), _) => {
                // The party may have changed since, so one that follows it is fitted again.
                let staged = self.stage(map, self.setup.rules().clone());
                if staged.is_ok() {
                    self.map.picked = name;
                    self.fitted = String::new();
                }
                staged
            }
            (None, count @ 2..) => {
                self.rotation_index = (self.rotation_index + 1) % count;
                self.set_map(&self.config.rotation[self.rotation_index].clone(), party)
            }
            (None, _) if self.map.picked == RANDOM_MAP => self.set_map(RANDOM_MAP, party),
            (None, _) => Ok(()),
        };
        outcome.unwrap_or_else(|error| warn!("the map stays: {}", printable(&error)));
    }
}

fn name_of(rules: &Rules) -> &'static str {
    match rules {
        _ if *rules == Rules::default() => STANDARD_RULES,
        _ if *rules == Rules::quick() => QUICK_RULES,
        _ => HOSTS_RULES,
    }
}

pub(crate) fn is_fitted(choice: &str) -> bool {
    [AUTO_MAP, RANDOM_MAP].contains(&choice)
}

/// Guests are not shown the host's paths.
fn display_name(choice: &str) -> &str {
    std::path::Path::new(choice.trim_start_matches(BUILTIN_PREFIX))
        .file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or(choice)
}

fn check_offered(choice: &Choice, name: &str) -> Result<(), String> {
    if choice.offered.iter().any(|offered| offered == name) { Ok(()) } else { Err("that is not on offer".into()) }
}

fn publish(setup: &Setup, admission: &AdmissionState) -> Result<Digest, String> {
    let texts = setup.rules().to_text().and_then(|rules| Ok(format!("{rules}\n{}", to_text(setup.map().pack())?)));
    Ok(admission
        .stages
        .add(texts.map_err(|error| format!("cannot send the map and rules to guests: {error}"))?.into_bytes()))
}
