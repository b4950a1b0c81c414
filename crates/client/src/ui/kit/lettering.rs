//! Words that are painted, and not laid out as widgets.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{self, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, text::LayoutJob};
use witch_art::{fonts, theme};

/// A line shrinks to this share of its size before it is cut short.
const LEAST_SHARE: f32 = 0.72;

/// One line that is no wider than `width`, however long its translation.
pub(crate) fn fitted(
    painter: &Painter,
    text: impl Into<String>,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let text = text.into();
    let whole = painter.layout_no_wrap(text.clone(), font.clone(), colour);
    if whole.size().x <= width {
        return whole;
    }
    // In halves of a point, since each size takes its own room in the font's atlas.
    let size = (2.0 * font.size * (0.98 * width / whole.size().x).max(LEAST_SHARE)).floor() / 2.0;
    let mut job = LayoutJob::simple_singleline(text, FontId { size, ..font }, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

pub(crate) fn paint(painter: &Painter, at: Pos2, align: Align2, words: Arc<Galley>) -> Rect {
    let place = align.anchor_size(at, words.size());
    painter.galley(place.min, words, theme::WHITE);
    place
}

/// Letters with a dark edge, which read over any scene.
pub(crate) fn outlined(painter: &Painter, at: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let edge_width = font.size / 28.0 + 1.0;
    let words = fitted(painter, text, font, colour, painter.clip_rect().width() - 24.0);
    let place = align.anchor_size(at, words.size());
    let edge = theme::INK.gamma_multiply(f32::from(colour.a()) / 255.0);
    for step in 0..8 {
        // The edge is deeper below, like a shadow.
        let offset = (egui::Vec2::angled(step as f32 * TAU / 8.0) + egui::vec2(0.0, 0.3)) * edge_width;
        painter.galley_with_override_text_color(place.min + offset, words.clone(), edge);
    }
    painter.galley(place.min, words, colour);
    place
}

/// One of [`witch_art::icon`].
pub(crate) fn icon(painter: &Painter, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    painter.text(centre, Align2::CENTER_CENTER, icon, fonts::icons(size), colour);
}
