//! One endless stereo stream, which the mixer fills on the audio device's own thread.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
    tasks::Task,
};
use witch_net::task::{self, Crashed};
use witch_sound::{Bank, Cue, Mixer, Mood, Placement, RATE};

/// Commands are taken after every 8 ms of sound.
const BLOCK_FRAMES: usize = 256;
/// With no device nothing takes commands, so those beyond this many are dropped.
const MAX_WAITING_COMMANDS: usize = 256;

pub(super) fn plugin(app: &mut App) {
    let (commands, taken) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
    app.add_audio_source::<Output>().insert_resource(AudioOutput(commands));
    let output = app.world_mut().resource_mut::<Assets<Output>>().add(Output(Mutex::new(Some(taken))));
    app.world_mut().spawn(AudioPlayer(output));
}

enum MixerCommand {
    Play(Cue, Placement),
    Set(Mood),
}

#[derive(Resource)]
pub(super) struct AudioOutput(SyncSender<MixerCommand>);

impl AudioOutput {
    pub fn play(&self, cue: Cue, placement: Placement) {
        _ = self.0.try_send(MixerCommand::Play(cue, placement));
    }

    pub fn set(&self, mood: Mood) {
        _ = self.0.try_send(MixerCommand::Set(mood));
    }
}

#[derive(Asset, TypePath)]
struct Output(Mutex<Option<Receiver<MixerCommand>>>);

impl Decodable for Output {
    type Decoder = Stream;

    /// Bevy calls this only where there is a device, so nothing is synthesised elsewhere.
    fn decoder(&self) -> Stream {
        Stream {
            commands: self.0.lock().ok().and_then(|mut commands| commands.take()),
            synthesis: Some(task::compute(Bank::synthesise)),
            mixer: None,
            block: [[0.0; 2]; BLOCK_FRAMES],
            next_sample: 0,
        }
    }
}

struct Stream {
    commands: Option<Receiver<MixerCommand>>,
    /// The stream is silent until this has finished.
    synthesis: Option<Task<Result<Bank, Crashed>>>,
    mixer: Option<Mixer>,
    block: [[f32; 2]; BLOCK_FRAMES],
    /// How many of the block's samples have been handed out.
    next_sample: usize,
}

impl Stream {
    fn refill(&mut self) {
        if let Some(Ok(bank)) = task::take_finished(&mut self.synthesis) {
            self.mixer = Some(Mixer::new(Arc::new(bank)));
        }
        for command in self.commands.iter().flat_map(Receiver::try_iter) {
            match (&mut self.mixer, command) {
                (Some(mixer), MixerCommand::Play(cue, placement)) => mixer.play(cue, placement),
                (Some(mixer), MixerCommand::Set(mood)) => mixer.mood = mood,
                (None, _) => {}
            }
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.fill(&mut self.block);
        }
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
