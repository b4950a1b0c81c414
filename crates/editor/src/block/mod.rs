//! Block mode: the viewport, and what the pointer does in it. Points are in the block's own coordinates.

mod brush;
mod gizmo;
mod marks;
mod pick;
mod prop_shapes;
mod tools;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, Rect, Sense, Ui};
use witch_draft::{
    AssetLibrary, Document,
    shape::{self, HALF_M},
};
use witch_map::format::Object;

use self::{brush::Stroke, gizmo::Grab};
pub use self::{
    prop_shapes::PropShapes,
    tools::{Tool, ToolKind, ToolSettings},
};
use crate::{Editor, action::ModifierKeys, projection::ScreenProjection, tab::Tab};

/// A press that moves less than this on screen is a click.
const CLICK_POINTS: f32 = 5.0;
const ZOOM_PER_POINT: f32 = 0.003;

#[derive(Default)]
pub struct Viewport {
    /// The ground under the pointer. On a map it is measured from the middle of the first area.
    pub pointer: Option<Vec2>,
    /// The objects being placed or dragged, which are drawn as if they were already there.
    pub preview_objects: Vec<Object>,
    gesture: Option<Gesture>,
    /// The points of a line that has been begun.
    line: Vec<Vec2>,
}

/// What the pointer is doing, from a press to its release.
enum Gesture {
    Grab(Grab),
    /// With what a mere click there would select.
    Box(Pos2, Option<usize>),
    Place(Pos2),
    Brush(Stroke),
}

/// All that a tool works with.
struct ToolContext<'a> {
    tab: &'a mut Tab,
    tools: &'a mut ToolSettings,
    assets: &'a AssetLibrary,
    prop_shapes: &'a mut PropShapes,
    projection: &'a ScreenProjection,
    held: ModifierKeys,
    hides_roofs: bool,
}

impl ToolContext<'_> {
    fn snaps(&self) -> bool {
        self.tools.snaps != self.held.ctrl
    }

    fn point(&self, place: Pos2) -> Vec2 {
        let at = self.projection.ground(place);
        shape::inside(if self.snaps() { tools::snap(at) } else { at })
    }

    /// What a press at one place and a release at another would make.
    fn placed(&self, from: Pos2, to: Pos2) -> Option<Object> {
        let ends = [self.point(from), self.point(to)];
        self.tools.make(if from.distance(to) < CLICK_POINTS { &ends[..1] } else { &ends }, self.snaps())
    }
}

