//! What the game and the audio threads share.

use std::{
    sync::{Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
    time::Duration,
};

use rodio::cpal::{self, traits::DeviceTrait};

use crate::{
    audio::output::Mixing,
    core::{DeviceStatus, WantedDevices},
};

/// How often a thread looks at what the game wants.
pub(super) const POLL: Duration = Duration::from_millis(100);
/// How often the devices are looked up. One that has been still for this long has been unplugged.
pub(super) const CHECK_EVERY: Duration = Duration::from_secs(2);
/// About 20 ms. A device holds two of these, and each adds to the delay of a voice.
pub(super) const PERIOD_FRAMES: u32 = 1024;

pub(super) struct Shared {
    /// There is none once the game has ended.
    pub wanted: Mutex<Option<WantedDevices>>,
    pub status: Mutex<DeviceStatus>,
    pub mixing: Mutex<Mixing>,
    /// While the microphone is open, its echo canceller is sent all that is played.
    pub to_microphone: Mutex<Option<SyncSender<Sound>>>,
    /// The microphone's, for the game to take.
    pub samples: Mutex<Vec<f32>>,
}

/// On one channel, so that they keep their order.
pub(super) enum Sound {
    Played(Vec<[f32; 2]>),
    Captured(Vec<f32>),
}

impl Shared {
    pub fn new(mixing: Mixing) -> Self {
        Self {
            wanted: Mutex::new(Some(WantedDevices::default())),
            status: Mutex::default(),
            mixing: Mutex::new(mixing),
            to_microphone: Mutex::default(),
            samples: Mutex::default(),
        }
    }

    pub fn wanted(&self) -> Option<WantedDevices> {
        lock(&self.wanted).clone()
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn id_of(device: &cpal::Device) -> Option<String> {
    device.id().ok().map(|id| id.to_string())
}

/// A device that has gone may fail again as fast as it is asked.
pub(super) fn pause_after(_: cpal::StreamError) {
    std::thread::sleep(Duration::from_millis(5));
}

/// Closing waits for the last read or write, which a device that has gone may never finish.
pub(super) fn close(stream: impl Send + 'static) {
    _ = std::thread::Builder::new().spawn(move || drop(stream));
}
