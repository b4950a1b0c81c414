//! What every tool of the workshop does alike: a click selects a part, and a drag slides the selection or pulls a knob.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Stroke};
use witch_art::theme;
use witch_draft::{Selection, parts};
use witch_map::format::Prop;

use crate::{
    block::{collider, pick::REACH},
    panels::{arrow, tag},
    projection::{PROP_ORIGIN, ScreenProjection},
    tools::{CLICK_POINTS, Tool, ToolContext, ToolInfo},
};

pub(super) const SNAP_M: f32 = 0.05;
/// From the pivot to each knob, on screen.
const ARM_POINTS: f32 = 64.0;

/// Something to pull along a line.
#[derive(Clone, Copy)]
pub(super) struct Knob {
    pub at: Vec3,
    /// The unit vector that it is pulled along.
    pub way: Vec3,
    /// Which axis or face it stands for.
    pub axis: Vec3,
    pub look: Look,
    pub colour: Color32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Arrow,
    Square,
    /// One piece of a ring, of this length.
    Arc(f32),
}

/// The selection as a drag finds it.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub pivot: Vec3,
    /// The middle of its underside.
    pub foot: Vec3,
    pub arm_m: f32,
}

/// What one tool of the workshop has of its own.
pub(super) trait Handles: Send + Sync + 'static {
    const INFO: ToolInfo;

    fn knobs(&self, prop: &Prop, selection: &Selection, frame: Frame) -> Vec<Knob>;

    /// Pulls a knob by so many metres, and returns the figure to show.
    fn pull(&self, prop: &mut Prop, knob: Knob, metres: f32, frame: Frame, cx: &ToolContext) -> String;
}

pub(super) struct PartTool<H> {
    handles: H,
    drag: Option<Drag>,
}

struct Drag {
    /// Without one, the selection slides level.
    knob: Option<Knob>,
    pressed: Pos2,
    frame: Frame,
    /// Each move begins from this, so rounding does not add up.
    original: Prop,
    /// There is none until the pointer has moved.
    figure: Option<String>,
}

fn frame(cx: &ToolContext) -> Frame {
    let (min, max) = parts::bounds(&cx.tab.selected_parts()).unwrap_or_default();
    let pivot = min.midpoint(max);
    Frame { pivot, foot: pivot.with_y(min.y), arm_m: ARM_POINTS * cx.projection.metres_per_point(pivot.xz()) }
}

fn part_at(place: Pos2, cx: &ToolContext) -> Option<usize> {
    let (eye, direction) = cx.projection.ray(place);
    let distance = |part| {
        collider(std::slice::from_ref(part))?.cast_ray(
            Vec3::ZERO,
            Quat::IDENTITY,
            eye - PROP_ORIGIN,
            direction,
            f32::MAX,
            true,
        )
    };
    let sound = cx.tab.draft.content.parts().iter().enumerate().filter(|(_, part)| part.check().is_ok());
    sound
        .filter_map(|(index, part)| Some((index, distance(part)?)))
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(index, _)| index)
}

/// How far a drag on screen pulls a knob. One that points nearly at the eye is slowed, and does not race away.
fn pulled_m(knob: Knob, drag: egui::Vec2, projection: &ScreenProjection) -> Option<f32> {
    let per_metre = (projection.project_prop(knob.at + knob.way * 0.1)? - projection.project_prop(knob.at)?) * 10.0;
    let least = 0.3 / projection.metres_per_point(knob.at.xz());
    Some(drag.dot(per_metre.normalized()) / per_metre.length().max(least))
}

impl<H: Handles> PartTool<H> {
    pub fn boxed(handles: H) -> Box<dyn Tool> {
        Box::new(Self { handles, drag: None })
    }

    fn knobs(&self, cx: &ToolContext) -> Vec<(Knob, Pos2)> {
        let knobs = cx.tab.draft.content.prop().map(|prop| self.handles.knobs(prop, &cx.tab.selection, frame(cx)));
        knobs.into_iter().flatten().filter_map(|knob| Some((knob, cx.projection.project_prop(knob.at)?))).collect()
    }

