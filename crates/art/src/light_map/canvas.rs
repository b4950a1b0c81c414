//! Texels laid over a map.

use bevy::prelude::*;

const TEXELS_PER_M: f32 = 6.0;
/// The longest side of a texture that every graphics card can hold.
const MAX_TEXELS: f32 = 2048.0;

pub(super) struct Canvas<T> {
    pub size: UVec2,
    metres_per_texel: Vec2,
    pub texels: Vec<T>,
}

impl<T: Clone> Canvas<T> {
    pub fn new(extent: Vec2, fill: T) -> Self {
        let size = (extent * TEXELS_PER_M).min(Vec2::splat(MAX_TEXELS)).as_uvec2();
        Self { size, metres_per_texel: extent / size.as_vec2(), texels: vec![fill; size.element_product() as usize] }
    }

    /// Gives `brush` each texel in a box, with the point at its middle.
    pub fn paint(&mut self, (min, max): (Vec2, Vec2), mut brush: impl FnMut(Vec2, &mut T)) {
        let texel = |point: Vec2| (point / self.metres_per_texel).as_uvec2().min(self.size - 1);
        let (min, max) = (texel(min), texel(max));
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                brush(
                    (UVec2::new(x, y).as_vec2() + 0.5) * self.metres_per_texel,
                    &mut self.texels[(y * self.size.x + x) as usize],
                );
            }
        }
    }

    /// Like [`Self::paint`], for the texels of each row that lie between the outermost of some edges.
    pub fn paint_between(&mut self, edges: &[[Vec2; 2]], mut brush: impl FnMut(Vec2, &mut T)) {
        let souths = || edges.iter().flatten().map(|end| end.y / self.metres_per_texel.y - 0.5);
        let (first, last) = (souths().fold(f32::MAX, f32::min).ceil(), souths().fold(f32::MIN, f32::max).floor());
        for y in first.max(0.0) as u32..((last + 1.0) as u32).min(self.size.y) {
            let south = (y as f32 + 0.5) * self.metres_per_texel.y;
            let crossings = edges.iter().filter(|[from, to]| (from.y <= south) != (to.y <= south));
            let easts = crossings
                .map(|[from, to]| from.x.lerp(to.x, (south - from.y) / (to.y - from.y)) / self.metres_per_texel.x);
            let (west, east) = easts.fold((f32::MAX, f32::MIN), |(west, east), x| (west.min(x), east.max(x)));
            for x in west.round() as u32..(east.round() as u32).min(self.size.x) {
                brush(
                    Vec2::new((x as f32 + 0.5) * self.metres_per_texel.x, south),
                    &mut self.texels[(y * self.size.x + x) as usize],
                );
            }
        }
    }
}

impl Canvas<f32> {
    /// Averages each texel with its eight neighbours.
    pub fn blur(&mut self) {
        for step in [1, self.size.x as usize] {
            let sharp = self.texels.clone();
            for (texel, ((before, own), after)) in
                self.texels[step..].iter_mut().zip(sharp.iter().zip(&sharp[step..]).zip(&sharp[2 * step..]))
            {
                *texel = (before + own + after) / 3.0;
            }
        }
    }
}
