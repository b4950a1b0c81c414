//! What the leader and the owner ask for.

use bevy::prelude::*;
use witch_net::clock::Clock;
use witch_protocol::{
    lobby::{LeaderCommand, LeaderRight},
    messages::{Denial, Dismissal, ToClient, ToServer},
};

use super::{phase::end_match, requests::ClientMessage};
use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, Moderation, NextMatch, Roster, ServerPhase},
};

/// Whether a leader who is not the owner may ask for it.
fn is_allowed(command: &LeaderCommand, config: &Config) -> bool {
    let right = match command {
        LeaderCommand::Map(_) => LeaderRight::Map,
        LeaderCommand::Rules(_) | LeaderCommand::OwnRules(_) => LeaderRight::Rules,
        LeaderCommand::Players(_) => LeaderRight::Bots,
        LeaderCommand::Skill(_) => LeaderRight::Skill,
        LeaderCommand::Voice(_) => LeaderRight::Voice,
        LeaderCommand::Kick(_) => LeaderRight::Kick,
        LeaderCommand::CountDown(_) => LeaderRight::Countdown,
        LeaderCommand::Lead(_) => return true,
        LeaderCommand::Lock(_) | LeaderCommand::EndMatch => return false,
    };
    config.leader_may.contains(&right)
}

pub(crate) fn obey(
    mut received: MessageReader<ClientMessage>,
    config: Res<Config>,
    clock: Res<Clock>,
    mut connections: Query<&mut Connection>,
    mut phase: ResMut<ServerPhase>,
    mut next_match: ResMut<NextMatch>,
    mut moderation: ResMut<Moderation>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) {
    for &ClientMessage { link, from, ref message } in received.read() {
        let (ToServer::LeaderCommand(command), Ok(mut connection)) = (message, connections.get_mut(link)) else {
            continue;
        };
        let is_owner = roster.owner() == Some(from);
        if roster.leader != Some(from) && !is_owner {
            continue;
        }
        if !connection.leader_commands.spend(1.0, clock.now()) {
            outbox.send(link, ToClient::Denied(Denial::CommandTooFast));
            continue;
        }
        phase.end_result(&mut next_match);
        let is_for_a_match =
            matches!(command, LeaderCommand::Kick(_) | LeaderCommand::Lock(_) | LeaderCommand::EndMatch);
        let result = match *command {
            _ if !is_owner && !is_allowed(command, &config) => Err(Denial::NotAllowed),
            _ if phase.current().is_some() && !(is_owner && is_for_a_match) => Err(Denial::MatchIsOn),
            LeaderCommand::Map(ref name) => next_match.pick_map(&config, name, link),
            LeaderCommand::Rules(ref name) => next_match.pick_rules(name, link),
            LeaderCommand::OwnRules(ref changes) => next_match.pick_own_rules(changes, link),
            LeaderCommand::Players(players) => next_match.pick_players(players, roster.humans()),
            LeaderCommand::Skill(skill) => {
                next_match.skill = skill;
                Ok(())
            }
            LeaderCommand::Voice(rule) => {
                next_match.voice = rule;
                Ok(())
            }
            LeaderCommand::Kick(id) if id == from => Err(Denial::SelfKick),
            LeaderCommand::Kick(id) if Some(id) == roster.owner() => Err(Denial::NotAllowed),
            LeaderCommand::Kick(id) => {
                outbox.dismiss(&mut roster, id, Dismissal::Kicked);
                Ok(())
            }
            LeaderCommand::CountDown(is_on) => phase.count_down(is_on),
            LeaderCommand::Lead(id) => {
                roster.pass_lead(id);
                Ok(())
            }
            LeaderCommand::Lock(is_locked) => {
                moderation.is_locked = is_locked;
                Ok(())
            }
            LeaderCommand::EndMatch => {
                end_match(&mut phase, &mut roster, &mut outbox);
                Ok(())
            }
        };
        if let Err(denial) = result {
            outbox.send(link, ToClient::Denied(denial));
        }
    }
}
