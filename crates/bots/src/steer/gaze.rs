//! Where a bot looks when nothing holds her eye. She turns to each side by turns, so she never spins.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Pose, Sighting, TICK_S, angle_between, ticks};

use super::spin_limiter::SpinLimiter;
use crate::Bot;

/// How fast she turns when she is in no hurry, in radians a second.
const EASY_TURN: f32 = 6.0;
/// A look over her shoulder: how far round, in radians, and for how long.
const GLANCE: f32 = 2.5;
const GLANCE_S: f32 = 0.8;
/// While she stands watch, how far she turns at a time, in radians, and how long she looks each way.
const SWEEP: std::ops::Range<f32> = 1.2..2.6;
const DWELL_S: std::ops::Range<f32> = 0.9..2.0;

/// She minds her back against someone whom she saw no longer ago than this.
const STILL_THERE_S: f32 = 6.0;
/// How far, in radians, she looks aside from a stranger who is near, and from a companion.
const CORNER_OF_EYE: f32 = 0.7;
const FLANK: f32 = 1.7;
/// How strongly a whim draws her eye, and how strongly a sound or someone coming does.
const IDLE_PULL: f32 = 0.1;
pub(super) const ALARM_PULL: f32 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vigilance {
    None,
    /// She looks over her shoulder now and then.
    Glancing,
    /// She also turns her back on nobody who is near.
    Wary,
}

#[derive(Default)]
pub(crate) struct Gaze {
    /// What she looks along while she stands watch, and until which tick.
    angle: f32,
    until: u32,
    /// The sum of her turns while standing watch, in radians.
    total_turn: f32,
    /// The tick in which her last glance began, and whether it was to the left.
    glanced: u32,
    to_the_left: bool,
    pub spin_limiter: SpinLimiter,
}

impl Gaze {
    /// This tick's part of an unhurried turn.
    pub(super) fn ease(&self, pose: Pose, towards: f32) -> f32 {
        pose.facing + self.spin_limiter.turn(pose, towards).clamp(-EASY_TURN * TICK_S, EASY_TURN * TICK_S)
    }
}

impl Bot {
    /// She looks one way for a moment and then another, and prefers the more open.
    pub(super) fn look_about(&mut self, pose: Pose, vigilance: Vigilance) -> f32 {
        if self.gaze.until == 0 {
            self.gaze.angle = pose.facing;
            self.gaze.until = self.memory.now + ticks(DWELL_S.start);
        }
        if self.memory.now >= self.gaze.until {
            let sweep = self.random.random_range(SWEEP);
            let openness = |turn: f32| self.map.sight_reach(pose.at, Vec2::from_angle(pose.facing + turn), 6.0);
            let turn = match self.gaze.total_turn {
                total_turn if total_turn.abs() > 3.0 => -sweep.copysign(total_turn),
                total_turn if openness(sweep) == openness(-sweep) => sweep.copysign(total_turn),
                _ => sweep.copysign(openness(sweep) - openness(-sweep)),
            };
            let dwell_s = self.random.random_range(DWELL_S) / self.wits.wariness.min(1.0);
            let until = self.memory.now + ticks(dwell_s);
            self.gaze.angle = pose.facing + turn;
            self.gaze.until = until;
            self.gaze.total_turn += turn;
        }
        self.gaze.ease(pose, self.guard_back(pose, self.gaze.angle, IDLE_PULL, vigilance))
    }

    /// She looks along `ahead`, as far as her vigilance lets her.
    pub(super) fn look_ahead(&mut self, pose: Pose, ahead: f32, vigilance: Vigilance, glance_every_s: f32) -> f32 {
        let since_s = self.memory.seconds_since(self.gaze.glanced);
        let glances = vigilance != Vigilance::None;
        if glances && since_s > glance_every_s + GLANCE_S {
            self.gaze.glanced = self.memory.now;
            self.gaze.to_the_left = !self.gaze.to_the_left;
        }
        let aside = if self.gaze.to_the_left { -GLANCE } else { GLANCE };
        let desired = if glances && self.gaze.glanced > 0 && since_s < GLANCE_S { ahead + aside } else { ahead };
        self.gaze.ease(pose, self.guard_back(pose, desired, IDLE_PULL, vigilance))
    }

    /// The angle that best weighs `desired` against turning her back on those who are near and may be cursed.
    /// `pull` is what a radian off `desired` costs, where one of a neighbour at arm's length costs about 1.
    pub(super) fn guard_back(&self, pose: Pose, desired: f32, pull: f32, vigilance: Vigilance) -> f32 {
        if vigilance != Vigilance::Wary {
            return desired;
        }
        let neighbour = |witch: Sighting| {
            let offset = witch.pose.at - pose.at;
            let seat = witch.seat;
            let nearness = 1.0 - offset.length() / self.habits.at_her_back_m;
            // One who is no companion, or has been out of sight a while, she keeps in her cone.
            let is_trusted = self.company.companions.contains(seat) && self.memory.glimpse(seat, 1.5).is_some();
            let leeway = if is_trusted { FLANK } else { CORNER_OF_EYE };
            (nearness > 0.0 && !self.suspicion.is_cleared(seat)).then(|| (offset.to_angle(), leeway, 0.3 + nearness))
        };
        let neighbours: Vec<(f32, f32, f32)> = self.memory.glimpses(STILL_THERE_S).filter_map(neighbour).collect();
        let cost = |angle: f32| {
            let off = |from: f32| angle_between(from, angle).abs();
            let exposure =
                neighbours.iter().map(|&(towards, leeway, weight)| weight * (off(towards) - leeway).max(0.0));
            // Turning costs a little too, or she would swing between two angles that are as good.
            exposure.sum::<f32>() + pull * (off(desired) + 0.6 * off(pose.facing))
        };
        let edges = neighbours.iter().flat_map(|&(towards, leeway, _)| [towards - leeway, towards + leeway]);
        edges.chain([desired]).min_by(|&one, &other| cost(one).total_cmp(&cost(other))).unwrap_or(desired)
    }
}
