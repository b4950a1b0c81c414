//! Keeps a slip of the hand in `-o` from destroying someone's work.

use std::{fs, path::Path};

use anyhow::ensure;
use witch_files::Source;
use witch_map::{Kind, Pack};

pub fn check_picture(path: &Path) -> anyhow::Result<()> {
    let is_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    ensure!(!is_ron, "{}: a picture is a PNG file; give it a name that ends in .png", path.display());
    Ok(())
}

/// A map may replace another, but not what it was made from, a block, a prop, or a newer version's file.
pub fn check_map(path: &Path, inputs: &[String]) -> anyhow::Result<()> {
    let Some(old) = path.is_file().then(|| Source::open::<Pack>(path).ok()).flatten() else { return Ok(()) };
    let whole = fs::canonicalize(path)?;
    let is_input = inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == whole));
    ensure!(!is_input, "{}: the map is read from this file; write to another", path.display());
    let kind = Kind::of(&old);
    ensure!(kind == Kind::Map, "{}: this file holds a {}; write to another", path.display(), kind.name());
    Ok(old.check_version::<witch_map::format::MapFile>()?)
}
