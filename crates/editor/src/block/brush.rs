//! Brushes, which leave ordinary objects: hills, paths and scatters.

use bevy::math::Vec2;
use witch_draft::shape;
use witch_map::format::{Object, Zone, limits};

use super::{Tool, ToolContext, ToolSettings};

const RISE_M: f32 = 0.35;

pub struct Stroke {
    last: Vec2,
}

/// A hill fades to its foot, and props need room, so these two reach further than paint does.
pub fn reach_m(tools: &ToolSettings) -> f32 {
    shape::round(tools.radius_m * if tools.tool == Tool::Paint { 1.0 } else { 3.0 })
}

impl Stroke {
    pub(super) fn begin(at: Vec2, cx: &mut ToolContext) -> Self {
        cx.tab.selection.clear();
        dab(shape::inside(at), None, cx);
        Self { last: shape::inside(at) }
    }

    pub(super) fn extend(&mut self, to: Vec2, cx: &mut ToolContext) {
        let to = shape::inside(to);
        let reach_m = reach_m(cx.tools);
        let step_m = match cx.tools.tool {
            Tool::Sow => 1.5 * reach_m,
            Tool::Raise => 0.6 * reach_m,
            // One straight piece will do, however far the pointer has jumped.
            _ => self.last.distance(to).max(1.5),
        };
        while self.last.distance(to) >= step_m {
            let at = shape::tidy(self.last.move_towards(to, step_m));
            dab(at, Some(std::mem::replace(&mut self.last, at)), cx);
        }
    }
}

fn dab(at: Vec2, last: Option<Vec2>, cx: &mut ToolContext) {
    let Some(objects) = cx.tab.draft.content.objects_mut() else { return };
    let tools = &mut *cx.tools;
    let reach_m = reach_m(tools);
    let surface = tools.surface;
    let circle = shape::fit(Zone::Circle { at, radius: reach_m });
    match (tools.tool, last) {
        (Tool::Raise, _) => {
            let rise = if cx.held.shift { -RISE_M } else { RISE_M };
            let is_here = |object: &&mut Object| matches!(**object, Object::Hill { at: top, radius, .. } if radius == reach_m && top.distance(at) < 0.3 * reach_m);
            match objects.iter_mut().find(is_here) {
                Some(Object::Hill { height, .. }) => *height = shape::round(limits::clamp(*height + rise, limits::HILL_HEIGHT)),
                _ => objects.push(Object::Hill { at, radius: reach_m, height: rise }),
            }
            objects.retain(|object| !matches!(*object, Object::Hill { height: 0.0, radius, .. } if radius == reach_m));
        }
        (Tool::Sow, _) if cx.held.shift => objects.retain(|object| {
            !matches!(object, Object::Scatter { prop, zone: Zone::Circle { at: middle, .. }, .. } if *prop == tools.prop && middle.distance(at) < 1.5 * reach_m)
        }),
        (Tool::Sow, _) => {
            tools.reroll_variation();
            objects.push(tools.scatter(circle));
        }
        (_, None) => objects.push(Object::Patch { surface, zone: circle }),
        (_, Some(last)) => match objects.last_mut() {
            Some(Object::Path { along, .. }) => along.push(at),
            Some(first_dab) => *first_dab = Object::Path { surface, width: 2.0 * reach_m, along: vec![last, at] },
            None => {}
        },
    }
}
