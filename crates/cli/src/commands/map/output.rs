//! Keeps a mistyped `-o` from destroying someone's work.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use witch_files::{Source, printable, save_with_backup};
use witch_map::{Kind, Pack, format::MapFile, has_ron_ending, typed_ron_path};

pub fn ron_path(typed: &Path) -> PathBuf {
    typed.to_str().map_or_else(|| typed.to_owned(), typed_ron_path)
}

pub fn check_picture(path: &Path) -> anyhow::Result<()> {
    ensure!(!has_ron_ending(path), "{}: a picture is a PNG file; give it a name that ends in .png", path.display());
    Ok(())
}

/// A map or a prop may replace an empty file, or another of its kind that it was not made from and is of no newer
/// version.
pub fn check(path: &Path, kind: Kind, inputs: &[String]) -> anyhow::Result<()> {
    if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(());
    }
    let name = kind.name();
    let whole = fs::canonicalize(path)?;
    let is_input = inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == whole));
    ensure!(!is_input, "{}: the {name} is read from this file; write to another", path.display());
    let old = Source::open::<Pack>(path).ok();
    if let Some(old) = &old {
        Source::check_version::<MapFile>(old)?;
    }
    let is_same_kind = old.and_then(|old| Kind::of(&old)) == Some(kind);
    ensure!(
        is_same_kind,
        "{}: this file holds something other than a {name}; remove it, or write to another",
        path.display()
    );
    Ok(())
}

/// The file that it replaces may have been written or changed by hand, so that is kept.
pub fn save(path: &Path, text: &str) -> anyhow::Result<()> {
    if let Some(backup) = save_with_backup(path, text.as_bytes())? {
        tracing::info!("the file that was there is kept as {}", printable(&backup.to_string_lossy()));
    }
    Ok(())
}
