//! Which item a bot throws, and where.

use glam::Vec2;
use witch_sim::{Gait, Item, Me, Sighting, ticks};

use crate::{Bot, goal::Goal};

/// She gives a throw up if she has not made it in this long.
const AIM_S: f32 = 1.0;
/// She throws at someone whom she has had her back to for no longer than this.
const BLIND_S: f32 = 1.0;
const STUNNING_M: f32 = 5.0;

impl Bot {
    /// The Cursed One cages, slimes or stuns whoever could come to her victim's aid.
    pub(super) fn throw_to_split(&mut self, me: &Me, victim: &Sighting) -> Option<Goal> {
        let rules = &self.rules;
        let here = me.body.pose.at;
        let witness = self.memory.nearest(victim.pose.at, 1.0, |witch| witch.seat != victim.seat)?.pose.at;
        let beyond = |radius: f32| witness + (witness - victim.pose.at).normalize_or_zero() * radius;
        let aims = [
            (Item::TrapRune, beyond(rules.cage_across_m / 4.0)),
            (Item::SlimeEgg, beyond(rules.slime_radius_m / 2.0)),
            (Item::Rock, witness),
        ];
        let is_able = self.memory.now >= self.next_throw && me.body.stamina >= rules.throw_stamina + rules.blow_stamina;
        let in_range = |&(_, at): &(Item, Vec2)| {
            is_able && at.distance(here) <= rules.throw_range_m && self.map.has_clear_line(here, at)
        };
        let (slot, at) =
            aims.into_iter().filter(in_range).find_map(|(item, at)| Some((me.body.inventory.find(item)?, at)))?;
        self.round.brave = true;
        Some(self.begin_throw(here, slot, at))
    }

    /// Something to throw at a foe: her quarry if she is cursed, and else her hunter.
    pub(super) fn throw_at(&mut self, me: &Me, foe: &Sighting) -> Option<Goal> {
        let rules = &self.rules;
        let here = me.body.pose.at;
        let keeps_a_blow = !self.is_hunting || me.body.stamina >= rules.throw_stamina + rules.blow_stamina;
        if self.memory.now < self.next_throw || !me.body.can_throw(rules) || !keeps_a_blow {
            return None;
        }
        let (there, velocity) =
            self.memory.extrapolate(foe.seat, BLIND_S).filter(|&(there, _)| self.map.has_clear_line(here, there))?;
        let (towards, distance) = (there - here).normalize_and_length();
        let in_a_moment = |after_landing_s: f32| there + velocity * (distance / rules.throw_mps + after_landing_s);
        // None of these may land on herself.
        let beyond = |at: Vec2, radius: f32| Some(at).filter(|at| at.distance(here) > radius + 0.7);
        let aim = |item| match item {
            Item::TeleportRune if self.is_hunting => {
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
            Item::TrapRune if self.is_hunting => {
                (distance < 3.0 && foe.gait != Gait::Run).then(|| here.midpoint(there))
            }
            Item::TrapRune => beyond(in_a_moment(rules.take_hold_s), rules.cage_across_m / 2.0),
            Item::SlimeEgg => beyond(in_a_moment(0.0) + towards * rules.slime_radius_m / 2.0, rules.slime_radius_m),
            Item::ExplodingEgg => beyond(in_a_moment(0.3), rules.fire_radius_m + 1.0),
            // One who would fight keeps her rock until she is near enough to get behind the stunned.
            Item::Rock if self.round.brave && !self.is_hunting && distance > STUNNING_M => None,
            Item::Rock => (distance > 1.5).then(|| in_a_moment(0.0) + towards * 0.5),
            Item::TeleportRune | Item::Potion => None,
        };
        let by_preference = [Item::TeleportRune, Item::TrapRune, Item::SlimeEgg, Item::ExplodingEgg, Item::Rock];
        let (slot, at) = by_preference.into_iter().find_map(|item| {
            Some((me.body.inventory.find(item)?, aim(item).filter(|at| at.distance(here) <= rules.throw_range_m)?))
        })?;
        Some(self.begin_throw(here, slot, at))
    }

    fn begin_throw(&mut self, here: Vec2, slot: u8, at: Vec2) -> Goal {
        let at = at + (Vec2::from_angle(self.aim_error()) - Vec2::X).rotate(at - here);
        self.next_throw = self.memory.now + ticks(self.habits.between_throws_s);
        Goal::Throw { slot, at, until: self.memory.now + ticks(AIM_S) }
    }
}
