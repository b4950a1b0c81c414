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
        (Self(sender), Mixing { commands, mixer: None, voices: default(), mood: default(), has_played: false })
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
    mood: Mood,
    /// Set whenever a device takes a block.
    pub has_played: bool,
}

impl Mixing {
    /// Until it has a bank it plays only voices. Only the first call asks for one.
    pub fn load(&mut self, bank: impl FnOnce() -> Bank) {
        self.mixer.get_or_insert_with(|| Mixer::new(Arc::new(bank())));
    }

    /// Call this when there is a device. What was to be heard before is over.
    pub fn begin(&mut self) {
        self.commands.try_iter().for_each(drop);
    }

    pub fn fill(&mut self, block: &mut [[f32; 2]]) {
        for command in self.commands.try_iter() {
            match (command, &mut self.mixer) {
                (MixerCommand::Play(cue, placement), Some(mixer)) => mixer.play(cue, placement),
                (MixerCommand::Play(..), None) => {}
                (MixerCommand::Set(mood), _) => self.mood = mood,
                (MixerCommand::Voice(frame, position), _) => self.voices.receive(frame, position),
            }
        }
        self.voices.fill(block);
        let gain = self.mood.volumes.gain(self.mood.volumes.voices);
        for sample in block.as_flattened_mut() {
            *sample *= gain;
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.mood = self.mood;
            mixer.add_to(block);
        }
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
