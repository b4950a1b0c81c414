//! What a bot plans when she is the Cursed One.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Gait, Me, Pace, SeatSet, Sighting, View, seconds};

use crate::{
    Bot, PLAN_EVERY_TICKS,
    goal::{Approach, Goal},
};

/// From this near she strikes though her victim has turned.
const COMMITTED_M: f32 = 3.0;
/// How far along the scent she heads at a time.
const SCENT_STRIDE_M: f32 = 24.0;
/// Someone may have come to a place that she has not seen for this long.
const UNWATCHED_S: f32 = 60.0;

impl Bot {
    pub(super) fn hunt(&mut self, view: &View, me: &Me) -> Goal {
        if self.is_desperate(view) || self.suspicion.is_unmasked() {
            self.round.shunned = SeatSet::default();
        }
        let goal = self.easiest_victim(me, 1.0).and_then(|victim| self.go_for(view, me, &victim));
        goal.unwrap_or_else(|| Goal::Travel {
            to: self.search(me),
            pace: self.fastest_pace(me, self.habits.blows_in_hand),
        })
    }

    fn easiest_victim(&self, me: &Me, seen_within_s: f32) -> Option<Sighting> {
        let here = me.body.pose.at;
        let quarry = if let Goal::Attack { seat, .. } | Goal::Guard(seat) = self.goal { Some(seat) } else { None };
        // In metres: a turned back, being alone, and being the one whom she is after already count as nearer.
        let cost = |witch: &Sighting| {
            here.distance(witch.pose.at) + 2.0 * self.band_of(witch).count() as f32
                - 3.0 * f32::from(witch.pose.has_behind(here, 180.0))
                - 4.0 * f32::from(quarry == Some(witch.seat))
        };
        self.memory
            .glimpses(seen_within_s)
            .filter(|witch| {
                !self.round.shunned.contains(witch.seat) || self.rules.grip && self.band_of(witch).count() == 1
            })
            .min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// That witch, and those near enough to come to her aid.
    pub(super) fn band_of(&self, witch: &Sighting) -> SeatSet {
        // A grip gives those who are farther off the time to come.
        let aid_m = self.habits.witness_m + if self.rules.grip { self.rules.grip_s * self.rules.walk_mps } else { 0.0 };
        let near = self.memory.glimpses(2.0).filter(|other| other.pose.at.distance(witch.pose.at) < aid_m);
        near.map(|other| other.seat).collect()
    }

    /// How to get at a victim. `None` when she gives up on a band, to look for someone alone.
    fn go_for(&mut self, view: &View, me: &Me, victim: &Sighting) -> Option<Goal> {
        let here = me.body.pose.at;
        let seat = victim.seat;
        let distance = here.distance(victim.pose.at);
        let is_watching = victim.pose.has_ahead(here, self.rules.cone_deg + 30.0);
        if distance < self.habits.loiter_m + 2.0 {
            self.round.waited_s += seconds(PLAN_EVERY_TICKS);
        }
        let is_committed = matches!(self.goal, Goal::Attack { approach, .. }
            if approach == Approach::HeadOn || me.body.gait == Gait::Run && distance < COMMITTED_M && is_watching);
        let has_a_choice = !(is_committed || self.is_desperate(view) || self.suspicion.is_unmasked());
        let is_patient = has_a_choice && self.round.waited_s < self.temper.patience_s && victim.gait != Gait::Run;
        // Any witness could make a pincer of her victim's grip. Unless she would gamble on one, she splits them or waits.
        if self.rules.grip && has_a_choice && self.band_of(victim).count() > 1 + usize::from(self.round.brave) {
            let band = self.band_of(victim);
            if band.count() + 1 < view.public.alive.count() && !is_patient {
                self.round.shunned = self.round.shunned.iter().chain(band.iter()).collect();
                return None;
            }
            let split = if is_patient { None } else { self.throw_to_split(me, victim) };
            let is_near = distance < self.habits.loiter_m + if matches!(self.goal, Goal::Guard(_)) { 2.0 } else { 0.0 };
            return Some(split.unwrap_or(if is_near {
                Goal::Guard(seat)
            } else {
                Goal::Travel { to: victim.pose.at, pace: Pace::Walk }
            }));
        }
        if !is_patient {
            let band = self.band_of(victim);
            let is_whole_party = band.count() + 1 == view.public.alive.count();
            if has_a_choice && band.count() > 1 + usize::from(self.round.brave) && !is_whole_party {
                self.round.shunned = self.round.shunned.iter().chain(band.iter()).collect();
                return None;
            }
            // A throw would warn one who has not noticed her.
            let throw = if is_watching || victim.gait == Gait::Run { self.throw_at(me, victim) } else { None };
            return Some(throw.unwrap_or(Goal::Attack { seat, approach: Approach::HeadOn }));
        }
        let loiter_m =
            if matches!(self.goal, Goal::Guard(_)) { self.habits.loiter_m + 2.0 } else { self.habits.loiter_m };
        Some(match is_watching {
            true if distance < loiter_m => Goal::Guard(seat),
            true => Goal::Travel { to: victim.pose.at, pace: Pace::Walk },
            false => Goal::Attack { seat, approach: Approach::FromBehind },
        })
    }

    /// Where to look for someone: by her memory, then her ears, hiding spots, tracks, the scent, and at last anywhere.
    fn search(&mut self, me: &Me) -> Vec2 {
        let here = me.body.pose.at;
        let now = self.memory.now;
        if let Some(lost) = self.easiest_victim(me, if me.scent.is_some() { 4.0 } else { self.wits.memory_s }) {
            if here.distance(lost.pose.at) > 1.5 {
                return lost.pose.at;
            }
            let onward =
                self.memory.extrapolate(lost.seat, f32::INFINITY).and_then(|(_, velocity)| velocity.try_normalize());
            self.memory.forget(lost.seat);
            return self.open_ground(here, here + onward.unwrap_or(lost.pose.forward()) * 10.0);
        }
        // A band at a crystal is noisy, and would draw her back as she leaves it.
        let is_from_band = |at: Vec2| {
            let is_there = |witch: Sighting| {
                self.round.shunned.contains(witch.seat) && witch.pose.at.distance(at) < self.habits.witness_m
            };
            self.rules.grip && self.memory.glimpses(self.habits.echo_s).any(is_there)
        };
        match self.clues.noise_within(self.habits.echo_s, now).filter(|&at| !is_from_band(at)) {
            Some(to) if here.distance(to) > 1.5 && self.map.is_within(self.walkable, to, 0.0) => return to,
            Some(reached) => self.clues.give_up(reached),
            None => {}
        }
        let scent = me.scent.map(Vec2::from_angle);
        if let Some(crystal) = self.layout.nearest_crystal(here).filter(|_| scent.is_none()) {
            if here.distance(crystal) < self.habits.loiter_m {
                self.round.saw_crystal = Some(now);
            }
            if self.round.saw_crystal.is_none_or(|tick| self.memory.seconds_since(tick) > self.habits.trail_s) {
                return crystal;
            }
        }
        if let Some(to) =
            self.spot_to_search(me).or_else(|| self.clues.trail_end(here, now).filter(|_| scent.is_none()))
        {
            return to;
        }
        if let Goal::Travel { to, .. } = self.goal
            && here.distance(to) > 3.0
            && scent.is_none_or(|scent| scent.dot((to - here).normalize()) > 0.5)
        {
            return to;
        }
        // Whoever is alone is most likely where there are potions to find.
        let patrol_point =
            self.places.potion_points.nearest(here, UNWATCHED_S, now, |at| at.distance(here) > self.rules.cone_m);
        let anywhere = || self.map.size() * Vec2::new(self.random.random(), self.random.random());
        let desired = scent.map(|scent| here + scent * SCENT_STRIDE_M).or(patrol_point).unwrap_or_else(anywhere);
        self.open_ground(here, desired)
    }

    /// She runs while that leaves stamina for so many blows at the end of it.
    pub(crate) fn fastest_pace(&self, me: &Me, blows: f32) -> Pace {
        // The gap between starting and stopping keeps her from changing gait every few steps.
        let spare = if me.body.gait == Gait::Run { 2.0 } else { 15.0 };
        let is_free = me.body.scenting && self.is_hunting;
        let stamina = self.stamina(me);
        if is_free || stamina > blows * self.rules.blow_stamina + spare { Pace::Run } else { Pace::Walk }
    }

    /// Her time is short, or her victim knows her anyway.
    fn is_desperate(&self, view: &View) -> bool {
        seconds(view.public.ticks_left) < self.habits.desperate_s || view.public.alive.count() == 2
    }
}
