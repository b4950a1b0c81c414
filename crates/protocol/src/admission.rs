//! Outside the game's packets, a client makes one request on a stream and gets one reply. That is how it gets a
//! connect token, whose key only the server holds, and the map and replays, and how anyone asks for the server's
//! status or runs a console command.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{digest::Digest, name::PlayerName};

/// The rules, a line break, and a packed map.
pub const MAX_STAGE_BYTES: usize = 17 * 1024 * 1024;

/// The most that a console command may print.
pub const MAX_OUTPUT_BYTES: usize = 16 * 1024 * 1024;

/// This shape never changes, so that any two versions can tell each other that they differ.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request<Ask = self::Ask> {
    pub version: String,
    pub ask: Ask,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Status,
    Join {
        credentials: Credentials,
        name: PlayerName,
        /// A client that shows this again gets its seat back.
        claim: Digest,
        /// The client has lost its connection and asks by itself, so it wants its old place or none.
        #[serde(default)]
        is_rejoin: bool,
    },
    Stage {
        credentials: Credentials,
        hash: Digest,
    },
    /// The replay of a match which has lately ended.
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
    /// A body of this many bytes follows.
    Bytes(usize),
    /// What a console command printed, unless that is so long that it comes as a body.
    Done(String),
    Refusal(Refusal),
    /// For a client of another version, which may not know the code. Every version reads this.
    #[serde(rename = "refused")]
    RefusalInWords(String),
}

/// An answer, with the bytes that follow [`Answer::Bytes`].
#[derive(Debug)]
pub struct Reply {
    pub answer: Answer,
    pub body: Arc<[u8]>,
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, body: Arc::default() }
    }
}

/// Why the server refuses a request. The words complete "the server refused: ".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("it runs version {server}, and you run {client}")]
    Version { server: String, client: String },
    /// Every version of the page knows this code.
    #[error("its page has changed since you opened it; reload the page")]
    StalePage,
    #[error("it needs a password; set WITCH_ONE_PASSWORD")]
    NeedsPassword,
    #[error("wrong password")]
    WrongPassword,
    #[error("too many wrong passwords have come from your address or relay; wait ten seconds")]
    TooManyPasswords,
    #[error("too many calls have come from your address or relay; wait a moment")]
    TooManyRequests,
    #[error("you are banned from it")]
    Banned,
    #[error("it is full, with {max_players} players")]
    Full { max_players: usize },
    #[error("it has changed its map")]
    UnknownStage,
    #[error("it no longer offers that replay")]
    UnknownReplay,
    #[error("`admin` is off until the server has an admin password")]
    AdminIsOff,
    #[error("its host has locked it")]
    Locked,
    #[error("you are not on its allow-list; ask its host to add you")]
    NotAllowed,
    #[error("it is about to close")]
    Draining,
    #[error("it has closed")]
    Closed,
    #[error("it no longer has a place for you")]
    PlaceLost,
    #[error("bad request")]
    BadRequest,
    /// What has no code: a console command's error, a fault of the server's, or the words of another version.
    #[error("{0}")]
    Other(String),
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
    /// It admits no newcomer.
    pub locked: bool,
    /// It closes once the match that is on has ended.
    pub draining: bool,
}
