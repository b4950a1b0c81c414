//! Reads a file that the game itself keeps up to date, so that one which it cannot read is never written over.

use std::{io, path::Path};

use crate::{FileError, Format, Source, storage};

/// What became of a file that could not be read.
pub enum Unreadable {
    /// The file was damaged, and has this name now. A new one may be saved.
    SetAside(String, FileError),
    /// The file is from a newer game, or cannot be opened or moved. Nothing may be saved in its place.
    InTheWay(FileError),
}

/// Reads the file, and renames it if it is damaged. `None` if there is no such file.
pub fn open_or_set_aside<T: Format>(path: &Path) -> Result<Option<T>, Unreadable> {
    let cannot_open = storage::read(path, 0).err();
    if cannot_open.as_ref().is_some_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(None);
    }
    let source = Source::open::<T>(path);
    let may_be_intact = match &source {
        Ok(source) => source.check_version::<T>().is_err(),
        Err(_) => cannot_open.is_some(),
    };
    source.and_then(|source| source.parse()).map(Some).map_err(|fault| {
        match if may_be_intact { None } else { set_aside(path) } {
            Some(name) => Unreadable::SetAside(name, fault),
            None => Unreadable::InTheWay(fault),
        }
    })
}

fn set_aside(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_str()?;
    let name = (1..1000)
        .map(|number| format!("{stem}.damaged-{number}.ron"))
        .find(|name| !storage::exists(&path.with_file_name(name)))?;
    storage::rename(path, &path.with_file_name(&name)).ok().map(|()| name)
}
