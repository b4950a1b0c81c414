//! A witch's head and hat in a medallion. It is drawn from shapes, so the HUD can afford one for everyone.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Sense, Shape, Stroke, Ui};
use witch_art::{Catalogue, Emblem, theme};
use witch_net::client::MatchInfo;
use witch_sim::Seat;

const SKIN: Color32 = Color32::from_rgb(0xf4, 0xd4, 0xb4);
/// Any smaller, and an emblem would be a speck.
const EMBLEM_FROM_RADIUS: f32 = 11.0;

#[derive(Clone, Copy)]
pub(crate) struct Portrait {
    robe: Color32,
    emblem: Option<Emblem>,
    pub is_out: bool,
    pub is_cursed: bool,
}

impl Portrait {
    pub fn in_robe(robe: Color32) -> Self {
        Self { robe, emblem: None, is_out: false, is_cursed: false }
    }

    pub fn of(seat: Seat, playing: &MatchInfo, catalogue: &Catalogue) -> Self {
        Self { emblem: Some(Emblem::nth(seat.index())), ..Self::in_robe(catalogue.robe_colour(playing.robe(seat))) }
    }

    pub fn out(self, is_out: bool) -> Self {
        Self { is_out, ..self }
    }

    pub fn cursed(self, is_cursed: bool) -> Self {
        Self { is_cursed, ..self }
    }

    pub fn show(self, ui: &mut Ui, side: f32) {
        let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        self.paint(ui.painter(), place.center(), side / 2.0);
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let at = |x: f32, y: f32| centre + egui::vec2(x, y) * radius;
        let tone = |colour: Color32| if self.is_out { colour.lerp_to_gamma(theme::DUSK, 0.72) } else { colour };
        let piece = |corners: &[(f32, f32)], fill| {
            let corners = corners.iter().map(|&(x, y)| at(x, y)).collect();
            painter.add(Shape::convex_polygon(corners, tone(fill), Stroke::NONE));
        };
        let felt = self.robe.lerp_to_gamma(theme::INK, 0.15);
        let ground = if self.is_cursed { theme::CURSE.lerp_to_gamma(theme::INK, 0.45) } else { theme::DUSK };
        painter.circle_filled(centre, radius, ground);
        piece(&[(-0.62, 0.76), (-0.34, 0.5), (0.34, 0.5), (0.62, 0.76), (0.25, 0.95), (-0.25, 0.95)], self.robe);
        painter.circle_filled(at(0.0, 0.22), radius * 0.39, tone(SKIN));
        for x in [-0.15, 0.15] {
            painter.circle_filled(at(x, 0.27), radius * 0.06, theme::INK);
        }
        piece(&[(-0.38, -0.04), (-0.1, -0.72), (0.16, -0.62), (0.38, -0.04)], felt);
        piece(&[(-0.1, -0.72), (0.14, -0.9), (0.5, -0.72), (0.16, -0.6)], felt);
        piece(&[(-0.38, -0.04), (-0.32, -0.2), (0.32, -0.2), (0.38, -0.04)], theme::GOLD);
        piece(&[(-0.8, 0.1), (-0.4, -0.07), (0.4, -0.07), (0.8, 0.1), (0.36, 0.14), (-0.36, 0.14)], self.robe);
        let rim = if self.is_cursed { theme::CURSE } else { tone(theme::BRASS) };
        painter.circle_stroke(centre, radius, Stroke::new((radius / 14.0).max(1.0), rim));
        if self.is_out {
            for side in [-0.55, 0.55] {
                painter.line_segment([at(side, -0.55), at(-side, 0.55)], Stroke::new(radius / 6.0, theme::BLOOD));
            }
        } else if let Some(emblem) = self.emblem.filter(|_| radius >= EMBLEM_FROM_RADIUS) {
            let badge = (radius * 0.3).max(5.5);
            painter.circle_filled(at(0.68, 0.68), badge, theme::INK);
            emblem.paint(painter, at(0.68, 0.68), badge * 0.66, self.robe);
        }
    }
}
