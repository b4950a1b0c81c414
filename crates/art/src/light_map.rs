//! Bakes a map's lamps, and the soft shadows under its props, into one image seen from above.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use witch_map::{Map, Placed, format::Footprint};

use crate::sculpt::linear;

const TEXELS_PER_M: f32 = 4.0;
/// What every graphics card can hold.
const MAX_TEXELS: f32 = 2048.0;
const RAYS_PER_LAMP: usize = 192;
/// Where the moon throws the shadow of something 1 m tall.
const SHADOW_PER_M: Vec2 = Vec2::new(0.2, -0.2);
/// Lower props throw no shadow.
const LOW_M: f32 = 0.7;

/// Lamplight in the first three channels, and in the fourth how much of the sky reaches the ground.
struct Canvas {
    size: UVec2,
    metres_per_texel: Vec2,
    texels: Vec<Vec4>,
}

impl Canvas {
    fn paint(&mut self, centre: Vec2, radius: f32, mut brush: impl FnMut(Vec2, &mut Vec4)) {
        let texel = |point: Vec2| (point / self.metres_per_texel).as_uvec2().min(self.size - 1);
        let (min, max) = (texel(centre - radius), texel(centre + radius));
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                let point = (UVec2::new(x, y).as_vec2() + 0.5) * self.metres_per_texel;
                brush(point - centre, &mut self.texels[(y * self.size.x + x) as usize]);
            }
        }
    }
}

/// Colour is stored as its square root, which keeps a faint pool of light free of bands.
pub(crate) fn bake(map: &Map, lamp_share: f32) -> Image {
    let size = (map.size() * TEXELS_PER_M).min(Vec2::splat(MAX_TEXELS)).as_uvec2();
    let mut canvas = Canvas {
        size,
        metres_per_texel: map.size() / size.as_vec2(),
        texels: vec![Vec4::W; size.element_product() as usize],
    };
    for placed in &map.contents().props {
        add_lamp(&mut canvas, placed, map, lamp_share);
        add_shadow(&mut canvas, placed);
    }
    let encode =
        |texel: &Vec4| texel.xyz().map(f32::sqrt).extend(texel.w).to_array().map(|part| (part * 255.0).round() as u8);
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let bytes = canvas.texels.iter().flat_map(encode).collect();
    Image {
        sampler: ImageSampler::linear(),
        ..Image::new(extent, TextureDimension::D2, bytes, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD)
    }
}

/// Its pool has an edge at `share` of its radius, where it stops showing players up.
fn add_lamp(canvas: &mut Canvas, placed: &Placed, map: &Map, share: f32) {
    let Some(light) = placed.prop.light else { return };
    let start = placed.shines_from_m();
    let reach: [f32; RAYS_PER_LAMP] = std::array::from_fn(|ray| {
        let direction = Vec2::from_angle(TAU * ray as f32 / RAYS_PER_LAMP as f32);
        start + map.sight_reach(placed.at + direction * start, direction, light.radius)
    });
    let colour = linear(light.colour).extend(0.0);
    canvas.paint(placed.at, light.radius, |offset, texel| {
        let ray = (offset.to_angle().rem_euclid(TAU) / TAU * RAYS_PER_LAMP as f32).round() as usize % RAYS_PER_LAMP;
        let unblocked = ((reach[ray] + 0.4 - offset.length()) * 2.5).clamp(0.0, 1.0);
        let in_pool = ((light.radius * share - offset.length()) * 2.0 + 0.5).clamp(0.0, 1.0);
        *texel +=
            colour * unblocked * (0.3 + 0.7 * in_pool) * (1.0 - offset.length() / light.radius).max(0.0).powf(1.7);
    });
}

fn add_shadow(canvas: &mut Canvas, placed: &Placed) {
    let parts = || placed.prop.parts.iter();
    let height = placed.height();
    if height < LOW_M {
        return;
    }
    // The shadow is a box with round corners: all box under a wall, all corner under a tree.
    let (half_box, corner) = match placed.prop.footprint {
        Some(Footprint::Rect(east, south)) => (Vec2::new(east * placed.stretch, south) * placed.scale / 2.0, 0.1),
        _ => (Vec2::ZERO, parts().map(|part| part.size.x.min(part.size.z)).fold(0.0, f32::max) * placed.scale * 0.4),
    };
    let (softness, to_local) = (0.35 + 0.15 * height, Vec2::from_angle(-placed.turn));
    canvas.paint(
        placed.at + SHADOW_PER_M * height.min(4.0) * 0.6,
        half_box.length() + corner + softness,
        |offset, texel| {
            let outside = (to_local.rotate(offset).abs() - half_box).max(Vec2::ZERO).length() - corner;
            texel.w = texel.w.min(0.3 + 0.7 * (outside / softness).clamp(0.0, 1.0));
        },
    );
}
