//! One endless stereo stream, which the mixer fills on the audio device's own thread.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, mpsc::Receiver},
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};
use witch_sound::{Cue, Mixer, Mood, Placement, RATE};

/// Commands are taken after every 8 ms of sound.
const BLOCK_FRAMES: usize = 256;

pub(super) enum MixerCommand {
    Play(Cue, Placement),
    Set(Mood),
}

/// What goes on from one device to the next.
pub(super) struct Mixing {
    pub commands: Receiver<MixerCommand>,
    pub mixer: Option<Mixer>,
    /// Set whenever a device takes a block.
    pub has_played: bool,
}

pub(super) struct Stream {
    mixing: Arc<Mutex<Mixing>>,
    block: [[f32; 2]; BLOCK_FRAMES],
    /// How many of the block's samples have been handed out.
    next_sample: usize,
}

impl Stream {
    pub fn of(mixing: Arc<Mutex<Mixing>>) -> Self {
        Self { mixing, block: [[0.0; 2]; BLOCK_FRAMES], next_sample: 0 }
    }

    fn refill(&mut self) {
        let Ok(mut mixing) = self.mixing.lock() else { return };
        let Mixing { commands, mixer: Some(mixer), has_played } = &mut *mixing else { return };
        for command in commands.try_iter() {
            match command {
                MixerCommand::Play(cue, placement) => mixer.play(cue, placement),
                MixerCommand::Set(mood) => mixer.mood = mood,
            }
        }
        mixer.fill(&mut self.block);
        *has_played = true;
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next_sample == 0 {
            self.refill();
        }
        let sample = self.block.as_flattened()[self.next_sample];
        self.next_sample = (self.next_sample + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
