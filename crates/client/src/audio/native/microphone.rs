//! Keeps the microphone open while the game wants it, and cleans what it hears.

use std::{
    error::Error,
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
    time::Instant,
};

use bevy::prelude::*;
use rodio::cpal::{
    self, BufferSize, FromSample, SampleFormat, SizedSample, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use witch_voice::{Processor, RATE, RATES, to_mono};

use super::shared::{CHECK_EVERY, PERIOD_FRAMES, POLL, Shared, Sound, close, id_of, lock, pause_after};
use crate::core::MicrophoneState;

/// Over a second of what is played and captured.
const MAX_WAITING_SOUNDS: usize = 256;
/// What the game has not taken after a second is too old to send.
const MAX_WAITING_SAMPLES: usize = RATE as usize;

pub(super) fn run(shared: &Arc<Shared>) {
    while let Some(wanted) = shared.wanted() {
        if wanted.is_microphone_open {
            keep_open(shared, wanted.microphone.as_deref());
        }
        set_state(shared, MicrophoneState::Closed);
        std::thread::sleep(POLL);
    }
}

fn set_state(shared: &Shared, state: MicrophoneState) -> bool {
    std::mem::replace(&mut lock(&shared.status).microphone, state) != state
}

/// A chosen microphone that has gone is waited for. No other takes its place, since that might hear the whole room.
fn find(chosen: Option<&str>) -> Option<cpal::Device> {
    let host = cpal::default_host();
    chosen.map_or_else(|| host.default_input_device(), |id| host.device_by_id(&id.parse().ok()?))
}

/// Returns when the game wants it closed, or wants another.
fn keep_open(shared: &Shared, chosen: Option<&str>) {
    let is_wanted = || shared.wanted().is_some_and(|it| it.is_microphone_open && it.microphone.as_deref() == chosen);
    let mut failure = MicrophoneState::Missing;
    set_state(shared, MicrophoneState::Opening);
    while is_wanted() {
        let (sender, sounds) = mpsc::sync_channel(MAX_WAITING_SOUNDS);
        let device = find(chosen);
        match device.as_ref().ok_or("there is none".into()).and_then(|device| open(device, &sender)) {
            Ok((stream, rate)) => {
                *lock(&shared.to_microphone) = Some(sender);
                let is_same =
                    || chosen.is_some() || find(None).as_ref().and_then(id_of) == device.as_ref().and_then(id_of);
                let has_stopped = listen(shared, &sounds, rate, is_wanted, is_same);
                *lock(&shared.to_microphone) = None;
                close(stream);
                if has_stopped {
                    failure = MicrophoneState::Unplugged;
                    if set_state(shared, failure) {
                        warn!("the microphone has stopped");
                    }
                }
            }
            Err(cause) => {
                if set_state(shared, failure) {
                    warn!("cannot open the microphone: {cause}");
                }
                let failed_at = Instant::now();
                while failed_at.elapsed() < CHECK_EVERY && is_wanted() {
                    std::thread::sleep(POLL);
                }
            }
        }
    }
}

/// Returns whether it ended because the device gave no more.
fn listen(
    shared: &Shared,
    sounds: &Receiver<Sound>,
    rate: u32,
    is_wanted: impl Fn() -> bool,
    is_same_device: impl Fn() -> bool,
) -> bool {
    let mut processor = Processor::new(rate);
    let opened_at = Instant::now();
    let mut captured_at = opened_at;
    let mut checked_at = opened_at;
    let mut has_sounded = false;
    while is_wanted() {
        match sounds.recv_timeout(POLL) {
            Ok(Sound::Played(mix)) => processor.note_played(&mix),
            Ok(Sound::Captured(samples)) => {
                captured_at = Instant::now();
                has_sounded |= samples.iter().any(|&sample| sample != 0.0);
                let is_silent = !has_sounded && opened_at.elapsed() > 2 * CHECK_EVERY;
                if set_state(shared, if is_silent { MicrophoneState::Silent } else { MicrophoneState::Open })
                    && !is_silent
                {
                    info!("the microphone is open");
                }
                let clean = processor.process(&samples);
                let mut waiting = lock(&shared.samples);
                waiting.extend(clean);
                let too_old = waiting.len().saturating_sub(MAX_WAITING_SAMPLES);
                waiting.drain(..too_old);
            }
            Err(_) => {}
        }
        if captured_at.elapsed() > CHECK_EVERY {
            return true;
        }
        if checked_at.elapsed() > CHECK_EVERY {
            checked_at = Instant::now();
            if !is_same_device() {
                break;
            }
        }
    }
    false
}

/// Returns the stream and its rate.
fn open(device: &cpal::Device, sounds: &SyncSender<Sound>) -> Result<(cpal::Stream, u32), Box<dyn Error>> {
    let usual = device.default_input_config()?;
    if !RATES.contains(&usual.sample_rate()) {
        return Err(format!("it gives {} samples a second", usual.sample_rate()).into());
    }
    let build = match usual.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::U8 => build::<u8>,
        _ => build::<i16>,
    };
    let with = |buffer_size| build(device, &StreamConfig { buffer_size, ..usual.config() }, sounds.clone());
    let stream = with(BufferSize::Fixed(PERIOD_FRAMES)).or_else(|_| with(BufferSize::Default))?;
    stream.play()?;
    Ok((stream, usual.sample_rate()))
}

fn build<T: SizedSample>(
    device: &cpal::Device,
    config: &StreamConfig,
    sounds: SyncSender<Sound>,
) -> Result<cpal::Stream, cpal::BuildStreamError>
where
    f32: FromSample<T>,
{
    let channels = config.channels.into();
    let capture = move |samples: &[T], _: &cpal::InputCallbackInfo| {
        let samples = Vec::from_iter(samples.iter().map(|&sample| f32::from_sample_(sample)));
        _ = sounds.try_send(Sound::Captured(to_mono(&samples, channels)));
    };
    device.build_input_stream(config, capture, pause_after, None)
}
