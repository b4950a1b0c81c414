//! A body is a circle that slides among the footprints of props.

use glam::Vec2;

use crate::{
    Door, HALF_BLOCK_M,
    format::{Footprint, cross, nearest_on},
    grid::Grid,
};

const BUCKET_M: f32 = 2.0;
/// Overlap this small counts as touching.
const TOLERANCE_M: f32 = 0.005;
const PUSH_ROUNDS: usize = 4;

/// A footprint in its place.
#[derive(Debug, Clone, Copy)]
pub struct Obstacle {
    pub footprint: Footprint,
    pub at: Vec2,
    /// The unit vector that the footprint's east now points along.
    pub axis: Vec2,
}

impl Obstacle {
    /// The distance from its edge to a point (negative inside), and the way out.
    pub fn separation(&self, point: Vec2) -> (f32, Vec2) {
        let offset = point - self.at;
        match self.footprint {
            Footprint::Circle(radius) => (offset.length() - radius, offset.normalize_or(Vec2::X)),
            Footprint::Rect(east, south) => {
                let local = Vec2::new(offset.dot(self.axis), offset.dot(self.axis.perp()));
                let beyond = local.abs() - Vec2::new(east, south) / 2.0;
                let outside = beyond.max(Vec2::ZERO);
                let nearest_face = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
                let distance = outside.length() + beyond.max_element().min(0.0);
                (distance, self.axis.rotate(outside.normalize_or(nearest_face) * local.signum()))
            }
        }
    }

    pub fn touches(&self, centre: Vec2, radius: f32) -> bool {
        self.separation(centre).0 < radius - TOLERANCE_M
    }

    /// Whether a circle touches it anywhere on the way between two points.
    fn blocks_way(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let nearest_to = |point| nearest_on([from, to], point);
        let Footprint::Rect(east, south) = self.footprint else { return self.touches(nearest_to(self.at), radius) };
        if nearest_to(self.at).distance(self.at) > self.footprint.reach() + radius {
            return false;
        }
        let corners = [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)]
            .map(|corner| self.at + self.axis.rotate(Vec2::from(corner) * Vec2::new(east, south)));
        // The way comes nearest at one of its ends or beside a corner, unless it goes right through.
        [from, to].into_iter().chain(corners.map(nearest_to)).any(|at| self.touches(at, radius))
            || cross([from, to], [corners[0], corners[2]])
            || cross([from, to], [corners[1], corners[3]])
    }

    /// The box round it, grown by `margin`.
    pub fn bounds(&self, margin: f32) -> (Vec2, Vec2) {
        let reach = self.footprint.reach() + margin;
        (self.at - reach, self.at + reach)
    }
}

/// Something that stops bodies for a time, and so is no part of the map.
#[derive(Debug, Clone, Copy)]
pub enum Barrier {
    ShutDoor(Door),
    /// A circle that keeps a body inside it or outside it, whichever the body already is.
    Ring {
        at: Vec2,
        radius: f32,
    },
    /// The whole of the area that has this centre.
    Area(Vec2),
}

impl Barrier {
    fn separation(&self, point: Vec2) -> (f32, Vec2) {
        match *self {
            Self::ShutDoor(door) => door.obstacle().separation(point),
            Self::Ring { at, radius } => {
                let beyond = point.distance(at) - radius;
                (beyond.abs(), (point - at).normalize_or(Vec2::X) * beyond.signum())
            }
            Self::Area(centre) => {
                let offset = point - centre;
                let beyond = offset.abs() - HALF_BLOCK_M;
                let outside = beyond.max(Vec2::ZERO);
                let way_out = outside.normalize_or(if beyond.x > beyond.y { Vec2::X } else { Vec2::Y });
                (outside.length() + beyond.max_element().min(0.0), way_out * offset.signum())
            }
        }
    }

    fn touches(&self, centre: Vec2, radius: f32) -> bool {
        self.separation(centre).0 < radius - TOLERANCE_M
    }

