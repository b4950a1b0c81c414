//! How objects move, turn, scale and mirror. Any object will do, however invalid.

use glam::Vec2;
use witch_map::format::{Object, Side, Zone, limits};

use crate::shape::{HALF_M, points_mut, round, settle_doors, tidy};

/// Mirrors, scales and turns about a pivot, and then shifts.
#[derive(Debug, Clone, Copy)]
pub struct Motion {
    pub pivot: Vec2,
    /// Whether east and west change places. A prop keeps its own shape, and faces the mirrored way.
    pub mirrors: bool,
    pub scale: f32,
    /// Clockwise.
    pub turn_deg: f32,
    pub shift: Vec2,
}

impl Motion {
    pub const NONE: Self = Self { pivot: Vec2::ZERO, mirrors: false, scale: 1.0, turn_deg: 0.0, shift: Vec2::ZERO };

    pub fn apply(self, object: &mut Object) {
        let rotation = Vec2::from_angle(self.turn_deg.to_radians()) * self.scale;
        let flip = Vec2::new(self.sign(), 1.0);
        for at in points_mut(object) {
            *at = tidy(self.pivot + rotation.rotate((*at - self.pivot) * flip) + self.shift);
        }
        if self.scale == 1.0 && self.turn_deg == 0.0 && !self.mirrors {
            return;
        }
        let grow = |value: &mut f32, range| *value = round(limits::clamp(*value * self.scale, range));
        match object {
            Object::Prop { turn, scale, .. } => {
                self.turn(turn);
                grow(scale, limits::SCALE);
            }
            Object::Row { turn, scale, spacing, jitter, .. } => {
                self.turn(turn);
                grow(scale, limits::SCALE);
                grow(jitter, limits::ROW_JITTER);
                if *spacing != 0.0 {
                    grow(spacing, limits::ROW_SPACING);
                }
            }
            Object::Door { turn, .. } => self.turn(turn),
            // Or its pieces would face the other way.
            Object::Wall { along, .. } if self.mirrors => along.reverse(),
            Object::Building { size, turn, doors, .. } => {
                let quarters = self.turn_rect(size, turn);
                for door in doors {
                    let is_swapped = self.mirrors && matches!(door, Side::East | Side::West);
                    *door = door.turned(quarters + 2 * u8::from(is_swapped));
                }
            }
            Object::House { .. } => settle_doors(object),
            Object::Scatter { zone, .. } | Object::Patch { zone, .. } | Object::ItemZone { zone, .. } => match zone {
                Zone::Rect { size, turn, .. } => _ = self.turn_rect(size, turn),
                Zone::Circle { radius, .. } => grow(radius, 0.1..=HALF_M),
            },
            Object::Path { width, .. } => grow(width, limits::PATH_WIDTH),
            Object::Hill { radius, .. } => grow(radius, limits::HILL_RADIUS),
            Object::HidingSpot { radius, .. } => grow(radius, limits::HIDING_RADIUS),
            _ => {}
        }
    }

    fn sign(self) -> f32 {
        if self.mirrors { -1.0 } else { 1.0 }
    }

    fn turn(self, turn: &mut f32) {
        *turn = round((*turn * self.sign() + self.turn_deg).rem_euclid(360.0));
    }

    /// A rectangle that ends up square to the block is written without a turn. Returns the quarter turns that its sides
    /// have taken for that.
    fn turn_rect(self, size: &mut Vec2, turn: &mut f32) -> u8 {
        self.turn(turn);
        let quarters = if *turn % 90.0 == 0.0 { (std::mem::take(turn) / 90.0) as u8 } else { 0 };
        *size = tidy(if quarters % 2 == 1 { Vec2::new(size.y, size.x) } else { *size } * self.scale);
        quarters
    }
}
