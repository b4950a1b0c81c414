//! The pixels of a screen or of a picture.

use std::ops::Range;

pub struct Frame {
    pub width: usize,
    /// Red, green and blue, from 0 to 255.
    pub pixels: Vec<[u32; 3]>,
}

impl Frame {
    /// How many pixels in a rectangle pass a test.
    pub fn count(&self, columns: Range<usize>, rows: Range<usize>, passes: impl Fn([u32; 3]) -> bool) -> usize {
        rows.flat_map(|row| &self.pixels[row * self.width..][columns.clone()]).filter(|&&pixel| passes(pixel)).count()
    }
}
