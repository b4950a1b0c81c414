//! What stays in one place but changes in a match: doors, books, the spells that items leave, the fallen, crystals and the mist.
//!
//! Whatever would move a body differently is stamped with the tick in which it takes hold, a little
//! after it is announced. So a client has heard of it before its prediction gets that far.

use serde::{Deserialize, Serialize};
use witch_map::Map;

use crate::{Place, RoundLayout, Rules, Seat};

/// The last so many who fell still lie there.
pub const MAX_BODIES: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fixtures {
    pub doors: Vec<DoorState>,
    pub book_stacks: Vec<BookStack>,
    pub spells: Vec<Spell>,
    /// Oldest first, and at most [`MAX_BODIES`].
    pub bodies: Vec<FallenBody>,
    /// It changes once a round, so on the wire it travels apart.
    #[serde(skip)]
    pub layout: RoundLayout,
}

impl Fixtures {
    /// Whether every door and stack is one of the map's. Those from a socket or a file may not be.
    pub fn fit(&self, map: &Map) -> bool {
        self.layout.fits(map)
            && self.bodies.len() <= MAX_BODIES
            && self.bodies.iter().all(|body| body.at.metres().cmple(map.size()).all())
            && self.doors.iter().all(|door| door.index < map.contents().doors.len())
            && self.book_stacks.iter().all(|stack| stack.index < map.contents().book_stacks.len())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoorState {
    /// The index among the map's doors.
    pub index: usize,
    /// How it stands, or will when it has swung.
    pub open: bool,
    /// The tick in which its swing ends. A door at rest does not tell when it was last used.
    pub swings_until: Option<u32>,
}

impl DoorState {
    pub(crate) fn swing(&mut self, tick: u32, rules: &Rules) {
        self.open = !self.open;
        self.swings_until = Some(tick + crate::ticks(rules.door_swing_s).max(1));
    }

    pub fn is_shut(self, tick: u32) -> bool {
        self.open == self.swings_until.is_some_and(|until| tick < until)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookStack {
    /// The index among the map's stacks.
    pub index: usize,
    pub toppled: bool,
}

/// It tells who fell there, and not how. It stops nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FallenBody {
    pub seat: Seat,
    pub at: Place,
}

/// What a thrown item leaves where it lands. It does not tell who threw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub kind: SpellKind,
    pub at: Place,
    /// The first tick in which it holds, and the first in which it is gone.
    pub from: u32,
    pub until: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpellKind {
    Fire,
    Slime,
    Cage {
        health: u32,
    },
    /// Someone is about to arrive by teleport.
    Portal,
}

impl Spell {
    pub fn holds(self, tick: u32) -> bool {
        (self.from..self.until).contains(&tick)
    }

    pub fn is_cage(self) -> bool {
        matches!(self.kind, SpellKind::Cage { .. })
    }

    pub fn radius(self, rules: &Rules) -> f32 {
        match self.kind {
            SpellKind::Fire => rules.fire_radius_m,
            SpellKind::Slime => rules.slime_radius_m,
            SpellKind::Cage { .. } => rules.cage_across_m / 2.0,
            SpellKind::Portal => 2.0 * rules.body_radius_m,
        }
    }
}
