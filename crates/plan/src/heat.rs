//! Counts laid over a dimmed chart of the map.

use glam::{IVec2, Vec3};
use witch_map::Map;

use crate::{Picture, chart};

/// From the coolest to the hottest.
const RAMP: [Vec3; 4] =
    [Vec3::new(90.0, 40.0, 190.0), Vec3::new(210.0, 60.0, 130.0), Vec3::new(255.0, 160.0, 50.0), Vec3::splat(255.0)];
/// This share of the places with any count is cooler than white, so that a few do not dim all the rest.
const UNDER_WHITE: f32 = 0.995;

/// `counts` has one for each square metre, row by row. Each is spread over `blur_m` around it.
pub fn heat_map(map: &Map, most_pixels: u32, counts: &[u32], blur_m: usize) -> Picture {
    let size = map.size().as_ivec2();
    let reach = blur_m as i32;
    let count = |cell: IVec2| {
        let is_on_map = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all();
        is_on_map.then(|| counts.get((cell.y * size.x + cell.x) as usize).copied()).flatten().unwrap_or(0) as f32
    };
    let blurred = |index: i32| {
        let steps = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        let weight = |step: IVec2| (reach as f32 + 1.0 - step.as_vec2().length()).max(0.0);
        steps.map(|step| weight(step) * count(IVec2::new(index % size.x, index / size.x) + step)).sum::<f32>()
    };
    let heat: Vec<f32> = (0..size.element_product()).map(blurred).collect();
    let mut warm: Vec<f32> = heat.iter().copied().filter(|&heat| heat > 0.0).collect();
    warm.sort_by(f32::total_cmp);
    let white = warm.get((warm.len() as f32 * UNDER_WHITE) as usize).copied().unwrap_or(1.0);

    let mut picture = chart(map, most_pixels);
    let width = picture.size[0] as i32;
    let scale = picture.size[0] as i32 / size.x;
    for (index, pixel) in (0..).zip(picture.pixels.as_chunks_mut::<4>().0) {
        let cell = (IVec2::new(index % width, index / width) / scale).min(size - 1);
        let share = (heat[(cell.y * size.x + cell.x) as usize] / white).min(1.0).sqrt();
        let along = share * (RAMP.len() - 1) as f32;
        let glow = RAMP[along.floor() as usize].lerp(RAMP[along.ceil() as usize], along.fract());
        let grey = pixel[..3].iter().map(|&part| f32::from(part)).sum::<f32>() / 3.0 * 0.6;
        let colour = Vec3::splat(grey).lerp(glow, (share * 1.6).min(0.9));
        pixel[..3].copy_from_slice(&colour.to_array().map(|part| part as u8));
    }
    picture
}
