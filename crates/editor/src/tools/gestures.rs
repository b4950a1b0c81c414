//! The ways of using a tool: a click or a drag, a line of clicks, and a stroke.

use bevy::math::Vec2;
use bevy_egui::egui::{Painter, Pos2, Ui};
use witch_draft::shape;
use witch_map::format::{Object, Zone};

use super::{Brush, CLICK_POINTS, Choices, Maker, Tool, ToolContext, ToolInfo};
use crate::block::{CHOSEN, MarkPainter, is_on};

/// The side of what a click makes, where a drag would give a size.
const CLICKED_M: f32 = 8.0;

/// The rectangle that a drag spans.
pub fn rect(points: &[Vec2], least_m: f32) -> Zone {
    shape::fit(match *points {
        [from, .., to] if from != to => Zone::rect(from.midpoint(to), (to - from).abs().max(Vec2::splat(least_m))),
        _ => Zone::rect(points[0], Vec2::splat(CLICKED_M)),
    })
}

/// A click makes the object of one point, and a drag of two.
pub struct Pressed<M, const FOLLOWS_POINTER: bool> {
    maker: M,
    pressed: Option<Pos2>,
}

/// What a click would make follows the pointer.
pub type Clicked<M> = Pressed<M, true>;
/// Nothing shows until the drag begins.
pub type Dragged<M> = Pressed<M, false>;

impl<M: Maker + 'static, const FOLLOWS_POINTER: bool> Pressed<M, FOLLOWS_POINTER> {
    pub fn boxed(maker: M) -> Box<dyn Tool> {
        Box::new(Self { maker, pressed: None })
    }

    fn made(&self, from: Pos2, to: Pos2, cx: &ToolContext) -> Option<Object> {
        let ends = [cx.point(from), cx.point(to)];
        let is_click = from.distance(to) < CLICK_POINTS || ends[0] == ends[1];
        self.maker.make(if is_click { &ends[..1] } else { &ends }, cx)
    }
}

impl<M: Maker + 'static, const FOLLOWS_POINTER: bool> Tool for Pressed<M, FOLLOWS_POINTER> {
    fn info(&self) -> ToolInfo {
        M::INFO
    }

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        self.maker.show_settings(ui, choices);
    }

    fn press(&mut self, place: Pos2, _: &mut ToolContext) {
        self.pressed = Some(place);
    }

    fn release(&mut self, place: Pos2, cx: &mut ToolContext) {
        if let Some(object) = self.pressed.take().and_then(|from| self.made(from, place, cx)) {
            self.maker.add(object, cx);
        }
    }

    fn reset(&mut self) -> bool {
        self.pressed.take().is_some()
    }

    fn preview(&self, pointer: Pos2, cx: &ToolContext) -> Vec<Object> {
        Vec::from_iter(
            self.pressed.or(FOLLOWS_POINTER.then_some(pointer)).and_then(|from| self.made(from, pointer, cx)),
        )
    }

    fn paint(&self, painter: &Painter, pointer: Option<Pos2>, cx: &mut ToolContext) {
        if let Some(place) = pointer.filter(|_| !FOLLOWS_POINTER) {
            MarkPainter { painter, cx }.dot(cx.point(place), 4.0, CHOSEN.color);
        }
    }
}

/// Each click adds a point. One on the first point or the last ends the line.
pub struct Traced<M> {
    maker: M,
    points: Vec<Vec2>,
}

impl<M: Maker + 'static> Traced<M> {
    pub fn boxed(maker: M) -> Box<dyn Tool> {
        Box::new(Self { maker, points: Vec::new() })
    }

    fn up_to(&self, pointer: Option<Pos2>, cx: &ToolContext) -> Vec<Vec2> {
        let next = pointer.map(|place| cx.point(place)).filter(|at| self.points.last() != Some(at));
        self.points.iter().copied().chain(next).collect()
    }
}

impl<M: Maker + 'static> Tool for Traced<M> {
    fn info(&self) -> ToolInfo {
        M::INFO
    }

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        self.maker.show_settings(ui, choices);
    }

    fn press(&mut self, place: Pos2, cx: &mut ToolContext) {
        let at = cx.point(place);
        let is_hit = |end: Vec2| end == at || is_on(cx.projection, end, place);
        match self.points[..] {
            [.., last] if is_hit(last) => self.finish(cx),
            [first, _, _, ..] if is_hit(first) => {
                self.points.extend(M::REPEATS_FIRST.then_some(first));
                self.finish(cx);
            }
            _ => self.points.push(at),
        }
    }

    fn finish(&mut self, cx: &mut ToolContext) {
        if !self.points.is_empty()
            && let Some(object) = self.maker.make(&self.points, cx)
        {
            self.maker.add(object, cx);
            self.points.clear();
        }
    }

    fn step_back(&mut self) -> bool {
        self.points.pop().is_some()
    }

    fn reset(&mut self) -> bool {
        !std::mem::take(&mut self.points).is_empty()
    }

    fn preview(&self, pointer: Pos2, cx: &ToolContext) -> Vec<Object> {
        Vec::from_iter(self.maker.make(&self.up_to(Some(pointer), cx), cx))
    }

    fn paint(&self, painter: &Painter, pointer: Option<Pos2>, cx: &mut ToolContext) {
        let marker = MarkPainter { painter, cx };
        let points = self.up_to(pointer, cx);
        marker.line(&points, CHOSEN);
        for &at in &points {
            marker.dot(at, 5.0, CHOSEN.color);
        }
        if let [.., from, to] = points[..] {
            marker.length(from, to);
        }
    }
}

pub struct Brushed<B> {
    brush: B,
    last: Option<Vec2>,
}

impl<B: Brush + 'static> Brushed<B> {
    pub fn boxed(brush: B) -> Box<dyn Tool> {
        Box::new(Self { brush, last: None })
    }

    fn dab(&mut self, at: Vec2, cx: &mut ToolContext) {
        if let Some(objects) = cx.tab.draft.content.objects_mut() {
            self.brush.dab(at, self.last.replace(at), objects, cx.choices, cx.held);
        }
    }
}

impl<B: Brush + 'static> Tool for Brushed<B> {
    fn info(&self) -> ToolInfo {
        B::INFO
    }

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        self.brush.show_settings(ui, choices);
    }

    fn press(&mut self, place: Pos2, cx: &mut ToolContext) {
        cx.tab.selection.clear();
        self.dab(shape::inside(cx.projection.ground(place)), cx);
    }

    fn drag(&mut self, place: Pos2, cx: &mut ToolContext) {
        let to = shape::inside(cx.projection.ground(place));
        while let Some(last) = self.last {
            let step_m = self.brush.step_m(last.distance(to));
            if last.distance(to) < step_m {
                break;
            }
            self.dab(shape::tidy(last.move_towards(to, step_m)), cx);
        }
    }

    fn release(&mut self, _: Pos2, _: &mut ToolContext) {
        self.last = None;
    }

    fn reset(&mut self) -> bool {
        self.last.take().is_some()
    }

    fn paint(&self, painter: &Painter, pointer: Option<Pos2>, cx: &mut ToolContext) {
        if let Some(place) = pointer {
            MarkPainter { painter, cx }.ring(cx.projection.ground(place), self.brush.size_m() / 2.0, CHOSEN);
        }
    }
}
