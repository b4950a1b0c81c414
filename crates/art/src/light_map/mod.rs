//! Bakes a map's lamps and the moon's shadows into one image seen from above.

mod canvas;
mod lamps;
mod shadows;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{ComputeTaskPool, TaskPool},
};
use witch_map::Map;

use self::canvas::Canvas;

/// The first three channels are lamplight, as its square root, which keeps a faint pool free of
/// bands. The fourth is how much of the sky reaches the ground.
pub(crate) fn bake(map: &Map, lamp_share: f32) -> Image {
    let mut lamplight = Canvas::new(map.size(), Vec3::ZERO);
    let mut sky = Canvas::new(map.size(), 1.0);
    ComputeTaskPool::get_or_init(TaskPool::new).scope(|scope| {
        scope.spawn(async { lamps::paint(&mut lamplight, map, lamp_share) });
        scope.spawn(async { shadows::paint(&mut sky, map) });
    });
    // Where lamps crowd together their light levels off, and keeps its hue.
    let encode = |(&light, &sky): (&Vec3, &f32)| {
        let light = light / (0.75 + 0.6 * light.max_element()).max(light.max_element());
        light.map(f32::sqrt).extend(sky).to_array().map(|part| (part * 255.0 + 0.5) as u8)
    };
    image(sky.size, lamplight.texels.iter().zip(&sky.texels).flat_map(encode).collect())
}

/// A light map with no lamp and no shadow.
pub(crate) fn blank() -> Image {
    image(UVec2::ONE, vec![0, 0, 0, u8::MAX])
}

fn image(size: UVec2, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image {
        sampler: ImageSampler::linear(),
        ..Image::new(extent, TextureDimension::D2, bytes, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD)
    }
}
