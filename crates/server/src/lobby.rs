//! What the guests and the door are told of who is there, and of what is played next.

use bevy::prelude::*;
use witch_net::{
    admission::Status,
    lobby::{GuestId, Lobby, LobbyGuest},
    protocol::{ToClient, VERSION},
};

use crate::{door::StatusSnapshot, guests::Connection, hall::Hall};

pub(crate) fn publish(mut hall: Hall, mut guests: Query<(Entity, &mut Connection)>, mut latest: Local<(u64, Lobby)>) {
    // While a match is on, nothing here may change when a player drops, or it would tell that a bot has her witch.
    let is_running = hall.phase.running().is_some();
    let (roster, next_match) = (&hall.roster, &hall.next_match);
    let listed = roster.members.iter().map(|member| LobbyGuest {
        id: member.id,
        persona: member.persona.clone(),
        ready: member.ready && !is_running,
    });
    let lobby = Lobby {
        server_name: hall.config.name.clone(),
        guests: listed.collect(),
        you: GuestId::default(),
        leader: roster.leader.filter(|_| !is_running),
        min_humans: hall.config.min_humans,
        players: next_match.setup.players(),
        skill: next_match.skill,
        map: next_match.map.clone(),
        rules: next_match.rules.clone(),
        countdown_s: hall.phase.countdown_s(),
    };
    if lobby != latest.1 {
        *latest = (latest.0 + 1, lobby);
    }
    let board =
        StatusSnapshot { status: status(&hall), claims: roster.members.iter().map(|member| member.auth.claim).collect() };
    *hall.shared.desk.board() = board;
    for (link, mut guest) in &mut guests {
        if guest.told_of_stage.replace(hall.next_match.stage) != Some(hall.next_match.stage) {
            hall.send(link, ToClient::Stage(hall.next_match.stage));
        }
        if std::mem::replace(&mut guest.told_of_lobby, latest.0) != latest.0 {
            hall.send(link, ToClient::Lobby(Lobby { you: guest.id, ..latest.1.clone() }));
        }
    }
}

pub(crate) fn status(hall: &Hall) -> Status {
    let seated = hall.phase.table().into_iter().flat_map(|table| &table.players);
    let waiting = hall
        .roster
        .members
        .iter()
        .filter(|member| hall.phase.table().is_none_or(|table| table.seat_of(member.id).is_none()));
    Status {
        name: hall.config.name.clone(),
        version: VERSION.to_owned(),
        map: hall.next_match.setup.map().name().to_owned(),
        phase: hall.phase.phase_name().to_owned(),
        humans: hall.party(),
        players: seated.chain(waiting.map(|member| &member.persona)).map(|persona| persona.name.to_string()).collect(),
        max_players: hall.config.max_players,
        has_password: hall.config.password.is_some(),
    }
}
