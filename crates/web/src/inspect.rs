//! With `#inspect` in the link, the page is told what each frame shows, so that a test can find a button by its words.
//! That is no more than the player sees.

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext};
use serde_json::json;
use witch_client::{Screen, drawn_words};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, publish.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

fn publish(screen: Screen, frame: Res<FrameCount>, output: Single<&EguiFullOutput, With<PrimaryEguiContext>>) {
    let words = output.0.iter().flat_map(drawn_words);
    let words = Vec::from_iter(words.map(|(text, place)| json!({ "text": text, "at": place.center().to_array() })));
    crate::page::inspect(&json!({ "frame": frame.0, "screen": screen.name(), "words": words }).to_string());
}
