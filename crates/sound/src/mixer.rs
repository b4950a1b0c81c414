//! Places sounds left and right, and mixes them with the ambience and the music.
//! The mixer does its own panning because Bevy's spatial audio swaps the sides of distant sounds.

use std::{f32::consts::FRAC_PI_4, sync::Arc};

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_map::format::Biome;

use crate::{Bank, Cue, RATE, bank::Track, samples};

const MAX_SOUNDS: usize = 32;
/// A sound nearer than this is drawn towards the middle, so that one at the listener's feet has no side.
const NEAR_M: f32 = 3.0;
/// Nothing is in one ear alone.
const WIDEST_PAN: f32 = 0.8;
/// What is left of a sound at the end of its range.
const FAINTEST: f32 = 0.2;
/// How long a layer or a biome takes to come in, and to go.
const FADE_S: [f32; 2] = [0.8, 2.5];
/// The right ear hears the music this much later, which widens it.
const MUSIC_SPREAD_S: f32 = 0.011;
/// The mix is bent from here, so that it never passes the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

/// The music has the layers of its own tension and of all below it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Tension {
    #[default]
    Alone,
    InView,
    CrouchedNear,
    RunningNear,
}

impl Tension {
    pub const ALL: [Self; 4] = [Self::Alone, Self::InView, Self::CrouchedNear, Self::RunningNear];
    const NEAR_M: f32 = 10.0;

    /// `nearest_m` is the distance to the nearest witch whom the player sees.
    pub fn of(nearest_m: Option<f32>, is_crouched: bool, is_running: bool) -> Self {
        match nearest_m {
            None => Self::Alone,
            Some(..Self::NEAR_M) if is_running => Self::RunningNear,
            Some(..Self::NEAR_M) if is_crouched => Self::CrouchedNear,
            Some(_) => Self::InView,
        }
    }
}

/// Each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
    pub voices: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.9, effects: 1.0, ambience: 0.8, music: 0.7, voices: 1.0 }
    }
}

impl Volumes {
    /// Squared, so that half sounds like about half.
    pub fn gain(&self, volume: f32) -> f32 {
        (self.master * volume).powi(2)
    }
}

/// What goes on until it is changed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Mood {
    pub tension: Option<Tension>,
    pub biome: Option<Biome>,
    pub volumes: Volumes,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    /// From -1 for left to 1 for right.
    pub pan: f32,
    pub gain: f32,
}

impl Placement {
    pub const CENTRE: Self = Self { pan: 0.0, gain: 1.0 };

    /// Left and right.
    pub fn gains(self) -> [f32; 2] {
        let (right, left) = ((self.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        [left * self.gain, right * self.gain]
    }

    /// Places a sound that carries `range_m`, at an `offset` east and south of the listener. The camera
    /// looks north, so east is right whichever way the player's witch faces.
    pub fn at(offset: Vec2, range_m: f32) -> Self {
        let near = 1.0 - (offset.length() / range_m.max(0.1)).min(1.0);
        Self {
            pan: WIDEST_PAN * offset.x / offset.length().max(NEAR_M),
            gain: FAINTEST + (1.0 - FAINTEST) * near * near,
        }
    }
}

struct PlayingSound {
    cue: Cue,
    take: usize,
    position: usize,
    /// Left and right.
    gains: [f32; 2],
}

pub struct Mixer {
    bank: Arc<Bank>,
    pub mood: Mood,
    playing: Vec<PlayingSound>,
    played: usize,
    /// Samples since the mixer began, which keeps the layers in time.
    position: usize,
    layers: [f32; Tension::ALL.len()],
    biomes: [f32; Biome::ALL.len()],
}

impl Mixer {
    pub fn new(bank: Arc<Bank>) -> Self {
        Self {
            bank,
            mood: Mood::default(),
            playing: Vec::new(),
            played: 0,
            position: 0,
            layers: [0.0; Tension::ALL.len()],
            biomes: [0.0; Biome::ALL.len()],
        }
    }

    /// Starts a short sound. When too many are playing, the oldest makes room.
    pub fn play(&mut self, cue: Cue, Placement { pan, gain }: Placement) {
        let Some(takes) = self.bank.takes.get(&cue).filter(|_| pan.is_finite() && gain.is_finite()) else { return };
        if self.playing.len() == MAX_SOUNDS {
            self.playing.remove(0);
        }
        self.played += 1;

        self.playing.push(PlayingSound {
            cue,
            take: self.played % takes.len(),
            position: 0,
            gains: Placement { pan, gain }.gains(),
        });
    }

    /// Whether any short sound has yet to end.
    pub fn is_sounding(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Mixes the next samples into `out`, each left and right.
    pub fn fill(&mut self, out: &mut [[f32; 2]]) {
        out.fill([0.0; 2]);
        self.add_to(out);
    }

    /// The same, over what is in `out` already.
    pub fn add_to(&mut self, out: &mut [[f32; 2]]) {
        let bank = &self.bank;
        let Mood { tension, biome, volumes } = self.mood;
        for sound in &mut self.playing {
            let track = &bank.takes[&sound.cue][sound.take];
            let gain = volumes.gain(volumes.effects);
            for (frame, index) in out.iter_mut().zip(sound.position..) {
                let sample = track.at(index) * gain;
                *frame = [frame[0] + sample * sound.gains[0], frame[1] + sample * sound.gains[1]];
            }
            sound.position += out.len();
        }
        self.playing.retain(|sound| sound.position < bank.takes[&sound.cue][sound.take].length());
        for (&own, track) in &bank.music {
            let fading_loop = FadingLoop {
                track,
                gain: volumes.gain(volumes.music),
                right_ahead: track.length() - samples(MUSIC_SPREAD_S),
            };
            fading_loop.add(out, self.position, &mut self.layers[own as usize], Some(own) <= tension);
        }
        for (&own, track) in &bank.ambience {
            // Each ear hears its own half of the loop, so the ambience is all round the listener.
            let fading_loop =
                FadingLoop { track, gain: volumes.gain(volumes.ambience), right_ahead: track.length() / 2 };
            fading_loop.add(out, self.position, &mut self.biomes[own as usize], Some(own) == biome);
        }
        self.position += out.len();
        for sample in out.as_flattened_mut() {
            *sample = limit(*sample);
        }
    }
}

/// A loop that fades in and out.
struct FadingLoop<'a> {
    track: &'a Track,
    gain: f32,
    right_ahead: usize,
}

impl FadingLoop<'_> {
    fn add(&self, out: &mut [[f32; 2]], position: usize, level: &mut f32, is_wanted: bool) {
        if !is_wanted && *level == 0.0 {
            return;
        }
        let change = if is_wanted { FADE_S[0] } else { -FADE_S[1] }.recip() / RATE as f32;
        for (frame, index) in out.iter_mut().zip(position..) {
            *level = (*level + change).clamp(0.0, 1.0);
            for (sample, index) in frame.iter_mut().zip([index, index + self.right_ahead]) {
                *sample += self.track.at(index % self.track.length()) * *level * self.gain;
            }
        }
    }
}

fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    let room = CEILING - KNEE;
    if over > 0.0 { (KNEE + room * over / (room + over)).copysign(sample) } else { sample }
}
