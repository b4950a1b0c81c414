//! The words on screen, for tests to read.

use bevy::math::Rect;
use bevy_egui::egui::{self, FullOutput, Shape};

/// Each text that egui has drawn, and its place in the window's pixels.
pub fn drawn_words(output: &FullOutput) -> Vec<(String, Rect)> {
    let mut words = Vec::new();
    for clipped in &output.shapes {
        collect(&clipped.shape, clipped.clip_rect, output.pixels_per_point, &mut words);
    }
    // An outline is the same text drawn several times.
    words.dedup_by(|one, other| one.0 == other.0);
    words
}

fn collect(shape: &Shape, clip: egui::Rect, scale: f32, words: &mut Vec<(String, Rect)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, scale, words)),
        Shape::Text(text) if clip.intersects(text.visual_bounding_rect()) => {
            let place = text.visual_bounding_rect() * scale;
            words.push((text.galley.text().to_owned(), Rect::new(place.min.x, place.min.y, place.max.x, place.max.y)));
        }
        _ => {}
    }
}
