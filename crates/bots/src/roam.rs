//! With nothing urgent to do, a bot collects items, wanders and rests.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use witch_map::WALK_CLEARANCE_M;
use witch_sim::{Deed, Item, Loot, Me, Pace, View, ticks};

use crate::{Bot, Goal};

const ARRIVED_M: f32 = 0.7;
/// A potion point is worth another look after this long.
const REVISIT_S: f32 = 90.0;
/// She goes no farther than this for an item, or to look for a potion.
const ERRAND_M: f32 = 45.0;

impl Bot {
    pub(crate) fn roam(&mut self, me: &Me) -> Goal {
        let here = me.body.pose.at;
        let travel = |to| Goal::Travel { to, pace: Pace::Walk };
        let inventory = me.body.inventory;
        let is_wanted = |item| match item {
            Item::Potion => inventory.count(item) < self.rules.potions_carried.min(self.rules.slots),
            _ => inventory.has_room_for(item, &self.rules),
        };
        let item = self.memory.nearest_item(here, is_wanted).filter(|item| item.distance(here) < ERRAND_M);
        if let Some(to) = item.or_else(|| self.unsurveyed_point(here).filter(|_| is_wanted(Item::Potion))) {
            return travel(to);
        }
        match self.goal {
            Goal::Watch { until } if self.memory.now < until => self.goal,
            Goal::Travel { to, .. } if to.distance(here) > ARRIVED_M => travel(to),
            Goal::Travel { .. } | Goal::Flee { .. } => {
                Goal::Watch { until: self.memory.now + ticks(self.random.random_range(2.0..8.0)) }
            }
            _ => {
                // Drifting towards the middle brings the last few together.
                let (angle, distance) = (self.random.random_range(0.0..TAU), self.random.random_range(8.0..24.0));
                travel(
                    self.open_ground(
                        here.move_towards(self.map.size() / 2.0, 5.0) + Vec2::from_angle(angle) * distance,
                    ),
                )
            }
        }
    }

    fn unsurveyed_point(&self, here: Vec2) -> Option<Vec2> {
        let points = self.map.contents().potion_points.iter().zip(&self.memory.surveyed);
        let stale =
            points.filter(|(_, surveyed)| surveyed.is_none_or(|tick| self.memory.seconds_since(tick) > REVISIT_S));
        let near = stale.map(|(&point, _)| point).filter(|point| point.distance(here) < ERRAND_M);
        near.min_by(|a, b| here.distance(*a).total_cmp(&here.distance(*b)))
    }

    /// With her slots full, she drops a throwable for a potion that lies at her feet.
    pub(crate) fn make_room(&self, view: &View, me: &Me) -> Option<Deed> {
        let inventory = me.body.inventory;
        let is_at_her_feet = |loot: &Loot| {
            loot.item == Item::Potion && loot.at.metres().distance(me.body.pose.at) <= self.rules.pickup_reach_m
        };
        let needs_room = inventory.count(Item::Potion) < self.rules.potions_carried
            && !inventory.has_room_for(Item::Potion, &self.rules);
        let slot = Item::ALL[1..].iter().find_map(|&item| inventory.find(item))?;
        (needs_room && view.items.iter().any(is_at_her_feet)).then_some(Deed::Drop { slot })
    }

    /// A place near `wish` that is on the map and, if one is found, clear of obstacles.
    pub(crate) fn open_ground(&mut self, wish: Vec2) -> Vec2 {
        let on_map = |point: Vec2| point.clamp(Vec2::splat(2.0), self.map.size() - 2.0);
        let mut tries =
            (0..12).map(|step| on_map(wish + Vec2::from_angle(self.random.random_range(0.0..TAU)) * step as f32 * 0.5));
        tries.find(|&point| self.map.is_free(point, 2.0 * WALK_CLEARANCE_M)).unwrap_or(on_map(wish))
    }

    /// Gives up a destination that has no way to it, or no safe one.
    pub(crate) fn abandon(&mut self, destination: Vec2) {
        self.memory.give_up(destination);
        self.mark_searched(destination);
        self.clues.give_up(destination);
        if let Some(index) = self.map.contents().potion_points.iter().position(|&point| point == destination) {
            self.memory.surveyed[index] = Some(self.memory.now);
        }
        self.goal = Goal::Watch { until: self.memory.now };
    }
}
