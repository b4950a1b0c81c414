//! What a bot means to do next. Each planner returns a goal, or nothing to leave it to the next.

mod band;
mod crystal;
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
use witch_sim::{Me, Pace, Phase, View, seconds, ticks};

use crate::{
    Bot, Style,
    goal::{Approach, Goal},
};

const GIVE_WAY_S: f32 = 2.5;

impl Bot {
    pub(crate) fn plan(&mut self, view: &View, me: &Me) -> Goal {
        if matches!(self.goal, Goal::Throw { until, .. } if self.memory.now < until) {
            return self.goal;
        }
        if let Some(goal) = self.berserk(view, me) {
            return goal;
        }
        if self.is_hunting {
            return self.answer_summons(view, me).unwrap_or_else(|| self.hunt(view, me));
        }
        let urgent = self.survive(view, me).or_else(|| self.leave_mist(view, me));
        if matches!(urgent, Some(Goal::Retreat { .. } | Goal::Hide { .. })) {
            self.gives_way_until = self.memory.now + ticks(GIVE_WAY_S);
        }
        let urgent = urgent
            .or_else(|| self.huddle(me))
            .or_else(|| self.attend_crystal(view, me))
            .or_else(|| self.leave_band(view, me));

        // A retreat gives up her destination, or she would step towards it and back from the threat for ever.
        if let (Some(Goal::Retreat { .. }), Goal::Travel { to, .. } | Goal::Hide { at: to }) = (urgent, self.goal) {
            self.abandon(to);
        }
        let goal =
            urgent.or_else(|| self.settle(me)).or_else(|| self.stand_guard(me)).or_else(|| self.follow(me)).or_else(
                || match self.style {
                    Style::Hider | Style::Hermit => self.hide(view, me),
                    Style::Cooperator => self.lead(view, me),
                    Style::Stalker => self.stalk(view, me),
                    Style::Looter | Style::Statue | Style::Berserker | Style::Huddler => None,
                },
            );
        let goal = goal.or_else(|| self.collect_items(me)).unwrap_or_else(|| self.wander(view, me));
        // Or she would follow someone into the coming mist, and turn back at each step.
        match goal {
            Goal::Travel { to, .. } if urgent.is_none() && self.is_given_up(to) => Goal::Hold { facing: to },
            _ => goal,
        }
    }

    /// The mist will take that place, and she has stopped making plans there.
    fn is_given_up(&self, place: Vec2) -> bool {
        self.clear != self.walkable && !self.map.is_joined_within(place, self.clear)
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

    /// She sets off in time to walk out before it closes.
    fn leave_mist(&mut self, view: &View, me: &Me) -> Option<Goal> {
        const INSIDE_M: f32 = 6.0;
        let here = me.body.pose.at;
        let clear = self.layout.clear_after_draw;
        if view.public.phase != Phase::Intermission || self.map.is_joined_within(here, clear) {
            return None;
        }

        let edge = self.map.nearest_place_in(clear, here)?;
        let left_s = seconds(view.public.ticks_left);
        let way_s = self.walking_s(here, edge);
        if left_s > way_s + self.habits.last_of_truce_s && self.clear != clear {
            return None;
        }
        // She gains time as she walks, and would otherwise turn back at each step.
        self.leaves_mist_for = Some(self.layout.draw_tick);
        let kept = self.travel_target().filter(|&to| self.map.is_joined_within(to, clear));
        let to =
            kept.or_else(|| self.map.nearest_place_in(clear, edge + (edge - here).normalize_or_zero() * INSIDE_M))?;
        Some(Goal::Travel { to, pace: if way_s > left_s { self.fastest_pace(me, 1.0) } else { Pace::Walk } })
    }

    /// How long she expects a walk to take, with its windings.
    fn walking_s(&self, from: Vec2, to: Vec2) -> f32 {
        1.3 * from.distance(to) / self.rules.walk_mps
    }

    fn is_curse_near(&self, view: &View) -> bool {
        view.public.phase == Phase::Survival || seconds(view.public.ticks_left) < self.habits.last_of_truce_s
    }

    fn travel_target(&self) -> Option<Vec2> {
        if let Goal::Travel { to, .. } = self.goal { Some(to) } else { None }
    }

    /// A place near `desired` that is on the map and, if one is found, clear of obstacles and not walled off.
    fn open_ground(&mut self, here: Vec2, desired: Vec2) -> Vec2 {
        let is_clear = |point| self.map.is_within(self.clear, point, 2.0 * WALK_CLEARANCE_M);
        let desired =
            if is_clear(desired) { desired } else { self.map.nearest_place_in(self.clear, desired).unwrap_or(here) };
        let on_map = |point: Vec2| point.clamp(Vec2::splat(2.0), self.map.size() - 2.0);
        let mut tries = (0..12)
            .map(|step| on_map(desired + Vec2::from_angle(self.random.random_range(0.0..TAU)) * step as f32 * 0.5));
        let is_open = |&point: &Vec2| {
            self.map.is_free(point, 2.0 * WALK_CLEARANCE_M) && self.map.connects(here, point) && is_clear(point)
        };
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
