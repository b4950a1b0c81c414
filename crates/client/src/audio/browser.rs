//! A page has one thread, so each frame mixes the sound that will be played until the next.

use bevy::prelude::*;

use super::output::Mixing;
use crate::core::Options;

pub(super) fn play(app: &mut App, mixing: Mixing) {
    app.insert_non_send(mixing).add_systems(Last, queue);
}

fn queue(options: Res<Options>, mut mixing: NonSendMut<Mixing>) {
    let Some(browser) = &options.browser else { return };
    let mut block = vec![[0.0; 2]; browser.wanted_audio_frames()];
    if block.is_empty() {
        return;
    }
    if !mixing.has_played {
        mixing.begin();
    }
    mixing.fill(&mut block);
    browser.queue_audio(&block);
}
