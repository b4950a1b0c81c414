//! A page has one thread, so its first frames each make a part of the sounds, and each later one mixes what will be
//! played until the next.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use witch_sound::Synthesis;

use witch_voice::{RATE, RATES, Resampler};

use super::output::{Devices, Mixing};
use crate::core::{Browser, DeviceStatus, Options, WantedDevices};

/// The share of a frame that synthesis may take, and the most after a long one.
const SHARE: f32 = 0.35;
const LONGEST: Duration = Duration::from_millis(80);

struct Playback {
    synthesis: Option<Synthesis>,

    mixing: Mixing,
}

/// The browser cancels echo and noise, and sets the gain.
struct PageDevices {
    page: Option<Arc<dyn Browser>>,
    /// With the rate that it is for.
    resampler: Option<(u32, Resampler)>,
}

impl Devices for PageDevices {
    fn want(&mut self, wanted: WantedDevices) {
        if let Some(page) = &self.page {
            page.want_devices(&wanted);
        }
    }

    fn status(&self) -> DeviceStatus {
        self.page.as_ref().map(|page| page.device_status()).unwrap_or_default()
    }

    fn take_samples(&mut self) -> Vec<f32> {
        let captured = self.page.as_ref().map(|page| page.take_microphone_samples());
        let Some((samples, rate)) = captured.filter(|(_, rate)| RATES.contains(rate)) else { return Vec::new() };
        self.resampler.take_if(|(made_for, _)| *made_for != rate);
        self.resampler.get_or_insert_with(|| (rate, Resampler::new(rate, RATE))).1.convert(&samples)
    }
}

pub(super) fn open(app: &mut App, mixing: Mixing) -> Box<dyn Devices> {
    app.insert_non_send(Playback { synthesis: Some(Synthesis::default()), mixing })
        .add_systems(Last, (synthesise, queue).chain());
    Box::new(PageDevices { page: app.world().resource::<Options>().browser.clone(), resampler: None })
}

fn synthesise(time: Res<Time<Real>>, mut playback: NonSendMut<Playback>) {
    let until = Instant::now() + time.delta().mul_f32(SHARE).min(LONGEST);
    while let Some(synthesis) = playback.synthesis.as_mut().filter(|_| Instant::now() < until) {
        if let Some(bank) = synthesis.step() {
            playback.mixing.load(|| bank);
            playback.synthesis = None;
        }
    }
}

fn queue(options: Res<Options>, mut playback: NonSendMut<Playback>) {
    let Some(browser) = options.browser.as_ref() else { return };
    let mut block = vec![[0.0; 2]; browser.wanted_audio_frames()];
    if block.is_empty() {
        return;
    }
    if !playback.mixing.has_played {
        playback.mixing.begin();
    }
    playback.mixing.fill(&mut block);
    browser.queue_audio(&block);
}
