//! Saving. Whatever a save would destroy, it first copies to a file beside it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Source, save, save_with_backup, to_lines};
use witch_map::{Pack, map_folder};

use crate::{Content, Draft, content::has_inner_comments};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct OnDisk {
    pub path: PathBuf,
    /// The file's text as it was last read or written.
    pub text: String,
}

pub(crate) fn source_at(path: &Path) -> Result<Source, FileError> {
    Source::open_as::<Pack>(path, "map, block or prop")
}

pub(crate) fn fault(path: &Path, cause: impl Into<String>) -> FileError {
    FileError::whole(path.display().to_string(), cause)
}

impl OnDisk {
    pub fn read(path: &Path) -> Result<(Self, Content), FileError> {
        let source = source_at(path)?;
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        Ok((Self { path, text: source.text().to_owned() }, Content::parse(&source)?))
    }
}

impl Draft {
    /// Whether the draft's file has been changed or removed by something else.
    pub fn has_changed_on_disk(&self) -> bool {
        self.file
            .as_ref()
            .is_some_and(|file| source_at(&file.path).ok().is_none_or(|source| source.text() != file.text))
    }

    /// Takes what the draft's file now holds. That can be undone.
    pub fn reload(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path() else { return Ok(()) };
        let (file, content) = OnDisk::read(path)?;
        if content.kind() != self.kind() {
            return Err(fault(path, "it now holds another kind of thing"));
        }
        self.commit();
        self.content = content.clone();
        self.clean = Some(content);
        self.file = Some(file);
        self.commit();
        Ok(())
    }

    /// Returns where the old file was copied to, if it held comments or anything that this draft had not read.
    /// On failure the draft and the old file are as they were.
    pub fn save_as(&mut self, path: &Path) -> Result<Option<PathBuf>, FileError> {
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        let text = self.content.to_text()?;
        let mut would_lose = false;
        if fs::metadata(&path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            let (old, content) = OnDisk::read(&path).map_err(|error| FileError {
                cause: format!("{}; it is left alone, so save under another name", error.cause),
                ..error
            })?;
            if content.kind() != self.kind() {
                return Err(fault(&path, "this file holds another kind of thing; save under another name"));
            }
            let is_known = self.file.as_ref().is_some_and(|own| own.path == path && own.text == old.text);
            would_lose = old.text != text && (!is_known || has_inner_comments(&old.text));
        }
        let backup = if would_lose {
            save_with_backup(&path, text.as_bytes())?
        } else {
            save(&path, text.as_bytes())?;
            None
        };
        self.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.home = map_folder(&path, self.kind().subfolder());
        self.clean = Some(self.content.clone());
        self.file = Some(OnDisk { path, text });
        Ok(backup)
    }
}

/// Saves a packed map. Only another packed map is replaced, and the result says where that was copied to.
pub fn save_pack(pack: &Pack, path: &Path) -> Result<Option<PathBuf>, FileError> {
    if path.exists() && Source::open::<Pack>(path).and_then(|old| old.parse::<Pack>()).is_err() {
        return Err(fault(path, "this file is not a packed map, and is left alone; choose another name"));
    }
    save_with_backup(path, to_lines(pack)?.as_bytes())
}
