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
    /// How she fell, to follow her name: "was backstabbed by the cursed Hazel".
    pub fn describe(&self, name: impl Fn(Seat) -> String) -> String {
        let killer = |&seat: &Seat| match seat {
            _ if seat == self.player => "herself".to_owned(),
            _ if seat == self.cursed => format!("the cursed {}", name(seat)),
            _ => name(seat),
        };
        let by = self.by.iter().map(killer).collect::<Vec<_>>().join(" and ");
        let was = if self.player == self.cursed { "was cursed, and " } else { "" };
        match self.cause {
            Cause::Backstab => format!("{was}was backstabbed by {by}"),
            Cause::Pincer => format!("{was}fell to a pincer by {by}"),
            Cause::Blow => format!("{was}was struck down by {by}"),
            Cause::Bleed => format!("{was}bled out from a blow by {by}"),
            Cause::Item => format!("{was}fell to an item thrown by {by}"),
            Cause::Timeout => format!("{was}ran out of time"),
        }
    }
}