impl Viewport {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_dragging_selection(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Grab(_)))
    }

    /// Undoes a drag that is under way. Returns whether there was one.
    pub fn cancel_gesture(&mut self, tab: &mut Tab) -> bool {
        let had_gesture = self.gesture.take().is_some();
        if had_gesture {
            tab.draft.revert();
        }
        had_gesture
    }

    /// Undoes a drag, or else the last point of a line. Returns whether there was either.
    pub fn cancel_last_step(&mut self, tab: &mut Tab) -> bool {
        self.cancel_gesture(tab) || self.line.pop().is_some()
    }

    /// Undoes a drag and the whole line. Returns whether there was either.
    pub fn cancel_gesture_and_line(&mut self, tab: &mut Tab) -> bool {
        let had_gesture = self.cancel_gesture(tab);
        let had_line = !self.line.is_empty();
        self.line.clear();
        had_gesture || had_line
    }

    pub fn handle_key(&mut self, key: Key, tab: &mut Tab, tools: &mut ToolSettings) {
        let arrows = [
            (Key::ArrowUp, Vec2::NEG_Y),
            (Key::ArrowDown, Vec2::Y),
            (Key::ArrowLeft, Vec2::NEG_X),
            (Key::ArrowRight, Vec2::X),
        ];
        match key {
            Key::Escape => {
                let has_cancelled = self.cancel_gesture_and_line(tab);
                if has_cancelled {
                    return;
                }
                if tools.tool == Tool::Select {
                    tab.selection.clear();
                    tab.area = None;
                } else {
                    tools.tool = Tool::Select;
                }
            }
            Key::Enter => self.end_line(tab, tools),
            _ if self.is_busy() => {}
            _ => {
                let step_m = if tools.snaps { tools::SNAP_M } else { 0.1 };
                if let Some(&(_, way)) = arrows.iter().find(|(own, _)| *own == key) {
                    tab.shift_selected(way * step_m);
                }
            }
        }
    }

    fn end_line(&mut self, tab: &mut Tab, tools: &ToolSettings) {
        if let Some(object) = tools.make(&self.line, false) {
            tab.add([object]);
            self.line.clear();
        }
    }

    fn press(&mut self, place: Pos2, cx: &mut ToolContext) {
        cx.tab.draft.commit();
        self.gesture = match cx.tools.tool.kind() {
            ToolKind::Select => select(place, cx),
            ToolKind::Click | ToolKind::Drag => Some(Gesture::Place(place)),
            ToolKind::Brush => Some(Gesture::Brush(Stroke::begin(cx.projection.ground(place), cx))),
            ToolKind::Line => {
                let at = cx.point(place);
                let is_on =
                    |end: Option<&Vec2>| end.is_some_and(|&end| end == at || pick::is_on(cx.projection, end, place));
                if is_on(self.line.last()) {
                    self.end_line(cx.tab, cx.tools);
                } else if self.line.len() > 2 && is_on(self.line.first()) {
                    self.line.extend(
                        self.line.first().copied().filter(|_| matches!(cx.tools.tool, Tool::Wall | Tool::Path)),
                    );
                    self.end_line(cx.tab, cx.tools);
                } else {
                    self.line.push(at);
                }
                None
            }
        };
    }

    fn drag(&mut self, place: Pos2, cx: &mut ToolContext) {
        match &mut self.gesture {
            Some(Gesture::Grab(grab)) => grab.drag(place, cx),
            Some(Gesture::Brush(stroke)) => stroke.extend(cx.projection.ground(place), cx),
            _ => {}
        }
    }

    fn release(&mut self, place: Pos2, cx: &mut ToolContext) {
        self.drag(place, cx);
        match self.gesture.take() {
            Some(Gesture::Box(from, hit)) if from.distance(place) < CLICK_POINTS => cx.tab.selection.extend(hit),
            Some(Gesture::Box(from, _)) => {
                let within = pick::within(cx.tab.objects(), cx.projection, Rect::from_two_pos(from, place));
                cx.tab.selection.extend(within);
            }
            Some(Gesture::Place(from)) => {
                let new = cx.placed(from, place);
                let mut objects = cx.tab.draft.content.objects_mut().into_iter().flatten().enumerate();
                match (new, objects.find(|(_, object)| matches!(object, Object::Spawn { .. }))) {
                    // A block has one spawn area.
                    (Some(Object::Spawn { points: new }), Some((index, Object::Spawn { points }))) => {
                        points.extend(new);
                        cx.tab.selection = [index].into();
                    }
                    (new, _) => cx.tab.add(new),
                }
                cx.tools.reroll_variation();
            }
            Some(_) => {}
            None => return,
        }
        cx.tab.draft.commit();
    }

    fn update_preview_objects(&mut self, pointer: Option<Pos2>, cx: &ToolContext) {
        let line = |place| {
            self.line
                .iter()
                .copied()
                .chain([cx.point(place)].into_iter().filter(|at| self.line.last() != Some(at)))
                .collect::<Vec<_>>()
        };
        self.preview_objects = match (&self.gesture, pointer, cx.tools.tool.kind()) {
            (Some(Gesture::Grab(grab)), ..) if grab.has_moved => cx.tab.copies(),
            (Some(Gesture::Place(from)), Some(place), _) => cx.placed(*from, place).into_iter().collect(),
            (None, Some(place), ToolKind::Click) => cx.placed(place, place).into_iter().collect(),
            (None, Some(place), ToolKind::Line) => cx.tools.make(&line(place), false).into_iter().collect(),
            _ => Vec::new(),
        };
    }
}

