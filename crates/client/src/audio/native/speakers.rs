//! Keeps the mixer's stream on the chosen device, or else on the system's default, and lists the devices.

use std::{sync::Arc, time::Instant};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self,
        traits::{DeviceTrait, HostTrait},
    },
};
use witch_files::printable;

use super::{
    shared::{CHECK_EVERY, PERIOD_FRAMES, POLL, Shared, close, id_of, lock, pause_after},
    stream::Stream,
};
use crate::core::{AudioDevice, WantedDevices};

/// ALSA lists its filters, and each card in a dozen forms. These are of no use to a player.
const UNLISTED: &str = "null default hw plughw dmix dsnoop front surround iec958 usbstream lavrate samplerate speex \
                        upmix vdownmix jack oss";

pub(super) fn run(shared: &Arc<Shared>) {
    let mut open: Option<(Option<String>, MixerDeviceSink)> = None;
    let mut last_check: Option<(Instant, WantedDevices)> = None;
    while let Some(wanted) = shared.wanted() {
        let is_due = last_check.as_ref().is_none_or(|(then, _)| then.elapsed() >= CHECK_EVERY);
        if is_due || last_check.as_ref().is_some_and(|(_, before)| *before != wanted) {
            let host = cpal::default_host();
            let chosen = wanted.speakers.as_ref().and_then(|id| host.device_by_id(&id.parse().ok()?));
            let devices = Vec::from_iter(chosen.into_iter().chain(host.default_output_device()));
            let id = devices.first().and_then(id_of);
            let has_stopped = is_due && !std::mem::take(&mut lock(&shared.mixing).has_played);
            if let Some((_, sink)) = open.take_if(|(opened_for, _)| *opened_for != id || has_stopped) {
                info!("the audio device has changed or stopped");
                close(sink);
            }
            if open.is_none() {
                open = devices.into_iter().find_map(|device| play_on(device, shared)).map(|sink| (id, sink));
            }
            if wanted.is_listing {
                let microphones = list(host.input_devices().into_iter().flatten());
                let speakers = list(host.output_devices().into_iter().flatten());
                let mut status = lock(&shared.status);
                status.microphones = microphones;
                status.speakers = speakers;
            }
            last_check = Some((Instant::now(), wanted));
        }
        std::thread::sleep(POLL);
    }
}

fn play_on(device: cpal::Device, shared: &Arc<Shared>) -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_device(device)
        .ok()?
        .with_buffer_size(cpal::BufferSize::Fixed(PERIOD_FRAMES))
        .with_error_callback(pause_after);
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    // rodio takes the first samples as the stream is added, so the lock is given up before that.
    lock(&shared.mixing).load(witch_sound::Bank::synthesise);
    lock(&shared.mixing).begin();
    sink.mixer().add(Stream::of(shared.clone()));
    Some(sink)
}

fn list(devices: impl Iterator<Item = cpal::Device>) -> Vec<AudioDevice> {
    let is_of_use = |id: &str| {
        id.strip_prefix("alsa:").is_none_or(|name| !UNLISTED.split_whitespace().any(|kind| name.starts_with(kind)))
    };
    let describe = |device: cpal::Device| {
        Some(AudioDevice {
            id: id_of(&device).filter(|id| is_of_use(id))?,
            name: printable(device.description().ok()?.name()),
        })
    };
    devices.filter_map(describe).collect()
}
