//! What the figures of a block or a prop may be. The checks and the editor both ask here. Lengths are metres.

use std::ops::RangeInclusive;

use super::budget::MAX_OBJECTS;
use crate::BLOCK_M;

pub const SCALE: RangeInclusive<f32> = 0.1..=5.0;
pub const TURN_DEG: RangeInclusive<f32> = -360.0..=360.0;
pub const ROW_COUNT: RangeInclusive<usize> = 1..=MAX_OBJECTS;
pub const ROW_SPACING: RangeInclusive<f32> = 0.1..=BLOCK_M;
pub const ROW_JITTER: RangeInclusive<f32> = 0.0..=6.0;
pub const ROW_TURN_JITTER_DEG: RangeInclusive<f32> = 0.0..=180.0;
/// Of a scatter or an item zone.
pub const COUNT: RangeInclusive<usize> = 0..=MAX_OBJECTS;
pub const BUILDING_SIDE: RangeInclusive<f32> = 3.0..=BLOCK_M;
pub const CLIFF_HEIGHT: RangeInclusive<f32> = 0.5..=8.0;
pub const PATH_WIDTH: RangeInclusive<f32> = 0.5..=12.0;
pub const HILL_RADIUS: RangeInclusive<f32> = 1.0..=BLOCK_M;
pub const HILL_HEIGHT: RangeInclusive<f32> = -4.0..=4.0;
pub const HIDING_RADIUS: RangeInclusive<f32> = 0.3..=6.0;
pub const LOOT_WEIGHT: RangeInclusive<u32> = 0..=1_000_000;
pub const TERRAIN_HEIGHT: RangeInclusive<f32> = 0.0..=4.0;
pub const TERRAIN_WAVELENGTH: RangeInclusive<f32> = 2.0..=200.0;

pub const GROUP_NAME_CHARACTERS: usize = 60;

pub const PART_SIZE: RangeInclusive<f32> = 0.005..=24.0;
pub const PART_AT: RangeInclusive<f32> = -24.0..=24.0;
pub const PART_SIDES: RangeInclusive<u32> = 3..=16;
pub const PART_TAPER: RangeInclusive<f32> = 0.0..=8.0;
pub const FOOTPRINT_RADIUS: RangeInclusive<f32> = 0.05..=12.0;
pub const FOOTPRINT_SIDE: RangeInclusive<f32> = 0.1..=24.0;
pub const LIGHT_RADIUS: RangeInclusive<f32> = 0.5..=20.0;

pub fn clamp(figure: f32, range: RangeInclusive<f32>) -> f32 {
    figure.clamp(*range.start(), *range.end())
}
