//! What the client sends unasked: the player's looks, "ready" when it skips the lobby, and that the player is there.

use bevy::prelude::*;
use lightyear::prelude::SyncedLocalTimeline;
use witch_career::Attire;
use witch_files::printable;
use witch_net::{
    admission::Ticket,
    client::{Session, Stage},
};
use witch_protocol::{
    lobby::{GuestId, Persona},
    messages::ToServer,
};
use witch_server::MAX_SERVER_NAME_CHARACTERS;

use super::{career::CareerTracker, join::GameKind, online::OnlineSession};
use crate::{
    core::{
        FrameSet, Options,
        settings::{RecentServer, Settings},
    },
    input::Actions,
    state::{AppState, Online},
};

/// The first frames of a map stall while shaders compile, and no match should start during them.
const WARM_UP_FRAMES: u32 = 5;
const ACTIVE_EVERY_S: f64 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LobbySync>()
        .add_systems(OnEnter(Online), |mut lobby_sync: ResMut<LobbySync>| *lobby_sync = default())
        .add_systems(
            Update,
            (send_persona, get_ready, report_activity.run_if(in_state(AppState::Lobby)))
                .chain()
                .in_set(FrameSet::Perceive),
        );
}

#[derive(Resource, Default)]
struct LobbySync {
    /// A client that rejoins after the server has dropped it is a new guest, and says everything again.
    guest: Option<GuestId>,
    /// What the client last said that the player wears, and after which match.
    sent_attire: Option<(Attire, Option<u32>)>,
    frames_with_stage: u32,
}

fn send_persona(
    session: Res<Session>,
    online: If<Res<OnlineSession>>,
    ticket: If<Res<Ticket>>,
    career: Res<CareerTracker>,
    options: Res<Options>,
    mut lobby_sync: ResMut<LobbySync>,
    mut settings: ResMut<Settings>,
    mut to_server: MessageWriter<ToServer>,
) {
    let Some(me) = session.lobby.me() else { return };
    if lobby_sync.guest != Some(me.id) {
        *lobby_sync = LobbySync { guest: Some(me.id), ..default() };
    }
    // The server takes no change of looks from someone who is in a match, so the client says it again after each.
    let last_ended = session.playing.as_ref().filter(|playing| playing.recap.is_some()).map(|playing| playing.number);
    let attire: Attire = career.profile().worn.keys().collect();
    let current = Some((attire.clone(), last_ended));
    if lobby_sync.sent_attire == current {
        return;
    }
    let is_first = lobby_sync.sent_attire.is_none();
    lobby_sync.sent_attire = current;

    let mut wanted = Persona { attire, ..me.persona.clone() };
    if is_first {
        wanted.robe = settings.robe.unwrap_or(wanted.robe);
        wanted.class = settings.class.unwrap_or(wanted.class);
    }
    to_server.write(ToServer::SetPersona(wanted));
    if is_first && online.request.kind == GameKind::Joined {
        let name = printable(&session.lobby.server_name).chars().take(MAX_SERVER_NAME_CHARACTERS).collect();
        let address = ticket.endpoint.bookmark().unwrap_or_else(|| online.request.server.to_string());
        if let Some(browser) = &options.browser {
            browser.remember_game(Some(&address));
        }
        settings.remember_server(RecentServer { name, address });
    }
}

fn get_ready(
    _: If<Res<Stage>>,
    _: SyncedLocalTimeline,
    session: Res<Session>,
    mut online: If<ResMut<OnlineSession>>,
    mut lobby_sync: ResMut<LobbySync>,
    mut to_server: MessageWriter<ToServer>,
) {
    lobby_sync.frames_with_stage = lobby_sync.frames_with_stage.saturating_add(1);
    if online.skips_lobby && lobby_sync.frames_with_stage == WARM_UP_FRAMES {
        to_server.write(ToServer::Ready(true));
    }
    // Only the first match begins by itself.
    if session.playing.is_some() && lobby_sync.frames_with_stage >= WARM_UP_FRAMES {
        online.skips_lobby = false;
    }
}

/// A leader who is in the wardrobe or the settings sends nothing else, and would be taken to be away.
fn report_activity(
    time: Res<Time<Real>>,
    actions: Res<Actions>,
    mut pointer_moves: MessageReader<CursorMoved>,
    mut to_server: MessageWriter<ToServer>,
    mut next_s: Local<f64>,
) {
    let is_tilted = [actions.left_stick, actions.right_stick, actions.dpad].iter().any(|&tilt| tilt != Vec2::ZERO);
    let is_active =
        pointer_moves.read().count() > 0 || is_tilted || !actions.buttons.is_empty() || actions.scroll != 0.0;
    if is_active && time.elapsed_secs_f64() >= *next_s {
        *next_s = time.elapsed_secs_f64() + ACTIVE_EVERY_S;
        to_server.write(ToServer::Active);
    }
}
