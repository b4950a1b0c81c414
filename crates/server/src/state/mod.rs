//! What the server knows: resources, and the components of its links. Nothing here is a system or sends anything.

mod background;
mod connection;
mod evening;
mod idle;
mod moderation;
pub(crate) mod names;
mod next_match;
mod phase;
mod player_stats;
mod roster;
mod running_match;
mod stage_loader;
mod voice;

pub(crate) use self::{
    background::Background,
    connection::{Connection, PeerLink, PendingDisconnect, SentState},
    evening::Evening,
    moderation::Moderation,
    next_match::{NextMatch, Requester, StageChange},
    phase::{LobbyTimers, MatchCounter, ServerPhase},
    roster::{Member, Roster},
    running_match::RunningMatch,
    stage_loader::LoadedStage,
    voice::{VoiceInput, VoiceOutput},
};
