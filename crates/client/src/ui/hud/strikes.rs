//! A blow that is being wound up sweeps its reach across the ground, so that it can be read and parried.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke};
use witch_art::theme;
use witch_net::client::Stage;
use witch_sim::{Action, seconds};

use crate::{ui::kit::world_painter::WorldPainters, view::RenderView};

const SLICES: u32 = 10;
const HEIGHT_M: f32 = 0.5;

pub(super) fn draw(mut painters: WorldPainters, stage: If<Res<Stage>>, shown: Res<RenderView>) -> Result {
    let canvas = painters.begin()?;
    let rules = &stage.rules;
    for witch in shown.witches() {
        let (Action::Striking(left), Some(centre)) = (witch.action, canvas.project(witch.pose.at, HEIGHT_M)) else {
            continue;
        };
        let swept = (1.25 - seconds(left) / rules.blow_wind_up_s).clamp(0.0, 1.0);
        let rim = |slice| {
            let angle =
                witch.pose.facing + rules.blow_arc_deg.to_radians() * (0.5 - swept * slice as f32 / SLICES as f32);
            canvas.project(witch.pose.at + Vec2::from_angle(angle) * rules.blow_reach_m, HEIGHT_M)
        };
        let rim: Vec<_> = (0..=SLICES).filter_map(rim).collect();
        let mut fan = egui::Mesh::default();
        fan.colored_vertex(centre, Color32::TRANSPARENT);
        for (index, &corner) in (0..).zip(&rim) {
            fan.colored_vertex(corner, theme::ORANGE.gamma_multiply(0.2 + 0.6 * index as f32 / SLICES as f32));
            if index > 0 {
                fan.add_triangle(0, index, index + 1);
            }
        }
        canvas.painter.add(fan);
        canvas.painter.line(rim, Stroke::new(2.5, theme::WHITE));
    }
    Ok(())
}
