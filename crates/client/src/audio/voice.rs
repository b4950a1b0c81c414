//! Sends the player's voice, and plays those of others.

use bevy::prelude::*;
use witch_net::client::{Session, Stage};
use witch_protocol::voice::{HeardFrame, Speaker, SpokenFrame, VoiceRule};

use witch_voice::{Gate, Position, Transmitter, level};

use super::output::{AudioOutput, Devices};
use crate::{
    core::{WantedDevices, settings::Settings},
    view::{Focus, RenderView, VoiceChat},
};

/// The meter is empty at this many decibels under full scale, and empties at this share a second.
const METER_DB: f32 = 60.0;
const METER_FALL_PER_S: f32 = 1.5;

#[derive(Resource)]
pub(super) struct AudioDevices(pub Box<dyn Devices>);

pub(super) fn follow_devices(
    settings: Res<Settings>,
    mut devices: ResMut<AudioDevices>,
    mut voice: ResMut<VoiceChat>,
    mut asked: Local<WantedDevices>,
) {
    let wanted = WantedDevices {
        is_microphone_open: settings.voice.on && (voice.has_audience || voice.is_in_settings),
        microphone: settings.voice.microphone.clone(),
        speakers: settings.voice.speakers.clone(),
        is_listing: voice.is_in_settings,
    };
    if *asked != wanted {
        asked.clone_from(&wanted);
        devices.0.want(wanted);
    }
    voice.devices = devices.0.status();
}

pub(super) fn speak(
    time: Res<Time<Real>>,
    session: Res<Session>,
    audio: Res<AudioOutput>,
    mut devices: ResMut<AudioDevices>,
    mut voice: ResMut<VoiceChat>,
    mut spoken: MessageWriter<SpokenFrame>,
    mut transmitter: Local<Transmitter>,
    mut heard_self: Local<bool>,
) {
    let samples = devices.0.take_samples();
    let loudness = 1.0 + 20.0 * level(&samples).log10() / METER_DB;
    voice.meter = loudness.max(voice.meter - METER_FALL_PER_S * time.delta_secs()).clamp(0.0, 1.0);

    // What was begun as a test must not end on the server.
    let has_switched = std::mem::replace(&mut *heard_self, voice.hears_self) != voice.hears_self;
    let frames = transmitter.push(&samples, if has_switched { Gate::Shut } else { voice.gate });
    let is_heard = transmitter.is_sending() && !voice.hears_self;
    if std::mem::replace(&mut voice.is_heard, is_heard) != is_heard && is_heard {
        debug!("the player begins to be heard");
    }
    if !voice.hears_self {
        spoken.write_batch(frames);
        return;
    }
    for SpokenFrame { utterance, sequence, packet } in frames {
        let speaker = Speaker::Guest(session.lobby.you);
        audio.play_voice(HeardFrame { handle: utterance.into(), sequence, speaker, packet }, Some(Position::CENTRE));
    }
}

pub(super) fn play(
    audio: Res<AudioOutput>,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    mut frames: MessageReader<HeardFrame>,
) {
    let own = shown.me().map(|me| me.body.pose.at).or(shown.backed().map(|witch| witch.pose.at));
    let ear = own.unwrap_or(focus.at.xz());
    let stage = stage.filter(|_| session.lobby.voice == VoiceRule::Proximity);
    for frame in frames.read() {
        let mut position = stage.as_ref().map_or(Some(Position::CENTRE), |stage| {
            Position::in_earshot(frame.speaker, &stage.rules, |seat| Some(shown.witch(seat)?.pose.at - ear))
        });
        if let (Some(position), Some(name)) = (&mut position, session.name_of(frame.speaker)) {
            position.placement.gain *= session.mutes.volume(name);
        }
        audio.play_voice(frame.clone(), position);
    }
}
