use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::zone::check_point;

const MAX_CORNERS: usize = 64;

/// The corners of a shape, either way round. The last joins the first.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Outline(pub Vec<Vec2>);

impl Outline {
    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// The north-west and south-east corners of the box round it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        self.0
            .iter()
            .fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(min, max), &corner| (min.min(corner), max.max(corner)))
    }

    /// In square metres: positive when it runs clockwise seen from above.
    pub fn signed_area(&self) -> f32 {
        self.edges().map(|[from, to]| (from - self.0[0]).perp_dot(to - self.0[0])).sum::<f32>() / 2.0
    }

    /// How far east it is at each place where it crosses a line that runs east to west.
    pub(crate) fn crossings(&self, south: f32) -> impl Iterator<Item = f32> {
        let crossing = self.edges().filter(move |[from, to]| (from.y <= south) != (to.y <= south));
        crossing.map(move |[from, to]| from.x + (to.x - from.x) * (south - from.y) / (to.y - from.y))
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.crossings(point.y).filter(|&east| east < point.x).count() % 2 == 1
    }

    /// How far a point is from its nearest edge, inside or out.
    pub fn distance_to_edge(&self, point: Vec2) -> f32 {
        self.edges().map(|edge| nearest_on(edge, point).distance(point)).fold(f32::INFINITY, f32::min)
    }

    /// The same shape, running clockwise seen from above.
    pub fn clockwise(&self) -> Self {
        let mut corners = self.0.clone();
        if self.signed_area() < 0.0 {
            corners.reverse();
        }
        Self(corners)
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if !(3..=MAX_CORNERS).contains(&self.0.len()) {
            return Err(format!("`outline` has from 3 to {MAX_CORNERS} points"));
        }
        self.0.iter().copied().try_for_each(check_point)?;
        let edges: Vec<_> = self.edges().collect();
        if let Some([at, _]) = edges.iter().find(|[from, to]| from.distance(*to) < 0.1) {
            return Err(format!(
                "`outline` has ({}, {}) twice in a row; its last point joins its first by itself",
                at.x, at.y
            ));
        }
        for (index, &one) in edges.iter().enumerate() {
            if let Some(other) = edges[..index].iter().find(|&&other| cross(one, other)) {
                let ([a, _], [b, _]) = (other, one);
                return Err(format!("`outline` crosses itself, after ({}, {}) and after ({}, {})", a.x, a.y, b.x, b.y));
            }
        }
        if self.signed_area().abs() < 0.1 {
            return Err("`outline` encloses no ground".into());
        }
        Ok(())
    }
}

/// Whether two segments cross: each has its ends on opposite sides of the other.
pub(crate) fn cross(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    let parts = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        ends.map(|end| (to - from).perp_dot(end - from)).iter().product::<f32>() < 0.0
    };
    parts(one, other) && parts(other, one)
}

/// The point of a segment that is nearest to `point`.
pub fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0))
}
