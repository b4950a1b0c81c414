//! Takes the display face out of a crate of many fonts, so that the game holds only that one.

use std::{env, fs, path::Path};

const FACE: &[u8] = b"LibertinusSerif-Bold";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The upright face is listed before the italic, whose name begins the same way.
    let is_wanted = |font: &&[u8]| font.windows(FACE.len()).any(|name| name == FACE);
    let font = typst_assets::fonts().find(is_wanted).expect("typst-assets has Libertinus Serif");
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("display.otf"), font).expect("Cargo's folder can be written");
}
