//! Before any UDP, a guest calls the game's port number over TLS: one line of JSON each way. That is
//! how she gets a connect token, whose key only the server holds, and the map and replays, and how anyone asks
//! for the server's status or runs a console command.

mod caller;
mod home;
pub mod line;
pub mod probe;
mod trust;

use std::{io, net::SocketAddr};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, printable};

pub use self::{
    caller::{AdmissionClient, Downloader, Report, Ticket, resolve},
    trust::ciphers,
};
use crate::{Digest, PlayerName};

/// The rules, a line break, and a packed map.
pub const MAX_STAGE_BYTES: usize = 17 * 1024 * 1024;

/// The refusals that typing a password can mend.
pub const NEEDS_PASSWORD: &str = "it needs a password; set WITCH_ONE_PASSWORD";
pub const WRONG_PASSWORD: &str = "wrong password";

/// Its shape never changes, so that any two versions can tell each other that they differ.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request<Ask = self::Ask> {
    pub version: String,
    pub ask: Ask,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Status,
    Join {
        credentials: Credentials,
        name: PlayerName,
        /// Whoever shows this again gets her seat back.
        claim: Digest,
        /// The address that she reached the server at, which a server behind NAT cannot know. It goes
        /// into her token, and only tells her own client where to send.
        address: SocketAddr,
    },
    Stage {
        credentials: Credentials,
        hash: Digest,
    },
    /// That of a match which has lately ended.
    Replay {
        credentials: Credentials,
        hash: Digest,
    },
    Admin {
        password: String,
        command: String,
    },
    /// What is asked by a version that this one does not know.
    #[serde(untagged, skip_serializing)]
    Unknown(serde::de::IgnoredAny),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Credentials {
    pub password: Option<String>,
    /// The same for every client of one data folder, and different for every server.
    pub person: Digest,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Status(Status),
    Token(#[serde(with = "hex")] Vec<u8>),
    /// So many bytes follow the line.
    Bytes(usize),
    /// What a console command printed.
    Done(String),
    Refused(String),
}

/// What anyone may know of a server.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub name: String,
    pub version: String,
    pub map: String,
    /// `lobby`, `intermission`, `survival`, `result` or `closing`.
    pub phase: String,
    /// How many people are connected.
    pub humans: usize,
    /// Everyone in the lobby, and during a match its bots too, with nothing to tell them apart.
    pub players: Vec<String>,
    pub max_players: usize,
    pub has_password: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("cannot find `{}`: {cause}", printable(address))]
    Unknown { address: String, cause: io::Error },
    #[error("no server answers at {address}: {cause}")]
    Absent { address: SocketAddr, cause: io::Error },
    #[error("what listens at {address} did not answer as a Witch One server: {}", printable(cause))]
    NotAServer { address: SocketAddr, cause: String },
    #[error("the server at {address} refused: {}", printable(reason))]
    Refused { address: SocketAddr, reason: String },
    #[error(
        "the server at {address} answers over TCP but not over UDP; its host must open or forward the port for both, or else your network blocks UDP"
    )]
    NoUdp { address: SocketAddr },
    #[error(
        "the server at {address} has a different certificate from the last time. Its host may have set it up anew, or someone may be \
         posing as it. Ask the host whether its fingerprint is {found}, and if so pass --trust"
    )]
    Changed { address: SocketAddr, found: Digest },
    #[error(transparent)]
    File(#[from] FileError),
}
