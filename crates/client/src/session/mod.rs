//! What the client is doing: connecting, hosting, playing on a server, watching a replay or showing the title.
//!
//! Whichever it is fills the same three resources of `witch_net::client`: `Stage`, `Session` and `Perception`. So a
//! replay, and the stroll behind the title, are drawn by the code that draws a match.

mod backdrop;
mod career;
mod controls;
mod cutscenes;
pub(crate) mod duel;
mod ending;
mod error_dialog;
mod familiar;
mod flow;
#[cfg(feature = "hosting")]
mod hosting;
mod invitation;
mod job;
mod join;
mod lobby_sync;
mod local_server;
mod online;
mod own_throw;
mod pause;
mod playback;
mod replay_download;
mod review;
pub(crate) mod server_words;
mod shortcuts;
mod smoothing;
mod spectate;
mod start;
mod transitions;
mod voice;

use bevy::prelude::*;

pub(crate) use self::{
    career::{CareerTracker, MatchReward},
    error_dialog::{ErrorDialog, RecoveryAction},
    familiar::back_another,
    flow::MatchFlow,
    job::Job,
    local_server::LocalServer,
    online::OnlineSession,
    playback::Playback,
    replay_download::{DownloadedReplay, ReplayDownload},
    review::Review,
    start::Invitation,
    transitions::{AskToLeave, Leave},
};
pub use self::{
    join::{GameKind, JoinRequest},
    start::Start,
    transitions::Quit,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        transitions::plugin,
        job::plugin,
        invitation::plugin,
        local_server::plugin,
        online::plugin,
        ending::plugin,
        lobby_sync::plugin,
    ))
    .add_plugins((backdrop::plugin, playback::plugin, replay_download::plugin, smoothing::plugin))
    .add_plugins((cutscenes::plugin, own_throw::plugin, pause::plugin, review::plugin, voice::plugin))
    .add_plugins((
        flow::plugin,
        shortcuts::plugin,
        controls::plugin,
        spectate::plugin,
        familiar::plugin,
        career::plugin,
        duel::plugin,
    ));
}
