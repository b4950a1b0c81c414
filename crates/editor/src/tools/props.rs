//! The tools that place props.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use witch_draft::shape;
use witch_map::format::{Object, Zone, limits};

use super::{Choices, Maker, PropUse, SNAP_DEG, ToolContext, ToolInfo, gestures::rect};
use crate::panels::fields;

pub(super) fn show_turn(ui: &mut Ui, choices: &mut Choices) {
    fields::number(ui, "turn", &mut choices.turn_deg, 0.0..=360.0);
}

/// The turn that points a thing's front, which is its south, along a drag. A click gives `usual`.
pub(super) fn facing(points: &[Vec2], usual: f32, cx: &ToolContext) -> f32 {
    let [from, to] = *points else { return usual };
    shape::round(cx.stepped((to - from).to_angle().to_degrees() - 90.0, SNAP_DEG).round().rem_euclid(360.0))
}

#[derive(Default)]
pub struct Single {
    /// Whether each prop gets a turn and a size of its own.
    varies: bool,
    /// From 0 to 1, and new for each prop.
    variation: Vec2,
}

impl Maker for Single {
    const INFO: ToolInfo =
        ToolInfo::new("Prop", "Click to place the prop, or drag to point it. R turns it. Esc goes back to Select.")
            .using(PropUse::Any)
            .with_facing();

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_turn(ui, choices);
        ui.checkbox(&mut self.varies, "Vary turn and size");
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let turn =
            facing(points, if self.varies { (self.variation.x * 360.0).round() } else { cx.choices.turn_deg }, cx);
        let scale = if self.varies { shape::round(0.85 + 0.35 * self.variation.y) } else { 1.0 };
        Some(Object::Prop { name: cx.prop(PropUse::Any), at: points[0], turn, scale, group: None })
    }

    fn add(&mut self, object: Object, cx: &mut ToolContext) {
        cx.tab.add_objects([object]);
        self.variation = Vec2::new(rand::random(), rand::random());
    }
}

pub struct Row {
    spacing_m: f32,
}

impl Default for Row {
    fn default() -> Self {
        Self { spacing_m: 2.5 }
    }
}

impl Maker for Row {
    const INFO: ToolInfo =
        ToolInfo::new("Row", "Drag from one end of a row of the prop to the other. Its jitter is in the inspector.")
            .using(PropUse::Any)
            .with_facing();

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_turn(ui, choices);
        fields::number(ui, "spacing", &mut self.spacing_m, limits::ROW_SPACING);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let mut row = Object::row(cx.prop(PropUse::Any), points.try_into().ok()?, shape::round(self.spacing_m));
        if let Object::Row { turn, .. } = &mut row {
            *turn = cx.choices.turn_deg;
        }
        Some(row)
    }
}

pub struct Scatter {
    /// Props to 100 square metres.
    density: f32,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { density: 5.0 }
    }
}

impl Scatter {
    pub(super) fn over(&self, zone: Zone, choices: &Choices) -> Object {
        let share = if matches!(zone, Zone::Circle { .. }) { std::f32::consts::FRAC_PI_4 } else { 1.0 };
        let count = (zone.size().element_product() * share * self.density / 100.0).ceil() as usize;
        Object::scatter(choices.prop(PropUse::Any).to_owned(), zone, count, rand::random_range(0..1000))
    }
}

impl Maker for Scatter {
    const INFO: ToolInfo =
        ToolInfo::new("Scatter", "Drag a rectangle to scatter the prop in. It keeps off paths and out of the way.")
            .using(PropUse::Any);

    fn show_settings(&mut self, ui: &mut Ui, _: &mut Choices) {
        fields::number(ui, "per 100 m²", &mut self.density, 0.1..=60.0);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        Some(self.over(rect(points, 1.0), cx.choices))
    }
}
