//! The way from the systems to the mixer and the devices.

use std::sync::{
    Arc,
    mpsc::{self, Receiver, SyncSender},
};

use bevy::prelude::*;
use witch_protocol::voice::HeardFrame;
use witch_sound::{Bank, Cue, Mixer, Mood, Placement};
use witch_voice::{Position, VoiceMixer};

use crate::core::{DeviceStatus, WantedDevices};

/// With no device nothing takes commands, so those beyond this many are dropped.
const MAX_WAITING_COMMANDS: usize = 256;

enum MixerCommand {
    Play(Cue, Placement),
    Set(Mood),
    Voice(HeardFrame, Option<Position>),
}

#[derive(Resource)]
pub(super) struct AudioOutput(SyncSender<MixerCommand>);

impl AudioOutput {
    pub fn open() -> (Self, Mixing) {
        let (sender, commands) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
        (Self(sender), Mixing { commands, mixer: None, voices: default(), has_played: false })
    }

    pub fn play(&self, cue: Cue, placement: Placement) {
        _ = self.0.try_send(MixerCommand::Play(cue, placement));
    }

    pub fn play_voice(&self, frame: HeardFrame, position: Option<Position>) {
        _ = self.0.try_send(MixerCommand::Voice(frame, position));
    }

    pub fn set(&self, mood: Mood) {
        _ = self.0.try_send(MixerCommand::Set(mood));
    }
}

/// What goes on from one device to the next.
pub(super) struct Mixing {
    commands: Receiver<MixerCommand>,
    mixer: Option<Mixer>,
    voices: VoiceMixer,
    /// Set whenever a device takes a block.
    pub has_played: bool,
}

impl Mixing {
    /// Call this when there is a device. What was to be heard before is over. Only the first call asks for the bank.
    pub fn begin(&mut self, bank: impl FnOnce() -> Bank) {
        self.mixer.get_or_insert_with(|| Mixer::new(Arc::new(bank())));
        self.commands.try_iter().for_each(drop);
    }

    pub fn fill(&mut self, block: &mut [[f32; 2]]) {
        let Some(mixer) = &mut self.mixer else { return };
        for command in self.commands.try_iter() {
            match command {
                MixerCommand::Play(cue, placement) => mixer.play(cue, placement),
                MixerCommand::Set(mood) => mixer.mood = mood,
                MixerCommand::Voice(frame, position) => self.voices.receive(frame, position),
            }
        }
        self.voices.fill(block);
        let volumes = mixer.mood.volumes;
        for sample in block.as_flattened_mut() {
            *sample *= volumes.gain(volumes.voices);
        }
        mixer.add_to(block);
        self.has_played = true;
    }
}

/// The system's audio devices, or the browser's. No call waits.
pub(super) trait Devices: Send + Sync {
    fn want(&mut self, wanted: WantedDevices);
    fn status(&self) -> DeviceStatus;
    /// What the microphone has heard since the last call, cleaned, at [`witch_voice::RATE`].
    fn take_samples(&mut self) -> Vec<f32>;
}
