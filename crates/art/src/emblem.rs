//! The sign beside a player's name, so that nobody is told apart by colour alone.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

/// There are nine, and 16 robes, so a colour that is given out twice has two different emblems.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emblem {
    Star,
    Triangle,
    Ring,
    Diamond,
    Cross,
    Square,
    Hourglass,
    Disc,
    Bars,
}

impl Emblem {
    const ALL: [Self; 9] = [
        Self::Star,
        Self::Triangle,
        Self::Ring,
        Self::Diamond,
        Self::Cross,
        Self::Square,
        Self::Hourglass,
        Self::Disc,
        Self::Bars,
    ];

    /// The emblem of the player with that index.
    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let at = |(x, y): (f32, f32)| centre + Vec2::new(x, y) * radius;
        let fill = |corners: &[(f32, f32)]| {
            _ = painter.add(Shape::convex_polygon(corners.iter().copied().map(at).collect(), colour, Stroke::NONE))
        };
        let bar = |from, to| _ = painter.line_segment([at(from), at(to)], Stroke::new(radius * 0.55, colour));
        match self {
            Self::Star => {
                let round = |turns: f32, out: f32| ((turns * TAU).sin() * out, -(turns * TAU).cos() * out);
                for point in [0.0, 0.2, 0.4, 0.6, 0.8] {
                    fill(&[
                        round(point, 1.15),
                        round(point + 0.1, 0.5),
                        round(point + 0.5, 0.2),
                        round(point - 0.1, 0.5),
                    ]);
                }
            }
            Self::Triangle => fill(&[(0.0, -1.0), (1.0, 0.8), (-1.0, 0.8)]),
            Self::Ring => _ = painter.circle_stroke(centre, radius * 0.6, Stroke::new(radius * 0.4, colour)),
            Self::Diamond => fill(&[(0.0, -1.1), (0.75, 0.0), (0.0, 1.1), (-0.75, 0.0)]),
            Self::Cross => {
                for side in [-0.75_f32, 0.75] {
                    bar((side, -0.75), (-side, 0.75));
                }
            }
            Self::Square => fill(&[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]),
            Self::Hourglass => {
                for side in [-1.0_f32, 1.0] {
                    fill(&[(0.0, -0.15 * side), (0.8 * side, side), (-0.8 * side, side)]);
                }
            }
            Self::Disc => _ = painter.circle_filled(centre, radius * 0.9, colour),
            Self::Bars => {
                for side in [-0.5, 0.5] {
                    bar((-0.95, side), (0.95, side));
                }
            }
        }
    }
}
