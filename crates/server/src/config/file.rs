//! A host's config file. `assets/server.ron` says what each field means.

use std::{
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use serde::Deserialize;
use witch_bots::Skill;
use witch_files::{BACKSLASH, FileError, Flaw, Format, Source, Version, short_text, typed_path, within};
use witch_net::carrier::{direct::BindAddress, invite::HubUrl};
use witch_protocol::{lobby::LeaderRight, voice::VoiceRule};
use witch_sim::{ChatLine, MAX_PLAYERS, MIN_PLAYERS, Preset};

pub const MAX_SERVER_NAME_CHARACTERS: usize = 48;
const MAX_ROTATION: usize = 64;

/// What the file leaves out is left to the flags and the defaults.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConfigFile {
    version: Version,
    pub name: Option<String>,
    pub bind: Option<BindAddress<IpAddr>>,
    pub port: Option<u16>,
    pub password: Option<String>,
    pub admin_password: Option<String>,
    pub min_humans: Option<usize>,
    pub max_players: Option<usize>,
    pub players: Option<usize>,
    pub skill: Option<Skill>,
    pub voice: Option<VoiceRule>,
    pub matches: Option<u32>,
    pub maps: Vec<String>,
    pub rules: Option<PathBuf>,
    pub log: Option<PathBuf>,
    pub replays: Option<usize>,
    pub metrics: Option<BindAddress<SocketAddr>>,
    pub lan: Option<bool>,
    pub append_log: Option<bool>,
    pub motd: Option<ChatLine>,
    pub leader_may: Option<Vec<LeaderRight>>,
    pub vote_kick: Option<bool>,
    pub allow_list: Option<bool>,
    pub hub: Option<HubUrl>,
    pub listed: Option<bool>,
    pub public_relays: Option<bool>,
    pub relay_only: Option<bool>,
    pub port_mapping: Option<bool>,
    pub web: Option<PathBuf>,
    pub cert: Option<PathBuf>,
    pub key: Option<PathBuf>,
    pub trusted_proxies: Vec<IpAddr>,
    pub plain_http: Option<bool>,
}

pub fn check_server_name(name: &str) -> Result<String, String> {
    short_text("a server's name", name, MAX_SERVER_NAME_CHARACTERS)
}

impl ConfigFile {
    /// A commented file that changes nothing.
    pub fn template() -> Result<Source, FileError> {
        Source::builtin("assets/server.ron")
    }

    /// Paths in the file are relative to its folder.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut config: Self = Source::open::<Self>(path)?.parse()?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let is_preset = |name: &Path| name.to_str().and_then(Preset::named).is_some() && !folder.join(name).is_file();
        let rules = config.rules.as_mut().filter(|rules| !is_preset(rules));
        let paths = [rules, config.log.as_mut(), config.web.as_mut(), config.cert.as_mut(), config.key.as_mut()];
        for path in paths.into_iter().flatten().filter(|path| *path != Path::new("-")) {
            *path = folder.join(typed_path(&path.to_string_lossy()));
        }
        for map in config.maps.iter_mut().filter(|map| map.contains(['.', '/', '\\'])) {
            *map = folder.join(typed_path(map)).to_string_lossy().into_owned();
        }
        Ok(config)
    }
}

impl Format for ConfigFile {
    const KIND: &'static str = "config";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        let counts = [
            ("min_humans", self.min_humans, 0..=self.max_players.unwrap_or(MAX_PLAYERS)),
            ("max_players", self.max_players, MIN_PLAYERS..=MAX_PLAYERS),
            ("players", self.players, MIN_PLAYERS..=MAX_PLAYERS),
            ("matches", self.matches.map(|matches| matches as usize), 1..=u32::MAX as usize),
        ];
        for (field, count, range) in counts {
            count.map_or(Ok(()), |count| within(field, count, range)).map_err(|cause| Flaw::in_field(field, cause))?;
        }
        for (field, password) in [("password", &self.password), ("admin_password", &self.admin_password)] {
            if password.as_deref() == Some("") {
                return Err(Flaw::in_field(field, "a password cannot be empty; write `None` for no password"));
            }
        }
        // In quotes, `\t` is a tab and `\n` a line break, so a Windows path can parse and be wrong.
        let has_escape = |path: &Path| path.to_string_lossy().contains(char::is_control);
        for (field, path) in
            [("rules", &self.rules), ("log", &self.log), ("web", &self.web), ("cert", &self.cert), ("key", &self.key)]
        {
            if path.as_deref().is_some_and(has_escape) {
                return Err(Flaw::in_field(field, BACKSLASH));
            }
        }
        if let Some(index) = self.maps.iter().position(|map| has_escape(Path::new(map))) {
            return Err(Flaw::in_item("maps", &[index], BACKSLASH));
        }
        if self.maps.len() > MAX_ROTATION {
            return Err(Flaw::in_field("maps", format!("`maps` has at most {MAX_ROTATION} entries")));
        }
        if self.hub.is_some() && self.public_relays == Some(true) {
            return Err(Flaw::in_field(
                "public_relays",
                "an invite goes through a hub or through the public relays; choose one",
            ));
        }
        if self.cert.is_some() != self.key.is_some() {
            return Err(Flaw::in_field(
                if self.cert.is_some() { "cert" } else { "key" },
                "HTTPS needs both `cert` and `key`",
            ));
        }
        if let Some(name) = &self.name {
            check_server_name(name).map_err(|cause| Flaw::in_field("name", cause))?;
        }
        Ok(())
    }
}
