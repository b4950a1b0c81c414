//! The stalker keeps someone in sight at an innocent distance, in case the curse falls on her.

use witch_sim::{Gait, Me, Pace, View};

use crate::{Bot, goal::Goal};

/// She sets off after her mark again once she has dropped back this much.
const SLACK_M: f32 = 2.0;
const SECOND_TURN_ALIVE: usize = 4;

impl Bot {
    pub(super) fn stalk(&mut self, view: &View, me: &Me) -> Option<Goal> {
        // She has no use for a mark once she has had her turn, until few enough are left for another.
        let is_spared = self.suspicion.has_had_turn() && view.public.alive.count() > SECOND_TURN_ALIVE;
        if self.needs_supplies(view, me) || is_spared {
            return None;
        }
        let here = me.body.pose.at;
        let in_sight = self.memory.nearest(here, 2.0, |_| true);
        // Sightings from before she left off are ignored, or she would pace to and fro at the place where a
        // remembered back becomes a face.
        let trail_s = self.wits.memory_s.min(self.memory.seconds_since(self.left_off_stalking));
        let mark = in_sight.or_else(|| self.memory.nearest(here, trail_s, |_| true))?;
        // When the curse is near she trails only one who is walking away, and would not see her.
        let is_unaware = mark.gait != Gait::Still && mark.pose.has_behind(here, 180.0);
        if self.is_curse_near(view) && !is_unaware && !self.suspicion.is_cleared(mark.seat) {
            self.left_off_stalking = self.memory.now;
            return in_sight.map(|mark| self.retreat(me, &mark, Pace::Walk));
        }
        let near_enough_m = match self.goal {
            _ if in_sight.is_none() => 2.0,
            Goal::Travel { .. } => self.habits.trailing_m,
            _ => self.habits.trailing_m + SLACK_M,
        };
        if let Some(detour) = self.fetch(me, self.habits.detour_m) {
            return Some(detour);
        }
        if here.distance(mark.pose.at) > near_enough_m {
            return Some(Goal::Travel { to: mark.pose.at, pace: Pace::Walk });
        }
        if in_sight.is_none() {
            self.memory.forget(mark.seat);
        }
        in_sight.map(|mark| Goal::Hold { facing: mark.pose.at })
    }
}
