//! The match log. It tells everything, so it is for after the match; players get a [`crate::View`].

use serde::{Deserialize, Serialize};

use crate::{Item, Seat, Trick};

/// An event, and the tick that it happened in.
#[derive(Debug, Clone, PartialEq)]
pub struct Logged {
    pub tick: u32,
    pub event: Event,
}

impl Logged {
    /// The event as a line of the log file, in the match of that number.
    pub fn line(&self, match_number: u32) -> impl Serialize {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(rename = "match")]
            match_number: u32,
            t: f64,
            #[serde(flatten)]
            event: &'a Event,
        }
        let milliseconds = (f64::from(self.tick) * 1000.0 / f64::from(crate::TICKS_PER_S)).round();
        Line { match_number, t: milliseconds / 1000.0, event: &self.event }
    }
}

/// People script against these names: add to them, and change none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Start { players: usize, seed: u64, version: &'static str, map: String, throwables: usize, potions: usize },
    Intermission { round: u32, seconds: f32 },
    Curse { round: u32, player: Seat, survival_s: f32 },
    Blow { player: Seat, target: Option<Seat>, result: BlowResult },
    Pickup { player: Seat, item: Item, potions: usize },
    Use { player: Seat, item: Item },
    Out { player: Seat, by: Vec<Seat>, cause: Cause },
    End { winner: Seat },
    Crystal { at: [f32; 2] },
    Tend { player: Seat },
    Summons { player: Seat },
    Mist { areas: usize },
    Trick { player: Seat, trick: Trick },
}

impl Event {
    pub(crate) fn begins_phase(&self) -> bool {
        matches!(self, Self::Intermission { .. } | Self::Curse { .. } | Self::End { .. })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BlowResult {
    Pincer,
    Backstab,
    Parry,
    /// Any other blow by the Cursed One.
    Bleed,
    /// Any other blow on the Cursed One or, with friendly fire, between innocents.
    Wound,
    Backlash,
    /// A blow in the truce.
    Shove,
    /// It struck the bars of a cage.
    Cage,
    /// A wall, a door or a teleport came between.
    Blocked,
    Miss,
}

/// When several would kill her in one tick, the first of these is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Pincer,
    Backstab,
    Bleed,
    Blow,
    Item,
    Timeout,
}
