//! What a witch can see from where she stands.

use std::f32::consts::PI;

use glam::Vec2;
use witch_map::{DOOR_WIDTH_M, Door};

use crate::{Body, Spell, Surroundings};

/// A line to a door ends this far in front of it, or the door would hide itself.
const DOOR_FACE_M: f32 = 0.15;

/// How much wider than the rules say a player's sight is made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Margin {
    /// On each side of the cone.
    pub degrees: f32,
    pub metres: f32,
    /// The ring gets less, or a modified client would see a backstab coming before it is in reach.
    pub ring_metres: f32,
}

impl Margin {
    pub const NONE: Self = Self { degrees: 0.0, metres: 0.0, ring_metres: 0.0 };
    /// A client predicts ahead of what it is sent, so it is sent a little more and clips that back.
    pub const WIRE: Self = Self { degrees: 15.0, metres: 1.0, ring_metres: 0.3 };
}

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    around: Surroundings<'a>,
    eye: Vec2,
    forward: Vec2,
    cone_cos: f32,
    ring_m: f32,
    margin_m: f32,
    /// Nothing is seen beyond this, lit or not.
    limit_m: f32,
}

impl<'a> Sight<'a> {
    pub fn new(body: &Body, margin: Margin, around: Surroundings<'a>) -> Self {
        let half_cone = (around.rules.cone_deg / 2.0 + margin.degrees).to_radians();
        Self {
            around,
            eye: body.pose.at,
            forward: body.pose.forward(),
            cone_cos: if half_cone < PI { half_cone.cos() } else { -2.0 },
            ring_m: body.ring_m(around.rules) + margin.ring_metres,
            margin_m: margin.metres,
            limit_m: f32::INFINITY,
        }
    }

    /// All round the witch whom she backs, and no farther.
    pub fn of_familiar(eye: Vec2, around: Surroundings<'a>) -> Self {
        let range = around.rules.familiar_sight_m;
        Self { around, eye, forward: Vec2::X, cone_cos: -2.0, ring_m: range, margin_m: 0.0, limit_m: range }
    }

    /// Whether she would see a player or an item there.
    pub fn sees(&self, point: Vec2) -> bool {
        self.sees_given(point, || self.around.is_lit(point))
    }

    /// Like [`Self::sees`], but the caller says whether the point is lit, since the fire may be out of sight.
    pub(crate) fn sees_given(&self, point: Vec2, is_lit: impl FnOnce() -> bool) -> bool {
        let rules = self.around.rules;
        (self.covers(point, rules.cone_m) || self.is_within(point, rules.lit_sight_m) && is_lit())
            && self.around.has_clear_line(self.eye, point)
    }

    pub(crate) fn sees_footprint(&self, point: Vec2) -> bool {
        let rules = self.around.rules;
        self.covers(point, rules.footprint_sight_m.min(rules.cone_m)) && self.around.has_clear_line(self.eye, point)
    }

    /// Fixtures are large, so she makes them out all round, and feels those that she could next bump into.
    pub(crate) fn knows_of(&self, point: Vec2) -> bool {
        let rules = self.around.rules;
        self.is_within(point, rules.fixture_feel_m)
            || self.is_within(point, rules.lit_sight_m.max(rules.cone_m)) && self.around.has_clear_line(self.eye, point)
    }

    pub(crate) fn knows_of_door(&self, door: Door) -> bool {
        let rules = self.around.rules;
        if !self.is_within(door.at, rules.lit_sight_m.max(rules.cone_m).max(rules.fixture_feel_m) + DOOR_WIDTH_M) {
            return false;
        }
        let face = door.across.perp() * DOOR_FACE_M.copysign(door.across.perp_dot(self.eye - door.at));
        [0.0, -0.6, 0.6].into_iter().any(|along| self.knows_of(door.at + face + door.across * along))
    }

    pub(crate) fn knows_of_spell(&self, spell: Spell) -> bool {
        let at = spell.at.metres();
        let radius = spell.radius(self.around.rules);

        self.knows_of(at) || self.knows_of(at.move_towards(self.eye, radius))
    }

    /// Whether a point is in the ring, or in the cone and no farther than `range`.
    fn covers(&self, point: Vec2, range: f32) -> bool {
        let offset = point - self.eye;
        offset.length_squared() <= self.ring_m.powi(2)
            || self.is_within(point, range) && offset.dot(self.forward) >= self.cone_cos * offset.length()
    }

    fn is_within(&self, point: Vec2, range: f32) -> bool {
        self.eye.distance_squared(point) <= (range.min(self.limit_m) + self.margin_m).powi(2)
    }
}
