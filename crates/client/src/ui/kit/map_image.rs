//! The map from above: for the lobby, the HUD and the recap.

use std::sync::Arc;

use bevy::{math::Rect as Ground, prelude::*, tasks::Task};
use bevy_egui::egui::{
    self, Color32, ColorImage, Pos2, Rect, Sense, Stroke, StrokeKind, TextureHandle, TextureId, epaint::Vertex,
};
use witch_art::{Emblem, theme};
use witch_map::{BLOCK_M, Map};
use witch_net::{
    client::MinimapFog,
    task::{self, Crashed},
};
use witch_plan::Picture;
use witch_sim::Seat;

const PIXELS: u32 = 800;
/// A recap shows the last map while the lobby has the next.
const KEPT: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MapImages>();
}

/// The pictures of the maps last asked for, newest first. Each is drawn in a task.
#[derive(Resource, Default)]
pub(crate) struct MapImages(Vec<MapImage>);

struct MapImage {
    map: Arc<Map>,
    drawing: Option<Task<Result<Picture, Crashed>>>,
    texture: Option<TextureHandle>,
}

impl MapImages {
    fn texture(&mut self, context: &egui::Context, map: &Arc<Map>) -> Option<TextureId> {
        let mut map_image = match self.0.iter().position(|map_image| Arc::ptr_eq(&map_image.map, map)) {
            Some(index) => self.0.remove(index),
            None => {
                let own = map.clone();
                MapImage {
                    map: map.clone(),
                    drawing: Some(task::compute(move || witch_plan::chart(&own, PIXELS))),
                    texture: None,
                }
            }
        };
        if let Some(Ok(Picture { size, pixels })) = task::take_finished(&mut map_image.drawing) {
            let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), &pixels);
            map_image.texture = Some(context.load_texture("chart", image, egui::TextureOptions::LINEAR));
        }
        self.0.insert(0, map_image);
        self.0.truncate(KEPT);
        self.0[0].texture.as_ref().map(TextureHandle::id)
    }

    /// Takes a square of the `ui`, and shows in it a square of the map.
    /// `light` is from 0 to 1 at each corner of a [`MinimapFog`]'s grid.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        side: f32,
        map: &Arc<Map>,
        ground: Ground,
        light: impl Fn(IVec2) -> f32,
    ) -> MapCanvas {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        let canvas = MapCanvas { painter: ui.painter_at(rect), rect, ground, labels: Vec::new() };
        canvas.painter.rect_filled(rect, 0, theme::INK);
        if let Some(texture) = self.texture(ui.ctx(), map) {
            let within = ground.intersect(Ground::from_corners(Vec2::ZERO, map.size()));
            let first = (within.min / MinimapFog::CELL_M).floor().as_ivec2();
            let last = (within.max / MinimapFog::CELL_M).ceil().as_ivec2();
            let mut mesh = egui::Mesh::with_texture(texture);
            let columns = (last.x - first.x + 1) as u32;
            for corner in
                (first.y..=last.y).flat_map(|south| (first.x..=last.x).map(move |east| IVec2::new(east, south)))
            {
                let at = corner.as_vec2() * MinimapFog::CELL_M;
                let index = mesh.vertices.len() as u32;
                let color = theme::INK.lerp_to_gamma(Color32::WHITE, light(corner));
                mesh.vertices.push(Vertex { pos: canvas.at(at), uv: (at / map.size()).to_array().into(), color });
                if corner.cmpgt(first).all() {
                    mesh.add_triangle(index, index - 1, index - columns);
                    mesh.add_triangle(index - 1, index - columns, index - columns - 1);
                }
            }
            canvas.painter.add(mesh);
        }
        canvas.painter.rect_stroke(rect, 0, Stroke::new(1.5, theme::VIOLET), StrokeKind::Inside);
        canvas
    }
}

/// The least square that holds the whole map.
pub(crate) fn whole(map: &Map) -> Ground {
    Ground::from_center_size(map.size() / 2.0, Vec2::splat(map.size().max_element()))
}

/// A map's picture on screen, to draw on.
pub(crate) struct MapCanvas {
    pub painter: egui::Painter,
    rect: Rect,
    ground: Ground,
    labels: Vec<Rect>,
}

impl MapCanvas {
    pub fn at(&self, point: Vec2) -> Pos2 {
        self.rect.lerp_inside(egui::Vec2::from(((point - self.ground.min) / self.ground.size()).to_array()))
    }

    /// An area that the mist has taken is filled in, and one that it will take is striped.
    pub fn mist(&self, area_centre: Vec2, is_closed: bool) {
        let area = Rect::from_min_max(self.at(area_centre - BLOCK_M / 2.0), self.at(area_centre + BLOCK_M / 2.0));
        if is_closed {
            self.painter.rect_filled(area, 0, theme::LILAC.lerp_to_gamma(theme::INK, 0.5).gamma_multiply(0.9));
            return;
        }
        let painter = self.painter.with_clip_rect(area);
        for stripe in 0..16 {
            let top = area.left_top() + egui::vec2(stripe as f32 * area.width() / 8.0, 0.0);
            painter.line_segment(
                [top, top + egui::vec2(-area.width(), area.height())],
                Stroke::new(1.5, theme::LILAC.gamma_multiply(0.55)),
            );
        }
    }

    /// One that is off the picture is shown at its edge.
    pub fn crystal(&self, point: Vec2) {
        let at = self.rect.shrink(7.0).clamp(self.at(point));
        let corners = [(0.0, -8.0), (5.0, 0.0), (0.0, 8.0), (-5.0, 0.0)].map(|corner| at + egui::Vec2::from(corner));
        self.painter.add(egui::Shape::convex_polygon(corners.into(), theme::SKY, Stroke::new(1.5, theme::INK)));
    }

    pub fn witch(&self, point: Vec2, seat: Seat, robe: Color32, opacity: f32) {
        self.painter.circle_filled(self.at(point), 7.0, theme::INK.gamma_multiply(opacity));
        Emblem::nth(seat.index()).paint(&self.painter, self.at(point), 4.5, robe.gamma_multiply(opacity));
    }

    /// Text on a dark tab by a point, kept inside the picture. If it would cover another label, it goes on the
    /// other side or is left out.
    pub fn label(&mut self, point: Vec2, text: &str, colour: Color32, is_above: bool) {
        let text = self.painter.layout_no_wrap(text.to_owned(), witch_art::fonts::bold(13.0), colour);
        let room = self.rect.shrink(5.0);
        let rise = if is_above { 17.0 } else { -17.0 };
        let tabs = [rise, -rise].map(|rise| {
            let corner =
                (self.at(point) - egui::vec2(0.0, rise) - text.size() / 2.0).min(room.max - text.size()).max(room.min);
            Rect::from_min_size(corner, text.size()).expand2(egui::vec2(3.0, 0.0))
        });
        if let Some(tab) = tabs.into_iter().find(|tab| self.labels.iter().all(|other| !other.intersects(*tab))) {
            self.painter.rect_filled(tab, 4, theme::INK.gamma_multiply(0.94));
            self.painter.galley(tab.center() - text.size() / 2.0, text, colour);
            self.labels.push(tab);
        }
    }

    /// No later label covers a mark there.
    pub fn keep_clear(&mut self, point: Vec2) {
        self.labels.push(Rect::from_center_size(self.at(point), egui::Vec2::splat(14.0)));
    }
}
