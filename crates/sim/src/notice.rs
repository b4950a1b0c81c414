//! What a player notices once, in the tick that it happens.

use serde::{Deserialize, Serialize};
use witch_map::format::Surface;

use crate::{Fall, Place, Rules, Seat, Speech};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    CurseFell {
        on_you: bool,
    },
    /// A blow or a rock that she gave, took or saw. A party to it who is out of her sight has no name.
    Blow {
        striker: Option<Seat>,
        target: Option<Seat>,
        impact: Impact,
    },
    Heard {
        sound: Sound,
        own: bool,
    },
    Said(Said),
    /// She has said too much too fast, and nobody heard the last of it.
    Hushed,
    /// Footprints that she has not seen before, and those of her finding that are no longer there.
    Tracks {
        found: Vec<Footprint>,
        gone: Vec<Place>,
    },
    /// Only a viewer who sees everything is told how.
    Out {
        seat: Seat,
        how: Option<Fall>,
    },
    Carried(CarriedBy),
    /// The match is over, and all is told.
    Recap(Vec<Fall>),
}

/// What has moved a witch against her will.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CarriedBy {
    /// It closed on her, and put her down at its edge.
    Mist,
    /// It summoned her.
    Crystal,
}

/// How a blow looks. A wound looks the same whichever of the two is cursed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impact {
    Shove,
    Parry,
    Wound,
    Backlash,
    Rock,
}

/// A sound that was heard. It tells where it was made, and not by whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sound {
    pub at: Place,
    pub noise: Noise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Noise {
    Step(Tread, Surface),
    Blow,
    Door,
    Books,
    /// A rock lands.
    Thud,
    /// An exploding egg lands.
    Blast,
    /// A slime egg lands.
    Splat,
    /// A cage rises, or is struck.
    Clang,
    /// Where someone leaves by teleport, and where she arrives.
    Teleport,
    /// Someone tends a crystal.
    Hum,
    /// Someone out of sight talks aloud. Its place is only as exact as a [`crate::RoughPlace`].
    Voice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tread {
    Sneak,
    Walk,
    Run,
}

impl Noise {
    /// How far the noise carries, through walls too.
    pub fn range_m(self, rules: &Rules) -> f32 {
        match self {
            Self::Step(tread, surface) => {
                let pace = match tread {
                    Tread::Sneak => rules.sneak_heard_m,
                    Tread::Walk => rules.walk_heard_m,
                    Tread::Run => rules.run_heard_m,
                };
                pace * rules.loudness(surface)
            }
            Self::Blow => rules.blow_heard_m,
            Self::Door => rules.door_heard_m,
            Self::Hum => rules.tend_heard_m,
            Self::Voice => rules.voice_m,
            Self::Splat | Self::Clang => rules.landing_heard_m,
            Self::Books | Self::Thud | Self::Blast | Self::Teleport => rules.crash_heard_m,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Said {
    /// A ghost's voice comes from nowhere.
    pub at: Option<Place>,
    pub speech: Speech,
    /// Whom "it's her" is said of.
    pub about: Option<Seat>,
    /// A voice from out of sight has no name.
    pub speaker: Option<Seat>,
}

/// A footprint as a witch finds it. It does not tell whose it is, unless it is her own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Footprint {
    pub at: Place,
    /// Which way it points, in 256ths of a turn.
    pub heading: u8,
    /// It was newly made when she found it.
    pub fresh: bool,
    pub own: bool,
}

impl Footprint {
    pub fn direction(self) -> glam::Vec2 {
        glam::Vec2::from_angle(f32::from(self.heading) / 256.0 * std::f32::consts::TAU)
    }
}
