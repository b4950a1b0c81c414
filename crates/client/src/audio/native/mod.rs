//! The system's audio devices. Opening one can take seconds, so the speakers and the microphone each have a thread.

mod microphone;
mod shared;
mod speakers;
mod stream;

use std::sync::Arc;

use bevy::prelude::*;

use self::shared::{Shared, lock};
use super::output::{Devices, Mixing};
use crate::core::{DeviceStatus, WantedDevices};

/// The threads end when this is dropped.
struct NativeDevices(Arc<Shared>);

pub(super) fn open(_: &mut App, mixing: Mixing) -> Box<dyn Devices> {
    let shared = Arc::new(Shared::new(mixing));
    for (name, run) in [("speakers", speakers::run as fn(&Arc<Shared>)), ("microphone", microphone::run)] {
        let shared = shared.clone();
        let work = move || {
            // Where there is no audio device, ALSA would fill the terminal with complaints.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            run(&shared);
        };
        if let Err(error) = std::thread::Builder::new().name(name.into()).spawn(work) {
            warn!("there will be no {name}: {error}");
        }
    }
    Box::new(NativeDevices(shared))
}

impl Devices for NativeDevices {
    fn want(&mut self, wanted: WantedDevices) {
        *lock(&self.0.wanted) = Some(wanted);
    }

    fn status(&self) -> DeviceStatus {
        lock(&self.0.status).clone()
    }

    fn take_samples(&mut self) -> Vec<f32> {
        std::mem::take(&mut lock(&self.0.samples))
    }
}

impl Drop for NativeDevices {
    fn drop(&mut self) {
        *lock(&self.0.wanted) = None;
    }
}
