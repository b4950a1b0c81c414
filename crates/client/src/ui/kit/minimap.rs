//! The player's map, small in the corner or large on its own screen. It shows only what the player knows.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Shape, Stroke};
use witch_art::{Catalogue, theme};
use witch_net::client::{Session, Stage};

use super::{
    icons,
    map_image::{self, MapImages},
};
use crate::view::{ExploredMap, Focus, RenderView};

/// The brightness of ground that the player has not explored.
const UNEXPLORED: f32 = 0.06;

#[derive(SystemParam)]
pub(crate) struct Minimap<'w> {
    stage: If<Res<'w, Stage>>,
    session: Res<'w, Session>,
    shown: Res<'w, RenderView>,
    focus: Res<'w, Focus>,
    explored: Res<'w, ExploredMap>,
    catalogue: Res<'w, Catalogue>,
    map_images: ResMut<'w, MapImages>,
}

impl Minimap<'_> {
    pub fn is_spectating(&self) -> bool {
        self.shown.me().is_none()
    }

    /// Shows a square `across_m` wide round the camera's focus, or else the whole map.
    pub fn show(&mut self, ui: &mut egui::Ui, side: f32, across_m: Option<f32>) {
        let (Some(view), Some(playing)) = (&self.shown.0, &self.session.playing) else { return };
        let map = &self.stage.map;
        let explored = &self.explored.0;
        let here = self.focus.at.xz();
        let ground = across_m.map_or(map_image::whole(map), |across| Rect::from_center_size(here, Vec2::splat(across)));
        let light = |corner| match view.me {
            None => 0.6,
            Some(_) if explored.has_explored(corner) => 0.85,
            Some(_) => UNEXPLORED,
        };
        let mut canvas = self.map_images.show(ui, side, map, ground, light);
        let layout = view.fixtures.layout;
        for (index, area) in
            map.areas().iter().enumerate().filter(|&(index, _)| !layout.clear_after_draw.contains(index))
        {
            canvas.mist(area.centre, !layout.clear_at(view.tick).contains(index));
        }
        for at in layout.crystals() {
            canvas.crystal(at);
        }
        for loot in explored.items().iter().filter(|loot| ground.contains(loot.at.metres())) {
            canvas.painter.circle(
                canvas.at(loot.at.metres()),
                3.0,
                icons::colour(loot.item),
                Stroke::new(1.5, theme::INK),
            );
        }
        for (seat, at, freshness) in explored.witches().filter(|&(_, at, _)| ground.contains(at)) {
            if view.cursed == Some(seat) {
                canvas.painter.circle_filled(canvas.at(at), 10.0, theme::CURSE);
            }
            canvas.witch(at, seat, self.catalogue.robe_colour(playing.robe(seat)), 0.25 + 0.75 * freshness);
        }
        if let Some(me) = view.me {
            canvas.keep_clear(me.body.pose.at);
        }
        for (seat, at, _) in explored.witches().filter(|_| across_m.is_none()) {
            canvas.label(at, playing.name(seat), theme::WHITE, true);
        }
        match view.me.map(|me| me.body.pose) {
            Some(pose) => {
                let ahead = egui::Vec2::angled(pose.facing);
                let arrow = [ahead * 8.0, ahead.rot90() * -5.0 - ahead * 5.0, ahead.rot90() * 5.0 - ahead * 5.0];
                let corners = arrow.map(|corner| canvas.at(pose.at) + corner);
                canvas.painter.add(Shape::convex_polygon(corners.into(), theme::WHITE, Stroke::new(1.5, theme::INK)));
            }
            None => {
                let seen = egui::Rect::from_min_max(
                    canvas.at(self.focus.visible_ground.min),
                    canvas.at(self.focus.visible_ground.max),
                );
                canvas.painter.rect_stroke(seen, 2, Stroke::new(1.0, theme::WHITE), egui::StrokeKind::Middle);
            }
        }
    }
}
