//! What is drawn over the scene: outlines, points, gates and handles.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Stroke};
use witch_art::theme;
use witch_draft::shape::{self, HALF_M};
use witch_map::{
    BLOCK_M, GATE_M, doors_of,
    format::{Object, Side, Zone},
};

use super::{
    gizmo::{self, Handle},
    pick,
};
use crate::{
    panels::{arrow, tag},
    tools::ToolContext,
};

pub const CHOSEN: Stroke = Stroke { width: 2.0, color: theme::ORANGE };

/// A line follows the ground in pieces of this length.
const PIECE_M: f32 = 3.0;
/// In a larger selection, each object is only a dot.
const MOST_OUTLINED: usize = 300;

pub struct MarkPainter<'a, 'b> {
    pub painter: &'a Painter,
    pub cx: &'a ToolContext<'b>,
}

impl MarkPainter<'_, '_> {
    pub fn line(&self, points: &[Vec2], stroke: Stroke) {
        let pieces = points.windows(2).flat_map(|ends| {
            let count = (ends[0].distance(ends[1]) / PIECE_M).ceil().clamp(1.0, 32.0) as usize;
            (0..count).map(move |piece| ends[0].lerp(ends[1], piece as f32 / count as f32))
        });
        self.painter.line(
            pieces.chain(points.last().copied()).filter_map(|at| self.cx.projection.project(at)).collect(),
            stroke,
        );
    }

    pub fn ring(&self, at: Vec2, radius: f32, stroke: Stroke) {
        self.line(&shape::ring(Zone::Circle { at, radius }), stroke);
    }

    pub fn dot(&self, at: Vec2, radius: f32, colour: Color32) -> Option<Pos2> {
        let place = self.cx.projection.project(at)?;
        self.painter.circle(place, radius, colour, Stroke::new(1.0, theme::INK));
        Some(place)
    }

    pub fn outline(&self, object: &Object, stroke: Stroke) {
        match (object, shape::line(object)) {
            (&Object::Prop { at, .. }, _) => {
                self.ring(at, pick::reach_m(object, self.cx.assets).map_or(0.5, |reach| reach + 0.2), stroke)
            }
            (Object::Door { .. }, _) => {
                for door in doors_of(object) {
                    self.line(&door.jambs(), Stroke { width: 5.0, ..stroke });
                }
            }
            (_, line) if line.is_empty() => {
                for at in shape::points(object) {
                    self.ring(at, 0.9, stroke);
                }
            }
            (_, line) => self.line(&line, stroke),
        }
    }

    /// For what the scene does not show plainly.
    fn mark(&self, object: &Object) {
        let (letter, colour) = match object {
            Object::Spawn { .. } => ("S", theme::SKY),
            Object::Potion { .. } => ("P", theme::CURSE),
            Object::Generator { .. } => ("G", theme::GOLD),
            Object::Books { .. } => ("B", theme::LILAC),
            Object::Door { .. } => ("D", theme::LILAC),
            Object::HidingSpot { .. } => return self.outline(object, Stroke::new(2.0, theme::MINT)),
            Object::ItemZone { .. } => return self.outline(object, Stroke::new(1.0, theme::GOLD)),

            _ => return,
        };
        for at in shape::points(object) {
            let Some(place) = self.dot(at, 7.0, colour) else { continue };
            self.painter.text(place, egui::Align2::CENTER_CENTER, letter, egui::FontId::proportional(11.0), theme::INK);
        }
    }

    /// The length of a line that is being drawn.
    pub fn length(&self, from: Vec2, to: Vec2) {
        if let Some(place) = self.cx.projection.project(from.midpoint(to)) {
            tag(self.painter, place, &format!("{:.1} m", from.distance(to)), theme::WHITE);
        }
    }

    /// For what can be selected only by its edge.
    pub fn faint_outlines(&self) {
        use Object::*;
        for (_, object) in self.cx.tab.editable() {
            if matches!(
                object,
                Row { .. } | Cliff { .. } | Scatter { .. } | Path { .. } | Patch { .. } | Fill { .. } | Hill { .. }
            ) {
                self.outline(object, Stroke::new(1.0, theme::WHITE.gamma_multiply(0.2)));
            }
        }
    }

    fn gates(&self, open: &[Side]) {
        self.line(&shape::ring(Zone::rect(Vec2::ZERO, Vec2::splat(BLOCK_M))), Stroke::new(1.0, theme::LILAC));
        for side in Side::ALL {
            let (words, colour) = if open.contains(&side) { ("gate", theme::MINT) } else { ("no gate", theme::LILAC) };
            let middle = side.outward() * HALF_M;
            let along = side.outward().perp() * GATE_M / 2.0;
            self.line(
                &[middle - along, middle + along],
                Stroke::new(if open.contains(&side) { 5.0 } else { 1.0 }, colour),
            );
            let words = if side == Side::North { format!("north: {words}") } else { words.into() };
            if let Some(place) = self.cx.projection.project(pick::gate_switch(side)) {
                tag(self.painter, place, &words, colour);
            }
        }
    }

    pub fn handles(&self, hovered: Option<Handle>) -> Option<()> {
        let projection = self.cx.projection;
        let pivot = self.cx.tab.pivot()?;
        self.ring(pivot, gizmo::arm_m(projection, pivot), Stroke::new(1.0, theme::MINT.gamma_multiply(0.6)));
        for (handle, at) in gizmo::handles(self.cx.tab, projection) {
            let Some(place) = projection.project(at) else { continue };
            let size = if hovered == Some(handle) { 8.0 } else { 5.5 };
            match handle {
                Handle::Axis(way) => {
                    let colour = if way == Vec2::X { theme::BLOOD } else { theme::SKY };
                    arrow(self.painter, projection.project(pivot)?, place, size, colour);
                }
                Handle::Scale => {
                    _ = self.painter.rect_filled(Rect::from_center_size(place, [2.0 * size; 2].into()), 0, theme::GOLD)
                }
                Handle::Turn => _ = self.dot(at, size + 1.0, theme::MINT),
                Handle::Split(_) => _ = self.dot(at, size - 2.0, theme::WHITE),
                Handle::Body => _ = self.dot(at, size - 1.0, theme::WHITE),
                _ => _ = self.dot(at, size, theme::ORANGE),
            }
        }
        Some(())
    }

    /// All that is drawn whatever the tool. `previews` are the objects that the tool is about to place.
    pub fn block(&self, previews: &[Object]) {
        let tab = &*self.cx.tab;
        let Some(block) = tab.draft.content.block() else { return };
        self.gates(&block.gates);
        for (_, object) in tab.shown() {
            self.mark(object);
        }
        for at in tab.preview.latest.iter().flat_map(|latest| &latest.issues).filter_map(|issue| issue.at) {
            self.ring(at - HALF_M, 1.5, Stroke::new(2.5, theme::BLOOD));
        }
        for (_, object) in tab.selected() {
            if tab.selection.len() <= MOST_OUTLINED {
                self.outline(object, CHOSEN);
            } else if let Some(&at) = shape::points(object).first() {
                self.dot(at, 2.5, theme::ORANGE);
            }
        }
        for object in previews.iter().take(MOST_OUTLINED) {
            self.outline(object, CHOSEN);
        }
    }
}
