//! What one player may know at one tick. The wire and the bots are fed from this and nothing else.

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use witch_map::Map;

use crate::{
    Action, Body, Familiar, Fixtures, Gait, Item, Margin, Notice, Place, Pose, Rules, Seat, SeatSet, Sight,
    Surroundings,
};

/// Whose view it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Viewer {
    /// A player. Once she is out she is a ghost: a familiar, or one who sees everything, or nothing, as the rules say.
    Seat(Seat, Margin),
    /// Someone who is not in the match.
    Public,
    Everything,
}

/// How much of what she may know is worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// Leaves out the items on the ground, the books, the fallen and the doors out of her reach, which are most of the cost.
    Glance,
}

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    /// How many ticks of the match have been played.
    pub tick: u32,
    pub public: Public,
    /// Her own witch, while she lives.
    pub me: Option<Me>,
    /// She is out, and is a familiar.
    pub familiar: Option<Familiar>,
    /// The other witches in sight.
    pub witches: Vec<Sighting>,
    /// The items in sight that lie on the ground, in order of place.
    pub items: Vec<Loot>,
    /// The items in sight that are in the air.
    pub missiles: Vec<Missile>,
    /// The doors, books, spells and fallen that she can make out. Everyone has the crystals and the mist.
    pub fixtures: Fixtures,
    /// Told only to a viewer who sees everything.
    pub cursed: Option<Seat>,
    /// What she noticed in this tick.
    pub notices: Vec<Notice>,
}

impl View {
    /// The map as far as she knows it.
    pub fn surroundings<'a>(&'a self, map: &'a Map, rules: &'a Rules) -> Surroundings<'a> {
        Surroundings { map, rules, fixtures: &self.fixtures, tick: self.tick }
    }

    /// Whether it is seen from one place on the map, by a witch or a familiar.
    pub fn is_local(&self) -> bool {
        self.me.is_some() || self.familiar.is_some()
    }

    /// Drops what the wire's margin added, and what she has since turned away from.
    pub fn clip(&mut self, map: &Map, rules: &Rules) {
        let Some(me) = self.me else { return };
        let around = Surroundings { map, rules, fixtures: &self.fixtures, tick: self.tick };
        let sight = Sight::new(&me.body, Margin::NONE, around);
        self.witches.retain(|witch| sight.sees_given(witch.pose.at, || witch.lit));
        self.items.retain(|loot| sight.sees_given(loot.at.metres(), || loot.lit));
        self.missiles.retain(|missile| sight.sees_given(missile.at.xz(), || missile.lit));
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
    /// Nobody alive can see her.
    pub hidden: bool,
}

/// What can be told about a witch by looking at her.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sighting {
    pub seat: Seat,
    pub pose: Pose,
    pub gait: Gait,
    pub crouching: bool,
    pub action: Action,
    /// A lamp or a fire shows her up.
    pub lit: bool,
}

impl Sighting {
    pub fn of(seat: Seat, body: &Body, lit: bool) -> Self {
        Self { seat, pose: body.pose, gait: body.gait, crouching: body.crouching, action: body.action, lit }
    }

    /// A `share` of the way to where she is `later`, unless that is `jump_m` away or more.
    pub fn towards(self, mut later: impl Iterator<Item = Self>, share: f32, jump_m: f32) -> Self {
        let later = later.find(|later| later.seat == self.seat && later.pose.at.distance(self.pose.at) < jump_m);
        Self { pose: self.pose.lerp(later.unwrap_or(self).pose, share), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Loot {
    pub at: Place,
    pub item: Item,
    pub lit: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Missile {
    pub item: Item,
    /// `(east, above the ground, south)`.
    pub at: Vec3,
    pub lit: bool,
}

impl Missile {
    /// As [`Sighting::towards`]. A missile has no id, which would tie it to its thrower, so it is known by being near.
    pub fn towards(self, mut later: impl Iterator<Item = Self>, share: f32, jump_m: f32) -> Self {
        let later = later.find(|later| later.item == self.item && later.at.distance(self.at) < jump_m);
        Self { at: self.at.lerp(later.unwrap_or(self).at, share), ..self }
    }
}
