use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{FamiliarDeed, Phrase};

/// What a player wants to do in one tick. Any value is safe: the rules clamp or ignore nonsense.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    /// Which way to go. A length under 1 is that share of full speed.
    pub heading: Vec2,
    pub pace: Pace,
    /// The angle to turn towards. Without one she keeps her facing.
    pub face: Option<f32>,
    /// What she does in this tick, if she is free to.
    pub deed: Option<Deed>,
    /// She tends a crystal, if she stands by one that is awake and faces it.
    pub tends: bool,
    pub say: Option<Phrase>,
    /// All that counts of a familiar's intent, besides what she says.
    pub familiar_deed: Option<FamiliarDeed>,
    /// How many ticks older than the latest view was the one that the player acted on.
    pub rewind_ticks: u32,
}

impl Intent {
    pub fn to(deed: Deed) -> Self {
        Self { deed: Some(deed), ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Sneak,
    #[default]
    Walk,
    Run,
}

/// An action that a witch begins. Slots count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Strike,
    /// Drinks from whichever slot holds a potion.
    Drink,
    /// Drinks what is in the slot, or throws it along her facing.
    Use {
        slot: u8,
        distance_cm: u16,
    },
    Drop {
        slot: u8,
    },
    /// Opens or shuts the nearest door.
    Door,
}

impl Deed {
    pub fn throw(slot: u8, distance_m: f32) -> Self {
        Self::Use { slot, distance_cm: (distance_m * 100.0).round() as u16 }
    }
}
