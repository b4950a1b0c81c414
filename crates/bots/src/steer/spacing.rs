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
/// She stands this long before she steps aside, so that she does not step back and forth.
const SETTLE_S: f32 = 0.8;
/// How far she turns aside to pass someone, in radians. From one side to the other is then no turning back.
const SWERVE: f32 = 0.8;

impl Bot {
    pub(crate) fn keep_apart(&mut self, intent: Intent, me: &Me) -> Intent {
        if intent.heading != Vec2::ZERO {
            self.last_walked = self.memory.now;
        }
        let is_at_ease = match self.goal {
            Goal::Travel { pace, .. } => pace == Pace::Walk,
            Goal::Tend { .. } => !intent.tends,
            Goal::Watch { .. } | Goal::Hold { .. } | Goal::Face { .. } | Goal::Guard(_) => true,
            Goal::Hide { .. } | Goal::Throw { .. } | Goal::Retreat { .. } | Goal::Attack { .. } => false,
        };
        let here = me.body.pose.at;
        let apart_m = self.habits.apart_m - if me.body.gait == Gait::Still { SLACK_M } else { 0.0 };
        let others = || self.memory.glimpses(STILL_THERE_S).map(|witch| witch.pose.at);
        let gap_m = |from: Vec2| others().map(|at| at.distance(from)).fold(f32::INFINITY, f32::min);
        let near = others().filter(|at| at.distance(here) < apart_m);
        let away: Vec2 = near.map(|at| (here - at).normalize_or(Vec2::X) * (apart_m - at.distance(here))).sum();
        let Some(away) = away.try_normalize().filter(|_| is_at_ease) else { return intent };
        let heading = match intent.heading.try_normalize() {
            None if self.memory.seconds_since(self.last_walked) < SETTLE_S => return intent,
            None => away,
            // She would circle for ever round someone who stands where she means to turn or stop.
            Some(_) if self.route.next_turn().is_some_and(|turn| turn.distance(here) < self.habits.apart_m) => {
                return intent;
            }
            Some(ahead) if ahead.dot(away) < 0.0 => {
                Vec2::from_angle(SWERVE * ahead.perp_dot(away).signum()).rotate(ahead)
            }
            Some(_) => return intent,
        };
        let there = here + heading * ROOM_M;
        // Between two others, each step from one would be a step towards the other.
        let helps = intent.heading != Vec2::ZERO || gap_m(there) > gap_m(here) + SLACK_M;
        // Or she would swerve behind a tree, and have to come back.
        let keeps_her_way = intent.heading == Vec2::ZERO
            || self
                .route
                .next_turn()
                .is_none_or(|turn| self.map.has_straight_way(there, turn, self.rules.body_radius_m));
        let has_room = self.map.has_straight_way(here, there, self.rules.body_radius_m)
            && self.map.is_within(self.clear, there, 0.0);
        if helps && keeps_her_way && has_room { Intent { heading, ..intent } } else { intent }
    }
}
