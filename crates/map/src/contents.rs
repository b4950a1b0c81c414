//! What stands on a block or a map.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::{
    Door, Floor,
    collision::Obstacle,
    format::{Colour, Footprint, Outline, Prop, RoofStyle, Throwable, Zone},
};

/// How far a cliff's foot spreads beyond its outline.
pub const CLIFF_FOOT_M: f32 = 0.25;
/// A cliff's edges are cut to this length, so that the box round each stays small.
const CLIFF_PIECE_M: f32 = 3.0;

/// A prop in its place.
#[derive(Debug, Clone)]
pub struct Placed {
    pub prop: Arc<Prop>,
    pub at: Vec2,
    /// Radians, clockwise.
    pub turn: f32,
    pub scale: f32,
    /// A further scale along the prop's own east, which fits a wall's pieces end to end.
    pub stretch: f32,
    /// The height of the cliff that it stands on. Up there it is only for looks.
    pub raised_m: f32,
    pub is_scattered: bool,
}

impl Placed {
    pub(crate) fn new(prop: &Arc<Prop>, at: Vec2, turn: f32, scale: f32) -> Self {
        Self { prop: prop.clone(), at, turn, scale, stretch: 1.0, raised_m: 0.0, is_scattered: false }
    }

    pub fn height(&self) -> f32 {
        self.prop.height() * self.scale
    }

    /// From the prop's own coordinates to `(east, up, south)`, on ground of that height.
    pub fn placement(&self, ground_m: f32) -> Affine3A {
        let scale = Vec3::new(self.stretch, 1.0, 1.0) * self.scale;
        let foot = Vec3::new(self.at.x, ground_m + self.raised_m, self.at.y);
        Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(-self.turn), foot)
    }

    /// How far from its centre its light begins: a lamp that blocks sight shines from outside itself.
    pub fn shines_from_m(&self) -> f32 {
        self.prop.footprint.filter(|_| self.prop.blocks_sight).map_or(0.0, |own| own.reach() * self.scale + 0.05)
    }

    pub(crate) fn hiding_spot(&self) -> Option<Zone> {
        (self.prop.hides && self.raised_m == 0.0).then_some(Zone::Circle { at: self.at, radius: self.scale })
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        let footprint = match self.prop.footprint.filter(|_| self.raised_m == 0.0)? {
            Footprint::Circle(radius) => Footprint::Circle(radius * self.scale),
            Footprint::Rect(east, south) => Footprint::Rect(east * self.scale * self.stretch, south * self.scale),
        };
        Some(Obstacle { footprint, at: self.at, axis: Vec2::from_angle(self.turn) })
    }
}

#[derive(Debug, Clone)]
pub struct Cliff {
    pub outline: Outline,
    pub height: f32,
    pub rock: Colour,
    pub top: Colour,
}

impl Cliff {
    /// A wall along its outline, with rounded corners.
    pub(crate) fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        self.outline.edges().flat_map(|[from, to]| {
            let (axis, length) = (to - from).normalize_and_length();
            let count = (length / CLIFF_PIECE_M).ceil();
            let footprint = Footprint::Rect(length / count, 2.0 * CLIFF_FOOT_M);
            let pieces = (0..count as usize).map(move |piece| Obstacle {
                footprint,
                at: from.lerp(to, (piece as f32 + 0.5) / count),
                axis,
            });
            pieces.chain([Obstacle { footprint: Footprint::Circle(CLIFF_FOOT_M), at: from, axis }])
        })
    }
}

/// A straight stretch of planks, which lie across it.
#[derive(Debug, Clone, Copy)]
pub struct Deck {
    pub ends: [Vec2; 2],
    pub width: f32,
    /// Whether it is the floor of a house, whose boards end at the walls.
    pub is_cut_to_fit: bool,
}

#[derive(Debug, Clone)]
pub struct Building {
    pub floor: Floor,
    /// The height of its walls.
    pub eaves_m: f32,
    /// The colour of the largest part of its walls.
    pub wall: Colour,
    pub roof: Colour,
    pub style: RoofStyle,
}

#[derive(Debug, Clone)]
pub struct ItemZone {
    pub zone: Zone,
    pub count: usize,
}

#[derive(Debug, Clone)]
pub struct Generator {
    pub at: Vec2,
    pub loot: Vec<(Throwable, u32)>,
}

/// Everything that stands in a block, or in a whole map.
#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub props: Vec<Placed>,
    pub cliffs: Vec<Cliff>,
    /// Later ones lie over earlier ones.
    pub decks: Vec<Deck>,
    pub spawn_points: Vec<Vec2>,
    pub potion_points: Vec<Vec2>,
    pub hiding_spots: Vec<Zone>,
    pub buildings: Vec<Building>,
    pub doors: Vec<Door>,
    pub book_stacks: Vec<Vec2>,
    pub item_zones: Vec<ItemZone>,
    pub generators: Vec<Generator>,
}

impl Contents {
    /// Counts the props only; the ground and cliffs add a few thousand a block.
    pub fn triangle_count(&self) -> usize {
        self.props.iter().map(|placed| placed.prop.triangle_count()).sum()
    }

    /// All that is solid, each with its height unless it blocks sight.
    pub fn solids(&self) -> impl Iterator<Item = (Obstacle, Option<f32>)> {
        let props = self
            .props
            .iter()
            .filter_map(|placed| Some((placed.obstacle()?, (!placed.prop.blocks_sight).then(|| placed.height()))));
        props.chain(self.cliffs.iter().flat_map(Cliff::obstacles).map(|obstacle| (obstacle, None)))
    }
}
