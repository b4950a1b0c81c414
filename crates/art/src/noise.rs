//! Variety that is the same on every machine, whatever order things are built in.

use bevy::prelude::*;

/// From -1 to 1, and always the same for one cell and salt.
pub(crate) fn noise(cell: IVec2, salt: u32) -> f32 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    let bits = [cell.x as u32, cell.y as u32, salt].into_iter().fold(0x9e37_79b9, |bits, part| mix(mix(bits ^ part)));
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// [`noise`] for a point. Points a few centimetres apart have nothing in common.
pub(crate) fn noise_at(point: Vec2, salt: u32) -> f32 {
    noise((point * 32.0).round().as_ivec2(), salt)
}

/// Value noise from -1 to 1, changing smoothly over about `wavelength` metres.
pub(crate) fn smooth_noise(point: Vec2, wavelength: f32, salt: u32) -> f32 {
    let scaled = point / wavelength;
    let cell = scaled.floor().as_ivec2();
    let share = scaled.fract_gl().map(|share| share * share * (3.0 - 2.0 * share));
    let along = |west: IVec2| noise(west, salt).lerp(noise(west + IVec2::X, salt), share.x);
    along(cell).lerp(along(cell + IVec2::Y), share.y)
}

/// Seeded places in a square, `per_m2` to a square metre on average, each with a seed of its own.
pub(crate) fn scatter(corner: IVec2, side_m: f32, per_m2: f32, salt: u32) -> impl Iterator<Item = (Vec2, Seed)> {
    let count = (per_m2 * side_m * side_m + 0.5 + 0.5 * noise(corner, salt)) as u32;
    (0..count).map(move |index| {
        let seed = Seed { cell: corner, salt: (salt << 20) + (index << 5) };
        (corner.as_vec2() + Vec2::new(seed.share(30), seed.share(31)) * side_m, seed)
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Seed {
    cell: IVec2,
    salt: u32,
}

impl Seed {
    /// A number from 0 to 1. Each `draw` below 30 gives another.
    pub fn share(self, draw: u32) -> f32 {
        0.5 + 0.5 * noise(self.cell, self.salt + draw)
    }

    pub fn pick<T>(self, choices: &[T]) -> Option<&T> {
        choices.get((self.share(29) * choices.len() as f32) as usize)
    }
}
