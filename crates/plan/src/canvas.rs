//! The image that a plan is drawn on. Places are metres on the map, and sizes are pixels.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use glam::Vec2;
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::Picture;

const MARGIN: f32 = 36.0;
/// Room below the map for the key, which also needs the canvas to be `LEAST_WIDTH` wide.
const FOOT: f32 = 30.0;
const LEAST_WIDTH: f32 = 900.0;
const TEXT_HEIGHT: f32 = 16.0;

/// Red, green, blue and opacity.
pub(crate) type Rgba = [u8; 4];
pub(crate) const BACKGROUND: Rgba = [0x14, 0x0c, 0x28, 0xff];
pub(crate) const WHITE: Rgba = [0xff; 4];

pub(crate) struct Canvas {
    pixmap: Pixmap,
    extent: Vec2,
    margin: f32,
    /// Pixels to a metre.
    pub scale: f32,
    font: FontRef<'static>,
}

impl Canvas {
    pub fn new(extent: Vec2, scale: f32) -> Self {
        Self::sized((extent * scale + 2.0 * MARGIN + Vec2::Y * FOOT).max(Vec2::X * LEAST_WIDTH), MARGIN, extent, scale)
    }

    /// A canvas with no margin, which the map fills to the edges.
    pub fn bare(extent: Vec2, scale: f32) -> Self {
        Self::sized(extent * scale, 0.0, extent, scale)
    }

    fn sized(size: Vec2, margin: f32, extent: Vec2, scale: f32) -> Self {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a map is neither empty nor huge");
        pixmap.fill(Color::from_rgba8(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], BACKGROUND[3]));
        let font = FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).expect("the font is built in");
        Self { pixmap, extent, margin, scale, font }
    }

    pub fn into_picture(self) -> Picture {
        Picture { size: [self.pixmap.width(), self.pixmap.height()], pixels: self.pixmap.take() }
    }

    fn pixel(&self, at: Vec2) -> Vec2 {
        at * self.scale + self.margin
    }

    /// Colours every pixel of the map by the place that it shows.
    pub fn shade(&mut self, colour_at: impl Fn(Vec2) -> Rgba) {
        let size = (self.extent * self.scale).as_usizevec2();
        let width = self.pixmap.width() as usize;
        let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_mut(width).skip(self.margin as usize).take(size.y);
        for (y, row) in rows.enumerate() {
            for (x, pixel) in row[self.margin as usize..][..size.x].iter_mut().enumerate() {
                *pixel = colour_at((Vec2::new(x as f32, y as f32) + 0.5) / self.scale);
            }
        }
    }

    fn path(&self, corners: &[Vec2]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for (index, at) in corners.iter().map(|&at| self.pixel(at)).enumerate() {
            if index == 0 { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
        }
        path.close();
        path.finish()
    }

    /// Shapes that share edges must not be `smooth`, or seams show between them.
    pub fn fill(&mut self, corners: &[Vec2], colour: Rgba, smooth: bool) {
        if let Some(path) = self.path(corners) {
            self.pixmap.fill_path(&path, &paint(colour, smooth), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn outline(&mut self, corners: &[Vec2], colour: Rgba, width: f32) {
        if let Some(path) = self.path(corners) {
            self.pixmap.stroke_path(
                &path,
                &paint(colour, true),
                &Stroke { width, ..Stroke::default() },
                Transform::identity(),
                None,
            );
        }
    }

    /// The corners of a regular shape that points north.
    pub fn polygon(&self, at: Vec2, sides: usize, radius: f32) -> Vec<Vec2> {
        let corner = |side| Vec2::from_angle(std::f32::consts::TAU * side as f32 / sides as f32).rotate(Vec2::NEG_Y);
        (0..sides).map(|side| at + corner(side) * radius / self.scale).collect()
    }

    /// How wide the text is drawn, in metres of the map.
    pub fn text_width(&self, text: &str) -> f32 {
        let font = self.font.as_scaled(TEXT_HEIGHT);
        text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum::<f32>() / self.scale
    }

    /// Draws white text on the background colour. `at` is the middle of its left edge.
    pub fn text(&mut self, at: Vec2, text: &str) {
        let pad = Vec2::new(3.0, TEXT_HEIGHT / 2.0 + 1.0) / self.scale;
        let width = self.text_width(text);
        let (min, max) = (at - pad, at + pad + Vec2::X * width);
        self.fill(
            &[min, max.with_y(min.y), max, min.with_y(max.y)],
            [BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], 0xd0],
            false,
        );
        let mut pen = self.pixel(at) + Vec2::Y * TEXT_HEIGHT * 0.3;
        let columns = self.pixmap.width();
        let font = self.font.as_scaled(TEXT_HEIGHT);
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        for id in text.chars().map(|letter| font.glyph_id(letter)) {
            if let Some(glyph) =
                font.outline_glyph(id.with_scale_and_position(TEXT_HEIGHT, point(pen.x, pen.y.round())))
            {
                let corner = glyph.px_bounds().min;
                glyph.draw(|x, y, coverage| {
                    let (x, y) = (x + corner.x as u32, y + corner.y as u32);
                    if let Some(pixel) = pixels.get_mut((y * columns + x) as usize).filter(|_| x < columns) {
                        *pixel = pixel.map(|part| part + (f32::from(0xff - part) * coverage.min(1.0).sqrt()) as u8);
                    }
                });
            }
            pen.x += font.h_advance(id);
        }
    }
}

fn paint([red, green, blue, alpha]: Rgba, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
