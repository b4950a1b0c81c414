//! Brushes, which leave ordinary objects: hills, paths and scatters. They take back nothing that is in a group.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use witch_draft::shape;
use witch_map::format::{Object, Zone, limits};

use super::{Brush, Choices, Maker, PropUse, ToolInfo, ground::show_surface, props::Scatter};
use crate::{action::ModifierKeys, panels::fields};

const RISE_M: f32 = 0.35;

fn circle(at: Vec2, size_m: f32) -> Zone {
    shape::fit(Zone::Circle { at, radius: size_m / 2.0 })
}

pub struct Raise {
    size_m: f32,
}

impl Default for Raise {
    fn default() -> Self {
        Self { size_m: 9.0 }
    }
}

impl Brush for Raise {
    const INFO: ToolInfo = ToolInfo::new("Raise", "Drag to raise the ground. Hold Shift to lower it.");

    fn show_settings(&mut self, ui: &mut Ui, _: &mut Choices) {
        fields::number(ui, "size", &mut self.size_m, 2.0..=36.0);
    }

    fn size_m(&self) -> f32 {
        self.size_m
    }

    fn step_m(&self, _: f32) -> f32 {
        0.3 * self.size_m
    }

    fn dab(&self, at: Vec2, _: Option<Vec2>, objects: &mut Vec<Object>, _: &Choices, held: ModifierKeys) {
        let reach_m = shape::round(self.size_m / 2.0);
        let rise = if held.shift { -RISE_M } else { RISE_M };
        let is_here = |object: &&mut Object| match **object {
            Object::Hill { at: top, radius, group: None, .. } => radius == reach_m && top.distance(at) < 0.3 * reach_m,
            _ => false,
        };
        match objects.iter_mut().find(is_here) {
            Some(Object::Hill { height, .. }) => {
                *height = shape::round(limits::clamp(*height + rise, limits::HILL_HEIGHT))
            }
            _ => objects.push(Object::Hill { at, radius: reach_m, height: rise, group: None }),
        }
        objects.retain(
            |object| !matches!(*object, Object::Hill { height: 0.0, radius, group: None, .. } if radius == reach_m),
        );
    }
}

pub struct Paint {
    size_m: f32,
}

impl Default for Paint {
    fn default() -> Self {
        Self { size_m: 3.0 }
    }
}

impl Brush for Paint {
    const INFO: ToolInfo = ToolInfo::new("Paint", "Drag to paint the surface. What grows there stays.");

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_surface(ui, choices);
        fields::number(ui, "size", &mut self.size_m, limits::PATH_WIDTH);
    }

    fn size_m(&self) -> f32 {
        self.size_m
    }

    /// One straight piece will do, however far the pointer has jumped.
    fn step_m(&self, moved_m: f32) -> f32 {
        moved_m.max(1.5)
    }

    fn dab(&self, at: Vec2, last: Option<Vec2>, objects: &mut Vec<Object>, choices: &Choices, _: ModifierKeys) {
        let surface = choices.surface;
        match (last, objects.last_mut()) {
            (Some(_), Some(Object::Path { along, .. })) => along.push(at),
            (Some(last), Some(first_dab)) => {
                *first_dab = Object::Path {
                    surface,
                    width: shape::round(self.size_m),
                    along: vec![last, at],
                    keeps_clear: false,
                    group: None,
                };
            }
            _ => objects.push(Object::Patch { surface, zone: circle(at, self.size_m), group: None }),
        }
    }
}

pub struct Sow {
    size_m: f32,
    scatter: Scatter,
}

impl Default for Sow {
    fn default() -> Self {
        Self { size_m: 9.0, scatter: Scatter::default() }
    }
}

impl Brush for Sow {
    const INFO: ToolInfo = ToolInfo::new("Sow", "Drag to sow the prop. Hold Shift to weed it out.").using(PropUse::Any);

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        fields::number(ui, "size", &mut self.size_m, 1.0..=36.0);
        self.scatter.show_settings(ui, choices);
    }

    fn size_m(&self) -> f32 {
        self.size_m
    }

    fn step_m(&self, _: f32) -> f32 {
        0.75 * self.size_m
    }

    fn dab(&self, at: Vec2, _: Option<Vec2>, objects: &mut Vec<Object>, choices: &Choices, held: ModifierKeys) {
        let is_weed = |object: &Object| match object {
            Object::Scatter { prop, zone: Zone::Circle { at: middle, .. }, group: None, .. } => {
                prop == choices.prop(PropUse::Any) && middle.distance(at) < 0.75 * self.size_m
            }
            _ => false,
        };
        if held.shift {
            objects.retain(|object| !is_weed(object));
        } else {
            let mut scatter = self.scatter.over(circle(at, self.size_m), choices);
            // A stroke crosses paths and roofs, where nothing is expected to grow.
            if let Object::Scatter { at_most, .. } = &mut scatter {
                *at_most = true;
            }
            objects.push(scatter);
        }
    }
}
