//! Where a spoken voice seems to come from. The rules know only that a witch talks, and never hold the sound.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Rules, Seat};

const BEARINGS: u8 = 8;

/// How far the voices of the living carry in a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VoiceReach {
    Earshot,
    Everywhere,
}

/// All that a listener is told of who is talking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoiceSource {
    Seen(Seat),
    Unseen(RoughPlace),
    /// Someone out of sight, where voices carry everywhere.
    Anywhere,
    Ghost(Seat),
}

/// A place as heard from the listener's. An exact one, fifty times a second, would track a hidden witch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoughPlace {
    /// In eighths of a turn, clockwise from east.
    pub bearing: u8,
    pub distance: Distance,
    /// A wall, a tall prop or a shut door stands between.
    pub is_muffled: bool,
}

/// A third of the way that a voice carries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Distance {
    Near,
    Middle,
    Far,
}

impl Distance {
    pub(crate) fn of(offset: Vec2, rules: &Rules) -> Self {
        match 3.0 * offset.length() / rules.voice_m {
            ..1.0 => Self::Near,
            ..2.0 => Self::Middle,
            _ => Self::Far,
        }
    }
}

impl RoughPlace {
    pub(crate) fn of(offset: Vec2, is_muffled: bool, rules: &Rules) -> Self {
        let eighths = (offset.to_angle() / TAU * f32::from(BEARINGS)).round();
        Self { bearing: eighths.rem_euclid(BEARINGS.into()) as u8, distance: Distance::of(offset, rules), is_muffled }
    }

    /// From the listener to the middle of where the speaker may be.
    pub fn offset(self, rules: &Rules) -> Vec2 {
        let share = (f32::from(self.distance as u8) + 0.5) / 3.0;
        Vec2::from_angle(TAU * f32::from(self.bearing) / f32::from(BEARINGS)) * share * rules.voice_m
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeardVoice {
    pub source: VoiceSource,
    /// It decides whom the listener hears when too many talk at once.
    pub distance: Distance,
}
