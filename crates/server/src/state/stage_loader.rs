//! Reads and builds the next match's map and rules. All of it is slow, and none of it touches the running server.

use std::{path::PathBuf, sync::Arc};

use witch_files::{printable, to_text};
use witch_map::{BUILTIN_PREFIX, Map, has_ron_ending, ron_file, ron_names};
use witch_sim::{Preset, Rules, Setup};

use crate::{
    config::{Config, choose_map, common_maps, is_fitted},
    transport::Download,
};

const HOSTS_RULES: &str = "the host's";
/// So that a lobby fits a few packets, however full the data folder.
const MAX_OFFERED: usize = 48;

/// A setup, with what guests download of it and what the leader is offered beside it.
pub(crate) struct LoadedStage {
    pub setup: Setup,
    pub download: Download,
    pub maps: Vec<String>,
    pub rules: Vec<String>,
}

impl LoadedStage {
    pub fn new(setup: Setup, config: &Config) -> Result<Self, String> {
        let text = setup.rules().to_text().and_then(|rules| Ok(format!("{rules}\n{}", to_text(setup.map().pack())?)));
        let text = text.map_err(|error| format!("cannot send the map and rules to guests: {error}"))?;
        let rotation = config.rotation.iter().map(|map| display_name(map).to_owned());
        let hosts = Some(name_of(config.setup.rules())).filter(|&name| name == HOSTS_RULES);
        let rules = hosts.into_iter().chain(Preset::ALL.map(Preset::name)).map(str::to_owned);
        Ok(Self {
            setup,
            download: Download::new(text.into_bytes()),
            maps: offers(common_maps().chain(rotation), folder(config, "maps")),
            rules: offers(rules, folder(config, "rules")),
        })
    }

    /// The config's own. A fault in a later map is told now, and not in the middle of the night.
    pub fn first(config: &Config) -> Result<Self, String> {
        for choice in config.rotation.iter().skip(1).filter(|choice| !is_fitted(choice)) {
            load_map(config, choice, config.setup.players(), 0)?;
        }
        Self::new(config.setup.clone(), config)
    }
}

fn folder(config: &Config, name: &str) -> Option<PathBuf> {
    config.data_dir.as_ref().map(|folder| folder.join(name))
}

fn offers(first: impl Iterator<Item = String>, folder: Option<PathBuf>) -> Vec<String> {
    let mut offered = Vec::new();
    for name in first.chain(folder.iter().flat_map(|folder| ron_names(folder))) {
        if offered.len() < MAX_OFFERED && !offered.contains(&name) && printable(&name) == name {
            offered.push(name);
        }
    }
    offered
}

/// `choice` is any name or path, as the host gives it.
pub(super) fn load_map(config: &Config, choice: &str, players: usize, seed: u64) -> Result<Arc<Map>, String> {
    let map =
        choose_map(choice, players, seed, folder(config, "maps").as_deref()).map_err(|error| error.to_string())?;
    // A map that follows the party has only the present one to hold.
    let seats = if is_fitted(choice) { players } else { players.max(config.max_players) };
    let setup = Setup::new(Arc::new(map), config.setup.rules().clone(), seats).map_err(|error| error.to_string())?;
    Ok(setup.map().clone())
}

/// `name` is one that was offered.
pub(super) fn load_rules(config: &Config, name: &str) -> Result<Arc<Rules>, String> {
    let file = ron_file(&folder(config, "rules").unwrap_or_default(), name);
    let rules = match name {
        HOSTS_RULES => Ok(Rules::clone(config.setup.rules())),
        // Release 0.1.0 offered a host's file of this name.
        _ if let Some(preset) = Preset::named(name)
            && (preset != Preset::Classic || !file.is_file()) =>
        {
            Ok(preset.rules().clone())
        }
        _ => Rules::open(&file),
    };
    rules.map(Arc::new).map_err(|error| error.to_string())
}

pub(super) fn name_of(rules: &Rules) -> &'static str {
    Preset::of(rules).map_or(HOSTS_RULES, Preset::name)
}

/// Guests are not shown the host's paths.
pub(super) fn display_name(choice: &str) -> &str {
    let path = std::path::Path::new(choice.trim_start_matches(BUILTIN_PREFIX));
    let name = if has_ron_ending(path) { path.file_stem() } else { path.file_name() };
    name.and_then(|name| name.to_str()).unwrap_or(choice)
}
