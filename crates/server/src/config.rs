//! What a server is started with.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
};

use bevy::prelude::*;
use witch_sim::{Intent, Seat, Setup, Staging};

#[derive(Resource, Clone)]
pub struct Config {
    pub name: String,
    /// Port 0 takes any free port. The unspecified IPv6 address takes IPv4 too, or only that where there is no IPv6.
    pub bind: SocketAddr,
    /// The first match's map and rules. Bots fill a match up to its number of players.
    pub setup: Setup,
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
    /// Where to serve `/metrics` and `/health`.
    pub metrics: Option<SocketAddr>,
    /// Whether it can be found by mDNS, unless it is bound to loopback.
    pub lan: bool,
    pub script: Option<Script>,
    /// Plays on a map that is not valid, such as a lone block.
    pub waive_validity: bool,
}

impl Config {
    /// For one person on this machine. It leaves nothing on disk.
    pub fn private(setup: Setup) -> Self {
        Self {
            name: "Witch One".into(),
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            max_players: setup.players(),
            setup,
            rotation: Vec::new(),
            min_humans: 1,
            absent_leader_s: 90.0,
            matches: None,
            seed: None,
            password: None,
            admin_password: None,
            data_dir: None,
            state_dir: None,
            metrics: None,
            lan: false,
            script: None,
            waive_validity: false,
        }
    }
}

/// An arranged match in place of a dealt one. It must stage a witch for every guest who is admitted.
#[derive(Clone)]
pub struct Script {
    pub staging: Staging,
    /// What a seat that no guest has had does in each tick.
    pub intent: Arc<dyn Fn(Seat, u32) -> Intent + Send + Sync>,
}
