//! Turns a bot's goal into this tick's intent.

use glam::Vec2;
use witch_sim::{Deed, Intent, Me, Pace, Sighting, TICK_S, ticks};

use crate::{Bot, Goal};

/// While she stands watch, she turns this fast, in radians a second.
const LOOK_ABOUT: f32 = 1.6;
/// A look over her shoulder: how far round, in radians, and for how long.
const GLANCE: f32 = 2.8;
const GLANCE_S: f32 = 0.6;
/// Nearer than this, she flees backwards so as not to offer her back.
const FACE_THREAT_M: f32 = 5.0;
/// She steers by where she last saw someone for this long.
const STEER_BY_MEMORY_S: f32 = 4.0;

/// She creeps the last of the way to a hiding spot, and stops this near its middle.
const CREEP_M: f32 = 3.0;
const SETTLED_M: f32 = 0.25;

impl Bot {
    pub(crate) fn steer(&mut self, me: &Me, glances: bool) -> Intent {
        let pose = me.body.pose;
        let glimpse = |seat| self.memory.glimpse(seat, STEER_BY_MEMORY_S);
        let facing = |witch: Sighting| Some((witch.pose.at - pose.at).to_angle());
        match self.goal {
            Goal::Travel { to, pace } => {
                let intent = self.go(me, to, pace);
                let glancing = glances && self.memory.now % ticks(self.temper.glance_every_s) < ticks(GLANCE_S);
                Intent { face: intent.face.map(|ahead| if glancing { ahead + GLANCE } else { ahead }), ..intent }
            }
            Goal::Flee { from, to } => {
                let face =
                    glimpse(from).filter(|threat| threat.pose.at.distance(pose.at) < FACE_THREAT_M).and_then(facing);
                let intent = self.go(me, to, Pace::Run);
                Intent { face: face.or(intent.face), ..intent }
            }
            Goal::Guard(seat) if let Some(stranger) = glimpse(seat) => {
                self.route.halt();
                let (away, distance) = (pose.at - stranger.pose.at).normalize_and_length();
                let has_room = self.map.has_straight_way(pose.at, pose.at + away * 1.5, self.rules.body_radius_m);
                let heading = if distance < self.temper.wary_m && has_room { away } else { Vec2::ZERO };
                Intent { heading, face: facing(stranger), ..Intent::default() }
            }
            Goal::Attack { seat, from_behind, .. } if let Some(victim) = glimpse(seat) => {
                Intent { face: facing(victim), ..self.attack(me, &victim, from_behind) }
            }
            Goal::Face { at, .. } => {
                self.route.halt();
                Intent { face: Some((at - pose.at).to_angle()), ..Intent::default() }
            }
            Goal::Throw { slot, at, .. } => self.aim(me, slot, at),
            Goal::Hide { at, .. } if at.distance(pose.at) > SETTLED_M => {
                self.go(me, at, if at.distance(pose.at) < CREEP_M { Pace::Sneak } else { Pace::Walk })
            }
            Goal::Hide { .. } => {
                self.route.halt();
                Intent { pace: Pace::Sneak, face: Some(pose.facing + LOOK_ABOUT * TICK_S), ..Intent::default() }
            }
            Goal::Watch { .. } | Goal::Guard(_) | Goal::Attack { .. } => {
                self.route.halt();
                Intent { face: Some(pose.facing + LOOK_ABOUT * TICK_S), ..Intent::default() }
            }
        }
    }

    fn go(&mut self, me: &Me, to: Vec2, pace: Pace) -> Intent {
        let Some(heading) = self.route.heading(&self.map, me.body.pose.at, to, self.rules.body_radius_m) else {
            self.abandon(to);
            return Intent::default();
        };
        Intent { heading, pace, face: (heading != Vec2::ZERO).then(|| heading.to_angle()), ..Intent::default() }
    }

    fn attack(&mut self, me: &Me, victim: &Sighting, from_behind: bool) -> Intent {
        let (pose, reach) = (me.body.pose, self.rules.blow_reach_m);
        let distance = pose.at.distance(victim.pose.at);
        let is_behind = victim.pose.has_behind(pose.at, self.rules.backstab_arc_deg * 0.9);
        let can_hit = distance < reach * 0.95
            && pose.has_ahead(victim.pose.at, self.rules.blow_arc_deg * 0.8)
            && self.memory.glimpse(victim.seat, 0.0).is_some();
        let deed = (can_hit && (is_behind || !from_behind) && me.body.can_strike(&self.rules)).then_some(Deed::Strike);
        if distance < reach * 0.6 && (is_behind || !from_behind) {
            self.route.halt();
            return Intent { deed, ..Intent::default() };
        }

        let behind_her = victim.pose.at - victim.pose.forward() * reach * 0.8;
        let circling = from_behind && !is_behind && self.map.is_free(behind_her, self.rules.body_radius_m);
        // Running at someone who is looking would give the game away.
        let watched = from_behind && victim.pose.has_ahead(pose.at, self.rules.cone_deg);
        let pace = match self.hurry(me) {
            _ if watched => Pace::Walk,
            _ if distance < 3.0 * reach && me.body.stamina > self.rules.blow_stamina + 2.0 => Pace::Run,
            pace => pace,
        };
        Intent { deed, ..self.go(me, if circling { behind_her } else { victim.pose.at }, pace) }
    }
}
