//! Turns a bot's goal into this tick's intent.

mod avoidance;
mod gaze;
mod melee;
mod route;
mod spacing;
mod spin_limiter;

use glam::Vec2;
use witch_sim::{Deed, Gait, Intent, Me, Pace, angle_between};

pub(crate) use self::{
    avoidance::Detour,
    gaze::{Gaze, Vigilance},
    route::Route,
};
use crate::{Bot, goal::Goal};

const FLEEING_GLANCE_EVERY_S: f32 = 1.5;
/// She steers by where she last saw someone for this long.
const STEER_BY_MEMORY_S: f32 = 4.0;
/// She creeps the last of the way to a hiding spot, and stops this near its middle.
const CREEP_M: f32 = 3.0;
const SETTLED_M: f32 = 0.25;
/// She lets go of a throw within this many radians of her aim.
const AIMED: f32 = 0.05;

impl Bot {
    pub(crate) fn steer(&mut self, me: &Me, vigilance: Vigilance) -> Intent {
        let pose = me.body.pose;
        let glimpse = |seat| self.memory.glimpse(seat, STEER_BY_MEMORY_S);
        let towards = |at: Vec2| (at - pose.at).to_angle();
        let face = match self.goal {
            Goal::Travel { to, pace } => return self.travel(me, to, pace, vigilance),
            Goal::Retreat { from, to, pace } => {
                let intent = self.go(me, to, pace);
                let threat = self.memory.glimpse(from, STEER_BY_MEMORY_S).map(|threat| threat.pose.at);
                let within_m =
                    if me.body.gait == Gait::Run { self.habits.face_threat_m } else { 2.0 * self.habits.face_threat_m };
                let face = match threat.filter(|threat| threat.distance(pose.at) < within_m) {
                    Some(threat) => towards(threat),
                    None => self.look_ahead(pose, towards(to), vigilance, FLEEING_GLANCE_EVERY_S / self.wits.wariness),
                };
                return Intent { face: Some(face), ..intent };
            }
            Goal::Attack { seat, approach } if let Some(victim) = glimpse(seat) => {
                return Intent { face: Some(towards(victim.pose.at)), ..self.attack(me, &victim, approach) };
            }
            Goal::Hide { at } if at.distance(pose.at) > if me.hidden { 2.0 * SETTLED_M } else { SETTLED_M } => {
                let pace = if at.distance(pose.at) < CREEP_M { Pace::Sneak } else { Pace::Walk };
                return self.travel(me, at, pace, vigilance);
            }
            Goal::Hide { .. } => {
                let passer = self.memory.nearest(pose.at, 0.5, |_| true);
                let face = passer.map(|witch| self.gaze.ease(pose, towards(witch.pose.at)));
                let face = face.unwrap_or_else(|| self.look_about(pose, vigilance));
                return Intent { pace: Pace::Sneak, ..self.stand(face) };
            }
            Goal::Tend { from, .. }
                if from.distance(pose.at) > if me.body.gait == Gait::Still { 2.0 * SETTLED_M } else { SETTLED_M } =>
            {
                return self.travel(me, from, Pace::Walk, vigilance);
            }
            Goal::Tend { crystal, .. } => {
                let face = self.look_ahead(pose, towards(crystal), Vigilance::Glancing, self.temper.glance_every_s);
                return Intent { tends: true, ..self.stand(face) };
            }
            Goal::Throw { slot, at, .. } => return self.throw(me, slot, at),
            Goal::Guard(seat) if let Some(stranger) = glimpse(seat) => towards(stranger.pose.at),
            Goal::Face { at, .. } => self.guard_back(pose, towards(at), gaze::ALARM_PULL, vigilance),
            Goal::Hold { facing } => self.look_ahead(pose, towards(facing), vigilance, self.temper.glance_every_s),
            Goal::Watch { .. } | Goal::Guard(_) | Goal::Attack { .. } => self.look_about(pose, vigilance),
        };
        self.stand(face)
    }

    fn stand(&mut self, face: f32) -> Intent {
        self.route.halt();
        Intent { face: Some(face), ..Intent::default() }
    }

    /// A step along her route to a place. The caller chooses the facing.
    fn go(&mut self, me: &Me, to: Vec2, pace: Pace) -> Intent {
        let Some(heading) = self.route.heading(&self.map, self.walkable, me.body.pose.at, to, self.rules.body_radius_m)
        else {
            self.abandon(to);
            return Intent::default();
        };
        Intent { heading, pace, ..Intent::default() }
    }

    fn travel(&mut self, me: &Me, to: Vec2, pace: Pace, vigilance: Vigilance) -> Intent {
        let intent = self.go(me, to, pace);
        let ahead = (intent.heading != Vec2::ZERO).then(|| intent.heading.to_angle());
        Intent {
            face: ahead.map(|ahead| self.look_ahead(me.body.pose, ahead, vigilance, self.temper.glance_every_s)),
            ..intent
        }
    }

    /// She turns, and lets go once she faces the place.
    fn throw(&mut self, me: &Me, slot: u8, at: Vec2) -> Intent {
        let offset = at - me.body.pose.at;
        let is_aimed =
            angle_between(me.body.pose.facing, offset.to_angle()).abs() < AIMED && me.body.can_throw(&self.rules);
        if is_aimed {
            self.goal = Goal::Watch { until: self.memory.now };
        }
        Intent { deed: is_aimed.then(|| Deed::throw(slot, offset.length())), ..self.stand(offset.to_angle()) }
    }
}
