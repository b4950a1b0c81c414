//! What is pinned to the world: names over witches, and the arrow of the scent.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, FontId, Shape, Stroke},
};
use witch_art::{Catalogue, lift, theme};
use witch_net::client::{Session, Stage};

use crate::{figures::WITCH_SCALE, shown::Shown};

const NAME_HEIGHT_M: f32 = 2.6 * WITCH_SCALE;

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<Shown>,
    session: Res<Session>,
    stage: If<Res<Stage>>,
    catalogue: Res<Catalogue>,
    camera: Single<(&Camera, &Transform)>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    let painter = context.layer_painter(egui::LayerId::background());
    let on_screen = |point: Vec3| {
        let pixel = camera.0.world_to_viewport(&GlobalTransform::from(*camera.1), point).ok()? / context.zoom_factor();
        Some(egui::pos2(pixel.x, pixel.y))
    };

    for witch in &view.witches {
        let Some(above) = on_screen(lift(witch.pose.at, &stage.map) + Vec3::Y * NAME_HEIGHT_M) else { continue };
        let (text, colour) = if view.cursed == Some(witch.seat) {
            (format!("{} (cursed)", playing.name(witch.seat)), theme::CURSE)
        } else {
            (
                playing.name(witch.seat).to_owned(),
                theme::colour(catalogue.robe(witch.seat.index())).lerp_to_gamma(theme::WHITE, 0.45),
            )
        };
        let name = painter.layout_no_wrap(text, FontId::proportional(13.0), colour);
        let rect = Align2::CENTER_BOTTOM.anchor_size(above, name.size());
        painter.rect_filled(rect.expand2(egui::vec2(5.0, 1.0)), 5, theme::INK.gamma_multiply(0.7));
        painter.galley(rect.min, name, colour);
    }

    if let Some((me, scent)) = view.me.and_then(|me| Some((me, Vec2::from_angle(me.scent?)))) {
        let feet = lift(me.body.pose.at, &stage.map);
        let project = |offset: Vec2| on_screen(feet + Vec3::new(offset.x, 0.0, offset.y));
        let arrow = [scent * 4.0, scent * 3.0 + scent.perp() * 0.5, scent * 3.0 - scent.perp() * 0.5];
        painter.add(Shape::convex_polygon(
            arrow.into_iter().filter_map(project).collect(),
            theme::CURSE,
            Stroke::new(1.5, theme::INK),
        ));
        if let Some(beyond) = project(scent * 5.0) {
            painter.text(beyond, Align2::CENTER_CENTER, "scent", FontId::proportional(13.0), theme::CURSE);
        }
    }
    Ok(())
}
