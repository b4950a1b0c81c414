//! The music as notes. `assets/sounds/music.ron` explains the fields.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use serde::Deserialize;
use witch_files::{Flaw, Format, Version};

use crate::{Tension, samples, voice::Voice};

const REST: &str = ".";
const BAR_LINE: &str = "|";
/// The music comes back twice, softly, after these many beats.
const ECHOES: [(f32, f32); 2] = [(0.75, 0.22), (1.5, 0.1)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    #[serde(default)]
    version: Version,
    beat_s: f32,
    beats: f32,
    instruments: BTreeMap<String, Vec<Voice>>,
    pub layers: BTreeMap<Tension, Layer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub peak: f32,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: String,
    gain: f32,
    step_beats: f32,
    notes: String,
}

impl Part {
    fn steps(&self) -> impl Iterator<Item = &str> + Clone {
        self.notes.split_whitespace().filter(|&step| step != BAR_LINE)
    }
}

/// The frequency in hertz of a note such as `a4`, `c#5` or `bb3`.
fn frequency(note: &str) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
    let (letter, sign) = name.split_at_checked(1)?;
    let semitone =
        "c.d.ef.g.a.b".find(letter)? as f32 + (["b", "", "#"].iter().position(|&own| own == sign)? as f32 - 1.0);
    Some(440.0 * (octave.parse::<f32>().ok()? - 4.0 + (semitone - 9.0) / 12.0).exp2())
}

fn notes(step: &str) -> impl Iterator<Item = &str> {
    step.split('+').filter(|&note| note != REST)
}

impl Format for Score {
    const KIND: &'static str = "music";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        for part in self.layers.values().flat_map(|layer| &layer.parts) {
            let fault = if !self.instruments.contains_key(&part.instrument) {
                "there is no such instrument".to_owned()
            } else if let Some(note) = part.steps().flat_map(notes).find(|note| frequency(note).is_none()) {
                format!("`{note}` is not a note")
            } else if self.beats % (part.steps().count() as f32 * part.step_beats) != 0.0 {
                "its length does not divide the piece's".to_owned()
            } else {
                continue;
            };
            return Err(Flaw::in_field("layers", format!("in the part of `{}`, {fault}", part.instrument)));
        }
        Ok(())
    }
}

impl Score {
    /// The samples of one layer. Every layer is the same length, so they stay in time.
    pub async fn render(&self, layer: &Layer, random: &mut ChaCha8Rng) -> Vec<f32> {
        let mut track = vec![0.0; samples(self.beats * self.beat_s)];
        for part in &layer.parts {
            for (index, step) in part.steps().cycle().take((self.beats / part.step_beats) as usize).enumerate() {
                let start_s = index as f32 * part.step_beats * self.beat_s;
                for hz in notes(step).filter_map(frequency) {
                    for voice in &self.instruments[&part.instrument] {
                        voice.render(&mut track, start_s, hz, part.gain, random).await;
                    }
                }
            }
        }
        let dry = track.clone();
        for (beats, gain) in ECHOES {
            let earlier = dry.iter().cycle().skip(dry.len() - samples(beats * self.beat_s));
            for (sample, earlier) in track.iter_mut().zip(earlier) {
                *sample += earlier * gain;
            }
        }
        track
    }
}
