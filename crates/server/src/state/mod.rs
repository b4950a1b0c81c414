//! What the server knows: resources, and the components of its links. Nothing here is a system or sends anything.

mod connection;
mod idle;
pub(crate) mod names;
mod next_match;
mod phase;
mod player_stats;
mod roster;
mod running_match;

pub(crate) use self::{
    connection::{Connection, PeerLink, PendingDisconnect, SentState},
    next_match::{NextMatch, is_fitted},
    phase::{LobbyTimers, MatchCounter, ServerPhase},
    roster::{Member, Roster},
    running_match::RunningMatch,
};