fn select(place: Pos2, cx: &mut ToolContext) -> Option<Gesture> {
    if let Some(handle) = gizmo::handle_at(cx.tab, cx.projection, place) {
        return Grab::new(handle, place, cx).map(Gesture::Grab);
    }
    if let (Some(side), Document::Block(block)) =
        (pick::gate_at(cx.projection, place), &mut cx.tab.draft.content.document)
    {
        crate::panels::toggle(&mut block.gates, side, &witch_map::format::Side::ALL);
        return None;
    }
    let hit = pick::object_at(cx, place);
    // The lines of these run everywhere, so a box must be able to begin on one.
    let is_underfoot = hit.is_some_and(|hit| {
        use Object::*;
        matches!(
            cx.tab.objects()[hit],
            Scatter { .. } | ItemZone { .. } | Hill { .. } | Patch { .. } | Fill { .. } | Path { .. }
        )
    });
    let selection = &mut cx.tab.selection;
    if !cx.held.shift && hit.is_none_or(|hit| !selection.contains(&hit)) {
        selection.clear();
    }
    let Some(hit) = hit else { return Some(Gesture::Box(place, None)) };
    if is_underfoot && !selection.contains(&hit) {
        return Some(Gesture::Box(place, Some(hit)));
    }
    let was_selected = !selection.insert(hit);
    if was_selected && cx.held.shift {
        selection.remove(&hit);
        return None;
    }
    Grab::new(gizmo::Handle::Body, place, cx).map(Gesture::Grab)
}

impl Editor {
    pub(crate) fn show_viewport(&mut self, ui: &mut Ui, held: ModifierKeys) {
        let rect = ui.max_rect();
        let context = ui.ctx().clone();
        let tab = &mut self.tabs[self.current];
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        // The scene is a frame behind the orbit, and so is this.
        let projection = ScreenProjection::new(&tab.orbit, context.viewport_rect(), tab.preview.map().cloned());
        let is_free = self.dialog.is_none() && !self.had_open_popup;
        let is_over = |place: &Pos2| {
            is_free && rect.contains(*place) && context.layer_id_at(*place).is_none_or(|layer| layer == ui.layer_id())
        };
        let viewport = &mut self.viewport;
        let mut cx = ToolContext {
            tab,
            tools: &mut self.tools,
            assets: &self.assets,
            prop_shapes: &mut self.prop_shapes,
            projection: &projection,
            held,
            hides_roofs: self.hides_roofs,
        };
        if cx.tools.tool.kind() != ToolKind::Line {
            viewport.line.clear();
        }
        // One by one, as a slow frame can hold a whole drag.
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_over(&pos) => {
                    viewport.press(pos, &mut cx)
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    viewport.release(pos, &mut cx)
                }
                Event::PointerMoved(pos) => viewport.drag(pos, &mut cx),
                _ => {}
            }
        }
        let pointer = context.pointer_latest_pos().filter(|place| is_over(place) || viewport.is_busy());
        viewport.pointer = pointer.map(|place| projection.ground(place)).filter(|at| at.abs().max_element() <= HALF_M);
        viewport.update_preview_objects(pointer, &cx);
        let painter = ui.painter_at(rect);
        if let Some(map) = cx.tab.preview.map() {
            self.overlay
                .paint(&painter, map, viewport.pointer.map(|at| at + HALF_M), &|at| projection.project(at - HALF_M));
        }
        let is_hovering = cx.tools.tool.kind() == ToolKind::Select && !viewport.is_busy();
        let hovered = pointer.filter(|_| is_hovering).and_then(|place| pick::object_at(&mut cx, place));
        marks::paint(&painter, viewport, &cx, pointer, hovered);
        control_camera(&response, &projection, cx.tab, held);
    }
}

fn control_camera(response: &egui::Response, projection: &ScreenProjection, tab: &mut Tab, held: ModifierKeys) {
    let (scroll, delta_s) = response.ctx.input(|input| (input.smooth_scroll_delta().y, input.unstable_dt));
    tab.orbit.fly(delta_s);
    let Some(place) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
    if response.dragged_by(PointerButton::Middle) || (response.dragged_by(PointerButton::Secondary) && held.shift) {
        tab.orbit.pan(projection.ground(place - response.drag_delta()) - projection.ground(place));
    } else if response.dragged_by(PointerButton::Secondary) {
        tab.orbit.turn(response.drag_delta());
    }
    if scroll != 0.0 {
        tab.orbit.zoom((-scroll * ZOOM_PER_POINT).exp(), shape::inside(projection.ground(place)));
    }
}
