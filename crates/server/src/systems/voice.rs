//! Passes voices on, undecoded. In a match the rules say who hears whom, and what each is told of the speaker.

use bevy::prelude::*;
use lightyear::prelude::*;
use rand::seq::SliceRandom;
use witch_net::{clock::Clock, registry::Unreliable};
use witch_protocol::{
    lobby::GuestId,
    messages::{ToClient, ToServer},
    voice::{HeardFrame, Speaker, SpokenFrame},
};
use witch_sim::{Distance, MAX_PLAYERS, VoiceReach};

use super::requests::ClientMessage;
use crate::{
    outbox::Outbox,
    state::{Connection, Moderation, NextMatch, Roster, SentState, ServerPhase, VoiceInput, VoiceOutput},
};

pub(crate) fn take_mutes(mut received: MessageReader<ClientMessage>, mut outputs: Query<&mut VoiceOutput>) {
    for ClientMessage { link, message, .. } in received.read() {
        if let (ToServer::MuteVoices(guests), Ok(mut output)) = (message, outputs.get_mut(*link)) {
            output.muted = guests.iter().copied().take(MAX_PLAYERS).collect();
        }
    }
}

pub(crate) fn relay(
    clock: Res<Clock>,
    roster: Res<Roster>,
    moderation: Res<Moderation>,
    next_match: Res<NextMatch>,
    mut phase: ResMut<ServerPhase>,
    mut speakers: Query<(Entity, &Connection, &mut VoiceInput, Option<&mut MessageReceiver<SpokenFrame>>)>,
    mut listeners: Query<(&Connection, &SentState, &mut VoiceOutput, &mut MessageSender<HeardFrame>)>,
    mut outbox: Outbox,
) {
    let now = clock.now();
    let mut spoken: Vec<(GuestId, Vec<SpokenFrame>)> = Vec::new();
    for (link, connection, mut input, receiver) in &mut speakers {
        let is_muted = roster.get(connection.id).is_none_or(|member| moderation.is_muted(member.auth.person, now));
        if input.sent_muted.replace(is_muted) != Some(is_muted) {
            outbox.send(link, ToClient::Muted(is_muted));
        }
        let Some(mut receiver) = receiver else { continue };
        let frames = Vec::from_iter(receiver.receive().filter(|frame| !is_muted && input.admit(frame, now)));
        if !frames.is_empty() {
            spoken.push((connection.id, frames));
        }
    }
    let Some(reach) = next_match.voice.reach().filter(|_| !spoken.is_empty()) else { return };
    // The order of joining must decide nothing: not the order of frames, nor who is heard when too many talk.
    spoken.shuffle(&mut rand::rng());

    for (connection, sent, mut output, mut sender) in &mut listeners {
        let wanted = spoken.iter().filter(|(from, _)| *from != connection.id && !output.muted.contains(from));
        let audible = wanted
            .filter_map(|(from, frames)| Some((*from, frames, hearing(&phase, connection.id, sent, *from, reach)?)));
        let mut audible = Vec::from_iter(audible);
        audible.sort_by_key(|&(.., (_, distance))| distance);
        for (from, frames, heard) in audible {
            for frame in frames.iter().filter_map(|frame| output.forward(from, frame, heard, now)) {
                sender.send::<Unreliable>(frame);
            }
        }
    }
    if let Some(running) = phase.current_mut().filter(|_| reach == VoiceReach::Earshot) {
        for (from, _) in &spoken {
            if let Some(seat) = running.seat_of(*from) {
                running.game.talk(seat);
            }
        }
    }
}

/// What the listener is told of the speaker. Those who wait for a match and those who play it never hear each other.
fn hearing(
    phase: &ServerPhase,
    listener: GuestId,
    sent: &SentState,
    speaker: GuestId,
    reach: VoiceReach,
) -> Option<(Speaker, Distance)> {
    if !phase.is_playing(speaker) {
        return (!phase.is_playing(listener)).then_some((Speaker::Guest(speaker), Distance::Near));
    }
    let running = phase.undecided().filter(|running| sent.follows(running.number))?;
    let voice = running.game.voice_heard_by(running.viewer(listener), running.seat_of(speaker)?, reach)?;
    Some((Speaker::Player(voice.source), voice.distance))
}
