//! The middle of the window, for a block or a prop: it hands the pointer to the tool, and moves the camera.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, Sense, Ui};
use witch_draft::shape::{self, HALF_M};
use witch_map::{Kind, format::Object};

use crate::{
    Editor,
    action::ModifierKeys,
    block::MarkPainter,
    projection::ScreenProjection,
    tab::Tab,
    tools::{ToolContext, Toolbox},
    workshop,
};

const ZOOM_PER_POINT: f32 = 0.003;

pub struct Viewport {
    /// The ground under the pointer. On a map it is measured from the middle of the first area.
    pub pointer: Option<Vec2>,
    /// The objects being placed or dragged, which are drawn as if they were already there.
    pub preview_objects: Vec<Object>,
    /// Whether a press has reached the tool, and its release has not.
    pub is_busy: bool,
    block_tools: Toolbox,
    prop_tools: Toolbox,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            pointer: None,
            preview_objects: Vec::new(),
            is_busy: false,
            block_tools: Toolbox::for_blocks(),
            prop_tools: Toolbox::for_props(),
        }
    }
}

impl Viewport {
    pub fn toolbox(&mut self, kind: Kind) -> &mut Toolbox {
        if kind == Kind::Prop { &mut self.prop_tools } else { &mut self.block_tools }
    }

    /// Undoes a drag that is under way. Returns whether there was one.
    pub fn cancel_drag(&mut self, tab: &mut Tab) -> bool {
        let was_busy = std::mem::take(&mut self.is_busy);
        if was_busy {
            self.toolbox(tab.draft.kind()).tool_mut().reset();
            tab.draft.revert();
        }
        was_busy
    }

    /// Undoes a drag, or else the last point of a line. Returns whether there was either.
    pub fn cancel_last_step(&mut self, tab: &mut Tab) -> bool {
        self.cancel_drag(tab) || self.toolbox(tab.draft.kind()).tool_mut().step_back()
    }

    /// Undoes a drag, or else a whole line. Returns whether there was either.
    pub fn cancel_all(&mut self, tab: &mut Tab) -> bool {
        self.cancel_drag(tab) || self.toolbox(tab.draft.kind()).tool_mut().reset()
    }
}

impl Editor {
    pub(crate) fn show_viewport(&mut self, ui: &mut Ui, held: ModifierKeys) {
        let rect = ui.max_rect();
        let context = ui.ctx().clone();
        let tab = &mut self.tabs[self.current];
        let kind = tab.draft.kind();
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        // The scene is a frame behind the orbit, and so is this.
        let projection = ScreenProjection::new(&tab.orbit, context.viewport_rect(), tab.preview.scene().cloned());
        let is_free = self.dialog.is_none() && !self.had_open_popup;
        let is_over = |place: &Pos2| {
            is_free && rect.contains(*place) && context.layer_id_at(*place).is_none_or(|layer| layer == ui.layer_id())
        };
        let mut is_busy = self.viewport.is_busy;
        let tool = self.viewport.toolbox(kind).tool_mut();
        let mut cx = ToolContext {
            tab,
            choices: &self.choices,
            assets: &self.assets,
            prop_shapes: &mut self.prop_shapes,
            projection: &projection,
            held,
            hides_roofs: self.hides_roofs,
        };
        // One by one, as a slow frame can hold a whole drag.
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_over(&pos) => {
                    cx.tab.draft.commit();
                    is_busy = true;
                    tool.press(pos, &mut cx);
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } if is_busy => {
                    tool.drag(pos, &mut cx);
                    tool.release(pos, &mut cx);
                    is_busy = false;
                    cx.tab.draft.commit();
                }
                Event::PointerMoved(pos) if is_busy => tool.drag(pos, &mut cx),
                Event::Key { key: Key::Enter, pressed: true, .. } if is_free && !self.was_typing => {
                    tool.finish(&mut cx)
                }
                _ => {}
            }
        }
        let pointer = context.pointer_latest_pos().filter(|place| is_over(place) || is_busy);
        let ground = pointer.map(|place| projection.ground(place)).filter(|at| at.abs().max_element() <= HALF_M);
        let previews = pointer.map(|place| tool.preview(place, &cx)).unwrap_or_default();
        let painter = ui.painter_at(rect);
        if kind == Kind::Prop {
            workshop::paint(&painter, &cx);
        } else {
            if let Some(map) = cx.tab.preview.map() {
                self.overlay.paint(&painter, map, ground.map(|at| at + HALF_M), &|at| projection.project(at - HALF_M));
            }
            MarkPainter { painter: &painter, cx: &cx }.block(&previews);
        }
        tool.paint(&painter, pointer, &mut cx);
        control_camera(&response, &projection, cx.tab, held);
        self.viewport.pointer = ground;
        self.viewport.preview_objects = previews;
        self.viewport.is_busy = is_busy;
    }
}

fn control_camera(response: &egui::Response, projection: &ScreenProjection, tab: &mut Tab, held: ModifierKeys) {
    let (scroll, delta_s) = response.ctx.input(|input| (input.smooth_scroll_delta().y, input.unstable_dt));
    tab.orbit.fly(delta_s);
    let Some(place) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
    let is_prop = tab.draft.kind() == Kind::Prop;
    if response.dragged_by(PointerButton::Middle) || (response.dragged_by(PointerButton::Secondary) && held.shift) {
        if is_prop {
            tab.orbit.slide(response.drag_delta() * projection.metres_per_point(tab.orbit.focus));
        } else {
            tab.orbit.pan(projection.ground(place - response.drag_delta()) - projection.ground(place));
        }
    } else if response.dragged_by(PointerButton::Secondary) {
        tab.orbit.turn(response.drag_delta());
    }
    if scroll != 0.0 {
        // What is under the pointer in the workshop is ground far behind the prop.
        let towards = if is_prop { tab.orbit.focus } else { shape::inside(projection.ground(place)) };
        tab.orbit.zoom((-scroll * ZOOM_PER_POINT).exp(), towards);
    }
}
