//! Keeps the mixer's stream on the system's default device, from a thread of its own.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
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

use super::{output::Mixing, stream::Stream};

/// How often the default device is looked up. One that has asked for no sound in this long has been unplugged.
const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(super) fn play(app: &mut App, mixing: Mixing) {
    let (_keeps_open, closed) = mpsc::channel();
    let thread = std::thread::Builder::new().name("audio device".into()).spawn(move || follow_default(mixing, &closed));
    if let Err(error) = thread {
        warn!("there will be no sound: {error}");
    }
    app.insert_resource(DeviceThread { _keeps_open });
}

/// The thread ends when this is dropped.
#[derive(Resource)]
struct DeviceThread {
    _keeps_open: Sender<()>,
}

fn follow_default(mixing: Mixing, closed: &Receiver<()>) {
    // Where there is no audio device, ALSA would fill the terminal with complaints.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let mixing = Arc::new(Mutex::new(mixing));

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
    // rodio takes the first samples as the stream is added, so the lock is given up before that.
    mixing.lock().ok()?.begin(witch_sound::Bank::synthesise);
    sink.mixer().add(Stream::of(mixing.clone()));
    Some(sink)
}
