//! The lobby's chat, as a client keeps it.

use witch_protocol::{
    PlayerName,
    messages::{Announcement, Denial},
};
use witch_sim::ChatLine;

/// What the game itself says stays a code, so that each player reads it in their own language.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ChatEntry {
    #[error("{}", .1.as_str())]
    Guest(PlayerName, ChatLine),
    /// From the server's host, or its message of the day.
    #[error("{}", .0.as_str())]
    Host(ChatLine),
    #[error("{0}")]
    Denied(Denial),
    #[error("{0}")]
    Announced(Announcement),
    #[error("The match ended while you were away")]
    MissedTheEnd,
}
