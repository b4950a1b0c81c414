//! Which item a bot throws, and where.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Deed, Gait, Intent, Item, Me, Sighting, angle_between, ticks};

use crate::{Bot, Goal};

const BETWEEN_THROWS_S: f32 = 2.5;
/// She gives a throw up if she has not made it in this long.
const AIM_S: f32 = 1.0;
/// She throws at someone whom she has had her back to for no longer than this.
const BLIND_S: f32 = 1.0;
/// In radians.
const AIMED: f32 = 0.05;

impl Bot {
    /// Something to throw at a foe: her quarry if she is cursed, and else her hunter.
    pub(crate) fn throw_at(&mut self, me: &Me, foe: &Sighting) -> Option<Goal> {
        let (rules, here) = (&self.rules, me.body.pose.at);
        let keeps_a_blow = !me.body.cursed || me.body.stamina >= rules.throw_stamina + rules.blow_stamina;
        if self.memory.now < self.next_throw || !me.body.can_throw(rules) || !keeps_a_blow {
            return None;
        }
        let (there, velocity) =
            self.memory.reckon(foe.seat, BLIND_S).filter(|&(there, _)| self.map.has_clear_line(here, there))?;
        let (towards, distance) = (there - here).normalize_and_length();
        let in_a_moment = |after_landing_s: f32| there + velocity * (distance / rules.throw_mps + after_landing_s);
        // None of these may land on herself.
        let beyond = |at: Vec2, radius: f32| Some(at).filter(|at| at.distance(here) > radius + 0.7);
        let aim = |item| match item {
            Item::TeleportRune if me.body.cursed => {
                (distance > 6.0).then(|| in_a_moment(rules.take_hold_s) - foe.pose.forward())
            }
            Item::TeleportRune if distance < 6.0 => {
                let ways = [0.0, 0.8, -0.8]
                    .map(|swerve| here - Vec2::from_angle(swerve).rotate(towards) * (rules.throw_range_m - 0.1));
                ways.into_iter().find(|&to| {
                    to.cmpgt(Vec2::ZERO).all() && to.cmplt(self.map.size()).all() && self.map.has_clear_line(here, to)
                })
            }
            // The Cursed One shuts herself in with her quarry.
            Item::TrapRune if me.body.cursed => (distance < 3.0 && foe.gait != Gait::Run).then(|| here.midpoint(there)),
            Item::TrapRune => beyond(in_a_moment(rules.take_hold_s), rules.cage_across_m / 2.0),
            Item::SlimeEgg => beyond(in_a_moment(0.0) + towards * rules.slime_radius_m / 2.0, rules.slime_radius_m),
            Item::ExplodingEgg => beyond(in_a_moment(0.3), rules.fire_radius_m + 1.0),
            Item::Rock => (distance > 2.0).then(|| in_a_moment(0.0) + towards * 0.5),
            Item::TeleportRune | Item::Potion => None,
        };
        let by_preference = [Item::TeleportRune, Item::TrapRune, Item::SlimeEgg, Item::ExplodingEgg, Item::Rock];
        let (slot, at) = by_preference.into_iter().find_map(|item| {
            Some((me.body.inventory.find(item)?, aim(item).filter(|at| at.distance(here) <= rules.throw_range_m)?))
        })?;
        let stray = self.wits.aim_deg.to_radians();
        let stray = if stray > 0.0 { self.random.random_range(-stray..stray) } else { 0.0 };
        let at = at + (Vec2::from_angle(stray) - Vec2::X).rotate(at - here);
        self.next_throw = self.memory.now + ticks(BETWEEN_THROWS_S);
        Some(Goal::Throw { slot, at, until: self.memory.now + ticks(AIM_S) })
    }

    /// She turns, and lets go once she faces the place.
    pub(crate) fn aim(&mut self, me: &Me, slot: u8, at: Vec2) -> Intent {
        let offset = at - me.body.pose.at;
        let is_aimed =
            angle_between(me.body.pose.facing, offset.to_angle()).abs() < AIMED && me.body.can_throw(&self.rules);
        if is_aimed {
            self.goal = Goal::Watch { until: self.memory.now };
        }
        self.route.halt();
        Intent {
            face: Some(offset.to_angle()),
            deed: is_aimed.then(|| Deed::throw(slot, offset.length())),
            ..Intent::default()
        }
    }
}
