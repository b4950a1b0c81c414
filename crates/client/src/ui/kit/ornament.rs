//! Brasswork and shading, drawn from shapes.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use witch_art::theme;

/// A card's shading begins this far inside its edge.
const INSET: f32 = 6.0;
const SHADED_HEIGHT: f32 = 190.0;

/// A box that fades from one colour at its top to another.
pub(crate) fn gradient(place: Rect, top: Color32, bottom: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for (corner, colour) in [
        (place.left_top(), top),
        (place.right_top(), top),
        (place.left_bottom(), bottom),
        (place.right_bottom(), bottom),
    ] {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    mesh.into()
}

/// A band that fades away at both ends.
pub(crate) fn ribbon(place: Rect, colour: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for (share, colour) in [(0.0, Color32::TRANSPARENT), (0.22, colour), (0.78, colour), (1.0, Color32::TRANSPARENT)] {
        for down in [0.0, 1.0] {
            mesh.colored_vertex(place.lerp_inside([share, down]), colour);
        }
    }
    for first in 0..6 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    mesh.into()
}

pub(crate) fn diamond(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let corners = [Vec2::UP, Vec2::RIGHT * 0.7, Vec2::DOWN, Vec2::LEFT * 0.7].map(|corner| centre + corner * radius);
    Shape::convex_polygon(corners.into(), colour, Stroke::NONE)
}

/// What lies on a card, under its contents.
pub(super) fn backing(card: Rect) -> Shape {
    let inner = card.shrink(INSET);
    let shaded = inner.with_max_y(inner.bottom().min(inner.top() + SHADED_HEIGHT));
    let mut shapes = vec![
        gradient(shaded, theme::DUSK, theme::INK),
        Shape::rect_stroke(
            inner,
            8,
            Stroke::new(1.0, theme::BRASS.lerp_to_gamma(theme::INK, 0.55)),
            StrokeKind::Middle,
        ),
    ];
    for inward in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let corner = inner.center() - inner.size() / 2.0 * inward;
        shapes.push(diamond(corner + inward * 2.0, 8.0, theme::GOLD));
        for along in [vec2(inward.x, 0.0), vec2(0.0, inward.y)] {
            shapes.push(Shape::line_segment([corner + along * 10.0, corner + along * 34.0], (2.0, theme::BRASS)));
            shapes.push(Shape::circle_filled(corner + along * 40.0, 1.8, theme::BRASS));
        }
    }
    Shape::Vec(shapes)
}

/// A rule and a gem on each side of some words, as far as the room goes.
pub(crate) fn flank(painter: &Painter, words: Rect, room: Rect) {
    let length = ((room.width() - words.width()) / 2.0 - 34.0).min(130.0);
    for side in [-1.0, 1.0].into_iter().filter(|_| length > 10.0) {
        let gem = words.center() + vec2(side * (words.width() / 2.0 + 16.0), 2.0);
        let taper = [vec2(side * 9.0, -1.3), vec2(side * (9.0 + length), 0.0), vec2(side * 9.0, 1.3)];
        painter.add(Shape::convex_polygon(taper.map(|corner| gem + corner).into(), theme::BRASS, Stroke::NONE));
        painter.add(diamond(gem, 6.0, theme::GOLD));
    }
}
