//! Which way a bot goes to get away from someone.

use std::f32::consts::TAU;

use glam::Vec2;
use witch_sim::{Me, Pace, Sighting};

use crate::{Bot, goal::Goal};

/// She looks for a straight way in so many directions, of each of these lengths.
const DIRECTIONS: u8 = 16;
const STRETCHES_M: [f32; 4] = [14.0, 9.0, 5.0, 2.5];
/// She picks the next stretch this far before the end of the last.
const LOOK_AHEAD_M: f32 = 1.5;
/// Within this of the map's edge she would soon be cornered.
const EDGE_M: f32 = 10.0;
const CROWD_M: f32 = 14.0;
const GOES_ON_S: f32 = 0.6;
const SETTLED_S: f32 = 2.0;

impl Bot {
    /// She runs by sight, not by the map, since the shortest way to a far place may lead past her pursuer.
    pub(super) fn retreat(&mut self, me: &Me, from: &Sighting, pace: Pace) -> Goal {
        self.retreated = Some(self.memory.now);
        let here = me.body.pose.at;
        let there = from.pose.at;
        let away = (here - there).normalize_or(Vec2::X);
        let last = if let Goal::Retreat { to, .. } = self.goal { Some(to) } else { None };
        let onward = last.map_or(Vec2::ZERO, |to| (to - here).normalize_or_zero());
        // At a walk she shuns everyone near, or between two she would step from each towards the other.
        let leads_to_another = |along: Vec2| {
            let is_ahead = |offset: Vec2| offset.length() < CROWD_M && along.dot(offset.normalize_or_zero()) > 0.25;
            pace == Pace::Walk && self.memory.glimpses(3.0).any(|witch| is_ahead(witch.pose.at - here))
        };
        if let Some(to) = last.filter(|to| to.distance(here) > LOOK_AHEAD_M && away.dot(onward) > -0.3) {
            return Goal::Retreat { from: from.seat, to, pace };
        }
        let friend = self.company.companions.iter().filter(|&seat| seat != from.seat);
        let friend = friend.filter_map(|seat| self.memory.glimpse(seat, self.wits.memory_s)).next();
        let way = |direction: u8| {
            let along = Vec2::from_angle(TAU * f32::from(direction) / f32::from(DIRECTIONS)).rotate(away);
            // Cornered, she stands her ground and does not dart from wall to wall.
            let least_m = match along.dot(away) {
                ..-0.25 => return None,
                _ if leads_to_another(along) => return None,
                ..0.5 => STRETCHES_M[2],
                _ => 0.0,
            };
            let mut ends =
                STRETCHES_M.into_iter().filter(|&length| length >= least_m).map(|length| here + along * length);
            let to = ends.find(|&to| {
                self.map.has_straight_way(here, to, self.rules.body_radius_m)
                    && self.map.is_within(self.walkable, to, 1.0)
            })?;
            let from_edge = to.min(self.map.size() - to).min_element().min(EDGE_M);
            let to_friend = friend.map_or(0.0, |friend| along.dot((friend.pose.at - here).normalize_or_zero()));
            let worth = 8.0 * along.dot(away) + 3.0 * along.dot(onward) + 4.0 * to_friend;
            Some((to, worth + 0.6 * (here.distance(to) + from_edge)))
        };
        let best = (0..DIRECTIONS).filter_map(way).max_by(|(_, one), (_, other)| one.total_cmp(other));
        best.map_or(Goal::Guard(from.seat), |(to, _)| Goal::Retreat { from: from.seat, to, pace })
    }

    /// Once the cause has passed she goes a little farther and looks about, and does not turn straight back.
    pub(super) fn settle(&self, me: &Me) -> Option<Goal> {
        let since_s = self.memory.seconds_since(self.retreated?);
        match self.goal {
            Goal::Retreat { from, to, .. } if since_s < GOES_ON_S && to.distance(me.body.pose.at) > LOOK_AHEAD_M => {
                Some(Goal::Retreat { from, to, pace: Pace::Walk })
            }
            Goal::Retreat { .. } | Goal::Watch { .. } if since_s < SETTLED_S => Some(Goal::Watch { until: 0 }),
            _ => None,
        }
    }
}
