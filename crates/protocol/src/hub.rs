//! What a hub is asked and what it answers, as JSON over HTTP. A hub serves every version of the game, so these shapes
//! only ever gain fields. `docs/hub.md` lists the routes.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};
use witch_files::printable;

use crate::{admission::Status, digest::Digest};

pub const DEFAULT_HUB_PORT: u16 = 7900;
/// A host repeats its [`Registration`] at least this often.
pub const HEARTBEAT: Duration = Duration::from_secs(5);
const CODE_LETTERS: usize = 6;

/// Six capital letters that stand for a room at one hub.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; CODE_LETTERS]);

impl RoomCode {
    /// It has no vowel, so that it spells no word.
    pub fn from_digest(digest: Digest) -> Self {
        const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
        Self(std::array::from_fn(|index| LETTERS[usize::from(digest.bytes()[index]) % LETTERS.len()]))
    }
}

impl FromStr for RoomCode {
    type Err = &'static str;

    /// In either case, and with any spaces.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let letters: String = typed.split_whitespace().collect();
        let letters = letters.to_ascii_uppercase().into_bytes().try_into().ok().map(Self);
        letters.filter(|code| code.0.iter().all(u8::is_ascii_uppercase)).ok_or("a code is six letters")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

/// Where a caller can learn its own public address, which it needs to connect directly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HubInfo {
    pub udp_port: u16,
    /// Of the certificate that answers there.
    pub fingerprint: Digest,
    /// Whether the hub serves the browser's page.
    #[serde(default)]
    pub has_page: bool,
}

/// What a room's host says of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomDetails {
    pub name: String,
    pub humans: usize,
    pub max_players: usize,
    pub phase: String,
    pub has_password: bool,
    pub locked: bool,
    pub version: String,
}

impl RoomDetails {
    /// With each text short, and safe to show.
    pub fn sanitised(self) -> Self {
        let clean = |text: String, most: usize| printable(&text).chars().take(most).collect();
        Self { name: clean(self.name, 48), phase: clean(self.phase, 16), version: clean(self.version, 24), ..self }
    }
}

impl From<&Status> for RoomDetails {
    fn from(status: &Status) -> Self {
        Self {
            name: status.name.clone(),
            humans: status.humans,
            max_players: status.max_players,
            phase: status.phase.clone(),
            has_password: status.has_password,
            locked: status.locked || status.draining,
            version: status.version.clone(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Registration {
    /// A room that is not to be listed tells the hub nothing of itself.
    pub listing: Option<RoomDetails>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub code: RoomCode,
    #[serde(flatten)]
    pub details: RoomDetails,
}

/// An open room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomAddress {
    pub code: RoomCode,
    /// Its host's public key.
    #[serde(with = "hex")]
    pub key: [u8; 32],
}

/// The body of every answer that is not a success.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "error", rename_all = "snake_case")]
pub enum HubRefusal {
    #[error("it has no such room")]
    UnknownRoom,
    #[error("that room has closed")]
    RoomClosed,
    #[error("it has lost touch with that room's host")]
    HostAway,
    #[error("too many wrong codes have come from your address; wait ten seconds")]
    TooManyGuesses,
    #[error("too many calls have come from your address; wait a moment")]
    TooManyRequests,
    #[error("it has all the rooms that it can take")]
    Full,
    #[error("too many rooms are open from your address")]
    TooManyRooms,
    #[error("this server is not connected to its relay")]
    NotConnected,
    #[error("it does not understand the request")]
    #[serde(other)]
    BadRequest,
}
