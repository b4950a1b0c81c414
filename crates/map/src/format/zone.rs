use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::within;

use super::{Outline, is_default, limits};
use crate::{BLOCK_M, HALF_BLOCK_M};

/// A stretch of ground, centred on `at`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Zone {
    Rect {
        at: Vec2,
        size: Vec2,
        /// Degrees, clockwise.
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
    },
    Circle {
        at: Vec2,
        radius: f32,
    },
}

impl Zone {
    /// A rectangle that is square to the block.
    pub fn rect(at: Vec2, size: Vec2) -> Self {
        Self::Rect { at, size, turn: 0.0 }
    }

    /// The unit vector that its own east points along.
    pub fn axis(self) -> Vec2 {
        match self {
            Self::Rect { turn, .. } => Vec2::from_angle(turn.to_radians()),
            Self::Circle { .. } => Vec2::X,
        }
    }

    /// Its whole extent along its own axes.
    pub fn size(self) -> Vec2 {
        match self {
            Self::Rect { size, .. } => size,
            Self::Circle { radius, .. } => Vec2::splat(2.0 * radius),
        }
    }

    /// The corners of the rectangle that it fills or fits in, clockwise from its own north-west.
    pub fn corners(self) -> Outline {
        let shares = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(Vec2::from);
        Outline(shares.map(|share| self.centre() + self.axis().rotate(self.size() * share)).into())
    }

    /// The north-west and south-east corners of the box round it.
    pub fn bounds(self) -> (Vec2, Vec2) {
        match self {
            Self::Rect { at, size, turn: 0.0 } => (at - size / 2.0, at + size / 2.0),
            Self::Rect { .. } => self.corners().bounds(),
            Self::Circle { at, radius } => (at - radius, at + radius),
        }
    }

    pub fn centre(self) -> Vec2 {
        let (Self::Rect { at, .. } | Self::Circle { at, .. }) = self;
        at
    }

    pub fn contains(self, point: Vec2) -> bool {
        match self {
            Self::Rect { at, size, turn: 0.0 } => (point - at).abs().cmple(size / 2.0).all(),
            Self::Rect { at, size, turn } => {
                Vec2::from_angle(-turn.to_radians()).rotate(point - at).abs().cmple(size / 2.0).all()
            }
            Self::Circle { at, radius } => point.distance(at) <= radius,
        }
    }

    pub(super) fn check(self) -> Result<(), String> {
        match self {
            Self::Rect { at, size, turn } => {
                check_point(at)?;
                within("turn", turn, limits::TURN_DEG)?;
                size.to_array().into_iter().try_for_each(|side| within("size", side, 0.1..=BLOCK_M))?;
            }
            Self::Circle { at, radius } => {
                check_point(at)?;
                within("radius", radius, 0.1..=HALF_BLOCK_M)?;
            }
        }
        let (min, max) = self.bounds();
        // Turning rounds.
        let edge = HALF_BLOCK_M + if self.axis() == Vec2::X { 0.0 } else { 0.001 };
        if min.min_element() < -edge || max.max_element() > edge {
            return Err(format!("it reaches outside the block, which ends {HALF_BLOCK_M} m from its centre"));
        }
        Ok(())
    }
}

pub(super) fn check_point(point: Vec2) -> Result<(), String> {
    if point.abs().cmple(Vec2::splat(HALF_BLOCK_M)).all() {
        return Ok(());
    }
    Err(format!("({}, {}) is outside the block, which runs from -{HALF_BLOCK_M} to {HALF_BLOCK_M}", point.x, point.y))
}
