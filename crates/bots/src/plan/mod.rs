//! What a bot means to do next. Each planner returns a goal, or nothing to leave it to the next.

mod band;
mod flee;
mod hide;
mod hunt;
mod roam;
mod stalk;
mod survive;
mod talk;
mod throw;

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use witch_map::WALK_CLEARANCE_M;
use witch_sim::{Me, Phase, View, seconds};

use crate::{
    Bot, Style,
    goal::{Approach, Goal},
};

impl Bot {
    pub(crate) fn plan(&mut self, view: &View, me: &Me) -> Goal {
        if matches!(self.goal, Goal::Throw { until, .. } if self.memory.now < until) {
            return self.goal;
        }
        if let Some(goal) = self.berserk(view, me) {
            return goal;
        }
        if self.is_hunting {
            return self.hunt(view, me);
        }
        let urgent = self.survive(view, me).or_else(|| self.leave_band(view, me));
        // A retreat gives up her destination, or she would step towards it and back from the threat for ever.
        if let (Some(Goal::Retreat { .. }), Goal::Travel { to, .. } | Goal::Hide { at: to }) = (urgent, self.goal) {
            self.abandon(to);
        }
        let goal = urgent.or_else(|| self.settle(me)).or_else(|| self.follow(me)).or_else(|| match self.style {
            Style::Hider => self.hide(view, me),
            Style::Cooperator => self.lead(view, me),
            Style::Stalker => self.stalk(view, me),
            Style::Looter | Style::Statue | Style::Berserker => None,
        });
        goal.or_else(|| self.collect_items(me)).unwrap_or_else(|| self.wander(view, me))
    }

    /// The berserker goes for whoever is nearest, whenever a blow could do harm.
    fn berserk(&self, view: &View, me: &Me) -> Option<Goal> {
        let is_able = !me.body.disarmed && me.body.stamina >= self.rules.blow_stamina;
        if self.style != Style::Berserker || view.public.phase != Phase::Survival || !is_able {
            return None;
        }
        let nearest = self.memory.nearest(me.body.pose.at, 1.0, |_| true)?;
        Some(Goal::Attack { seat: nearest.seat, approach: Approach::HeadOn })
    }

    fn is_curse_near(&self, view: &View) -> bool {
        view.public.phase == Phase::Survival || seconds(view.public.ticks_left) < self.habits.last_of_truce_s
    }

    fn travel_target(&self) -> Option<Vec2> {
        if let Goal::Travel { to, .. } = self.goal { Some(to) } else { None }
    }

    /// A place near `desired` that is on the map and, if one is found, clear of obstacles and not walled off.
    fn open_ground(&mut self, here: Vec2, desired: Vec2) -> Vec2 {
        let on_map = |point: Vec2| point.clamp(Vec2::splat(2.0), self.map.size() - 2.0);
        let mut tries = (0..12)
            .map(|step| on_map(desired + Vec2::from_angle(self.random.random_range(0.0..TAU)) * step as f32 * 0.5));
        let is_open = |&point: &Vec2| self.map.is_free(point, 2.0 * WALK_CLEARANCE_M) && self.map.connects(here, point);
        let found = tries.find(is_open).unwrap_or(on_map(desired));
        // There is open ground outside the map's walls too, and no way to it.
        self.map.nearest_walkable(found).unwrap_or(found)
    }

    /// Gives up a destination that has no way to it, or no safe one.
    pub(crate) fn abandon(&mut self, destination: Vec2) {
        self.places.give_up(destination, self.memory.now);
        self.clues.give_up(destination);
        self.goal = Goal::Watch { until: self.memory.now };
    }
}
