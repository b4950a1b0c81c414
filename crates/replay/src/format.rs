//! Version 2 of the file:
//!
//! 1. [`MAGIC`], and the version as four bytes, least first;
//! 2. a [`Summary`] as one line of JSON, which is all that a list of replays reads;
//! 3. a gzip stream of [`Record`]s in postcard.
//!
//! Postcard knows fields and variants by their order, so any change to these types is a new version. Version 2 only added
//! variants, at the ends, so one reader serves both.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_sim::Place;

pub(crate) const MAGIC: &[u8] = b"WitchOneReplay";
pub(crate) const VERSION: u32 = 2;
pub const MAX_BYTES: usize = 48 * 1024 * 1024;
pub(crate) const MAX_UNPACKED_BYTES: usize = 96 * 1024 * 1024;
/// Ten frames a second.
pub(crate) const TICKS_PER_FRAME: u32 = 3;
/// Two hours. Of a longer match only the log is whole.
pub(crate) const MAX_TICKS: u32 = 216_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub map: String,
    /// In seat order.
    pub players: Vec<Player>,
    pub winner: u8,
    /// The match's length, at 30 ticks a second.
    pub ticks: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub robe: u8,
    /// 0 druid, 1 pyromancer, 2 seer.
    pub class: u8,
    /// The keys of the player's cosmetics.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attire: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Record<'a> {
    /// A [`Frame`], wrapped so that its size is known before it is read.
    Frame(&'a [u8]),
    /// The last record. The rules and the packed map are RON, and the log is JSON lines.
    End { rules: &'a str, map: &'a str, log: &'a str },
}

/// Centimetres east and south.
pub(crate) type Spot = [i32; 2];

pub(crate) fn spot(metres: Vec2) -> Spot {
    (metres * 100.0).round().as_ivec2().into()
}

pub(crate) fn place(spot: Spot) -> Place {
    (Vec2::from(spot.map(|centimetres| centimetres as f32)) / 100.0).into()
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Frame {
    /// Ticks since the last frame.
    pub after: u8,
    pub round: u32,
    pub phase: Phase,
    /// The tick in which the phase's clock runs out.
    pub until: u32,
    pub cursed: Option<u8>,
    /// All who are alive.
    pub witches: Vec<Witch>,
    /// Each with its height in centimetres.
    pub missiles: Vec<(u8, Spot, u16)>,
    /// This and `fixtures` are `None` when they are as in the last frame.
    pub items: Option<Vec<(u8, Spot)>>,
    pub fixtures: Option<Fixtures>,
    /// Since the last frame.
    pub happenings: Vec<Happening>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Phase {
    Intermission,
    Survival,
    Over,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Witch {
    pub seat: u8,
    /// How far the witch has moved since the last frame. In her first frame, from the map's corner.
    pub moved: Spot,
    /// In 256ths of a turn.
    pub facing: u8,
    pub gait: u8,
    pub crouching: bool,
    pub action: Action,
}

/// What a witch is doing, with the ticks that the action has left.
#[derive(Serialize, Deserialize)]
pub(crate) enum Action {
    Idle,
    Striking(u32),
    Drinking(u32),
    Throwing(u32),
    Stunned(u32),
    Tending,
    Gripping(u32),
    Held(u32),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fixtures {
    /// By index in the map.
    pub open_doors: Vec<usize>,
    pub toppled_books: Vec<usize>,
    pub spells: Vec<Spell>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spell {
    pub kind: SpellKind,
    pub at: Spot,
    pub from: u32,
    pub until: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum SpellKind {
    Fire,
    Slime,
    Cage { health: u32 },
    Portal,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Happening {
    CurseFell,
    Blow {
        striker: Option<u8>,
        target: Option<u8>,
        impact: u8,
    },
    Heard {
        at: Spot,
        noise: Noise,
    },
    Said {
        at: Option<Spot>,
        words: Words,
        about: Option<u8>,
        speaker: Option<u8>,
    },
    Footprint {
        at: Spot,
        heading: u8,
    },
    FootprintGone {
        at: Spot,
    },
    Out {
        round: u32,
        tick: u32,
        cursed: u8,
        player: u8,
        by: Vec<u8>,
        cause: u8,
    },
    /// It holds from this frame on. The areas are indices in the map, and none means all.
    Layout {
        crystals: [Option<Spot>; 2],
        draw_tick: u32,
        clear_in_truce: Option<Vec<u8>>,
        clear_after_draw: Option<Vec<u8>>,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Noise {
    Step { tread: u8, surface: u8 },
    Blow,
    Door,
    Books,
    Thud,
    Blast,
    Splat,
    Clang,
    Teleport,
    Hum,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Words {
    Phrase(u8),
    Line(String),
}
