//! What a map maker needs to find on a plan, and the key to it.

use glam::Vec2;
use witch_map::{Area, BLOCK_M, GATE_M, Map};

use crate::canvas::{BACKGROUND, Canvas, Rgba, WHITE};

/// Each symbol has a shape of its own, as well as a colour.
struct Symbol {
    name: &'static str,
    sides: usize,
    radius: f32,
    colour: Rgba,
    is_hollow: bool,
}

const SPAWN: Symbol = Symbol { name: "spawn point", sides: 3, radius: 9.0, colour: WHITE, is_hollow: false };
const POTION: Symbol =
    Symbol { name: "potion point", sides: 16, radius: 6.0, colour: [0xff, 0x58, 0x98, 0xff], is_hollow: false };
const GENERATOR: Symbol =
    Symbol { name: "generator", sides: 4, radius: 8.0, colour: [0xff, 0xa2, 0x3c, 0xff], is_hollow: false };
const HIDING: Symbol =
    Symbol { name: "hiding spot", sides: 6, radius: 8.0, colour: [0x60, 0xf0, 0xff, 0xff], is_hollow: true };
const LIGHT: Symbol =
    Symbol { name: "light", sides: 16, radius: 3.5, colour: [0xff, 0xf0, 0x70, 0xff], is_hollow: false };
const PROBLEM: Symbol =
    Symbol { name: "problem", sides: 24, radius: 13.0, colour: [0xff, 0x28, 0x28, 0xff], is_hollow: true };
const GATE: Rgba = [0xff, 0xff, 0xff, 0xc0];
const DOOR: Rgba = [0xff, 0xa2, 0x3c, 0xff];
const GRID: Rgba = [0xff, 0xff, 0xff, 0x38];
/// A block by itself gets a grid of squares of this side.
const GRID_M: usize = 8;

pub(crate) fn draw(canvas: &mut Canvas, map: &Map, problems: &[Vec2]) {
    let contents = map.contents();
    for area in map.areas() {
        draw_area(canvas, area, map);
    }
    if map.areas().len() == 1 {
        draw_grid(canvas);
    }
    for door in &contents.doors {
        canvas.outline(&door.jambs(), DOOR, 3.0);
    }
    let layers = [
        (LIGHT, contents.props.iter().filter(|placed| placed.prop.light.is_some()).map(|placed| placed.at).collect()),
        (HIDING, contents.hiding_spots.iter().map(|spot| spot.centre()).collect()),
        (GENERATOR, contents.generators.iter().map(|generator| generator.at).collect()),
        (POTION, contents.potion_points.clone()),
        (SPAWN, contents.spawn_points.clone()),
        (PROBLEM, problems.to_vec()),
    ];
    let mut key = Vec2::new(10.0 / canvas.scale, map.size().y + 34.0 / canvas.scale);
    let gap = 18.0 / canvas.scale;
    for (symbol, places) in layers {
        for &at in places.iter().chain([&key]) {
            symbol.draw(canvas, at);
        }
        let label = format!("{} ({})", symbol.name, places.len());
        canvas.text(key + Vec2::X * gap, &label);
        key.x += canvas.text_width(&label) + 2.6 * gap;
    }
}

impl Symbol {
    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let corners = canvas.polygon(at, self.sides, self.radius);
        canvas.outline(&corners, BACKGROUND, if self.is_hollow { 5.0 } else { 3.0 });
        if self.is_hollow {
            canvas.outline(&corners, self.colour, 2.5)
        } else {
            canvas.fill(&corners, self.colour, true)
        }
    }
}

fn draw_area(canvas: &mut Canvas, area: &Area, map: &Map) {
    let corners =
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|corner| area.centre + Vec2::from(corner) * BLOCK_M);
    canvas.outline(&corners, GRID, 1.0);
    for outward in map.pack().blocks[&area.block].gates.iter().map(|side| side.outward()) {
        let posts = [-0.5, 0.5].map(|side| area.to_map(outward * BLOCK_M / 2.0 + outward.perp() * GATE_M * side));
        canvas.outline(&posts, GATE, 3.0);
    }
    let turned = if area.quarter_turns > 0 { format!(", turned {}", area.quarter_turns) } else { String::new() };
    let name: String = area.block.chars().take(24).collect();
    canvas.text(corners[0] + Vec2::new(8.0, 14.0) / canvas.scale, &format!("{name} ({}{turned})", area.biome.name()));
}

/// The grid is labelled in the block's own coordinates, as its file has them.
fn draw_grid(canvas: &mut Canvas) {
    for metres in (0..=BLOCK_M as usize).step_by(GRID_M).map(|metres| metres as f32) {
        let label = (metres - BLOCK_M / 2.0).to_string();
        let width = canvas.text_width(&label);
        let gap = 7.0 / canvas.scale;
        canvas.outline(&[Vec2::new(metres, 0.0), Vec2::new(metres, BLOCK_M)], GRID, 1.0);
        canvas.outline(&[Vec2::new(0.0, metres), Vec2::new(BLOCK_M, metres)], GRID, 1.0);
        canvas.text(Vec2::new(metres - width / 2.0, -2.0 * gap), &label);
        canvas.text(Vec2::new(-width - gap, metres), &label);
    }
}
