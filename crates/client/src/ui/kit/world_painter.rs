//! Draws flat marks over points of the world, where no wall hides them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Pos2, Rect, Shape, Stroke},
};
use witch_art::{fonts, lift, theme};
use witch_map::Map;
use witch_net::client::Stage;

use crate::{view::MainCamera, world::WITCH_SCALE};

/// Where labels go over a witch.
pub(crate) const NAME_HEIGHT_M: f32 = 2.6 * WITCH_SCALE;
const CIRCLE_SIDES: usize = 32;
const LABEL_WIDTH: f32 = 260.0;
/// A label gives way by steps of this many points, and by at most so many.
const LABEL_STEP: f32 = 8.0;
const LABEL_STEPS: u32 = 24;
/// The gap between a tag and a body, in points, which its pointer crosses.
const POINTER: f32 = 4.0;
/// With the tallest hat.
const BODY_HEIGHT_M: f32 = 2.6 * WITCH_SCALE;
const BODY_HALF_WIDTH_M: f32 = 0.45 * WITCH_SCALE;

#[derive(SystemParam)]
pub(crate) struct WorldPainters<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    stage: If<Res<'w, Stage>>,
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
}

impl WorldPainters<'_, '_> {
    pub fn begin(&mut self) -> Result<WorldPainter<'_>> {
        let context = self.contexts.ctx_mut()?;
        let painter = context.layer_painter(egui::LayerId::background());
        let labels = context.layer_painter(label_layer());
        Ok(WorldPainter { painter, labels, map: &self.stage.map, camera: self.camera.0, eye: (*self.camera.1).into() })
    }
}

