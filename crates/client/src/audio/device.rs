//! Keeps the mixer's stream on the system's default device, from a thread of its own.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    time::Duration,
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self,
        traits::{DeviceTrait, HostTrait},
    },
};
use witch_sound::{Bank, Cue, Mixer, Mood, Placement};

use super::stream::{MixerCommand, Mixing, Stream};

/// With no device nothing takes commands, so those beyond this many are dropped.
const MAX_WAITING_COMMANDS: usize = 256;
/// How often the default device is looked up. One that has asked for no sound in this long has been unplugged.
const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let (commands, taken) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
    let (_keeps_open, closed) = mpsc::channel();
    let thread = std::thread::Builder::new().name("audio device".into()).spawn(move || follow_default(taken, &closed));
    if let Err(error) = thread {
        warn!("there will be no sound: {error}");
    }
    app.insert_resource(AudioOutput { commands, _keeps_open });
}

#[derive(Resource)]
pub(super) struct AudioOutput {
    commands: SyncSender<MixerCommand>,
    /// The thread ends when this is dropped.
    _keeps_open: Sender<()>,
}

impl AudioOutput {
    pub fn play(&self, cue: Cue, placement: Placement) {
        _ = self.commands.try_send(MixerCommand::Play(cue, placement));
    }

    pub fn set(&self, mood: Mood) {
        _ = self.commands.try_send(MixerCommand::Set(mood));
    }
}

fn follow_default(commands: Receiver<MixerCommand>, closed: &Receiver<()>) {
    // Where there is no audio device, ALSA would fill the terminal with complaints.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let mixing = Arc::new(Mutex::new(Mixing { commands, mixer: None, has_played: false }));

    let mut open: Option<(Option<cpal::DeviceId>, MixerDeviceSink)> = None;
    loop {
        let device = cpal::default_host().default_output_device();
        let id = device.as_ref().and_then(|device| device.id().ok());
        let has_played = mixing.lock().is_ok_and(|mut mixing| std::mem::take(&mut mixing.has_played));
        if let Some((_, sink)) = open.take_if(|(playing_on, _)| *playing_on != id || !has_played) {
            info!("the audio device has changed or stopped");
            // Closing waits for the last write, which a device that has gone may never finish.
            _ = std::thread::Builder::new().spawn(move || drop(sink));
        }
        if open.is_none() {
            open = device.and_then(|device| play_on(device, &mixing)).map(|sink| (id, sink));
        }
        if closed.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

fn play_on(device: cpal::Device, mixing: &Arc<Mutex<Mixing>>) -> Option<MixerDeviceSink> {
    // A device that has gone may fail again as fast as it is asked.
    let builder = DeviceSinkBuilder::from_device(device)
        .ok()?
        .with_error_callback(|_| std::thread::sleep(Duration::from_millis(5)));
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    let mut shared = mixing.lock().ok()?;
    // Nothing is synthesised until there is a device.
    shared.mixer.get_or_insert_with(|| Mixer::new(Arc::new(Bank::synthesise())));
    // What was to be heard while there was none is over.
    shared.commands.try_iter().for_each(drop);
    // rodio takes the first samples as the stream is added, and that needs the lock.
    drop(shared);
    sink.mixer().add(Stream::of(mixing.clone()));
    Some(sink)
}
