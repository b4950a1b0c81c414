//! What a bot plans when she is the Cursed One.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Gait, Me, Pace, Sighting, View, seconds};

use crate::{Bot, Goal};

/// She goes after someone whom she saw no longer ago than this.
const WARM_TRAIL_S: f32 = 20.0;
/// With less than this on her clock, she stops waiting for a back.
const DESPERATE_S: f32 = 15.0;
/// A sound is worth going to for this long.
const ECHO_S: f32 = 6.0;
/// How far along the scent she heads at a time.
const SCENT_STRIDE_M: f32 = 24.0;

impl Bot {
    pub(crate) fn hunt(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let here = me.body.pose.at;
        let (quarry, since) = match self.goal {
            Goal::Attack { seat, since, .. } => (Some(seat), since),
            _ => (None, self.memory.now),
        };
        // In metres: a turned back, and the one whom she is after already, count as nearer.
        let trouble = |witch: &Sighting| {
            let turned = witch.pose.has_behind(here, 180.0);
            here.distance(witch.pose.at) - 3.0 * f32::from(turned) - 4.0 * f32::from(quarry == Some(witch.seat))
        };
        let easiest = |within_s| self.memory.glimpses(within_s).min_by(|a, b| trouble(a).total_cmp(&trouble(b)));

        if let Some(victim) = easiest(1.0) {
            let patient = self.memory.seconds_since(since) < self.temper.patience_s
                && seconds(view.public.ticks_left) > DESPERATE_S;
            let far = here.distance(victim.pose.at) > self.temper.wary_m + 2.0;
            // A throw would warn one who has not noticed her.
            let is_alarmed = victim.gait == Gait::Run || !patient && victim.pose.has_ahead(here, self.rules.cone_deg);
            if is_alarmed && let Some(throw) = self.throw_at(me, &victim) {
                return Some(throw);
            }
            // Her patience runs only once she is near.
            let since = if far { self.memory.now } else { since };
            return Some(Goal::Attack { seat: victim.seat, since, from_behind: patient });
        }
        let pace = self.hurry(me);
        if let Some(lost) = easiest(if me.scent.is_some() { 4.0 } else { WARM_TRAIL_S * self.wits.memory }) {
            if here.distance(lost.pose.at) > 1.5 {
                return Some(Goal::Travel { to: lost.pose.at, pace });
            }
            self.memory.forget(lost.seat);
            return Some(Goal::Travel { to: self.open_ground(here + lost.pose.forward() * 10.0), pace });
        }
        match self.clues.noise_within(ECHO_S, self.memory.now) {
            Some(to) if here.distance(to) > 1.5 => return Some(Goal::Travel { to, pace }),
            Some(reached) => self.clues.give_up(reached),
            None => {}
        }
        if let Some(to) = self.spot_to_search(me) {
            return Some(Goal::Travel { to, pace: if here.distance(to) < 2.0 { Pace::Walk } else { pace } });
        }
        if me.scent.is_none()
            && let Some(to) = self.clues.trail_end(here, self.memory.now)
        {
            return Some(Goal::Travel { to, pace });
        }
        let scent = me.scent.map(Vec2::from_angle);
        match self.goal {
            Goal::Travel { to, .. }
                if here.distance(to) > 3.0 && scent.is_none_or(|scent| scent.dot((to - here).normalize()) > 0.7) =>
            {
                Some(Goal::Travel { to, pace })
            }
            _ => {
                let search = || {
                    self.map.size() / 2.0 + Vec2::from_angle(self.random.random_range(0.0..TAU)) * self.map.size() / 4.0
                };
                let wish = scent.map(|scent| here + scent * SCENT_STRIDE_M).unwrap_or_else(search);
                Some(Goal::Travel { to: self.open_ground(wish), pace })
            }
        }
    }

    /// She runs while that leaves stamina for the blows at the end of it.
    pub(crate) fn hurry(&self, me: &Me) -> Pace {
        let blows = if me.body.cursed { 3.0 } else { 1.0 };
        // The gap between starting and stopping keeps her from changing gait every few steps.
        let spare = if me.body.gait == Gait::Run { 2.0 } else { 15.0 };
        if me.body.scenting || me.body.stamina > blows * self.rules.blow_stamina + spare {
            Pace::Run
        } else {
            Pace::Walk
        }
    }
}
