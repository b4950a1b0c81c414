//! Finds and follows the way round obstacles.

use glam::Vec2;
use witch_map::{AreaSet, Map};
use witch_sim::Rules;

/// Within this distance she looks for a straight way before she plans one.
const DIRECT_M: f32 = 10.0;
/// A destination may move this far, or this share of its distance, before the way to it is planned again.
const DRIFT_M: f32 = 1.5;
const DRIFT_SHARE: f32 = 0.3;
const CORNER_M: f32 = 0.25;
const ARRIVED_M: f32 = 0.15;
/// She is stuck if she has not got `STUCK_M` from one place in this many ticks.
const STUCK_TICKS: u32 = 20;
const STUCK_M: f32 = 0.3;
const SIDESTEP_TICKS: u32 = 8;
/// If she is still within `NO_WAY_M` of one place after this many ticks of walking, there is no way.
const NO_WAY_TICKS: u32 = 120;
const NO_WAY_M: f32 = 2.0;
/// The walking speed that the distances above are meant for.
const USUAL_MPS: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Route {
    limits: Limits,
    /// Where she last meant to go, and where the corners lead.
    aim: Option<Vec2>,
    destination: Option<Vec2>,
    /// In reverse order, so the next corner is last. Empty when there is no way.
    corners: Vec<Vec2>,
    anchor: Vec2,
    ticks_near_anchor: u32,
    /// An anchor and its ticks for a wider circle, which sidestepping does not get her out of.
    wide_anchor: (Vec2, u32),
}

/// The distances above, shrunk for rules under which she is slower or must come nearer.
#[derive(Clone, Copy, Default)]
struct Limits {
    arrived_m: f32,
    stuck_m: f32,
    no_way_m: f32,
}

impl Route {
    pub fn new(rules: &Rules) -> Self {
        let share = (rules.walk_mps.min(2.0 * rules.sneak_mps) / USUAL_MPS).min(1.0);
        let arrived_m = ARRIVED_M.min(rules.pickup_reach_m * 0.7);
        Self { limits: Limits { arrived_m, stuck_m: STUCK_M * share, no_way_m: NO_WAY_M * share }, ..Self::default() }
    }

    /// The unit vector for a body of that radius to walk along, or nothing when there is no way.
    pub fn heading(&mut self, map: &Map, areas: AreaSet, from: Vec2, to: Vec2, radius: f32) -> Option<Vec2> {
        self.wide_anchor = if from.distance(self.wide_anchor.0) > self.limits.no_way_m {
            (from, 0)
        } else {
            (self.wide_anchor.0, self.wide_anchor.1 + 1)
        };
        if self.wide_anchor.1 > NO_WAY_TICKS {
            *self = Self { limits: self.limits, ..Self::default() };
            return None;
        }
        if from.distance(self.anchor) > self.limits.stuck_m && self.ticks_near_anchor <= STUCK_TICKS {
            self.anchor = from;
            self.ticks_near_anchor = 0;
        }
        self.ticks_near_anchor += 1;
        if self.ticks_near_anchor > STUCK_TICKS + SIDESTEP_TICKS {
            *self = Self { limits: self.limits, anchor: from, wide_anchor: self.wide_anchor, ..Self::default() };
        }
        self.aim = Some(to);
        // A full step would take her past it, and the next one back.
        if from.distance(to) < self.limits.arrived_m {
            self.halt();
            return Some(Vec2::ZERO);
        }
        let heading = (self.next_point(map, areas, from, to, radius)? - from).normalize_or_zero();
        // Whatever holds her, often another witch, a step to her right gets round it.
        Some(if self.ticks_near_anchor > STUCK_TICKS { heading.perp() } else { heading })
    }

    pub fn aim(&self) -> Option<Vec2> {
        self.aim
    }

    /// Where the straight stretch that she is on ends.
    pub fn next_turn(&self) -> Option<Vec2> {
        self.destination.and(self.corners.last().copied()).or(self.aim)
    }

    /// Call in a tick in which she does not mean to go anywhere.
    pub fn halt(&mut self) {
        self.destination = None;
        self.ticks_near_anchor = 0;
        self.wide_anchor.1 = 0;
    }

    /// Call in a tick in which she is held up on purpose, and is not stuck.
    pub fn reset_stuck_timer(&mut self) {
        self.ticks_near_anchor = 0;
    }

    fn next_point(&mut self, map: &Map, areas: AreaSet, from: Vec2, to: Vec2, radius: f32) -> Option<Vec2> {
        if from.distance(to) < DIRECT_M
            && map.has_straight_way(from, to, radius)
            && map.is_within(areas, from.midpoint(to), 0.0)
        {
            self.destination = None;
            return Some(to);
        }
        if self
            .destination
            .is_none_or(|destination| destination.distance(to) > DRIFT_M.max(from.distance(to) * DRIFT_SHARE))
        {
            self.destination = Some(to);
            self.corners = map.path_within(areas, from, to).unwrap_or_default();
            self.corners.reverse();
            // The first corner is the middle of the cell that she stands in, and may be behind her.
            if let [.., second, _] = self.corners[..]
                && map.has_straight_way(from, second, radius)
            {
                self.corners.pop();
            }
        }
        while self.corners.len() > 1 && self.corners.last()?.distance(from) < CORNER_M {
            self.corners.pop();
        }
        let corner = *self.corners.last()?;
        Some(if corner.distance(from) < CORNER_M { to } else { corner })
    }
}
