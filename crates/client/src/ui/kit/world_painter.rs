//! Draws flat marks over points of the world, where no wall hides them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, FontId, Pos2, Rect, Shape, Stroke},
};
use witch_art::{lift, theme};
use witch_map::Map;
use witch_net::client::Stage;

use crate::{view::MainCamera, world::WITCH_SCALE};

/// Where labels go over a witch.
pub(crate) const NAME_HEIGHT_M: f32 = 2.6 * WITCH_SCALE;
const CIRCLE_SIDES: usize = 32;
const LABEL_WIDTH: f32 = 220.0;

#[derive(SystemParam)]
pub(crate) struct WorldPainters<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    stage: If<Res<'w, Stage>>,
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
}

impl WorldPainters<'_, '_> {
    pub fn begin(&mut self) -> Result<WorldPainter<'_>> {
        let painter = self.contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
        Ok(WorldPainter { painter, map: &self.stage.map, camera: self.camera.0, eye: (*self.camera.1).into() })
    }
}

pub(crate) struct WorldPainter<'a> {
    pub painter: egui::Painter,
    map: &'a Map,
    camera: &'a Camera,
    eye: GlobalTransform,
}

impl WorldPainter<'_> {
    /// Where the point that is `height` above the ground is on screen, or would be.
    pub fn project(&self, at: Vec2, height: f32) -> Option<Pos2> {
        let pixel = self.camera.world_to_viewport(&self.eye, lift(at, self.map) + Vec3::Y * height).ok()?;
        let point = pixel / self.painter.ctx().zoom_factor();
        Some(egui::pos2(point.x, point.y))
    }

    /// A circle on the ground.
    pub fn circle(&self, centre: Vec2, radius: f32, stroke: Stroke) {
        let corner =
            |side| centre + Vec2::from_angle(std::f32::consts::TAU * side as f32 / CIRCLE_SIDES as f32) * radius;
        let corners = (0..CIRCLE_SIDES).filter_map(|side| self.project(corner(side), 0.0));
        self.painter.add(Shape::closed_line(corners.collect(), stroke));
    }

    /// That `share` of a circle on the ground, clockwise from the north, on a dark track.
    pub fn gauge(&self, centre: Vec2, radius: f32, share: f32, colour: Color32) {
        self.circle(centre, radius, Stroke::new(8.0, theme::INK));
        let corner = |side| {
            centre
                + Vec2::from_angle(std::f32::consts::TAU * (share * side as f32 / CIRCLE_SIDES as f32 - 0.25)) * radius
        };
        self.painter.line(
            (0..=CIRCLE_SIDES).filter_map(|side| self.project(corner(side), 0.0)).collect(),
            Stroke::new(5.0, colour),
        );
    }

    /// An arrowhead on the ground, which points away from `from` along a unit vector, between those two distances.
    pub fn arrow(&self, from: Vec2, along: Vec2, [near_m, far_m]: [f32; 2], colour: Color32) {
        let corners = [along * far_m, along * near_m + along.perp() * 0.4, along * near_m - along.perp() * 0.4];
        let corners = corners.into_iter().filter_map(|corner| self.project(from + corner, 0.0)).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, theme::INK)));
    }

    /// Text on a dark tab that stands on a point. It fades with its colour, and stays in the window.
    pub fn label(&self, on: Pos2, text: impl Into<String>, colour: Color32) -> Rect {
        let text = self.painter.layout(text.into(), FontId::proportional(13.0), colour, LABEL_WIDTH);
        let window = self.painter.ctx().viewport_rect().shrink(6.0);
        let corner =
            Align2::CENTER_BOTTOM.anchor_size(on, text.size()).min.min(window.max - text.size()).max(window.min);
        let tab = Rect::from_min_size(corner, text.size()).expand2(egui::vec2(5.0, 1.0));
        self.painter.rect_filled(tab, 5, theme::INK.gamma_multiply(0.94 * f32::from(colour.a()) / 255.0));
        self.painter.galley(corner, text, colour);
        tab
    }
}
