//! The ground inside a building.

use glam::Vec2;

use crate::format::{Object, Outline, Zone};

#[derive(Debug, Clone, PartialEq)]
pub enum Floor {
    /// The zone is a `Rect`.
    Rect(Zone),
    /// It runs clockwise.
    Outline(Outline),
}

impl Floor {
    /// That of a `Building` or a `House`.
    pub fn of(object: &Object) -> Option<Self> {
        match *object {
            Object::Building { at, size, turn, .. } => Some(Self::Rect(Zone::Rect { at, size, turn })),
            Object::House { ref outline, .. } => Some(Self::Outline(outline.clockwise())),
            _ => None,
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Rect(zone) => zone.contains(point),
            Self::Outline(outline) => outline.contains(point),
        }
    }

    /// The north-west and south-east corners of the box round it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        match self {
            Self::Rect(zone) => zone.bounds(),
            Self::Outline(outline) => outline.bounds(),
        }
    }

    /// It runs clockwise.
    pub fn outline(&self) -> Outline {
        match self {
            Self::Rect(zone) => zone.corners(),
            Self::Outline(outline) => outline.clone(),
        }
    }

    /// The rectangle round it that is square to its longest wall.
    pub fn frame(&self) -> Zone {
        let outline = match self {
            Self::Rect(zone) => return *zone,
            Self::Outline(outline) => outline,
        };
        let walls = outline.edges().map(|[from, to]| to - from);
        let axis = walls
            .max_by(|one, other| one.length().total_cmp(&other.length()))
            .unwrap_or_default()
            .normalize_or(Vec2::X);
        let (min, max) =
            Outline(outline.0.iter().map(|&at| Vec2::new(axis.dot(at), axis.perp_dot(at))).collect()).bounds();
        Zone::Rect { at: axis.rotate(min.midpoint(max)), size: max - min, turn: axis.to_angle().to_degrees() }
    }
}
