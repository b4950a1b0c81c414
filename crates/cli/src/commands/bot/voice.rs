//! A bot's mouth and ears: `--say` and `--hear`.

use std::{sync::Arc, time::Instant};

use bevy::prelude::*;
use witch_net::client::{Perception, Session, Stage};
use witch_protocol::voice::{HeardFrame, VoiceRule};
use witch_voice::{
    Gate, Position, RATE, Transmitter, VoiceMixer,
    wav::{Recording, WavError},
};

/// How many samples at that rate have come due since `began`, beyond the `done`.
fn due(began: Instant, rate: u32, done: usize) -> usize {
    ((began.elapsed().as_secs_f64() * f64::from(rate)) as usize).saturating_sub(done)
}

pub struct Speech {
    samples: Arc<[f32]>,
    began: Option<Instant>,
    said: usize,
    transmitter: Transmitter,
}

impl Speech {
    pub fn new(samples: Arc<[f32]>) -> Self {
        Self { samples, began: None, said: 0, transmitter: Transmitter::default() }
    }

    /// It speaks in real time, from when the bot is in the lobby.
    pub fn go_on(&mut self, world: &mut World) {
        if world.resource::<Session>().lobby.me().is_none() {
            return;
        }
        let count = due(*self.began.get_or_insert_with(Instant::now), RATE, self.said);
        let rest = self.samples.get(self.said..).unwrap_or_default();
        let samples = Vec::from_iter(rest.iter().copied().chain(std::iter::repeat(0.0)).take(count));
        self.said += count;
        world.write_message_batch(self.transmitter.push(&samples, Gate::Key { is_held: !rest.is_empty() }));
    }
}

pub struct Listener {
    pub recording: Recording,
    mixer: VoiceMixer,
    began: Option<Instant>,
    written: usize,
}

impl Listener {
    pub fn new(recording: Recording) -> Self {
        Self { recording, mixer: VoiceMixer::default(), began: None, written: 0 }
    }

    /// It records in real time, silence too.
    pub fn go_on(&mut self, world: &mut World) -> Result<(), WavError> {
        let mut mix =
            vec![[0.0; 2]; due(*self.began.get_or_insert_with(Instant::now), witch_sound::RATE, self.written)];
        self.mixer.fill(&mut mix);
        self.written += mix.len();
        for frame in Vec::from_iter(world.resource_mut::<Messages<HeardFrame>>().drain()) {
            let position = position_of(&frame, world);
            self.mixer.receive(frame, position);
        }
        self.recording.append(&mix)
    }
}

/// A bot has no camera, so as a ghost who sees everything it hears all alike.
fn position_of(frame: &HeardFrame, world: &World) -> Option<Position> {
    let has_places = world.resource::<Session>().lobby.voice == VoiceRule::Proximity;
    let view = world.resource::<Perception>().view.as_ref().filter(|view| has_places && view.is_local());
    let (Some(view), Some(stage)) = (view, world.get_resource::<Stage>()) else { return Some(Position::CENTRE) };
    let place_of = |seat| view.witches.iter().find(|witch| witch.seat == seat).map(|witch| witch.pose.at);
    let ear = view.me.map(|me| me.body.pose.at).or_else(|| place_of(view.familiar.as_ref()?.backs));
    Position::in_earshot(frame.speaker, &stage.rules, |seat| Some(place_of(seat)? - ear?))
}
