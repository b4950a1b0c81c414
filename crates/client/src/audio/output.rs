//! The way from the systems to the mixer.

use std::sync::{
    Arc,
    mpsc::{self, Receiver, SyncSender},
};

use bevy::prelude::*;
use witch_sound::{Bank, Cue, Mixer, Mood, Placement};

/// With no device nothing takes commands, so those beyond this many are dropped.
const MAX_WAITING_COMMANDS: usize = 256;

enum MixerCommand {
    Play(Cue, Placement),
    Set(Mood),
}

#[derive(Resource)]
pub(super) struct AudioOutput(SyncSender<MixerCommand>);

impl AudioOutput {
    pub fn open() -> (Self, Mixing) {
        let (sender, commands) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
        (Self(sender), Mixing { commands, mixer: None, has_played: false })
    }

    pub fn play(&self, cue: Cue, placement: Placement) {
        _ = self.0.try_send(MixerCommand::Play(cue, placement));
    }

    pub fn set(&self, mood: Mood) {
        _ = self.0.try_send(MixerCommand::Set(mood));
    }
}

/// What goes on from one device to the next.
pub(super) struct Mixing {
    commands: Receiver<MixerCommand>,
    mixer: Option<Mixer>,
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
            }
        }
        mixer.fill(block);
        self.has_played = true;
    }
}
