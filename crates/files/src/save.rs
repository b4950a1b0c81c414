//! From a value to text, and from bytes to disk.

use std::{
    io,
    path::{Path, PathBuf},
};

use ron::ser::PrettyConfig;
use serde::Serialize;

use crate::{
    FileError, Format,
    source::{check_size, options},
    storage,
};

/// Compact text that [`crate::Source::parse`] reads back as the same value.
pub fn to_text<T: Format + Serialize>(value: &T) -> Result<String, FileError> {
    within_limit::<T>(options().to_string(value))
}

/// Like [`to_text`], for people to read and diff: one object a line.
pub fn to_lines<T: Format + Serialize>(value: &T) -> Result<String, FileError> {
    let layout = PrettyConfig::new().new_line("\n").depth_limit(T::LINES_DEEP);
    within_limit::<T>(options().to_string_pretty(value, layout).map(|text| text + "\n"))
}

fn within_limit<T: Format>(text: ron::Result<String>) -> Result<String, FileError> {
    let text = text.map_err(|error| FileError::whole(T::KIND, error.to_string()))?;
    check_size::<T>(T::KIND, text.len())?;
    Ok(text)
}

/// Writes a file, and the folders that lead to it. Whatever happens meanwhile, the file holds
/// either all that it did before or all of `bytes`.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    storage::replace(path, bytes).map_err(|error| cannot_save(path, &error))
}

/// Like [`save`], but a file that holds anything else is first copied to `NAME.1.bak`, or the next free number.
/// Returns that copy. On failure there is none, and the file is as it was.
pub fn save_with_backup(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>, FileError> {
    let fault = |cause: String| FileError::whole(path.display().to_string(), format!("cannot back it up: {cause}"));
    let old = if storage::is_file(path) {
        storage::read(path, usize::MAX).map_err(|error| fault(error.to_string()))?
    } else {
        Vec::new()
    };
    if old.is_empty() || old == bytes {
        return save(path, bytes).map(|()| None);
    }
    let backup = free_backup(path)?;
    save(&backup, &old)?;
    if let Err(error) = save(path, bytes) {
        _ = storage::remove(&backup);
        return Err(error);
    }
    Ok(Some(backup))
}

/// Renames a file to its next backup, and returns that.
pub fn remove_with_backup(path: &Path) -> Result<PathBuf, FileError> {
    let backup = free_backup(path)?;
    storage::rename(path, &backup)
        .map_err(|error| FileError::whole(path.display().to_string(), format!("cannot remove it: {error}")))?;
    Ok(backup)
}

fn free_backup(path: &Path) -> Result<PathBuf, FileError> {
    let mut names = (1..10_000).map(|number| path.with_added_extension(format!("{number}.bak")));
    names
        .find(|name| !storage::exists(name))
        .ok_or_else(|| FileError::whole(path.display().to_string(), "cannot back it up: it has too many backups"))
}

/// Makes a file that only its owner can read. If another process has just made it, that one stays.
pub fn save_secret(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    storage::create_secret(path, bytes).map_err(|error| cannot_save(path, &error))
}

fn cannot_save(path: &Path, error: &io::Error) -> FileError {
    FileError::whole(path.display().to_string(), format!("cannot save: {error}"))
}
