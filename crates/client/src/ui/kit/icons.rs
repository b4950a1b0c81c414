//! Small pictures, drawn from shapes. Each is about 30 points across.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use witch_art::theme;
use witch_sim::Item;

pub(crate) fn colour(item: Item) -> Color32 {
    match item {
        Item::Potion => theme::BLOOD,
        Item::Rock => theme::WHITE,
        Item::ExplodingEgg => theme::ORANGE,
        Item::SlimeEgg => theme::LIME,
        Item::TrapRune => theme::GOLD,
        Item::TeleportRune => theme::SKY,
    }
}

pub(crate) fn item(painter: &Painter, centre: Pos2, item: Item) {
    let colour = colour(item);
    let at = |x: f32, y: f32| centre + vec2(x, y);
    let polygon = |corners: &[(f32, f32)], fill| {
        painter.add(Shape::convex_polygon(corners.iter().map(|&(x, y)| at(x, y)).collect(), fill, Stroke::NONE));
    };
    let egg = || painter.add(Shape::ellipse_filled(at(0.0, 2.0), vec2(9.5, 12.0), colour));
    match item {
        Item::Potion => {
            painter.rect_filled(Rect::from_center_size(at(0.0, -8.0), vec2(7.0, 10.0)), 1, theme::WHITE);
            painter.circle(at(0.0, 4.0), 9.0, colour, Stroke::new(1.5, theme::WHITE));
        }
        Item::Rock => {
            polygon(&[(-12.0, 3.0), (-7.0, -8.0), (4.0, -10.0), (12.0, -1.0), (9.0, 9.0), (-6.0, 10.0)], theme::LILAC);
            polygon(&[(-12.0, 3.0), (-7.0, -8.0), (4.0, -10.0), (3.0, 0.0)], colour);
        }
        Item::ExplodingEgg => {
            egg();
            let crack = [(-9.0, 3.0), (-4.0, -1.0), (0.0, 5.0), (4.0, -1.0), (9.0, 3.0)];
            painter.line(crack.map(|(x, y)| at(x, y)).into(), Stroke::new(2.0, theme::INK));
            polygon(&[(0.0, -17.0), (4.0, -9.0), (-4.0, -9.0)], theme::GOLD);
        }
        Item::SlimeEgg => {
            egg();
            for (x, y, radius) in [(-3.0, -2.0, 2.5), (4.0, 3.0, 3.0), (-2.0, 8.0, 2.0)] {
                painter.circle_filled(at(x, y), radius, theme::INK.lerp_to_gamma(colour, 0.35));
            }
        }
        Item::TrapRune => {
            for x in [-9.0, -3.0, 3.0, 9.0] {
                painter.line_segment([at(x, -12.0), at(x, 12.0)], Stroke::new(2.0, colour));
            }
            for y in [-8.0, 8.0] {
                painter.line_segment([at(-12.0, y), at(12.0, y)], Stroke::new(2.0, colour));
            }
        }
        Item::TeleportRune => {
            let spiral = (0..40).map(|step| centre + Vec2::angled(step as f32 * 0.36) * (1.0 + step as f32 * 0.3));
            painter.line(spiral.collect(), Stroke::new(2.2, colour));
        }
    }
}
