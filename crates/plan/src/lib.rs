//! A map seen from above, as a picture. Drawing one needs no window and no graphics card.

mod canvas;
mod heat;
mod marks;
mod portrait;
mod scenery;

use glam::Vec2;
use witch_map::Map;

use self::canvas::Canvas;
pub use self::{heat::heat_map, portrait::portrait};

/// A plan is about this wide or high, whichever is more.
const AIM_PIXELS: f32 = 1700.0;
const PIXELS_PER_M: std::ops::RangeInclusive<f32> = 4.0..=22.0;

/// Rows of red, green, blue and alpha bytes, from the top.
pub struct Picture {
    pub size: [u32; 2],
    pub pixels: Vec<u8>,
}

impl Picture {
    /// As a PNG file, without the alpha.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        let opaque: Vec<u8> =
            self.pixels.as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&opaque)?;
        writer.finish()?;
        Ok(file)
    }
}

/// The map with its roofs off, its points marked, a key, and a ring round each of the `problems`.
pub fn draw(map: &Map, problems: &[Vec2]) -> Picture {
    let scale = (AIM_PIXELS / map.size().max_element()).floor().clamp(*PIXELS_PER_M.start(), *PIXELS_PER_M.end());
    let mut canvas = Canvas::new(map.size(), scale);
    scenery::draw(&mut canvas, map);
    marks::draw(&mut canvas, map, problems);
    canvas.into_picture()
}

/// Only the scenery, from edge to edge, at most `most_pixels` on a side but at least one to a metre.
pub fn chart(map: &Map, most_pixels: u32) -> Picture {
    let scale = (most_pixels as f32 / map.size().max_element()).floor().clamp(1.0, *PIXELS_PER_M.end());
    let mut canvas = Canvas::bare(map.size(), scale);
    scenery::draw(&mut canvas, map);
    canvas.into_picture()
}
