//! The authoritative server. It owns the `Match`, and sends each guest her `View` and nothing else.
//!
//! `door` admits guests over TLS and `socket` carries their UDP. `guests` and `roster` keep who is
//! there, `requests` and `console` take what they and the host ask for, and `next_match` holds what is
//! played next. `phase` goes from lobby to match to result, `table` says who drives each seat, and
//! `wire` carries intents in and views out. A `script`, such as the `tutorial`, can stand in for chance and bots.

mod allowance;
mod bans;
mod waker;
mod briefing;
mod config;
mod config_file;
mod console;
mod phase;
mod door;
mod game_server;
mod guests;
mod hall;
mod idle;
mod lean;
mod stats;
mod listener;
mod lobby;
mod maps;
mod metrics;
mod names;
mod pings;
mod port;
mod next_match;
mod requests;
mod roster;
mod script;
mod socket;
mod table;
mod thread;
mod tutorial;
mod wire;

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use witch_files::{FileError, printable};
use witch_map::validate::Problem;
use witch_sim::SetupError;

pub use self::{
    config::Config,
    config_file::{ConfigFile, MAX_SERVER_NAME_CHARACTERS, check_server_name},
    console::Console,
    game_server::{Finished, GameServer},
    maps::{AUTO_MAP, MapError, RANDOM_MAP, block_library, choose_map, common_maps},
    script::{Director, Script},
    thread::ServerThread,
    tutorial::tutorial,
};
use self::{door::AdmissionState, metrics::Metrics};

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {address} ({protocol}): {cause}")]
    Bind { address: SocketAddr, protocol: &'static str, cause: io::Error },
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the map `{}` is not valid: {}", printable(.0), printable(&.1.to_string()))]
    InvalidMap(String, Box<Problem>),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    NextMatch(String),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// What the game shares with the threads that take calls.
#[derive(Resource)]
struct Shared {
    desk: Arc<AdmissionState>,
    metrics: Arc<Metrics>,
}

/// No holder leaves what it guards half changed, so another's panic does not matter.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
