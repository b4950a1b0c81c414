//! What is drawn over the scene: outlines, points, gates and handles.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Stroke, StrokeKind};
use witch_art::theme;
use witch_draft::{
    Document,
    shape::{self, HALF_M},
};
use witch_map::{
    BLOCK_M, GATE_M,
    format::{Object, Side, Zone},
};

use super::{
    Gesture, ToolContext, ToolKind, Viewport, brush,
    gizmo::{self, Handle},
    pick,
};
use crate::panels::{tag, title};

/// A line follows the ground in pieces of this length.
const PIECE_M: f32 = 3.0;
/// In a larger selection, each object is only a dot.
const MOST_OUTLINED: usize = 300;

struct MarkPainter<'a> {
    painter: &'a Painter,
    cx: &'a ToolContext<'a>,
}

impl MarkPainter<'_> {
    fn line(&self, points: &[Vec2], stroke: Stroke) {
        let pieces = points.windows(2).flat_map(|ends| {
            let count = (ends[0].distance(ends[1]) / PIECE_M).ceil().clamp(1.0, 32.0) as usize;
            (0..count).map(move |piece| ends[0].lerp(ends[1], piece as f32 / count as f32))
        });
        self.painter.line(
            pieces.chain(points.last().copied()).filter_map(|at| self.cx.projection.project(at)).collect(),
            stroke,
        );
    }

    fn ring(&self, at: Vec2, radius: f32, stroke: Stroke) {
        self.line(&shape::ring(Zone::Circle { at, radius }), stroke);
    }

    fn dot(&self, at: Vec2, radius: f32, colour: Color32) -> Option<Pos2> {
        let place = self.cx.projection.project(at)?;
        self.painter.circle(place, radius, colour, Stroke::new(1.0, theme::INK));
        Some(place)
    }

    fn outline(&self, object: &Object, stroke: Stroke) {
        match (object, shape::line(object)) {
            (&Object::Prop { at, .. }, _) => {
                self.ring(at, pick::reach_m(object, self.cx.assets).map_or(0.5, |reach| reach + 0.2), stroke)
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
            Object::Prop { .. } | Object::Wall { .. } | Object::Building { .. } => return,
            Object::Spawn { .. } => ("S", theme::SKY),
            Object::Potion { .. } => ("P", theme::CURSE),
            Object::Generator { .. } => ("G", theme::GOLD),
            Object::Books { .. } => ("B", theme::LILAC),
            Object::Door { .. } => ("D", theme::LILAC),
            Object::HidingSpot { .. } => return self.outline(object, Stroke::new(2.0, theme::MINT)),
            Object::ItemZone { .. } => return self.outline(object, Stroke::new(1.0, theme::GOLD)),
            _ if self.cx.tools.tool.kind() == ToolKind::Select => {
                return self.outline(object, Stroke::new(1.0, theme::WHITE.gamma_multiply(0.2)));
            }
            _ => return,
        };
        for at in shape::points(object) {
            let Some(place) = self.dot(at, 7.0, colour) else { continue };
            self.painter.text(place, egui::Align2::CENTER_CENTER, letter, egui::FontId::proportional(11.0), theme::INK);
        }
    }

    fn gates(&self, open: &[Side]) {
        self.line(
            &shape::ring(Zone::Rect { at: Vec2::ZERO, size: Vec2::splat(BLOCK_M) }),
            Stroke::new(1.0, theme::LILAC),
        );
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

    fn handles(&self, hovered: Option<Handle>) -> Option<()> {
        let projection = self.cx.projection;
        let pivot = self.cx.tab.pivot()?;
        self.ring(pivot, gizmo::arm_m(projection, pivot), Stroke::new(1.0, theme::MINT.gamma_multiply(0.6)));
        for (handle, at) in gizmo::handles(self.cx.tab, projection) {
            let Some(place) = projection.project(at) else { continue };
            let size = if hovered == Some(handle) { 8.0 } else { 5.5 };
            match handle {
                Handle::Axis(way) => {
                    let from = projection.project(pivot)?;
                    let colour = if way == Vec2::X { theme::BLOOD } else { theme::SKY };
                    let along = (place - from).normalized() * size * 1.3;
                    self.painter.line_segment([from, place], Stroke::new(2.5, colour));
                    let head =
                        vec![place + along, place - along - along.rot90() * 0.8, place - along + along.rot90() * 0.8];
                    self.painter.add(egui::Shape::convex_polygon(head, colour, Stroke::NONE));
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
}

fn purpose(handle: Handle) -> &'static str {
    match handle {
        Handle::Body | Handle::Axis(_) | Handle::Point(_) => "move",
        Handle::Turn => "turn",
        Handle::Scale => "scale",
        Handle::Split(_) => "add a point",
        Handle::Corner(_) | Handle::Radius => "resize",
    }
}

pub(super) fn paint(
    painter: &Painter,
    viewport: &Viewport,
    cx: &ToolContext,
    pointer: Option<Pos2>,
    hovered: Option<usize>,
) {
    let marker = MarkPainter { painter, cx };
    let tab = &*cx.tab;
    let chosen = Stroke::new(2.0, theme::ORANGE);
    let Document::Block(block) = &tab.draft.content.document else { return };
    marker.gates(&block.gates);
    for object in &block.objects {
        marker.mark(object);
    }
    for at in tab.preview.latest.iter().flat_map(|latest| &latest.issues).filter_map(|issue| issue.at) {
        marker.ring(at - HALF_M, 1.5, Stroke::new(2.5, theme::BLOOD));
    }
    for (_, object) in tab.selected() {
        if tab.selection.len() <= MOST_OUTLINED {
            marker.outline(object, chosen);
        } else if let Some(&at) = shape::points(object).first() {
            marker.dot(at, 2.5, theme::ORANGE);
        }
    }
    for object in viewport.preview_objects.iter().take(MOST_OUTLINED) {
        marker.outline(object, chosen);
    }
    marker.line(&viewport.line, chosen);
    for &at in &viewport.line {
        marker.dot(at, 5.0, theme::ORANGE);
    }
    let idle = pointer.filter(|_| !viewport.is_busy());
    match (cx.tools.tool.kind(), &viewport.gesture, pointer) {
        (_, Some(Gesture::Box(from, _)), Some(place)) => {
            painter.rect(
                Rect::from_two_pos(*from, place),
                0,
                theme::ORANGE.gamma_multiply(0.15),
                chosen,
                StrokeKind::Inside,
            );
        }
        (ToolKind::Select, ..) => {
            let handle = idle.and_then(|place| gizmo::handle_at(tab, cx.projection, place));
            let hit = hovered.filter(|_| handle.is_none());
            if let Some(hit) = hit
                && !tab.selection.contains(&hit)
            {
                marker.outline(&block.objects[hit], Stroke::new(1.5, theme::WHITE));
            }
            marker.handles(handle);
            if let Some((place, words)) =
                idle.zip(handle.map(|handle| purpose(handle).into()).or(hit.map(|hit| title(&block.objects[hit]))))
            {
                tag(painter, place + egui::vec2(0.0, 28.0), &words, theme::WHITE);
            }
        }
        (ToolKind::Brush, _, Some(place)) => marker.ring(cx.projection.ground(place), brush::reach_m(cx.tools), chosen),
        (ToolKind::Line | ToolKind::Drag, _, Some(place)) => {
            marker
                .line(&viewport.line.last().into_iter().copied().chain([cx.point(place)]).collect::<Vec<_>>(), chosen);
            marker.dot(cx.point(place), 4.0, theme::ORANGE);
        }
        _ => {}
    }
}
