use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::within;

use crate::{BLOCK_M, HALF_BLOCK_M};

/// A stretch of ground, centred on `at`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Zone {
    Rect { at: Vec2, size: Vec2 },
    Circle { at: Vec2, radius: f32 },
}

impl Zone {
    /// The north-west and south-east corners of the box round it.
    pub fn bounds(self) -> (Vec2, Vec2) {
        match self {
            Self::Rect { at, size } => (at - size / 2.0, at + size / 2.0),
            Self::Circle { at, radius } => (at - radius, at + radius),
        }
    }

    pub fn centre(self) -> Vec2 {
        let (Self::Rect { at, .. } | Self::Circle { at, .. }) = self;
        at
    }

    pub fn contains(self, point: Vec2) -> bool {
        match self {
            Self::Rect { at, size } => (point - at).abs().cmple(size / 2.0).all(),
            Self::Circle { at, radius } => point.distance(at) <= radius,
        }
    }

    pub(super) fn check(self) -> Result<(), String> {
        match self {
            Self::Rect { at, size } => {
                check_point(at)?;
                size.to_array().into_iter().try_for_each(|side| within("size", side, 0.1..=BLOCK_M))?;
            }
            Self::Circle { at, radius } => {
                check_point(at)?;
                within("radius", radius, 0.1..=HALF_BLOCK_M)?;
            }
        }
        let (min, max) = self.bounds();
        if min.min_element() < -HALF_BLOCK_M || max.max_element() > HALF_BLOCK_M {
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
