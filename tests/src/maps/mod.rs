//! Maps: their files, their geometry, the validators, the generator and the built-in content.

mod builtin;
mod commands;
mod faults;
mod gates;
mod generator;
mod geometry;
mod houses;
mod import;
mod validators;
mod warnings;

use glam::Vec2;
use witch_map::{BLOCK_M, Loaded, Map};

use crate::support::process::Sandbox;

const MIDDLE: Vec2 = Vec2::splat(BLOCK_M / 2.0);
const TOTEM: &str =
    r##"(footprint: Rect(4, 1), blocks_sight: true, parts: [(shape: box, size: (4, 2, 1), colour: "#aa8855")])"##;
const ONE_GLADE: &str = r#"(rows: [[(block: "glade")]])"#;

/// A folder that holds `map.ron`, `blocks/glade.ron` and `props/totem.ron`.
fn folder(map: &str, glade: &str) -> Sandbox {
    let folder = Sandbox::new();
    for (path, text) in [("map.ron", map), ("blocks/glade.ron", glade), ("props/totem.ron", TOTEM)] {
        folder.write(path, text);
    }
    folder
}

/// Every fault, a line each, with paths from the folder.
fn load_from(folder: &Sandbox, file: &str) -> Result<Loaded, String> {
    let loaded = witch_map::load(folder.path(file).to_str().unwrap(), None);
    loaded.map_err(|faults| relative(folder, faults.0.iter().map(ToString::to_string)))
}

fn relative(folder: &Sandbox, lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<_>>().join("\n").replace(folder.path("").to_str().unwrap(), "")
}

fn load(map: &str, glade: &str) -> Result<Map, String> {
    load_from(&folder(map, glade), "map.ron").map(|loaded| loaded.map)
}

/// A block with `objects` on its fifth line.
fn glade_with(objects: &str) -> String {
    format!("(\n biome: forest,\n objects: [\n  Potion(at: (1, 1)), // one, (two\n  {objects},\n ],\n)")
}

/// The same for a block that is valid by itself, and has what a map of nine such blocks needs.
fn sound_glade_with(objects: &str) -> String {
    let needs =
        "HidingSpot(at: (-20, -20)), HidingSpot(at: (20, -20)), HidingSpot(at: (20, 20)), Potion(at: (-20, 20))";
    glade_with(objects).replace("Potion(at: (1, 1))", needs)
}
