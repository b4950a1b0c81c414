//! The edge of the player's cone of sight, as a line. The lighter ground inside it is lost on a swamp or on lit paving.

use bevy::prelude::*;
use bevy_egui::egui::Stroke;
use witch_art::theme;
use witch_net::client::Stage;

use crate::{ui::kit::world_painter::WorldPainters, view::RenderView};

/// The sides begin this far from her, clear of her own mark.
const FROM_M: f32 = 1.3;
/// They follow the ground in steps of this length, and fade towards their ends.
const STEP_M: f32 = 2.0;

pub(super) fn draw(mut painters: WorldPainters, stage: If<Res<Stage>>, shown: Res<RenderView>) -> Result {
    let Some((view, me)) = shown.0.as_ref().and_then(|view| Some((view, view.me?))) else { return Ok(()) };
    let canvas = painters.begin()?;
    let rules = &stage.rules;
    let pose = me.body.pose;
    for side in [-0.5, 0.5].into_iter().filter(|_| rules.cone_deg < 360.0) {
        let along = Vec2::from_angle(pose.facing + side * rules.cone_deg.to_radians());
        let reach_m = view.surroundings(&stage.map, rules).sight_reach(pose.at, along, rules.cone_m);
        let steps = ((reach_m - FROM_M) / STEP_M).ceil() as u32;
        for from_m in (0..steps).map(|step| FROM_M + step as f32 * STEP_M) {
            let ends =
                [from_m, (from_m + STEP_M).min(reach_m)].map(|metres| canvas.project(pose.at + along * metres, 0.0));
            let [Some(from), Some(to)] = ends else { continue };
            let strength = 0.9 - 0.6 * from_m / rules.cone_m;
            canvas.painter.line_segment([from, to], Stroke::new(4.5, theme::INK.gamma_multiply(0.6 * strength)));
            canvas.painter.line_segment([from, to], Stroke::new(2.0, theme::WHITE.gamma_multiply(strength)));
        }
    }
    Ok(())
}
