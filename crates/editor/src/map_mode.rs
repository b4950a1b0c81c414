//! Map mode: a grid of areas, seen from above.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, Color32, DragAndDrop, Mesh, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, TextureId, Ui, emath::Rot2,
};
use witch_art::theme;
use witch_draft::{Document, shape::HALF_M};
use witch_map::{
    BLOCK_M, GATE_M, Kind, Library,
    format::{AreaEntry, MapFile, Side},
};

use crate::{
    Editor,
    panels::{plain, tag},
};

/// What is being dragged.
pub enum Tile {
    FromPalette(String),
    FromGrid([usize; 2]),
}

impl Editor {
    pub(crate) fn show_map_grid(&mut self, ui: &mut Ui) {
        let tab = &mut self.tabs[self.current];
        let Document::Map(map) = &mut tab.draft.content.document else { return };
        let room = ui.max_rect().shrink(22.0);
        let size = map.size().map(|count| count as f32);
        let side = (room.size() / egui::Vec2::from(size)).min_elem().max(1.0);
        let corner = room.center() - egui::Vec2::from(size) * side / 2.0;
        let square = |[row, column]: [usize; 2]| {
            Rect::from_min_size(corner + egui::vec2(column as f32, row as f32) * side, [side; 2].into())
        };
        let painter = ui.painter_at(ui.max_rect());
        let mut entered: Option<String> = None;
        self.viewport.pointer = None;
        self.viewport.preview_objects.clear();
        for place @ [row, column] in map.areas().map(|(place, _)| place).collect::<Vec<_>>() {
            let response = ui.interact(square(place), ui.id().with(place), Sense::click_and_drag());
            match response.dnd_release_payload::<Tile>().as_deref() {
                Some(Tile::FromPalette(block)) => {
                    map.rows[row][column] = AreaEntry { block: block.clone(), quarter_turns: 0 };
                    tab.area = Some(place);
                }
                Some(&Tile::FromGrid([from_row, from_column])) => {
                    if let Some(moved) = map.rows.get(from_row).and_then(|areas| areas.get(from_column)).cloned() {
                        map.rows[from_row][from_column] = std::mem::replace(&mut map.rows[row][column], moved);
                        tab.area = Some(place);
                    }
                }
                None => {}
            }
            let area = &mut map.rows[row][column];
            if response.clicked() || response.secondary_clicked() {
                tab.area = Some(place);
            }
            if !area.block.is_empty() {
                response.dnd_set_drag_payload(Tile::FromGrid(place));
                if response.secondary_clicked() {
                    area.turn();
                }
                entered = entered.or(response.double_clicked().then(|| area.block.clone()));
            }
            if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| response.contains_pointer()) {
                let at = (pointer - corner) * BLOCK_M / side;
                self.viewport.pointer = Some(Vec2::new(at.x, at.y) - HALF_M);
            }
            match self.palette.pictures.of_block(ui.ctx(), &area.block, &self.assets) {
                Some(picture) => paint_tile(&painter, picture, square(place), area.quarter_turns),
                None => _ = painter.rect_filled(square(place).shrink(2.0), 4, theme::VIOLET.gamma_multiply(0.3)),
            }
        }
        let project = |at: Vec2| corner + egui::vec2(at.x, at.y) * side / BLOCK_M;
        if let Some(built) = tab.preview.map().filter(|built| built.size() == Vec2::from(size) * BLOCK_M) {
            self.overlay.paint(&painter, built, self.viewport.pointer.map(|at| at + HALF_M), &|at| Some(project(at)));
        }
        for (place, area) in map.areas() {
            let rect = square(place);
            let name = if area.block.is_empty() { "empty" } else { plain(&area.block) };
            painter.rect_stroke(rect, 0, Stroke::new(1.0, theme::INK), StrokeKind::Inside);
            tag(&painter, rect.center(), name, if area.block.is_empty() { theme::LILAC } else { theme::WHITE });
        }
        paint_gates(&painter, map, &self.assets, square);
        let target = DragAndDrop::has_any_payload(ui.ctx()).then(|| ui.ctx().pointer_hover_pos()).flatten();
        for (place, _) in
            map.areas().filter(|&(place, _)| target.map_or(tab.area == Some(place), |at| square(place).contains(at)))
        {
            painter.rect_stroke(square(place), 2, Stroke::new(3.0, theme::ORANGE), StrokeKind::Inside);
        }
        for at in tab.preview.latest.iter().flat_map(|latest| &latest.issues).filter_map(|issue| issue.at) {
            painter.circle_stroke(project(at), 9.0, Stroke::new(2.0, theme::BLOOD));
        }
        if let (Some(at), Some(tile)) = (target, DragAndDrop::payload::<Tile>(ui.ctx())) {
            let area = match &*tile {
                Tile::FromPalette(block) => Some(AreaEntry { block: block.clone(), quarter_turns: 0 }),
                Tile::FromGrid(from) => map.areas().find(|(place, _)| place == from).map(|(_, area)| area.clone()),
            };
            let area = area.unwrap_or_default();
            if let Some(picture) = self.palette.pictures.of_block(ui.ctx(), &area.block, &self.assets) {
                let above = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "tile".into()));
                paint_tile(&above, picture, Rect::from_center_size(at, [72.0; 2].into()), area.quarter_turns);
            }
        }
        if let Some(block) = &entered {
            self.enter(Kind::Block, block);
        }
    }

    /// Fills the map's empty areas with built-in blocks.
    pub(crate) fn fill_map(&mut self) {
        let pack = self.assets.gather(&self.tab().draft).pack;
        if pack.map.areas().all(|(_, area)| pack.blocks.contains_key(&area.block)) {
            self.notice = "No area is empty. Pick one and press Delete to empty it.".into();
            return;
        }
        let filled = Library::builtin().map_err(|faults| faults.to_string()).and_then(|mut library| {
            library.add_pack(&pack);
            library.fill(&pack.map, rand::random()).map_err(|error| error.to_string())
        });
        match filled {
            Ok(map) => self.tab_mut().draft.content.document = Document::Map(map),
            Err(cause) => self.show_message("Cannot fill the rest", cause),
        }
    }
}

fn paint_tile(painter: &Painter, picture: TextureId, rect: Rect, quarter_turns: u8) {
    let mut mesh = Mesh::with_texture(picture);
    mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), Color32::WHITE);
    mesh.rotate(Rot2::from_angle(FRAC_PI_2 * f32::from(quarter_turns)), rect.center());
    painter.add(mesh);
}

/// Green where two gates meet, red where one meets a side with none, and pale where there is nothing to meet.
fn paint_gates(
    painter: &Painter,
    map: &MapFile,
    assets: &witch_draft::AssetLibrary,
    square: impl Fn([usize; 2]) -> Rect,
) {
    let has_gate =
        |area: &AreaEntry, side| assets.block(&area.block).map(|block| block.has_gate(side, area.quarter_turns % 4));
    for (place, area) in map.areas() {
        for side in Side::ALL.into_iter().filter(|&side| has_gate(area, side) == Some(true)) {
            let colour = match map.neighbour(place, side).and_then(|other| has_gate(other, side.turned(2))) {
                Some(true) => theme::MINT,
                Some(false) => theme::BLOOD,
                None => theme::LILAC,
            };
            let rect = square(place);
            let outward = egui::Vec2::from(side.outward().to_array());
            let middle = rect.center() + outward * (rect.width() / 2.0 - 3.0);
            let along = outward.rot90() * rect.width() * GATE_M / BLOCK_M;
            painter.line_segment([middle - along, middle + along], Stroke::new(6.0, colour));
        }
    }
}
