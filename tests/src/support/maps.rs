//! Maps for tests.

use std::sync::{Arc, LazyLock};

use witch_files::Source;
use witch_map::Map;

pub const MILL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/models/mill.glb");

/// One flat area that holds `objects`, written as in a block file. They may use the props `wall`
/// (thin, and blocks sight), `fence` (does not, and is 1 m high), `lamp` (lights 3 m round it)
/// and `beacon` (bright red, and not solid).
pub fn tiny(objects: &str) -> Arc<Map> {
    in_a_row(objects, 1)
}

/// The same area that many times, from west to east.
pub fn in_a_row(objects: &str, areas: usize) -> Arc<Map> {
    let row = r#"(block: "only"),"#.repeat(areas);
    let pack = format!(
        r##"(
            name: "tiny",
            map: (rows: [[{row}]]),
            blocks: {{"only": (biome: Forest, objects: [{objects}])}},
            props: {{
                "wall": (footprint: Rect(2, 0.1), blocks_sight: true, parts: [(shape: Box, size: (2, 2, 0.1), colour: "#999999")]),
                "fence": (footprint: Rect(2, 0.1), parts: [(shape: Box, size: (2, 1, 0.1), colour: "#999999")]),
                "lamp": (light: (radius: 5, colour: "#ffb35c"), parts: [(shape: Box, size: (0.2, 2, 0.2), colour: "#ffb35c")]),
                "beacon": (parts: [(shape: Box, size: (1.5, 1.5, 1.5), colour: "#ff0000", glow: true)]),
            }},
        )"##
    );
    Arc::new(Map::assemble(Source::new("tiny", pack).parse().unwrap()).unwrap())
}

pub fn small() -> Arc<Map> {
    static MAP: LazyLock<Arc<Map>> = LazyLock::new(|| Arc::new(witch_map::load("small", None).unwrap().map));
    MAP.clone()
}

pub fn standard() -> Arc<Map> {
    static MAP: LazyLock<Arc<Map>> = LazyLock::new(|| Arc::new(witch_map::load("standard", None).unwrap().map));
    MAP.clone()
}

/// A built-in block by itself.
pub fn lone_block(name: &str, quarter_turns: u8) -> Map {
    let mut pack = witch_map::load(name, None).unwrap().map.pack().clone();
    pack.map.rows[0][0].quarter_turns = quarter_turns;
    Map::assemble(pack).unwrap()
}