    fn separates(&self, from: Vec2, to: Vec2) -> bool {
        match *self {
            Self::ShutDoor(door) => door.crossing(from, to).is_some(),
            Self::Ring { at, radius } => (from.distance(at) < radius) != (to.distance(at) < radius),
            Self::Area(_) => false,
        }
    }
}

/// Obstacles inside a rectangle that no body leaves.
#[derive(Debug, Clone)]
pub(crate) struct Obstacles {
    min: Vec2,
    max: Vec2,
    all: Vec<Obstacle>,
    buckets: Grid<Vec<u32>>,
}

impl Obstacles {
    pub fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max, all: Vec::new(), buckets: Grid::new(min, max - min, BUCKET_M, Vec::new()) }
    }

    pub fn insert(&mut self, obstacle: Obstacle) {
        let (min, max) = obstacle.bounds(0.0);
        for cell in self.buckets.cells_in(min, max) {
            self.buckets[cell].push(self.all.len() as u32);
        }
        self.all.push(obstacle);
    }

    pub fn all(&self) -> &[Obstacle] {
        &self.all
    }

    /// Every obstacle that a circle may touch, some of them more than once.
    fn near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &Obstacle> {
        let cells = self.buckets.cells_in(centre - radius, centre + radius);
        cells.flat_map(|cell| &self.buckets[cell]).map(|&index| &self.all[index as usize])
    }

    pub fn is_free(&self, centre: Vec2, radius: f32) -> bool {
        !self.near(centre, radius).any(|obstacle| obstacle.touches(centre, radius))
    }

    /// Whether a circle gets from one point to another in a straight line without touching anything.
    pub fn is_clear_way(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let steps = (from.distance(to) / BUCKET_M).ceil().max(1.0);
        let is_barred = |step: u32| {
            let near = from.lerp(to, (step as f32 + 0.5) / steps);
            self.near(near, BUCKET_M / 2.0 + radius).any(|obstacle| obstacle.blocks_way(from, to, radius))
        };
        to.distance(to.clamp(self.min + radius, self.max - radius)) <= TOLERANCE_M && !(0..steps as u32).any(is_barred)
    }

    /// Moves in steps shorter than the radius, so that no speed carries a body through a wall.
    pub fn slide(&self, from: Vec2, movement: Vec2, radius: f32, barriers: &[Barrier]) -> Vec2 {
        // A barrier that has closed on a body eases it out, even if it stands still.
        let least = f32::from(barriers.iter().any(|barrier| barrier.touches(from, radius)));
        let steps = (movement.length() / (radius * 0.8)).ceil().max(least);
        (0..steps as u32).fold(from, |at, _| self.step(at, movement / steps, radius, barriers))
    }

    fn step(&self, from: Vec2, movement: Vec2, radius: f32, barriers: &[Barrier]) -> Vec2 {
        let is_clear = |at| !barriers.iter().any(|barrier| barrier.touches(at, radius));
        let crosses = |to| barriers.iter().any(|barrier| barrier.separates(from, to));
        let push = |(distance, way_out): (f32, Vec2)| way_out * (radius - distance).max(0.0);
        let mut at = from + movement;
        for _ in 0..PUSH_ROUNDS {
            if !barriers.is_empty() {
                at += barriers.iter().map(|barrier| push(barrier.separation(at))).sum::<Vec2>();
                // No farther than a step, or a barrier could force the body through a wall.
                at = from + (at - from).clamp_length_max(radius * 0.8);
            }
            for obstacle in self.near(at, radius) {
                at += push(obstacle.separation(at));
            }
            at = at.clamp(self.min + radius, self.max - radius);
            if self.is_free(at, radius) && is_clear(at) {
                return if crosses(at) { from } else { at };
            }
        }
        // Wedged in a gap too narrow for the body. One that began inside something may work free.
        let was_wedged = !self.is_free(from, radius) || !is_clear(from) && self.is_free(at, radius);
        if was_wedged && !crosses(at) { at } else { from }
    }
}
