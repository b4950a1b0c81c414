//! The workshop, where a prop is made of parts. Vectors are the prop's own: `(east, up, south)`.

mod handles;
mod panels;
pub mod scene;
mod tool;

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Stroke};
use witch_art::theme;
use witch_draft::{parts, shape};
use witch_map::format::{Footprint, Zone};
use witch_sim::Rules;

use self::tool::PartTool;
use crate::{
    block::{CHOSEN, MarkPainter},
    panels::tag,
    tools::{Tool, ToolContext},
};

/// The grid reaches so many metres each way.
const GRID_M: i32 = 4;

pub fn tools() -> [Box<dyn Tool>; 4] {
    [
        PartTool::boxed(handles::Move),
        PartTool::boxed(handles::Turn),
        PartTool::boxed(handles::Size),
        PartTool::boxed(handles::Reach),
    ]
}

/// All that is drawn over the scene whatever the tool: a grid of metres, what the prop does, and the selection.
pub fn paint(painter: &Painter, cx: &ToolContext) {
    let Some(prop) = cx.tab.draft.content.prop() else { return };
    let marker = MarkPainter { painter, cx };
    let label = |at: Vec2, words, colour| cx.projection.project(at).map(|place| tag(painter, place, words, colour));
    for (metres, way) in (-GRID_M..=GRID_M).flat_map(|metres| [Vec2::X, Vec2::Y].map(|way| (metres, way))) {
        let faint = Stroke::new(1.0, theme::INK.gamma_multiply(if metres == 0 { 0.8 } else { 0.45 }));
        marker.line(&[-1.0, 1.0].map(|end| way * end * GRID_M as f32 + way.perp() * metres as f32), faint);
    }
    label(Vec2::Y * GRID_M as f32, "front", theme::LILAC);
    if let Some(light) = prop.light {
        marker.ring(Vec2::ZERO, light.radius, Stroke::new(1.0, theme::GOLD.gamma_multiply(0.5)));
        let shows_m = light.radius * Rules::default().lamp_share;
        marker.ring(Vec2::ZERO, shows_m, Stroke::new(1.5, theme::GOLD));
        label(Vec2::X * shows_m, "seen from afar", theme::GOLD);
    }
    if prop.hides {
        marker.ring(Vec2::ZERO, 1.0, Stroke::new(2.0, theme::MINT));
        label(Vec2::NEG_X, "hides", theme::MINT);
    }
    if let Some(footprint) = prop.footprint {
        let zone = match footprint {
            Footprint::Circle(radius) => Zone::Circle { at: Vec2::ZERO, radius },
            Footprint::Rect(east, south) => Zone::rect(Vec2::ZERO, Vec2::new(east, south)),
        };
        marker.line(&shape::ring(zone), Stroke::new(2.0, theme::BLOOD));
        label(
            Vec2::Y * (zone.size().y / 2.0 + 0.4),
            if prop.blocks_sight { "stops bodies and sight" } else { "stops bodies" },
            theme::BLOOD,
        );
    }
    for part in cx.tab.selected_parts() {
        let corners = parts::corners(&part).map(|corner| cx.projection.project_prop(corner));
        for (index, bit) in
            (0..8).flat_map(|index| [1, 2, 4].map(|bit| (index, bit))).filter(|(index, bit)| index & bit == 0)
        {
            if let (Some(from), Some(to)) = (corners[index], corners[index | bit]) {
                painter.line_segment([from, to], Stroke { width: 1.0, ..CHOSEN });
            }
        }
    }
}
