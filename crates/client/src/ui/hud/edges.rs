//! A glow round the window while the player's witch is cursed or bleeding, and a deeper one that flares and fades.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32},
};
use witch_art::theme;

use crate::{
    core::settings::Settings,
    view::{HitFeedback, RenderView},
};

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<RenderView>,
    feedback: Res<HitFeedback>,
    settings: Res<Settings>,
) -> Result {
    let context = contexts.ctx_mut()?;
    match shown.me() {
        Some(me) if me.bleed_ticks.is_some() => tint_edges(context, theme::BLOOD.gamma_multiply(0.5), 60.0),
        Some(me) if me.body.cursed => tint_edges(context, theme::CURSE.gamma_multiply(0.4), 46.0),
        _ => {}
    }
    if let Some((colour, strength)) = feedback.flare.filter(|_| !settings.reduced_motion) {
        tint_edges(context, colour.gamma_multiply(0.6 * strength), 190.0);
    }
    Ok(())
}

fn tint_edges(context: &egui::Context, colour: Color32, depth: f32) {
    let outer = context.viewport_rect();
    let mut mesh = egui::Mesh::default();
    for (rect, colour) in [(outer, colour), (outer.shrink(depth), Color32::TRANSPARENT)] {
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            mesh.colored_vertex(corner, colour);
        }
    }
    for (corner, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        mesh.add_triangle(corner, next, next + 4);
        mesh.add_triangle(corner, next + 4, corner + 4);
    }
    context.layer_painter(egui::LayerId::background()).add(mesh);
}
