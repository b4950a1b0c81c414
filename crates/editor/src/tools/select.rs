//! Selecting a block's objects, and dragging them or their handles.

use bevy_egui::egui::{self, Painter, Pos2, Rect, Stroke, StrokeKind};
use witch_art::theme;
use witch_draft::{Selection, groups};
use witch_map::format::{Object, Side};

use super::{CLICK_POINTS, Tool, ToolContext, ToolInfo};
use crate::{
    block::{
        CHOSEN, MarkPainter,
        gizmo::{self, Grab, Handle},
        pick,
    },
    panels::{fields, tag, title},
};

#[derive(Default)]
pub struct Select(Option<Gesture>);

enum Gesture {
    /// With the member of a group that a mere click would select by itself.
    Grab(Grab, Option<usize>),
    /// With what a mere click would select.
    Box(Pos2, Option<usize>),
}

fn with_groups(cx: &ToolContext, indices: impl IntoIterator<Item = usize>) -> Selection {
    cx.tab.draft.content.block().map(|block| groups::widen(block, &indices.into_iter().collect())).unwrap_or_default()
}

fn begin(place: Pos2, cx: &mut ToolContext) -> Option<Gesture> {
    if let Some(handle) = gizmo::handle_at(cx.tab, cx.projection, place) {
        return Some(Gesture::Grab(Grab::new(handle, place, cx)?, None));
    }
    if let Some(side) = pick::gate_at(cx.projection, place) {
        fields::toggle(&mut cx.tab.draft.content.block_mut()?.gates, side, &Side::ALL);
        return None;
    }
    let hit = pick::object_at(cx, place);
    let was_selected = hit.is_some_and(|hit| cx.tab.selection.contains(&hit));
    if !cx.held.shift && !was_selected {
        cx.tab.selection.clear();
    }
    let Some(hit) = hit else { return Some(Gesture::Box(place, None)) };
    // The lines of these run everywhere, so a box must be able to begin on one.
    let is_underfoot = {
        use Object::*;
        matches!(
            cx.tab.objects()[hit],
            Scatter { .. } | ItemZone { .. } | Hill { .. } | Patch { .. } | Fill { .. } | Path { .. }
        )
    };
    let whole = with_groups(cx, [hit]);
    match (was_selected, cx.held.shift) {
        (false, _) if is_underfoot => return Some(Gesture::Box(place, Some(hit))),
        (false, _) => cx.tab.selection.extend(whole),
        (true, true) => {
            cx.tab.selection.retain(|index| !whole.contains(index));
            return None;
        }
        (true, false) => {}
    }
    Some(Gesture::Grab(Grab::new(Handle::Body, place, cx)?, was_selected.then_some(hit)))
}

impl Tool for Select {
    fn info(&self) -> ToolInfo {
        ToolInfo::new(
            "Select",
            "Click or box to select; Shift adds. Right-drag orbits, middle-drag pans, the wheel zooms.",
        )
    }

    fn press(&mut self, place: Pos2, cx: &mut ToolContext) {
        self.0 = begin(place, cx);
    }

    fn drag(&mut self, place: Pos2, cx: &mut ToolContext) {
        if let Some(Gesture::Grab(grab, _)) = &mut self.0 {
            grab.drag(place, cx);
        }
    }

    fn release(&mut self, place: Pos2, cx: &mut ToolContext) {
        let added = match self.0.take() {
            Some(Gesture::Grab(grab, Some(member))) if !grab.has_moved => return cx.tab.selection = [member].into(),
            Some(Gesture::Box(from, hit)) if from.distance(place) < CLICK_POINTS => with_groups(cx, hit),
            Some(Gesture::Box(from, _)) => with_groups(cx, pick::within(cx, Rect::from_two_pos(from, place))),
            _ => return,
        };
        cx.tab.selection.extend(added);
    }

    fn reset(&mut self) -> bool {
        self.0.take().is_some()
    }

    fn holds_scene(&self) -> bool {
        matches!(self.0, Some(Gesture::Grab(..)))
    }

    fn preview(&self, _: Pos2, cx: &ToolContext) -> Vec<Object> {
        if matches!(&self.0, Some(Gesture::Grab(grab, _)) if grab.has_moved) {
            cx.tab.selected_objects()
        } else {
            Vec::new()
        }
    }

    fn paint(&self, painter: &Painter, pointer: Option<Pos2>, cx: &mut ToolContext) {
        let idle = pointer.filter(|_| self.0.is_none());
        let handle = idle.and_then(|place| gizmo::handle_at(cx.tab, cx.projection, place));
        let hit = idle.filter(|_| handle.is_none()).and_then(|place| pick::object_at(cx, place));
        let marker = MarkPainter { painter, cx };
        marker.faint_outlines();
        if let (Some(Gesture::Box(from, _)), Some(place)) = (&self.0, pointer) {
            painter.rect(
                Rect::from_two_pos(*from, place),
                0,
                theme::ORANGE.gamma_multiply(0.15),
                CHOSEN,
                StrokeKind::Inside,
            );
            return;
        }
        if let Some(hit) = hit.filter(|hit| !cx.tab.selection.contains(hit)) {
            marker.outline(&cx.tab.objects()[hit], Stroke::new(1.5, theme::WHITE));
        }
        marker.handles(handle);
        let words = handle.map(|handle| handle.purpose().into()).or(hit.map(|hit| title(&cx.tab.objects()[hit])));
        if let Some((place, words)) = idle.zip(words) {
            tag(painter, place + egui::vec2(0.0, 28.0), &words, theme::WHITE);
        }
    }
}
