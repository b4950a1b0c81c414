//! Reports of crashes, for a player to send in. Nothing sends them by itself.

use std::{
    env::consts::{ARCH, OS},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use crate::{FileError, save, storage};

const REPORTS_KEPT: usize = 10;

/// Writes a new file in the data folder's `crashes/`, removes the oldest, and returns the new one.
pub fn save_crash_report(data_dir: &Path, text: &str) -> Result<PathBuf, FileError> {
    let folder = data_dir.join("crashes");
    let path = folder.join(format!("crash-{}.txt", UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos()));
    save(&path, format!("Witch One {} on {OS}, {ARCH}\n\n{text}\n", env!("CARGO_PKG_VERSION")).as_bytes())?;
    let is_older_report = |other: &PathBuf| {
        *other != path && other.file_name().is_some_and(|name| name.to_string_lossy().starts_with("crash-"))
    };
    let mut older: Vec<PathBuf> =
        storage::list(&folder).into_iter().map(|(other, _)| other).filter(is_older_report).collect();
    older.sort();
    for oldest in older.iter().rev().skip(REPORTS_KEPT - 1) {
        _ = storage::remove(oldest);
    }
    Ok(path)
}
