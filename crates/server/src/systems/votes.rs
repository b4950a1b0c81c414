//! Votes to kick.

use std::collections::HashSet;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use witch_net::clock::Clock;
use witch_protocol::messages::{Announcement, Denial, Dismissal, ToClient, ToServer};

use super::requests::ClientMessage;
use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, Moderation, Roster, ServerPhase},
    transport::{AccessEntry, AdmissionState, Shared},
};

/// So that of two people, neither can kick the other.
const LEAST_VOTES: usize = 2;
const KEPT_OUT: SignedDuration = SignedDuration::from_mins(10);

/// A vote passes with more than half of the other people.
pub(crate) fn count(
    mut received: MessageReader<ClientMessage>,
    config: Res<Config>,
    clock: Res<Clock>,
    phase: Res<ServerPhase>,
    admission: Res<Shared<AdmissionState>>,
    mut connections: Query<&mut Connection>,
    mut moderation: ResMut<Moderation>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) {
    for &ClientMessage { link, from, ref message } in received.read() {
        let (&ToServer::VoteKick(id), Ok(mut connection)) = (message, connections.get_mut(link)) else { continue };
        let (Some(voter), Some(target)) = (roster.get(from), roster.get(id)) else { continue };
        let (voter, target) = (voter.identity(), target.identity());
        if !config.vote_kick || target.is_owner || voter.person == target.person {
            outbox.send(link, ToClient::Denied(Denial::NotAllowed));
            continue;
        }
        // Ghosts may know who is cursed, so they have no say about the living.
        let is_ghost = |id| {
            let running = phase.undecided();
            running.is_some_and(|running| {
                running.seat_of(id).is_some_and(|seat| !running.game.public().alive.contains(seat))
            })
        };
        let has_a_say = |voter| is_ghost(id) || !is_ghost(voter);
        if !has_a_say(from) {
            outbox.send(link, ToClient::Denied(Denial::GhostVote));
            continue;
        }
        if !connection.try_chat(clock.now()) {
            outbox.send(link, ToClient::Denied(Denial::CommandTooFast));
            continue;
        }
        // Those who have dropped from a match count too, or the result would tell that they have.
        let mut others: HashSet<_> =
            roster.members.iter().filter(|member| has_a_say(member.id)).map(|member| member.auth.person).collect();
        others.remove(&target.person);
        let needed = LEAST_VOTES.max(others.len() / 2 + 1);
        let voters = moderation.vote(voter.person, target.person, clock.now());
        let votes = voters.iter().filter(|voter| others.contains(voter)).count();
        if votes >= needed {
            admission.bans.add(AccessEntry {
                name: target.name.to_string(),
                address: None,
                person: Some(target.person),
                until: Timestamp::now().checked_add(KEPT_OUT).ok(),
                reason: "voted out".into(),
            });
            outbox.dismiss(&mut roster, id, Dismissal::VotedOut);
            outbox.broadcast(&roster.members, &ToClient::Announced(Announcement::VotedOut(target.name)));
        } else if phase.undecided().is_some() {
            outbox.send(link, ToClient::Announced(Announcement::SecretVote(target.name)));
        } else {
            let vote = Announcement::Vote { voter: voter.name, target: target.name, votes, needed };
            outbox.broadcast(&roster.members, &ToClient::Announced(vote));
        }
    }
}
