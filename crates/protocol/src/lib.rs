//! What client and server say to each other. These are plain types: nothing here knows a socket, lightyear or a `Match`.
//!
//! A client first makes an [`admission`] request for a connect token. The game itself is [`messages`], an [`Input`]
//! from the client in each tick, and a [`Snapshot`] from the server in every other.

pub mod admission;
mod digest;
pub mod evening;
pub mod hub;
mod input;
mod item_changes;
pub mod lesson;
pub mod lobby;
pub mod messages;
mod name;
mod snapshot;
mod sparse;
pub mod voice;

use std::time::Duration;

use witch_sim::TICKS_PER_S;

pub use self::{
    digest::Digest,
    input::{Input, Presses},
    item_changes::ItemChanges,
    name::PlayerName,
    snapshot::Snapshot,
};

/// Client and server must agree on this. Raise the last number with any change to what is sent.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+15");
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_S as u64);
/// The server sends a client one packet in this many ticks, since half of a packet is headers. Voices do not wait for it.
pub const TICKS_PER_SEND: u32 = 2;
/// After this long with no packet, a client begins to rejoin, and the server gives its witch to a bot.
pub const SILENCE: Duration = Duration::from_secs(3);
/// How long a client keeps trying to rejoin.
pub const REJOIN_PERIOD: Duration = Duration::from_secs(60);
pub const DEFAULT_PORT: u16 = 7913;
