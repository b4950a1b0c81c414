//! The stalker keeps someone in sight at an innocent distance, in case the curse falls on her.

use witch_sim::{Gait, Me, Pace, View};

use super::is_curse_near;
use crate::{Bot, goal::Goal};

/// She sets off after her mark from the first distance, and stops at the second.
const LOSING_M: f32 = 15.5;
const TRAILING_M: f32 = 13.5;
const SECOND_TURN_ALIVE: usize = 4;
const DETOUR_M: f32 = 12.0;

impl Bot {
    pub(super) fn stalk(&mut self, view: &View, me: &Me) -> Option<Goal> {
        // She has no use for a mark once she has had her turn, until few enough are left for another.
        let is_spared = self.suspicion.has_had_turn() && view.public.alive.count() > SECOND_TURN_ALIVE;
        if self.needs_supplies(view, me) || is_spared {
            return None;
        }
        let here = me.body.pose.at;
        let in_sight = self.memory.nearest(here, 2.0, |_| true);
        let mark = in_sight.or_else(|| self.memory.nearest(here, self.wits.memory_s, |_| true))?;
        // When the curse is near she trails only one who is walking away, and would not see her.
        let is_unaware = mark.gait != Gait::Still && mark.pose.has_behind(here, 180.0);
        if is_curse_near(view) && !is_unaware && !self.suspicion.is_cleared(mark.seat) {
            return in_sight.map(|mark| self.retreat(me, &mark, Pace::Walk));
        }
        let near_enough_m = match self.goal {
            _ if in_sight.is_none() => 2.0,
            Goal::Travel { .. } => TRAILING_M,
            _ => LOSING_M,
        };
        if let Some(detour) = self.fetch(me, DETOUR_M) {
            return Some(detour);
        }
        if here.distance(mark.pose.at) > near_enough_m {
            return Some(Goal::Travel { to: mark.pose.at, pace: Pace::Walk });
        }
        if in_sight.is_none() {
            self.memory.forget(mark.seat);
        }
        in_sight.map(|mark| Goal::Post { facing: mark.pose.at })
    }
}
