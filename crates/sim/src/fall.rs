use serde::{Deserialize, Serialize};

use crate::{Cause, Seat};

/// How one player went out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    pub round: u32,
    pub tick: u32,
    pub cursed: Seat,
    pub player: Seat,
    pub by: Vec<Seat>,
    pub cause: Cause,
}

impl Fall {
    /// Whether `seat` was the Cursed One, and this her victim.
    pub fn is_catch_by(&self, seat: Seat) -> bool {
        seat == self.cursed && seat != self.player && self.by.contains(&seat)
    }

    /// Whether the Cursed One fell here, and `seat` had a hand in it.
    pub fn is_slaying_by(&self, seat: Seat) -> bool {
        self.player == self.cursed && seat != self.player && self.by.contains(&seat)
    }

    /// How she fell, to follow her name: "was backstabbed by the cursed Hazel".
    pub fn describe(&self, name: impl Fn(Seat) -> String) -> String {
        let killer = |&seat: &Seat| match seat {
            _ if seat == self.player => "herself".to_owned(),
            _ if seat == self.cursed => format!("the cursed {}", name(seat)),
            _ => name(seat),
        };
        let by = self.by.iter().map(killer).collect::<Vec<_>>().join(" and ");
        let cursed = if self.player == self.cursed { "was cursed, and " } else { "" };
        match self.cause {
            Cause::Backstab => format!("{cursed}was backstabbed by {by}"),
            Cause::Pincer => format!("{cursed}fell to a pincer by {by}"),
            Cause::Blow => format!("{cursed}was struck down by {by}"),
            Cause::Bleed => format!("{cursed}bled out from a blow by {by}"),
            Cause::Item => format!("{cursed}fell to an item thrown by {by}"),
            Cause::Timeout => format!("{cursed}ran out of time"),
        }
    }
}
