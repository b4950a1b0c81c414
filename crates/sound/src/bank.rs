//! Every sound, worked out to samples.

use std::{
    collections::BTreeMap,
    pin::Pin,
    task::{Context, Poll, Waker},
};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::Deserialize;
use witch_files::{Format, Source, Version};
use witch_map::format::Biome;

use crate::{Cue, Tension, samples, score::Score, voice::Voice};

/// Steps are heard so often that each surface has several takes.
const TAKES_OF_A_STEP: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    peak: f32,
    voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    #[serde(default)]
    version: Version,
    cues: BTreeMap<Cue, Recipe>,
}

impl Format for Effects {
    const KIND: &'static str = "sounds";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ambience {
    #[serde(default)]
    version: Version,
    loop_s: f32,
    biomes: BTreeMap<Biome, Recipe>,
}

impl Format for Ambience {
    const KIND: &'static str = "ambience";

    fn version(&self) -> Version {
        self.version
    }
}

/// The samples of one channel.
pub(crate) struct Track(Vec<i16>);

impl Track {
    fn scaled_to(peak: f32, samples: &[f32]) -> Self {
        let loudest = samples.iter().fold(f32::MIN_POSITIVE, |loudest, sample| loudest.max(sample.abs()));
        Self(samples.iter().map(|sample| (sample / loudest * peak * f32::from(i16::MAX)) as i16).collect())
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// A sample from -1 to 1, and 0 past the end.
    pub fn at(&self, index: usize) -> f32 {
        self.0.get(index).map_or(0.0, |&sample| f32::from(sample) / f32::from(i16::MAX))
    }
}

pub struct Bank {
    pub(crate) takes: BTreeMap<Cue, Vec<Track>>,
    pub(crate) ambience: BTreeMap<Biome, Track>,
    pub(crate) music: BTreeMap<Tension, Track>,
}

impl Bank {
    /// Synthesis takes about a second, and gives the same samples every time.
    pub fn synthesise() -> Self {
        let mut synthesis = Synthesis::default();
        loop {
            if let Some(bank) = synthesis.step() {
                return bank;
            }
        }
    }
}

/// A bank that is being made.
pub struct Synthesis(Pin<Box<dyn Future<Output = Bank>>>);

impl Default for Synthesis {
    fn default() -> Self {
        Self(Box::pin(render_all()))
    }
}

impl Synthesis {
    /// Renders one note. The last step gives the bank, and none may follow it.
    pub fn step(&mut self) -> Option<Bank> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(bank) => Some(bank),
            Poll::Pending => None,
        }
    }
}

async fn render_all() -> Bank {
    let effects: Effects = Source::parse_builtin("assets/sounds/effects.ron");
    let ambience: Ambience = Source::parse_builtin("assets/sounds/ambience.ron");
    let score: Score = Source::parse_builtin("assets/sounds/music.ron");
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    let mut bank = Bank { takes: BTreeMap::new(), ambience: BTreeMap::new(), music: BTreeMap::new() };
    for (&cue, recipe) in &effects.cues {
        let length_s = recipe.voices.iter().map(Voice::length_s).fold(0.0, f32::max);
        for _ in 0..if matches!(cue, Cue::Step(_)) { TAKES_OF_A_STEP } else { 1 } {
            bank.takes.entry(cue).or_default().push(render(recipe, length_s, random).await);
        }
    }
    for (&biome, recipe) in &ambience.biomes {
        bank.ambience.insert(biome, render(recipe, ambience.loop_s, random).await);
    }
    for (&tension, layer) in &score.layers {
        bank.music.insert(tension, Track::scaled_to(layer.peak, &score.render(layer, random).await));
    }
    bank
}

async fn render(recipe: &Recipe, length_s: f32, random: &mut ChaCha8Rng) -> Track {
    let mut track = vec![0.0; samples(length_s) + 1];
    for voice in &recipe.voices {
        voice.render(&mut track, 0.0, 1.0, 1.0, random).await;
    }
    Track::scaled_to(recipe.peak, &track)
}
