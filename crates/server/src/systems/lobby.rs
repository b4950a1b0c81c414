//! What clients and the admission service are told of who is there, and of what is played next.

use bevy::prelude::*;
use witch_protocol::{
    VERSION,
    admission::Status,
    lobby::{GuestId, Lobby, LobbyGuest},
    messages::ToClient,
};

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, Moderation, NextMatch, Roster, ServerPhase},
    transport::{AdmissionState, Shared, StatusSnapshot},
};

pub(crate) fn publish_status(
    config: Res<Config>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    next_match: Res<NextMatch>,
    moderation: Res<Moderation>,
    admission: Res<Shared<AdmissionState>>,
) {
    let seated = phase.current().into_iter().flat_map(|running| &running.players);
    let has_seat = |id| phase.current().is_some_and(|running| running.seat_of(id).is_some());
    let waiting = roster.members.iter().filter(|member| !has_seat(member.id)).map(|member| &member.persona);
    let status = Status {
        name: config.name.clone(),
        version: VERSION.to_owned(),
        map: next_match.setup.map().name().to_owned(),
        phase: phase.name().to_owned(),
        humans: roster.humans(),
        players: seated.chain(waiting).map(|persona| persona.name.to_string()).collect(),
        max_players: config.max_players,
        has_password: config.password.is_some(),
        locked: moderation.is_locked,
        draining: moderation.is_draining,
    };
    let claims = roster.members.iter().map(|member| member.auth.claim).collect();
    let persons = roster.members.iter().map(|member| member.auth.person).collect();
    *admission.snapshot() = StatusSnapshot { status, claims, persons, uses_allow_list: config.allow_list };
}

#[derive(Default)]
pub(crate) struct LatestLobby {
    revision: u64,
    lobby: Lobby,
}

/// Sends each client the stage and the lobby, when they change.
pub(crate) fn send(
    config: Res<Config>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    next_match: Res<NextMatch>,
    moderation: Res<Moderation>,
    mut connections: Query<(Entity, &mut Connection)>,
    mut outbox: Outbox,
    mut latest: Local<LatestLobby>,
) {
    // While a match is on, nothing here may change when a player drops, or it would tell that a bot has that seat.
    let is_running = phase.undecided().is_some();
    let guests = roster.members.iter().map(|member| LobbyGuest {
        id: member.id,
        persona: member.persona.clone(),
        ready: member.ready && !is_running,
    });
    let lobby = Lobby {
        server_name: config.name.clone(),
        guests: guests.collect(),
        you: GuestId::default(),
        leader: roster.leader.filter(|_| !is_running),
        owner: roster.owner(),
        leader_may: config.leader_may.clone(),
        is_locked: moderation.is_locked,
        allows_vote_kick: config.vote_kick,
        min_humans: config.min_humans,
        players: next_match.setup.players(),
        skill: next_match.skill,
        map: next_match.map.clone(),
        rules: next_match.rules.clone(),
        countdown_s: phase.countdown_s(),
    };
    if lobby != latest.lobby {
        *latest = LatestLobby { revision: latest.revision + 1, lobby };
    }
    for (link, mut connection) in &mut connections {
        if connection.sent_stage != Some(next_match.stage) {
            connection.sent_stage = Some(next_match.stage);
            outbox.send(link, ToClient::Stage(next_match.stage));
        }
        if connection.sent_lobby != latest.revision {
            connection.sent_lobby = latest.revision;
            outbox.send(link, ToClient::Lobby(Lobby { you: connection.id, ..latest.lobby.clone() }));
        }
    }
}
