//! Hiding spots: the hider crouches in them, and the Cursed One feels about in them.

use glam::Vec2;
use witch_sim::{Item, Me, Sighting, View};

use super::is_curse_near;
use crate::{Bot, goal::Goal};

/// She goes no farther than this to hide.
const NEAR_M: f32 = 40.0;
/// She hides no nearer than this to where she has just seen someone.
const UNSEEN_M: f32 = 10.0;
/// She ducks into a spot this near when she is chased.
const BOLT_M: f32 = 7.0;
/// A spot that she has left or searched is not worth another visit for this long.
const VISITED_S: f32 = 40.0;
/// How far the Cursed One goes out of her way to search a spot: along the scent, and in any other direction.
const ALONG_SCENT_M: f32 = 14.0;
const ASIDE_M: f32 = 6.0;

impl Bot {
    pub(super) fn hide(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let (here, now) = (me.body.pose.at, self.memory.now);
        if !is_curse_near(view) {
            return None;
        }
        if let Goal::Hide { at } = self.goal {
            if me.hidden {
                self.finds.hiding_places.visit(now, |place| place == at);
            }
            return Some(self.goal);
        }
        // A potion in sight is worth a moment in the open.
        let is_short = me.body.inventory.find(Item::Potion).is_none();
        if let Some(errand) = self.fetch(me, UNSEEN_M).filter(|_| is_short) {
            return Some(errand);
        }
        let is_unseen = |at: Vec2| self.memory.glimpses(5.0).all(|witch| witch.pose.at.distance(at) > UNSEEN_M);
        let is_fit = |at: Vec2| here.distance(at) < NEAR_M && is_unseen(at);
        self.finds.hiding_places.nearest(here, VISITED_S, now, is_fit).map(|at| Goal::Hide { at })
    }

    /// A spot close by to duck into, while a wall hides it and her from her pursuer.
    pub(super) fn bolt_hole(&self, me: &Me, pursuer: &Sighting) -> Option<Vec2> {
        let (here, there) = (me.body.pose.at, pursuer.pose.at);
        if self.memory.glimpse(pursuer.seat, 0.5).is_some() || self.map.has_clear_line(there, here) {
            return None;
        }
        let is_fit = |at: Vec2| {
            here.distance(at) < BOLT_M && there.distance(at) > UNSEEN_M && !self.map.has_clear_line(there, at)
        };
        self.finds.hiding_places.nearest(here, VISITED_S, self.memory.now, is_fit)
    }

    /// The next spot to walk into. Whoever is in it is touched, and so found.
    pub(super) fn spot_to_search(&mut self, me: &Me) -> Option<Vec2> {
        let (here, now, scent) = (me.body.pose.at, self.memory.now, me.scent.map(Vec2::from_angle));
        let bound_for = self.bound_for();
        let is_worth_it = |spot: Vec2| {
            let (direction, distance) = (spot - here).normalize_and_length();
            let is_on_scent = scent.is_some_and(|scent| scent.dot(direction) > 0.8);
            distance < if is_on_scent { ALONG_SCENT_M } else { ASIDE_M } || Some(spot) == bound_for
        };
        loop {
            let spot = self.finds.hiding_places.nearest(here, VISITED_S, now, is_worth_it)?;
            if here.distance(spot) > 2.0 * self.rules.body_radius_m && self.map.connects(here, spot) {
                return Some(spot);
            }
            self.finds.hiding_places.visit(now, |place| place == spot);
        }
    }
}
