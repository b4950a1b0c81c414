//! A page has one thread, so its first frames each make a part of the sounds, and each later one mixes what will be
//! played until the next.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use witch_sound::{Bank, Synthesis};

use super::output::Mixing;
use crate::core::Options;

/// The share of a frame that synthesis may take, and the most after a long one.
const SHARE: f32 = 0.35;
const LONGEST: Duration = Duration::from_millis(80);

struct Playback {
    synthesis: Option<Synthesis>,
    /// It waits here for the player's first click.
    bank: Option<Bank>,
    mixing: Mixing,
}

pub(super) fn play(app: &mut App, mixing: Mixing) {
    app.insert_non_send(Playback { synthesis: Some(Synthesis::default()), bank: None, mixing })
        .add_systems(Last, (synthesise, queue).chain());
}

fn synthesise(time: Res<Time<Real>>, mut playback: NonSendMut<Playback>) {
    let until = Instant::now() + time.delta().mul_f32(SHARE).min(LONGEST);
    while let Some(synthesis) = playback.synthesis.as_mut().filter(|_| Instant::now() < until) {
        if let Some(bank) = synthesis.step() {
            playback.bank = Some(bank);
            playback.synthesis = None;
        }
    }
}

fn queue(options: Res<Options>, mut playback: NonSendMut<Playback>) {
    let Some(browser) = options.browser.as_ref().filter(|_| playback.synthesis.is_none()) else { return };
    let mut block = vec![[0.0; 2]; browser.wanted_audio_frames()];
    if block.is_empty() {
        return;
    }
    if let Some(bank) = playback.bank.take() {
        playback.mixing.begin(|| bank);
    }
    playback.mixing.fill(&mut block);
    browser.queue_audio(&block);
}
