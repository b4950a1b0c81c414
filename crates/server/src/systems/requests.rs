//! What clients ask for, and who may. Each system here takes the kinds of [`ToServer`] that concern its data.

use bevy::prelude::*;
use lightyear::prelude::MessageReceiver;
use witch_files::printable;
use witch_net::clock::Clock;
use witch_protocol::{
    lobby::{GuestId, LeaderCommand, Persona, ROBES},
    messages::{Denial, Dismissal, ToClient, ToServer},
};

use crate::{
    outbox::Outbox,
    state::{Connection, NextMatch, Roster, ServerPhase, names},
};

/// A message that has passed its connection's rate limit.
#[derive(Message)]
pub(crate) struct ClientMessage {
    link: Entity,
    from: GuestId,
    message: ToServer,
}

pub(crate) fn receive(
    clock: Res<Clock>,
    mut connections: Query<(Entity, &mut Connection, &mut MessageReceiver<ToServer>)>,
    mut roster: ResMut<Roster>,
    mut received: MessageWriter<ClientMessage>,
    mut outbox: Outbox,
) {
    for (link, mut connection, mut receiver) in &mut connections {
        for message in receiver.receive() {
            if connection.messages.spend(1.0, clock.now()) {
                roster.leader_was_active |= roster.leader == Some(connection.id);
                received.write(ClientMessage { link, from: connection.id, message });
            } else {
                outbox.dismiss(&mut roster, connection.id, Dismissal::Misbehaved);
            }
        }
    }
}

pub(crate) fn update_members(
    mut received: MessageReader<ClientMessage>,
    phase: Res<ServerPhase>,
    mut roster: ResMut<Roster>,
) {
    for ClientMessage { from, message, .. } in received.read() {
        let Some(member) = roster.get_mut(*from) else { continue };
        match message {
            ToServer::Loaded(hash) => member.loaded = Some(*hash),
            ToServer::Ready(ready) => member.ready = *ready,
            ToServer::SetPersona(wanted) if !phase.is_playing(*from) => set_persona(&mut roster, *from, wanted),
            _ => {}
        }
    }
}

fn set_persona(roster: &mut Roster, id: GuestId, wanted: &Persona) {
    let others: Vec<_> = roster.members.iter().filter(|member| member.id != id).map(|member| &member.persona).collect();
    let persona = Persona {
        name: names::distinct(&wanted.name, &others),
        robe: wanted.robe % ROBES,
        class: wanted.class,
        attire: wanted.attire.keys().collect(),
    };
    let Some(member) = roster.get_mut(id) else { return };
    if member.persona.name != persona.name {
        info!("{} is now {}", member.persona.name, persona.name);
    }
    member.persona = persona;
}

/// The lobby's chat. Those in a match neither speak nor hear in it, since there the rules say who hears whom.
pub(crate) fn chat(
    mut received: MessageReader<ClientMessage>,
    clock: Res<Clock>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    mut connections: Query<&mut Connection>,
    mut outbox: Outbox,
) {
    for ClientMessage { link, from, message } in received.read() {
        let ToServer::Chat(line) = message else { continue };
        let (Some(speaker), Ok(mut connection)) = (roster.get(*from), connections.get_mut(*link)) else { continue };
        if phase.is_playing(*from) {
            continue;
        }
        if connection.try_chat(clock.now()) {
            let listeners = roster.members.iter().filter(|member| !phase.is_playing(member.id));
            outbox.broadcast(
                listeners,
                &ToClient::Chat { speaker: Some(speaker.persona.name.clone()), line: line.clone() },
            );
        } else {
            outbox.send(*link, ToClient::Denied(Denial::ChatTooFast));
        }
    }
}

pub(crate) fn obey_leader(
    mut received: MessageReader<ClientMessage>,
    clock: Res<Clock>,
    mut connections: Query<&mut Connection>,
    mut phase: ResMut<ServerPhase>,
    mut next_match: ResMut<NextMatch>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) {
    for ClientMessage { link, from, message } in received.read() {
        let (ToServer::LeaderCommand(command), Ok(mut connection)) = (message, connections.get_mut(*link)) else {
            continue;
        };
        if roster.leader != Some(*from) {
            continue;
        }
        if !connection.leader_commands.spend(1.0, clock.now()) {
            outbox.send(*link, ToClient::Denied(Denial::CommandTooFast));
            continue;
        }
        let humans = roster.humans();
        phase.end_result(&mut next_match, humans);
        let result = match command {
            _ if phase.current().is_some() => Err(Denial::MatchIsOn),
            LeaderCommand::Map(name) => next_match.pick_map(name, humans).map_err(unplayable),
            LeaderCommand::Rules(name) => next_match.pick_rules(name).map_err(unplayable),
            LeaderCommand::Players(players) => next_match.pick_players(*players),
            LeaderCommand::Skill(skill) => {
                next_match.skill = *skill;
                Ok(())
            }
            LeaderCommand::Kick(id) if id == from => Err(Denial::SelfKick),
            LeaderCommand::Kick(id) => {
                outbox.dismiss(&mut roster, *id, Dismissal::Kicked);
                Ok(())
            }
            LeaderCommand::CountDown(is_on) => phase.count_down(*is_on),
        };
        if let Err(denial) = result {
            outbox.send(*link, ToClient::Denied(denial));
        }
    }
}

fn unplayable(cause: String) -> Denial {
    warn!("a leader's pick is refused: {}", printable(&cause));
    Denial::Unplayable
}

pub(crate) fn pass_to_match(
    mut received: MessageReader<ClientMessage>,
    roster: Res<Roster>,
    mut phase: ResMut<ServerPhase>,
) {
    for ClientMessage { from, message, .. } in received.read() {
        let (Some(running), Some(_)) = (phase.current_mut(), roster.get(*from)) else { continue };
        match message {
            ToServer::SkipToResult if roster.leader == Some(*from) => running.skipping |= running.only_bots_are_alive(),
            ToServer::Duelled(level) => running.note_duel(*from, *level),
            ToServer::Say(speech) => running.say(*from, speech.clone()),
            _ => {}
        }
    }
}
