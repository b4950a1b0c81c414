//! Hiding spots: the hider crouches in them, and the Cursed One feels about in them.

use glam::Vec2;
use witch_sim::{Item, Me, Sighting, View};

use crate::{Bot, goal::Goal};

impl Bot {
    pub(super) fn hide(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let now = self.memory.now;
        if !self.is_curse_near(view) {
            return None;
        }
        if let Goal::Hide { at } = self.goal {
            if me.hidden {
                self.places.hiding_places.visit(now, |place| place == at);
            }
            return Some(self.goal);
        }
        // A potion in sight is worth a moment in the open.
        let is_short = me.body.inventory.find(Item::Potion).is_none();
        if let Some(detour) = self.fetch(me, self.habits.unseen_m).filter(|_| is_short) {
            return Some(detour);
        }
        let is_unseen =
            |at: Vec2| self.memory.glimpses(5.0).all(|witch| witch.pose.at.distance(at) > self.habits.unseen_m);
        let is_fit = |at: Vec2| here.distance(at) < self.habits.hide_within_m && is_unseen(at);
        self.places.hiding_places.nearest(here, self.habits.visited_s, now, is_fit).map(|at| Goal::Hide { at })
    }

    /// A spot close by to duck into, while a wall hides it and her from her pursuer.
    pub(super) fn escape_spot(&self, me: &Me, pursuer: &Sighting) -> Option<Vec2> {
        let here = me.body.pose.at;
        let there = pursuer.pose.at;
        if self.memory.glimpse(pursuer.seat, 0.5).is_some() || self.map.has_clear_line(there, here) {
            return None;
        }
        let is_fit = |at: Vec2| {
            here.distance(at) < self.habits.bolt_m
                && there.distance(at) > self.habits.unseen_m
                && !self.map.has_clear_line(there, at)
        };
        self.places.hiding_places.nearest(here, self.habits.visited_s, self.memory.now, is_fit)
    }

    /// The next spot to walk into. Whoever is in it is touched, and so found.
    pub(super) fn spot_to_search(&mut self, me: &Me) -> Option<Vec2> {
        let here = me.body.pose.at;
        let now = self.memory.now;
        let scent = me.scent.map(Vec2::from_angle);
        let travel_target = self.travel_target();
        let is_worth_it = |spot: Vec2| {
            let (direction, distance) = (spot - here).normalize_and_length();
            let is_on_scent = scent.is_some_and(|scent| scent.dot(direction) > 0.8);
            distance < if is_on_scent { self.habits.along_scent_m } else { self.habits.aside_m }
                || Some(spot) == travel_target
        };
        loop {
            let spot = self.places.hiding_places.nearest(here, self.habits.visited_s, now, is_worth_it)?;
            if here.distance(spot) > 2.0 * self.rules.body_radius_m && self.map.connects(here, spot) {
                return Some(spot);
            }
            self.places.hiding_places.visit(now, |place| place == spot);
        }
    }
}
