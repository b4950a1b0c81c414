//! What a map maker needs to find on a plan, and the key to it.

use glam::Vec2;
use witch_map::{Area, BLOCK_M, GATE_M, Map};

use crate::sheet::{Ink, PAPER, Sheet, WHITE};

/// Each has a shape of its own, as well as a colour.
struct Symbol {
    name: &'static str,
    sides: usize,
    radius: f32,
    ink: Ink,
    is_hollow: bool,
}

const SPAWN: Symbol = Symbol { name: "spawn point", sides: 3, radius: 9.0, ink: WHITE, is_hollow: false };
const POTION: Symbol =
    Symbol { name: "potion point", sides: 16, radius: 6.0, ink: [0xff, 0x58, 0x98, 0xff], is_hollow: false };
const GENERATOR: Symbol =
    Symbol { name: "generator", sides: 4, radius: 8.0, ink: [0xff, 0xa2, 0x3c, 0xff], is_hollow: false };
const HIDING: Symbol =
    Symbol { name: "hiding spot", sides: 6, radius: 8.0, ink: [0x60, 0xf0, 0xff, 0xff], is_hollow: true };
const LIGHT: Symbol = Symbol { name: "light", sides: 16, radius: 3.5, ink: [0xff, 0xf0, 0x70, 0xff], is_hollow: false };
const PROBLEM: Symbol =
    Symbol { name: "problem", sides: 24, radius: 13.0, ink: [0xff, 0x28, 0x28, 0xff], is_hollow: true };
const GATE: Ink = [0xff, 0xff, 0xff, 0xc0];
const DOOR: Ink = [0xff, 0xa2, 0x3c, 0xff];
const RULED: Ink = [0xff, 0xff, 0xff, 0x38];
/// A block by itself is ruled in squares of this side.
const RULING_M: usize = 8;

pub(crate) fn draw(sheet: &mut Sheet, map: &Map, problems: &[Vec2]) {
    let contents = map.contents();
    map.areas().iter().for_each(|area| draw_area(sheet, area, map));
    if map.areas().len() == 1 {
        draw_ruling(sheet);
    }
    contents.doors.iter().for_each(|door| sheet.outline(&door.jambs(), DOOR, 3.0));
    let layers = [
        (LIGHT, contents.props.iter().filter(|placed| placed.prop.light.is_some()).map(|placed| placed.at).collect()),
        (HIDING, contents.hiding_spots.iter().map(|spot| spot.centre()).collect()),
        (GENERATOR, contents.generators.iter().map(|generator| generator.at).collect()),
        (POTION, contents.potion_points.clone()),
        (SPAWN, contents.spawn_points.clone()),
        (PROBLEM, problems.to_vec()),
    ];
    let (mut key, gap) = (Vec2::new(10.0 / sheet.scale, map.size().y + 34.0 / sheet.scale), 18.0 / sheet.scale);
    for (symbol, places) in layers {
        places.iter().chain([&key]).for_each(|&at| symbol.draw(sheet, at));
        let label = format!("{} ({})", symbol.name, places.len());
        sheet.text(key + Vec2::X * gap, &label);
        key.x += sheet.text_width(&label) + 2.6 * gap;
    }
}

impl Symbol {
    fn draw(&self, sheet: &mut Sheet, at: Vec2) {
        let corners = sheet.polygon(at, self.sides, self.radius);
        sheet.outline(&corners, PAPER, if self.is_hollow { 5.0 } else { 3.0 });
        if self.is_hollow { sheet.outline(&corners, self.ink, 2.5) } else { sheet.fill(&corners, self.ink, true) }
    }
}

fn draw_area(sheet: &mut Sheet, area: &Area, map: &Map) {
    let corners =
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|corner| area.centre + Vec2::from(corner) * BLOCK_M);
    sheet.outline(&corners, RULED, 1.0);
    for outward in map.pack().blocks[&area.block].gates.iter().map(|side| side.outward()) {
        let posts = [-0.5, 0.5].map(|side| area.to_map(outward * BLOCK_M / 2.0 + outward.perp() * GATE_M * side));
        sheet.outline(&posts, GATE, 3.0);
    }
    let turned = if area.quarter_turns > 0 { format!(", turned {}", area.quarter_turns) } else { String::new() };
    let name: String = area.block.chars().take(24).collect();
    sheet.text(corners[0] + Vec2::new(8.0, 14.0) / sheet.scale, &format!("{name} ({}{turned})", area.biome.name()));
}

/// In the block's own coordinates, as its file has them.
fn draw_ruling(sheet: &mut Sheet) {
    for metres in (0..=BLOCK_M as usize).step_by(RULING_M).map(|metres| metres as f32) {
        let label = (metres - BLOCK_M / 2.0).to_string();
        let (width, gap) = (sheet.text_width(&label), 7.0 / sheet.scale);
        sheet.outline(&[Vec2::new(metres, 0.0), Vec2::new(metres, BLOCK_M)], RULED, 1.0);
        sheet.outline(&[Vec2::new(0.0, metres), Vec2::new(BLOCK_M, metres)], RULED, 1.0);
        sheet.text(Vec2::new(metres - width / 2.0, -2.0 * gap), &label);
        sheet.text(Vec2::new(-width - gap, metres), &label);
    }
}
