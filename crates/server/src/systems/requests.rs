//! What clients ask for, and who may. Each system here takes the kinds of [`ToServer`] that concern its data.

use bevy::prelude::*;
use lightyear::prelude::MessageReceiver;

use witch_net::clock::Clock;
use witch_protocol::{
    lobby::{GuestId, Persona, ROBES},
    messages::{Denial, Dismissal, ToClient, ToServer},
};

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Connection, Moderation, Roster, ServerPhase, names},
    transport::{AdmissionState, Shared},
};

/// A message that has passed its connection's rate limit, and is not the speech of someone muted.
#[derive(Message)]
pub(crate) struct ClientMessage {
    pub link: Entity,
    pub from: GuestId,
    pub message: ToServer,
}

pub(crate) fn receive(
    clock: Res<Clock>,
    moderation: Res<Moderation>,
    mut connections: Query<(Entity, &mut Connection, &mut MessageReceiver<ToServer>)>,
    mut roster: ResMut<Roster>,
    mut received: MessageWriter<ClientMessage>,
    mut outbox: Outbox,
) {
    for (link, mut connection, mut receiver) in &mut connections {
        for message in receiver.receive() {
            if !connection.messages.spend(1.0, clock.now()) {
                outbox.dismiss(&mut roster, connection.id, Dismissal::Misbehaved);
                continue;
            }
            roster.leader_was_active |= roster.leader == Some(connection.id);
            let is_muted = roster.get(connection.id).is_some_and(|it| moderation.is_muted(it.auth.person, clock.now()));
            if is_muted && matches!(message, ToServer::Chat(_) | ToServer::Say(_)) {
                outbox.send(link, ToClient::Denied(Denial::Muted));
            } else {
                received.write(ClientMessage { link, from: connection.id, message });
            }
        }
    }
}

pub(crate) fn update_members(
    mut received: MessageReader<ClientMessage>,
    phase: Res<ServerPhase>,
    admission: Res<Shared<AdmissionState>>,
    mut roster: ResMut<Roster>,
) {
    for ClientMessage { from, message, .. } in received.read() {
        let Some(member) = roster.get_mut(*from) else { continue };
        match message {
            ToServer::Loaded(hash) => member.loaded = Some(*hash),
            ToServer::Ready(ready) => member.ready = *ready,
            ToServer::SetPersona(wanted) if !phase.is_playing(*from) => {
                set_persona(&mut roster, *from, wanted, &admission)
            }
            _ => {}
        }
    }
}

fn set_persona(roster: &mut Roster, id: GuestId, wanted: &Persona, admission: &AdmissionState) {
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
    admission.remember(member.identity());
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

pub(crate) fn pass_to_match(
    config: Res<Config>,
    mut received: MessageReader<ClientMessage>,
    roster: Res<Roster>,
    mut phase: ResMut<ServerPhase>,
) {
    for ClientMessage { from, message, .. } in received.read() {
        let (Some(running), Some(_)) = (phase.current_mut(), roster.get(*from)) else { continue };
        match message {
            ToServer::SkipToResult if roster.leader == Some(*from) => running.skipping |= running.only_bots_are_alive(),
            ToServer::Pause(is_paused) => running.is_paused = *is_paused && config.can_pause && roster.humans() == 1,
            ToServer::Familiar(deed) => running.act_as_familiar(*from, *deed),
            ToServer::Duelled(level) => running.note_duel(*from, *level),
            ToServer::Say(speech) => running.say(*from, speech.clone()),
            _ => {}
        }
    }
}
