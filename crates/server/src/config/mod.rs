//! What a server is started with.

mod file;
mod maps;
mod script;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use witch_bots::Skill;
use witch_net::clock::Clock;
use witch_protocol::{lobby::LeaderRight, voice::VoiceRule};
use witch_replay::ReplayStore;
use witch_sim::{ChatLine, Setup, SetupError};

pub(crate) use self::maps::is_fitted;
pub use self::{
    file::{ConfigFile, MAX_SERVER_NAME_CHARACTERS, check_server_name},
    maps::{AUTO_MAP, MapError, RANDOM_MAP, block_library, choose_map, common_maps},
    script::{Director, Script},
};

const USUAL_MAX_PLAYERS: usize = 15;

pub type Reload = Arc<dyn Fn() -> Result<Config, String> + Send + Sync>;

#[derive(Resource, Clone)]
pub struct Config {
    pub name: String,
    /// The first match's map and rules. Bots fill a match up to its number of players.
    pub setup: Setup,
    /// The bots' skill, until a leader picks another.
    pub skill: Skill,
    /// Who hears whom, until a leader picks otherwise.
    pub voice: VoiceRule,
    /// The maps to play in turn, as [`choose_map`] takes them. `setup` has the first. With none, its map stays.
    pub rotation: Vec<String>,
    /// How many people are admitted.
    pub max_players: usize,
    /// A match starts when this many people are there, and all who are there are ready.
    pub min_humans: usize,
    /// A silent leader who keeps a ready guest waiting this long is taken to be away, and that guest leads.
    pub absent_leader_s: f32,
    /// The server closes after this many matches.
    pub matches: Option<u32>,
    /// The first match's seed. Without one, each comes from the system.
    pub seed: Option<u64>,
    /// Said to each guest who joins.
    pub motd: Option<ChatLine>,
    pub leader_may: Vec<LeaderRight>,
    pub vote_kick: bool,
    /// Only those on the allow-list are admitted.
    pub allow_list: bool,
    /// The first in-process client owns the server: it never loses the lead, and can lock the lobby and end a match.
    pub has_owner: bool,
    /// Reads the config again, for the console's `reload`. It is called off the tick's thread.
    pub reload: Option<Reload>,
    pub password: Option<String>,
    /// Without one, no console command is taken over the network.
    pub admin_password: Option<String>,
    /// The folder whose `maps` and `rules` a leader may pick from.
    pub data_dir: Option<PathBuf>,
    /// Where the bans and the allow-list are kept. Without it they last until the server closes.
    pub state_dir: Option<PathBuf>,
    /// Where the server's own copies of replays go. Guests can fetch the latest with or without it.
    pub replays: Option<ReplayStore>,

    pub script: Option<Script>,
    /// Whether a player who is alone on it can stop a match.
    pub can_pause: bool,
    /// How long after the last "Ready" a match begins.
    pub ready_countdown_s: f32,
    /// Plays on a map that is not valid, such as a lone block.
    pub waive_validity: bool,
    /// The server starts as if it had been running for so long, which lets a test meet an old server.
    pub age_ticks: i32,
    pub clock: Clock,
}

impl Config {
    /// For one person. It leaves nothing on disk.
    pub fn private(setup: Setup) -> Self {
        Self {
            name: "Witch One".into(),
            max_players: setup.players(),
            setup,
            skill: Skill::default(),
            voice: VoiceRule::default(),
            rotation: Vec::new(),
            min_humans: 1,
            absent_leader_s: 90.0,
            matches: None,
            seed: None,
            motd: None,
            leader_may: LeaderRight::ALL.into(),
            vote_kick: true,
            allow_list: false,
            has_owner: false,
            reload: None,
            password: None,
            admin_password: None,
            data_dir: None,
            state_dir: None,
            replays: None,

            script: None,
            can_pause: true,
            ready_countdown_s: 0.0,
            waive_validity: false,
            age_ticks: 0,
            clock: Clock::default(),
        }
    }

    /// Whether the first map can seat all who may come, and the `present` who are there already.
    pub(crate) fn check_seats(&self, present: usize) -> Result<(), SetupError> {
        // A map that follows the party is changed before it is too small.
        if !self.rotation.first().is_some_and(|choice| is_fitted(choice)) {
            self.setup.with_players(self.max_players.max(present))?;
        }
        Ok(())
    }

    /// For a server that others join.
    pub fn public(setup: Setup, data_dir: Option<&Path>) -> Self {
        Self {
            max_players: USUAL_MAX_PLAYERS.min(setup.map().contents().spawn_points.len()).max(setup.players()),
            data_dir: data_dir.map(Path::to_owned),
            state_dir: data_dir.map(|folder| folder.join("server")),
            can_pause: false,
            ready_countdown_s: 3.0,
            ..Self::private(setup)
        }
    }
}
