//! What a server is started with.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use witch_bots::Skill;
use witch_net::DEFAULT_PORT;
use witch_replay::ReplayStore;
use witch_sim::Setup;

use crate::Script;

const USUAL_MAX_PLAYERS: usize = 15;

#[derive(Resource, Clone)]
pub struct Config {
    pub name: String,
    /// Port 0 takes any free port. The unspecified IPv6 address takes IPv4 too, or only that where there is no IPv6.
    pub bind: SocketAddr,
    /// The first match's map and rules. Bots fill a match up to its number of players.
    pub setup: Setup,
    /// The bots', until a leader picks another.
    pub skill: Skill,
    /// The maps to play in turn, as [`crate::choose_map`] takes them. `setup` has the first. With none, its map stays.
    pub rotation: Vec<String>,
    /// How many people are admitted.
    pub max_players: usize,
    /// A match starts when this many people are there, and all who are there are ready.
    pub min_humans: usize,
    /// A silent leader who keeps a ready guest waiting this long is taken to be away, and that guest leads.
    pub absent_leader_s: f32,
    /// The server closes after this many.
    pub matches: Option<u32>,
    /// The first match's seed. Without one, each comes from the system.
    pub seed: Option<u64>,
    pub password: Option<String>,
    /// Without one, no console command is taken over the network.
    pub admin_password: Option<String>,
    /// The folder whose `maps` and `rules` a leader may pick from.
    pub data_dir: Option<PathBuf>,
    /// Where the certificate and the bans are kept. Without it they last until the server closes.
    pub state_dir: Option<PathBuf>,
    /// Where its own copies of replays go. Guests can fetch the latest with or without it.
    pub replays: Option<ReplayStore>,
    /// Where to serve `/metrics` and `/health`.
    pub metrics: Option<SocketAddr>,
    /// Whether it can be found by mDNS, unless it is bound to loopback.
    pub lan: bool,
    pub script: Option<Script>,
    /// Plays on a map that is not valid, such as a lone block.
    pub waive_validity: bool,
    /// It starts as if it had been running for so long, which lets a test meet an old server.
    pub age_ticks: i32,
}

impl Config {
    /// For one person on this machine. It leaves nothing on disk.
    pub fn private(setup: Setup) -> Self {
        Self {
            name: "Witch One".into(),
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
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
            metrics: None,
            lan: false,
            script: None,
            waive_validity: false,
            age_ticks: 0,
        }
    }

    /// For anyone who can reach this machine.
    pub fn public(setup: Setup, data_dir: Option<&Path>) -> Self {
        Self {
            bind: (Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            max_players: USUAL_MAX_PLAYERS.min(setup.map().contents().spawn_points.len()).max(setup.players()),
            data_dir: data_dir.map(Path::to_owned),
            state_dir: data_dir.map(|folder| folder.join("server")),
            lan: true,
            ..Self::private(setup)
        }
    }
}