    fn knob_at(&self, place: Pos2, cx: &ToolContext) -> Option<Knob> {
        let near =
            self.knobs(cx).into_iter().map(|(knob, own)| (knob, own.distance(place))).filter(|&(_, gap)| gap < REACH);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(knob, _)| knob)
    }
}

impl<H: Handles> Tool for PartTool<H> {
    fn info(&self) -> ToolInfo {
        H::INFO
    }

    fn press(&mut self, place: Pos2, cx: &mut ToolContext) {
        let knob = self.knob_at(place, cx);
        if knob.is_none() {
            let hit = part_at(place, cx);
            let selection = &mut cx.tab.selection;
            match (hit, cx.held.shift) {
                (Some(hit), true) if selection.contains(&hit) => _ = selection.remove(&hit),
                (Some(hit), false) if selection.contains(&hit) => {}
                (_, true) => selection.extend(hit),
                (_, false) => *selection = hit.into_iter().collect(),
            }
            if hit.is_none_or(|hit| !selection.contains(&hit)) {
                return;
            }
        }
        let original = cx.tab.draft.content.prop().cloned();
        self.drag = original.map(|original| Drag { knob, pressed: place, frame: frame(cx), original, figure: None });
    }

    fn drag(&mut self, place: Pos2, cx: &mut ToolContext) {
        let Some(drag) =
            self.drag.as_mut().filter(|drag| drag.figure.is_some() || drag.pressed.distance(place) >= CLICK_POINTS)
        else {
            return;
        };
        let mut prop = drag.original.clone();
        drag.figure = Some(match drag.knob {
            Some(knob) => {
                let metres = pulled_m(knob, place - drag.pressed, cx.projection).unwrap_or(0.0);
                self.handles.pull(&mut prop, knob, metres, drag.frame, cx)
            }
            None => {
                let [from, to] = [drag.pressed, place].map(|place| cx.projection.at_height(place, drag.frame.pivot.y));
                let shift = (to - from).map(|metres| cx.stepped(metres, SNAP_M));
                for part in witch_draft::selected_mut(&mut prop.parts, &cx.tab.selection) {
                    parts::shift(part, shift.extend(0.0).xzy());
                }
                format!("{:.2} m", shift.length())
            }
        });
        if let Some(own) = cx.tab.draft.content.prop_mut() {
            *own = prop;
        }
    }

    fn release(&mut self, _: Pos2, _: &mut ToolContext) {
        self.drag = None;
    }

    fn reset(&mut self) -> bool {
        self.drag.take().is_some()
    }

    fn paint(&self, painter: &Painter, pointer: Option<Pos2>, cx: &mut ToolContext) {
        let active = match &self.drag {
            Some(drag) => drag.knob,
            None => pointer.and_then(|place| self.knob_at(place, cx)),
        };
        let project = |at| cx.projection.project_prop(at);
        for (knob, place) in self.knobs(cx) {
            let size = if active.is_some_and(|active| active.axis == knob.axis) { 8.0 } else { 5.5 };
            match knob.look {
                Look::Arrow => arrow(painter, project(frame(cx).pivot).unwrap_or(place), place, size, knob.colour),
                Look::Square => {
                    let square = egui::Rect::from_center_size(place, [2.0 * size; 2].into());
                    painter.rect(square, 1, knob.colour, Stroke::new(1.0, theme::INK), egui::StrokeKind::Outside);
                }
                Look::Arc(length_m) => {
                    let ends = [-0.5, 0.5].map(|end| project(knob.at + knob.way * end * length_m).unwrap_or(place));
                    painter.line_segment(ends, Stroke::new(size - 3.0, knob.colour));
                }
            }
        }
        if let Some((place, figure)) = pointer.zip(self.drag.as_ref().and_then(|drag| drag.figure.as_ref())) {
            tag(painter, place + egui::vec2(0.0, 28.0), figure, theme::WHITE);
        }
    }
}
