//! With nothing urgent to do, a bot collects items, wanders and rests.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Deed, Item, Loot, Me, Pace, Phase, View, seconds, ticks};

use crate::{Bot, Style, goal::Goal};

const ARRIVED_M: f32 = 0.7;

impl Bot {
    pub(super) fn wants(&self, me: &Me, item: Item) -> bool {
        match item {
            Item::Potion => me.body.inventory.count(item) < self.rules.potions_carried.min(self.rules.slots),
            _ => me.body.inventory.has_room_for(item, &self.rules),
        }
    }

    /// In the truce a first potion comes before company, and so does a second while there is time for both.
    pub(super) fn needs_supplies(&self, view: &View, me: &Me) -> bool {
        let has_time = seconds(view.public.ticks_left) > self.habits.time_for_company_s;
        let is_short = me.body.inventory.find(Item::Potion).is_none() || has_time;
        view.public.phase == Phase::Intermission && is_short && self.wants(me, Item::Potion)
    }

    /// The way to something that she wants and knows to lie within that distance.
    pub(super) fn fetch(&self, me: &Me, within_m: f32) -> Option<Goal> {
        let here = me.body.pose.at;
        let nearest = |is_potion: bool, within_m: f32| {
            let is_wanted = |item| (item == Item::Potion) == is_potion && self.wants(me, item);
            self.places.nearest_item(here, is_wanted).filter(|at| at.distance(here) < within_m)
        };
        // She keeps to what she set out for, or a winding way could turn her back and forth between two.
        let chosen =
            self.travel_target().and_then(|at| Some((at, self.places.item_at(at).filter(|&it| self.wants(me, it))?)));
        let kept = |is_potion: bool| chosen.filter(|&(_, item)| (item == Item::Potion) == is_potion).map(|(at, _)| at);
        let to = kept(true)
            .or_else(|| nearest(true, within_m))
            .or_else(|| kept(false))
            .or_else(|| nearest(false, within_m * self.habits.throwable_worth))?;
        Some(Goal::Travel { to, pace: Pace::Walk })
    }

    /// She fetches an item, or goes to where one may be.
    pub(super) fn collect_items(&self, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let now = self.memory.now;
        let within_m = self.temper.errand_m;
        let is_near = |at: Vec2| at.distance(here) < within_m;
        let leads_others = self.style == Style::Cooperator && self.company.companions.count() > 0;
        let patrol_points = [
            Some(&self.places.potion_points).filter(|_| self.wants(me, Item::Potion) || leads_others),
            Some(&self.places.generators).filter(|_| self.style == Style::Looter),
        ];
        let patrol_point = |passes: &dyn Fn(Vec2) -> bool| {
            patrol_points
                .iter()
                .flatten()
                .find_map(|patrol_points| patrol_points.nearest(here, self.habits.revisit_s, now, passes))
        };
        let to = || patrol_point(&|at| Some(at) == self.travel_target()).or_else(|| patrol_point(&is_near));
        self.fetch(me, within_m).or_else(|| Some(Goal::Travel { to: to()?, pace: Pace::Walk }))
    }

    pub(super) fn wander(&mut self, view: &View, me: &Me) -> Goal {
        let here = me.body.pose.at;
        match self.goal {
            Goal::Watch { until } if self.memory.now < until => self.goal,
            Goal::Travel { to, .. } if to.distance(here) > ARRIVED_M => Goal::Travel { to, pace: Pace::Walk },
            Goal::Travel { .. } | Goal::Retreat { .. } => {
                Goal::Watch { until: self.memory.now + ticks(self.random.random_range(2.0..6.0)) }
            }
            _ => {
                // A cooperator looks for company in the middle of the map, and all drift that way a little.
                let (drift_m, stroll_m) = if self.style == Style::Cooperator && !self.is_curse_near(view) {
                    (60.0, 3.0..12.0)
                } else {
                    (5.0, 8.0..24.0)
                };
                let angle = self.random.random_range(0.0..TAU);
                let distance = self.random.random_range(stroll_m);
                let desired = here.move_towards(self.map.size() / 2.0, drift_m) + Vec2::from_angle(angle) * distance;
                Goal::Travel { to: self.open_ground(here, desired), pace: Pace::Walk }
            }
        }
    }

    /// With her slots full, she drops a throwable for a potion that lies at her feet.
    pub(crate) fn make_room(&self, view: &View, me: &Me) -> Option<Deed> {
        let inventory = me.body.inventory;
        let is_at_her_feet = |loot: &Loot| {
            loot.item == Item::Potion && loot.at.metres().distance(me.body.pose.at) <= self.rules.pickup_reach_m
        };
        let needs_room = self.wants(me, Item::Potion) && !inventory.has_room_for(Item::Potion, &self.rules);
        let slot = Item::ALL[1..].iter().find_map(|&item| inventory.find(item))?;
        (needs_room && view.items.iter().any(is_at_her_feet)).then_some(Deed::Drop { slot })
    }
}