pub(crate) struct WorldPainter<'a> {
    pub painter: egui::Painter,
    /// Over every ring and arrow, and under the plates of the HUD.
    pub labels: egui::Painter,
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

    /// Part of a circle on the ground, between two angles, on a dark track. What a body would hide is left out.
    pub fn arc(&self, centre: Vec2, radius: f32, [from, to]: [f32; 2], stroke: Stroke, hidden_by: &[Rect]) {
        let sides = ((to - from).abs() / std::f32::consts::TAU * CIRCLE_SIDES as f32).ceil().max(1.0) as u32;
        let corner = |side| centre + Vec2::from_angle(from.lerp(to, side as f32 / sides as f32)) * radius;
        let corners: Vec<Pos2> = (0..=sides).filter_map(|side| self.project(corner(side), 0.0)).collect();
        let runs = corners.split(|&corner| hidden_by.iter().any(|body| body.contains(corner)));
        for run in runs.filter(|run| run.len() > 1) {
            self.painter.line(run.into(), Stroke::new(stroke.width + 2.0, theme::INK.gamma_multiply(0.7)));
            self.painter.line(run.into(), stroke);
        }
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

    /// The part of the window that a witch standing there fills.
    pub fn body(&self, at: Vec2) -> Option<Rect> {
        let feet = self.project(at + Vec2::Y * BODY_HALF_WIDTH_M, 0.0)?;
        let top = self.project(at, BODY_HEIGHT_M)?;
        let half_width = self.project(at + Vec2::X * BODY_HALF_WIDTH_M, 0.0)?.x - self.project(at, 0.0)?.x;
        Some(Rect::from_two_pos(top, feet).expand2(egui::vec2(half_width, 0.0)))
    }

    /// No label is put there for the rest of this pass.
    pub fn keep_clear(&self, place: Rect) {
        self.taken(|taken| taken.push(place));
    }

    fn taken<R>(&self, change: impl FnOnce(&mut Vec<Rect>) -> R) -> R {
        let pass = self.painter.ctx().cumulative_pass_nr();
        self.painter.ctx().data_mut(|data| {
            let (of_pass, taken) = data.get_temp_mut_or_default::<(u64, Vec<Rect>)>(egui::Id::NULL);
            if std::mem::replace(of_pass, pass) != pass {
                taken.clear();
            }
            change(taken)
        })
    }

    /// Paints a tab that points at a witch's `body`: over her head or, where that is taken, at her side.
    fn tag(&self, body: Rect, size: egui::Vec2, fill: Color32) -> Rect {
        let around = body.expand(POINTER);
        let places = [
            Align2::CENTER_BOTTOM.anchor_size(around.center_top(), size),
            Align2::LEFT_CENTER.anchor_size(around.right_center(), size),
            Align2::RIGHT_CENTER.anchor_size(around.left_center(), size),
        ];
        let free = self.taken(|taken| places.into_iter().find(|place| is_free(*place, taken)));
        let tab = self.find_room(free.unwrap_or(Rect::from_center_size(body.center(), size)));
        let inner = tab.shrink(size.y / 2.0);
        let root = body.center().min(inner.max).max(inner.min);
        let towards = (body.center() - root).normalized();
        let corners = [towards * (size.y / 2.0 + 1.5 * POINTER), towards.rot90() * 8.0, towards.rot90() * -8.0];
        self.labels.add(Shape::convex_polygon(corners.map(|corner| root + corner).into(), fill, Stroke::NONE));
        self.labels.rect_filled(tab, 8, fill);
        tab
    }

    /// A [`Self::tag`] with words. It leaves `icon_width` free at its left end.
    pub fn name_tag(&self, body: Rect, text: impl Into<String>, [colour, fill]: [Color32; 2], icon_width: f32) -> Rect {
        let text = self.painter.layout(text.into(), fonts::bold(theme::SMALL), colour, LABEL_WIDTH);
        let tab = self.tag(body, text.size() + egui::vec2(12.0 + icon_width, 0.0), fill);
        self.labels.galley(tab.min + egui::vec2(6.0 + icon_width, 0.0), text, colour);
        tab
    }

    /// The nearest room to `wanted` that is in the window, and covers no body and no other label. It is then taken.
    pub fn find_room(&self, wanted: Rect) -> Rect {
        let window = self.painter.ctx().viewport_rect().shrink(2.0);
        let in_window =
            |place: Rect| Rect::from_min_size(place.min.min(window.max - place.size()).max(window.min), place.size());
        let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X * 1.5, Vec2::X * 1.5].map(|way| egui::vec2(way.x, way.y));
        let offsets = (0..LABEL_STEPS).flat_map(|steps| ways.map(|way| way * steps as f32 * LABEL_STEP));
        self.taken(|taken| {
            let mut places = offsets.map(|offset| in_window(wanted.translate(offset)));
            let room = places.find(|place| is_free(*place, taken));
            *taken.push_mut(room.unwrap_or(in_window(wanted)))
        })
    }

    /// Text on a dark tab that stands on a point, or as near as there is room. It fades with its colour.
    pub fn label(&self, on: Pos2, text: impl Into<String>, colour: Color32) -> Rect {
        self.label_with_icon(on, text, colour, 0.0)
    }

    /// Leaves `icon_width` free at the tab's left end.
    pub fn label_with_icon(&self, on: Pos2, text: impl Into<String>, colour: Color32, icon_width: f32) -> Rect {
        let text = self.painter.layout(text.into(), fonts::bold(theme::SMALL), colour, LABEL_WIDTH);
        let size = text.size() + egui::vec2(12.0 + icon_width, 0.0);
        let tab = self.find_room(Align2::CENTER_BOTTOM.anchor_size(on, size));
        self.labels.rect_filled(tab, 8, theme::INK.gamma_multiply(0.94 * f32::from(colour.a()) / 255.0));
        self.labels.galley(tab.min + egui::vec2(6.0 + icon_width, 0.0), text, colour);
        tab
    }
}

fn is_free(place: Rect, taken: &[Rect]) -> bool {
    taken.iter().all(|other| !other.intersects(place))
}

pub(crate) fn label_layer() -> egui::LayerId {
    egui::LayerId::new(egui::Order::Background, "labels".into())
}
