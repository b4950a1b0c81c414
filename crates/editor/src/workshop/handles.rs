//! The knobs of each of the workshop's tools, and what pulling them does.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use witch_art::theme;
use witch_draft::{Selection, parts, selected_mut, shape};
use witch_map::format::{Footprint, Prop, limits};

use super::tool::{Frame, Handles, Knob, Look, SNAP_M};
use crate::tools::{SNAP_DEG, ToolContext, ToolInfo};

const AXES: [(Vec3, Color32); 3] = [(Vec3::X, theme::BLOOD), (Vec3::Y, theme::MINT), (Vec3::Z, theme::SKY)];
const ARCS: usize = 36;

pub struct Move;

impl Handles for Move {
    const INFO: ToolInfo = ToolInfo::new(
        "Move",
        "Click a part; Shift adds. Drag it, or one of its arrows. Right-drag orbits, and the wheel zooms.",
    );

    fn knobs(&self, _: &Prop, selection: &Selection, frame: Frame) -> Vec<Knob> {
        let knob =
            |(axis, colour)| Knob { at: frame.pivot + axis * frame.arm_m, way: axis, axis, look: Look::Arrow, colour };
        if selection.is_empty() { Vec::new() } else { AXES.map(knob).into() }
    }

    fn pull(&self, prop: &mut Prop, knob: Knob, metres: f32, _: Frame, cx: &ToolContext) -> String {
        let metres = cx.stepped(metres, SNAP_M);
        for part in selected_mut(&mut prop.parts, &cx.tab.selection) {
            parts::shift(part, knob.axis * metres);
        }
        format!("{metres:.2} m")
    }
}

pub struct Turn;

impl Handles for Turn {
    const INFO: ToolInfo = ToolInfo::new("Turn", "Drag along a ring to turn the selection.");

    fn knobs(&self, _: &Prop, selection: &Selection, frame: Frame) -> Vec<Knob> {
        let ring = |(axis, colour): (Vec3, Color32)| {
            (0..ARCS).map(move |arc| {
                let outward = Quat::from_axis_angle(axis, TAU * arc as f32 / ARCS as f32) * axis.yzx();
                let look = Look::Arc(TAU * frame.arm_m / ARCS as f32);
                Knob { at: frame.pivot + outward * frame.arm_m, way: axis.cross(outward), axis, look, colour }
            })
        };
        AXES.into_iter().filter(|_| !selection.is_empty()).flat_map(ring).collect()
    }

    fn pull(&self, prop: &mut Prop, knob: Knob, metres: f32, frame: Frame, cx: &ToolContext) -> String {
        let degrees = cx.stepped((metres / frame.arm_m).to_degrees(), SNAP_DEG).round();
        for part in selected_mut(&mut prop.parts, &cx.tab.selection) {
            parts::turn(part, frame.pivot, Quat::from_axis_angle(knob.axis, degrees.to_radians()));
        }
        format!("{degrees}°")
    }
}

pub struct Size;

impl Handles for Size {
    const INFO: ToolInfo = ToolInfo::new(
        "Size",
        "Drag a face's knob, with Shift to move the opposite face too. The yellow one scales the whole selection.",
    );

    fn knobs(&self, prop: &Prop, selection: &Selection, frame: Frame) -> Vec<Knob> {
        let Some(part) = selection.first().and_then(|&index| prop.parts.get(index)) else { return Vec::new() };
        let way = Vec3::new(1.0, 1.0, -0.5).normalize();
        let at = frame.pivot + way * (frame.arm_m + frame.pivot.distance(frame.foot));
        let mut knobs = vec![Knob { at, way, axis: Vec3::ONE, look: Look::Square, colour: theme::GOLD }];
        let faces = AXES.into_iter().flat_map(|(axis, colour)| [(axis, colour), (-axis, colour)]);
        for (axis, colour) in faces.filter(|_| selection.len() == 1) {
            let way = part.rotation() * axis;
            // A little way out, so that the knobs of a thin part stay apart.
            let out_m = part.size.dot(axis.abs()) / 2.0 + frame.arm_m / 5.0;
            knobs.push(Knob { at: parts::middle(part) + way * out_m, way, axis, look: Look::Square, colour });
        }
        knobs
    }

    fn pull(&self, prop: &mut Prop, knob: Knob, metres: f32, frame: Frame, cx: &ToolContext) -> String {
        let factor = cx.stepped(2.0_f32.powf(metres / frame.arm_m), 0.05).clamp(0.05, 20.0);
        let mut figure = format!("× {factor:.2}");
        for part in selected_mut(&mut prop.parts, &cx.tab.selection) {
            if knob.axis == Vec3::ONE {
                parts::scale(part, frame.foot, factor);
                continue;
            }
            let before_m = part.size.dot(knob.axis.abs());
            let faces: &[Vec3] = if cx.held.shift { &[knob.axis, -knob.axis] } else { &[knob.axis] };
            let after_m =
                cx.stepped(before_m + metres * faces.len() as f32, SNAP_M).max(if cx.snaps() { SNAP_M } else { 0.01 });
            for &face in faces {
                parts::pull_face(part, face, (after_m - before_m) / faces.len() as f32);
            }
            figure = format!("{after_m:.2} m");
        }
        figure
    }
}

pub struct Reach;

impl Handles for Reach {
    const INFO: ToolInfo = ToolInfo::new(
        "Reach",
        "Drag the red knobs of the footprint, or the yellow one of the light. The inspector turns them on.",
    );

    fn knobs(&self, prop: &Prop, _: &Selection, _: Frame) -> Vec<Knob> {
        let knob = |axis: Vec3, metres, colour| Knob { at: axis * metres, way: axis, axis, look: Look::Square, colour };
        let mut knobs = match prop.footprint {
            Some(Footprint::Circle(radius)) => vec![knob(Vec3::X, radius, theme::BLOOD)],
            Some(Footprint::Rect(east, south)) => {
                vec![knob(Vec3::X, east / 2.0, theme::BLOOD), knob(Vec3::Z, south / 2.0, theme::BLOOD)]
            }
            None => Vec::new(),
        };
        knobs.extend(prop.light.map(|light| knob(Vec3::NEG_Z, light.radius, theme::GOLD)));
        knobs
    }

    fn pull(&self, prop: &mut Prop, knob: Knob, metres: f32, _: Frame, cx: &ToolContext) -> String {
        let (figure, range, sides) = match (&mut prop.footprint, &mut prop.light) {
            (_, Some(light)) if knob.axis == Vec3::NEG_Z => (&mut light.radius, limits::LIGHT_RADIUS, 1.0),
            (Some(Footprint::Circle(radius)), _) => (radius, limits::FOOTPRINT_RADIUS, 1.0),
            (Some(Footprint::Rect(east, south)), _) => {
                (if knob.axis == Vec3::X { east } else { south }, limits::FOOTPRINT_SIDE, 2.0)
            }
            (None, _) => return String::new(),
        };
        *figure = shape::round(limits::clamp(cx.stepped(*figure + sides * metres, SNAP_M), range));
        format!("{figure} m")
    }
}
