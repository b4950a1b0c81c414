//! What one player may know at one tick. The wire and the bots are fed from this and nothing else.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_map::Map;

use crate::{Action, Body, Cause, Gait, Pose, Rules, Seat, SeatSet};

/// Whose view it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Viewer {
    /// A player. Once she is out she is a ghost, and sees everything.
    Seat(Seat, Margin),
    /// Someone who is not in the match.
    Public,
    Everything,
}

/// How much wider than the rules say a player's sight is made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Margin {
    /// On each side of the cone.
    pub degrees: f32,
    pub metres: f32,
}

impl Margin {
    pub const NONE: Self = Self { degrees: 0.0, metres: 0.0 };
    /// A client predicts ahead of what it is sent, so it is sent a little more and clips that back.
    pub const WIRE: Self = Self { degrees: 15.0, metres: 1.0 };

    /// Whether a point is in the cone or the ring, with a clear line to it.
    pub fn sees(self, eye: Pose, point: Vec2, map: &Map, rules: &Rules) -> bool {
        let distance = eye.at.distance(point) - self.metres;
        let in_cone = || distance <= rules.cone_m && eye.has_ahead(point, rules.cone_deg + 2.0 * self.degrees);
        (distance <= rules.ring_m || in_cone()) && map.has_clear_line(eye.at, point)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    pub public: Public,
    /// Her own witch, while she lives.
    pub me: Option<Me>,
    /// The other witches in sight.
    pub witches: Vec<Sighting>,
    /// The potions in sight.
    pub potions: Vec<Vec2>,
    /// Told only to a viewer who sees everything.
    pub cursed: Option<Seat>,
    /// What she noticed in this tick.
    pub notices: Vec<Notice>,
}

impl View {
    /// Drops what the wire's margin added, and what she has since turned away from.
    pub fn clip(&mut self, map: &Map, rules: &Rules) {
        if let Some(me) = self.me {
            let covered = |point| Margin::NONE.sees(me.body.pose, point, map, rules);
            self.witches.retain(|witch| covered(witch.pose.at));
            self.potions.retain(|&at| covered(at));
        }
    }
}

/// What everyone knows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Public {
    pub phase: Phase,
    /// Counted from 1. A round is an intermission and the survival period after it.
    pub round: u32,
    pub ticks_left: u32,
    pub alive: SeatSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Intermission,
    Survival,
    Over { winner: Seat },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Me {
    pub seat: Seat,
    pub body: Body,
    pub health: f32,
    /// How long until her bleeding kills her.
    pub bleed_ticks: Option<u32>,
    /// The rough direction of the nearest player when the scent last came, as an angle.
    pub scent: Option<f32>,
}

/// What can be told about a witch by looking at her.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sighting {
    pub seat: Seat,
    pub pose: Pose,
    pub gait: Gait,
    pub crouching: bool,
    pub action: Action,
}

impl Sighting {
    pub fn of(seat: Seat, body: &Body) -> Self {
        Self { seat, pose: body.pose, gait: body.gait, crouching: body.crouching, action: body.action }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    CurseFell {
        on_you: bool,
    },
    /// A blow that she gave, took or saw. A party to it who is out of her sight has no name.
    Blow {
        striker: Option<Seat>,
        target: Option<Seat>,
        impact: Impact,
    },
    /// Only a viewer who sees everything is told how.
    Out {
        seat: Seat,
        how: Option<Fall>,
    },
    /// The match is over, and all is told.
    Recap(Vec<Fall>),
}

/// How a blow looks. A wound looks the same whichever of the two is cursed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impact {
    Shove,
    Parry,
    Wound,
    Backlash,
}

/// How one round ended.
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
        let names = self.by.iter().map(|&seat| name(seat)).collect::<Vec<_>>().join(" and ");
        let (was, by) = if self.player == self.cursed { ("was cursed, and ", "by") } else { ("", "by the cursed") };
        match self.cause {
            Cause::Backstab => format!("{was}was backstabbed {by} {names}"),
            Cause::Pincer => format!("{was}fell to a pincer {by} {names}"),
            Cause::Blow => format!("{was}was struck down {by} {names}"),
            Cause::Bleed => format!("{was}bled out from a blow {by} {names}"),
            Cause::Timeout => format!("{was}ran out of time"),
        }
    }
}
