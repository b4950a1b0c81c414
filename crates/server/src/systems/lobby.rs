//! What clients and the admission service are told of who is there, and of what is played next.

use bevy::prelude::*;
use lightyear::prelude::{Link, LocalTimeline};
use witch_protocol::{
    VERSION,
    admission::Status,
    lobby::{GuestId, LinkReport, Lobby, LobbyGuest, Route},
    messages::ToClient,
};
use witch_sim::ticks;

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, Evening, Moderation, NextMatch, PeerLink, Roster, ServerPhase},
    transport::{AdmissionState, Origin, Shared, StatusSnapshot},
};

const LINKS_EVERY_S: f32 = 2.0;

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
        voice: next_match.voice,
        map: next_match.map.clone(),
        rules: next_match.rules.clone(),
        countdown_s: phase.countdown_s(),
        match_number: phase.current().map(|running| running.number),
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

pub(crate) fn send_standings(
    evening: Res<Evening>,
    roster: Res<Roster>,
    mut connections: Query<(Entity, &mut Connection)>,
    mut outbox: Outbox,
) {
    for (link, mut connection) in &mut connections {
        if let Some(member) = roster.get(connection.id)
            && connection.sent_standings != Some(evening.revision)
        {
            connection.sent_standings = Some(evening.revision);
            outbox.send(link, ToClient::Standings(evening.standings_for(member.auth.claim)));
        }
    }
}

/// Between matches only. During one, a silent link would show whose witch a bot has.
pub(crate) fn report_links(
    timeline: Res<LocalTimeline>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    links: Query<(&Link, &PeerLink)>,
    mut outbox: Outbox,
    mut last_sent: Local<Option<u32>>,
) {
    if phase.undecided().is_some() {
        if last_sent.take().is_some() {
            outbox.broadcast(&roster.members, &ToClient::Links(Vec::new()));
        }
        return;
    }
    let tick = timeline.tick().0;
    if last_sent.is_some_and(|last| tick.wrapping_sub(last) < ticks(LINKS_EVERY_S)) {
        return;
    }
    *last_sent = Some(tick);
    let reports = roster.members.iter().filter_map(|member| {
        let (link, peer) = links.get(member.link?).ok()?;
        let route = match peer.sink.origin() {
            _ if member.silent_since.is_some() => Route::Silent,
            Origin::InProcess => Route::Local,
            Origin::Ip(_) => Route::Direct,
            Origin::Relay => Route::Relayed,
        };
        let round_trip_ms = link.stats.rtt.as_millis().try_into().unwrap_or(u16::MAX);
        Some(LinkReport { guest: member.id, route, round_trip_ms })
    });
    outbox.broadcast(&roster.members, &ToClient::Links(reports.collect()));
}
