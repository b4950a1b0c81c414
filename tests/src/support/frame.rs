//! The pixels of a screen or of a picture.

use std::ops::Range;

#[derive(Clone)]
pub struct Frame {
    pub width: usize,
    /// Red, green and blue, from 0 to 255.
    pub pixels: Vec<[u32; 3]>,
}

impl Frame {
    #[cfg(feature = "graphics")]
    pub fn save(&self, path: &std::path::Path) -> Result<(), png::EncodingError> {
        let height = self.pixels.len() / self.width;
        let mut encoder = png::Encoder::new(std::fs::File::create(path)?, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.pixels.as_flattened().iter().map(|&part| part as u8).collect();
        encoder.write_header()?.write_image_data(&bytes)
    }

    /// How many of a rectangle's pairs of pixels, side by side from its left, have an edge between them.
    #[cfg(feature = "graphics")]
    pub fn edges(&self, columns: Range<usize>, rows: Range<usize>) -> usize {
        let pairs = rows.flat_map(|row| self.pixels[row * self.width..][columns.clone()].chunks_exact(2));
        pairs.filter(|pair| pair[0][1].abs_diff(pair[1][1]) > 12).count()
    }

    /// How many pixels in a rectangle pass a test.
    pub fn count(&self, columns: Range<usize>, rows: Range<usize>, passes: impl Fn([u32; 3]) -> bool) -> usize {
        rows.flat_map(|row| &self.pixels[row * self.width..][columns.clone()]).filter(|&&pixel| passes(pixel)).count()
    }
}
