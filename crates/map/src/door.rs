//! A doorway's place. Whether its door is open belongs to a match, not to the map.

use glam::Vec2;

use crate::{collision::Obstacle, format::Footprint};

pub const DOOR_WIDTH_M: f32 = 2.0;
const THICKNESS_M: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Door {
    /// The middle of the doorway.
    pub at: Vec2,
    /// The unit vector from one jamb to the other.
    pub across: Vec2,
}

impl Door {
    pub fn jambs(self) -> [Vec2; 2] {
        [-0.5, 0.5].map(|side| self.at + self.across * side * DOOR_WIDTH_M)
    }

    /// How far along a line, from 0 to 1, it passes through the doorway.
    #[inline]
    pub fn crossing(self, from: Vec2, to: Vec2) -> Option<f32> {
        let [before, after] = [from, to].map(|point| self.across.perp_dot(point - self.at));
        if (before < 0.0) == (after < 0.0) {
            return None;
        }
        let share = before / (before - after);
        // A little over, so that no line slips between the door and its jamb.
        (from.lerp(to, share).distance(self.at) <= DOOR_WIDTH_M / 2.0 + 0.01).then_some(share)
    }

    pub(crate) fn obstacle(self) -> Obstacle {
        Obstacle { footprint: Footprint::Rect(DOOR_WIDTH_M, THICKNESS_M), at: self.at, axis: self.across }
    }
}
