//! Connections as they come and go.

use bevy::prelude::*;
use lightyear::{connection::client::Disconnecting, prelude::*};
use witch_net::clock::Clock;
use witch_protocol::{
    SILENCE,
    admission::Refusal,
    messages::{Dismissal, ToClient},
};
use witch_sim::ticks;

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, PeerLink, PendingDisconnect, Roster, ServerPhase, names},
    transport::{AdmissionState, Counter, Metrics, Origin, Shared},
};

/// How long a dismissal is given to arrive.
const GOODBYE_S: f32 = 1.0;

/// Notes who has fallen silent, and the address of a guest who came through a relay and has gone direct.
pub(crate) fn follow(
    clock: Res<Clock>,
    admission: Res<Shared<AdmissionState>>,
    mut connections: Query<(&Connection, &mut PeerLink)>,
    mut roster: ResMut<Roster>,
) {
    let now = clock.now();
    for (connection, mut peer) in &mut connections {
        let Some(member) = roster.get_mut(connection.id) else { continue };
        member.silent_since = Some(peer.heard_at).filter(|&heard| now - heard > SILENCE);
        if member.auth.origin == Origin::Relay
            && let origin @ Origin::Ip(_) = peer.sink.origin()
        {
            info!("{} now connects directly, from {origin}", member.persona.name);
            member.auth.origin = origin;
            admission.remember(member.identity());
            if admission.bans.contains(origin, member.auth.person) {
                peer.fault = Some(Dismissal::Banned);
            }
        }
    }
}

/// Ends the connections that are at fault, and updates the roster for those that have ended.
pub(crate) fn remove_departed(
    admission: Res<Shared<AdmissionState>>,
    phase: Res<ServerPhase>,
    connections: Query<(Entity, &Connection, &PeerLink)>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) {
    for (link, connection, peer) in &connections {
        match peer.fault {
            // That is not the guest's doing, so the seat is kept.
            Some(Dismissal::TooSlow) => outbox.disconnect(link, Dismissal::TooSlow),
            Some(why) => outbox.dismiss(&mut roster, connection.id, why),
            None => {}
        }
    }
    for member in &mut roster.members {
        if member.link.is_some_and(|link| !connections.contains(link)) {
            info!(
                "{} left{}",
                member.persona.name,
                if member.silent_since.is_some() { ": the connection was lost" } else { "" }
            );
            member.link = None;
            member.loaded = None;
            member.ready = false;
        }
    }
    let has_seat = |id| phase.current().is_some_and(|running| running.seat_of(id).is_some());
    for member in roster.members.extract_if(.., |member| member.link.is_none() && !has_seat(member.id)) {
        if let Some(since) = member.silent_since {
            admission.expect_back(member.auth.claim, since);
        }
    }
    roster.keep_a_leader();
}

/// Puts each link that has finished its handshake on the roster, or refuses it.
pub(crate) fn admit(
    mut commands: Commands,
    clock: Res<Clock>,
    config: Res<Config>,
    phase: Res<ServerPhase>,
    admission: Res<Shared<AdmissionState>>,
    metrics: Res<Shared<Metrics>>,
    arrivals: Query<(Entity, &PeerLink, &RemoteId), (With<Connected>, Without<Connection>, Without<PendingDisconnect>)>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) {
    for (link, PeerLink { auth, .. }, remote) in &arrivals {
        let known = roster.members.iter().position(|member| member.auth.claim == auth.claim);
        // The host may have changed who gets in since the token was minted.
        let entry = admission.check_entry(auth, clock.now());
        let refusal = match known {
            // The client's first packet showed one token, and it has connected with another.
            _ if remote.0 != PeerId::Netcode(auth.client_id) => Some(Dismissal::Misbehaved),
            _ if entry == Err(Refusal::Banned) => Some(Dismissal::Banned),
            _ if entry.is_err() => Some(Dismissal::NotAdmitted),
            None if roster.members.len() >= config.max_players => Some(Dismissal::Full),
            _ => None,
        };
        if let Some(why) = refusal {
            outbox.disconnect(link, why);
            continue;
        }
        let id = if let Some(index) = known {
            let member = &mut roster.members[index];
            info!("{} is back, from {}", member.persona.name, auth.origin);
            member.auth = auth.clone();
            member.silent_since = None;
            member.loaded = None;
            if let Some(old_link) = member.link.replace(link) {
                outbox.disconnect(old_link, Dismissal::Replaced);
            }
            member.id
        } else {
            let seated = phase.undecided().into_iter().flat_map(|running| &running.players);
            let others: Vec<_> = roster.members.iter().map(|member| &member.persona).chain(seated).collect();
            let persona = names::persona(&auth.name, &others);
            info!("{} joined, from {}", persona.name, auth.origin);
            if let Some(line) = config.motd.clone() {
                outbox.send(link, ToClient::Chat { speaker: None, line });
            }
            roster.add(auth.clone(), persona, link)
        };
        admission.stop_expecting(auth.claim);
        if auth.is_owner {
            roster.pass_lead(id);
        }
        if let Some(member) = roster.get(id) {
            admission.remember(member.identity());
        }
        roster.keep_a_leader();
        metrics.add(Counter::Joins, 1);
        commands.entity(link).insert((Connection::new(id), ReplicationSender));
    }
}

/// lightyear cannot tell a client why it is disconnected, so the server says it first and then waits.
pub(crate) fn finish_disconnects(
    mut commands: Commands,
    mut links: Query<(Entity, &mut PendingDisconnect), Without<Disconnecting>>,
    mut outbox: Outbox,
) {
    for (link, mut pending) in &mut links {
        if pending.ticks_waited == 0 {
            outbox.send(link, ToClient::Dismissed(pending.why));
        }
        pending.ticks_waited += 1;
        if pending.ticks_waited >= ticks(GOODBYE_S) {
            commands.entity(link).try_insert(Disconnecting);
        }
    }
}
