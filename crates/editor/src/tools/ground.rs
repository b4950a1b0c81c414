//! The tools that lay surfaces and shape the ground exactly.

use std::ops::RangeInclusive;

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use witch_draft::shape;
use witch_map::format::{Object, Outline, Surface, limits};

use super::{Choices, Maker, ToolContext, ToolInfo, gestures::rect};
use crate::panels::fields;

pub(super) fn show_surface(ui: &mut Ui, choices: &mut Choices) {
    fields::one_of(ui, "surface", &mut choices.surface, &Surface::ALL);
}

/// The length of a drag. A click gives `usual`.
pub(super) fn radius(points: &[Vec2], usual: f32, range: RangeInclusive<f32>) -> f32 {
    let [from, to] = *points else { return usual };
    shape::round(limits::clamp(from.distance(to), range))
}

fn outline(points: &[Vec2]) -> Option<Outline> {
    (points.len() > 2).then(|| Outline(points.to_vec()))
}

pub struct Path {
    width_m: f32,
}

impl Default for Path {
    fn default() -> Self {
        Self { width_m: 3.0 }
    }
}

impl Maker for Path {
    const INFO: ToolInfo =
        ToolInfo::new("Path", "Click along a path. Click the last point again, or press Enter, to end it.");
    const REPEATS_FIRST: bool = true;

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_surface(ui, choices);
        fields::number(ui, "width", &mut self.width_m, limits::PATH_WIDTH);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let along = (points.len() > 1).then(|| points.to_vec())?;
        Some(Object::Path {
            surface: cx.choices.surface,
            width: shape::round(self.width_m),
            along,
            keeps_clear: true,
            group: None,
        })
    }
}

pub struct Patch;

impl Maker for Patch {
    const INFO: ToolInfo = ToolInfo::new("Patch", "Drag a rectangle of the surface.");

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_surface(ui, choices);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        Some(Object::Patch { surface: cx.choices.surface, zone: rect(points, 0.5), group: None })
    }
}

pub struct Fill;

impl Maker for Fill {
    const INFO: ToolInfo =
        ToolInfo::new("Fill", "Click round a shape of the surface. Click the first point again, or press Enter.");

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_surface(ui, choices);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        Some(Object::Fill { surface: cx.choices.surface, outline: outline(points)?, group: None })
    }
}

pub struct Hill;

impl Maker for Hill {
    const INFO: ToolInfo = ToolInfo::new("Hill", "Click to raise a round hill, or drag from its top to its foot.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::Hill { at: points[0], radius: radius(points, 7.0, limits::HILL_RADIUS), height: 1.5, group: None })
    }
}

pub struct Cliff;

impl Maker for Cliff {
    const INFO: ToolInfo =
        ToolInfo::new("Cliff", "Click round a cliff. Click the first point again, or press Enter, to end it.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        outline(points).map(Object::cliff)
    }
}
