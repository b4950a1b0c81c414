//! What a server is started with.

mod file;
mod maps;
mod script;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use witch_bots::Skill;
use witch_net::clock::Clock;
use witch_replay::ReplayStore;
use witch_sim::Setup;

pub use self::{
    file::{ConfigFile, MAX_SERVER_NAME_CHARACTERS, check_server_name},
    maps::{AUTO_MAP, MapError, RANDOM_MAP, block_library, choose_map, common_maps},
    script::{Director, Script},
};

const USUAL_MAX_PLAYERS: usize = 15;

#[derive(Resource, Clone)]
pub struct Config {
    pub name: String,

    /// The first match's map and rules. Bots fill a match up to its number of players.
    pub setup: Setup,
    /// The bots' skill, until a leader picks another.
    pub skill: Skill,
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
    pub password: Option<String>,
    /// Without one, no console command is taken over the network.
    pub admin_password: Option<String>,
    /// The folder whose `maps` and `rules` a leader may pick from.
    pub data_dir: Option<PathBuf>,
    /// Where the bans are kept. Without it they last until the server closes.
    pub state_dir: Option<PathBuf>,
    /// Where the server's own copies of replays go. Guests can fetch the latest with or without it.
    pub replays: Option<ReplayStore>,

    pub script: Option<Script>,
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
            rotation: Vec::new(),
            min_humans: 1,
            absent_leader_s: 90.0,
            matches: None,
            seed: None,
            password: None,
            admin_password: None,
            data_dir: None,
            state_dir: None,
            replays: None,

            script: None,
            waive_validity: false,
            age_ticks: 0,
            clock: Clock::default(),
        }
    }

    /// For a server that others join.
    pub fn public(setup: Setup, data_dir: Option<&Path>) -> Self {
        Self {
            max_players: USUAL_MAX_PLAYERS.min(setup.map().contents().spawn_points.len()).max(setup.players()),
            data_dir: data_dir.map(Path::to_owned),
            state_dir: data_dir.map(|folder| folder.join("server")),

            ..Self::private(setup)
        }
    }
}
