//! A bot who is not fighting keeps an arm's length from others, so that a crowd stays a group of witches and not a heap.

use glam::Vec2;
use witch_sim::{Gait, Intent, Me, Pace};

use crate::{Bot, goal::Goal};

/// She takes someone to be where last seen for this long.
const STILL_THERE_S: f32 = 0.5;
/// Once she stands, she lets another come this much nearer before she moves again.
const SLACK_M: f32 = 0.25;
/// She needs this much open ground on the side that she steps to.
const ROOM_M: f32 = 0.6;

impl Bot {
    pub(crate) fn keep_apart(&self, intent: Intent, me: &Me) -> Intent {
        let is_at_ease = match self.goal {
            Goal::Travel { pace, .. } => pace == Pace::Walk,
            Goal::Tend { .. } => !intent.tends,
            Goal::Watch { .. } | Goal::Hold { .. } | Goal::Face { .. } | Goal::Guard(_) => true,
            Goal::Hide { .. } | Goal::Throw { .. } | Goal::Retreat { .. } | Goal::Attack { .. } => false,
        };
        let here = me.body.pose.at;
        let apart_m = self.habits.apart_m - if me.body.gait == Gait::Still { SLACK_M } else { 0.0 };
        let near =
            self.memory.glimpses(STILL_THERE_S).map(|witch| witch.pose.at).filter(|at| at.distance(here) < apart_m);
        let away: Vec2 = near.map(|at| (here - at).normalize_or(Vec2::X) * (apart_m - at.distance(here))).sum();
        let Some(away) = away.try_normalize().filter(|_| is_at_ease) else { return intent };
        let heading = match intent.heading.try_normalize() {
            None => away,
            // She would circle for ever round someone who stands where she is going.
            Some(_) if self.route.aim().is_some_and(|aim| aim.distance(here) < apart_m) => return intent,
            Some(ahead) if ahead.dot(away) < 0.0 => away.perp() * away.perp().dot(ahead).signum(),
            Some(ahead) => (ahead + away * 0.5).normalize(),
        };
        let has_room = self.map.has_straight_way(here, here + heading * ROOM_M, self.rules.body_radius_m)
            && self.map.is_within(self.clear, here + heading * ROOM_M, 0.0);
        if has_room { Intent { heading, ..intent } } else { intent }
    }
}
