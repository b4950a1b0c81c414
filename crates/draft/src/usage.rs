//! Which files use a block or a prop, and renaming and deleting with those in mind.

use std::{
    fs,
    path::{Path, PathBuf},
};

use witch_files::{FileError, Source, remove_with_backup};
use witch_map::{Kind, is_packed, is_plain_name, ron_file, ron_names};

use crate::{
    Content, Draft,
    disk::{fault, source_at},
};

/// The maps and blocks in a folder of maps that name a block or a prop. A file that cannot be read counts if the name
/// is anywhere in it. A pack has its own copies, and never counts.
pub fn users(home: &Path, kind: Kind, name: &str) -> Vec<PathBuf> {
    let files = |folder: PathBuf| ron_names(&folder).into_iter().map(move |name| ron_file(&folder, &name));
    let is_user = |path: &PathBuf| {
        let Some(source) = source_at(path).ok().filter(|source| !is_packed(source)) else { return false };
        Content::parse(&source)
            .map_or_else(|_| source.text().contains(&format!("\"{name}\"")), |content| content.names(kind, name))
    };
    [Kind::Block, Kind::Map]
        .into_iter()
        .flat_map(|user| files(home.join(user.subfolder())))
        .filter(|path| kind != Kind::Map && is_user(path))
        .collect()
}

impl Draft {
    /// Whether its name leads to it. A block or a prop that lies loose, outside `blocks/` or `props/`, has no users.
    pub fn answers_to_name(&self) -> bool {
        self.path().is_none_or(|path| path.parent() == Some(&self.home.join(self.kind().subfolder())))
    }

    /// The saved maps and blocks that name it.
    pub fn users(&self) -> Vec<PathBuf> {
        if self.path().is_some() && self.answers_to_name() {
            users(&self.home, self.kind(), &self.name)
        } else {
            Vec::new()
        }
    }

    /// Whether the draft, as it was last saved, names that block or prop.
    pub fn saved_names(&self, kind: Kind, name: &str) -> bool {
        let saved = self.file.as_ref().and_then(|file| Content::parse(&Source::new("", &file.text)).ok());
        saved.is_some_and(|saved| saved.names(kind, name))
    }

    /// Why the draft cannot take that name in its folder.
    pub fn name_fault(&self, name: &str) -> Option<String> {
        if !is_plain_name(name) {
            return Some("A name has only letters, digits, _ and -.".into());
        }
        let others = ron_names(&self.home.join(self.kind().subfolder()));
        let is_own_file = |other: &String| self.path().is_some() && *other == self.name;
        let taken = others.iter().find(|other| !is_own_file(other) && other.to_lowercase() == name.to_lowercase());
        taken.map(|other| format!("There is a {} called {other} already.", self.kind().name()))
    }

    /// Renames the draft and its file, and rewrites every file that names it. Unsaved changes stay unsaved. Returns the
    /// backups of the files whose comments that would have lost.
    pub fn rename(&mut self, to: &str) -> Result<Vec<PathBuf>, FileError> {
        if let Some(cause) = self.name_fault(to) {
            return Err(FileError::whole(to, cause));
        }
        let kind = self.kind();
        // All are read first, so that one which cannot be leaves everything as it was.
        let users = self.users().into_iter().map(|path| Ok((Self::open_file(&path)?, path)));
        let users = users.collect::<Result<Vec<_>, FileError>>()?;
        if let Some(file) = &mut self.file {
            let path = file.path.with_file_name(format!("{to}.ron"));
            if path.exists() && self.name.to_lowercase() != to.to_lowercase() {
                return Err(fault(&path, "this file is there already"));
            }
            fs::rename(&file.path, &path).map_err(|error| fault(&file.path, format!("cannot rename it: {error}")))?;
            file.path = path;
        }
        let from = std::mem::replace(&mut self.name, to.to_owned());
        let mut backups = Vec::new();
        for (mut user, path) in users {
            user.content.rename(kind, &from, to);
            let saved = user.save_as(&path);
            backups.extend(
                saved.map_err(|error| FileError {
                    cause: format!("{}; it still names `{from}`", error.cause),
                    ..error
                })?,
            );
        }
        Ok(backups)
    }

    /// Follows a block or a prop to its new name, in the work and in all its history. The draft's file has been
    /// rewritten already, or else it does not name it.
    pub fn follow_rename(&mut self, kind: Kind, from: &str, to: &str) {
        self.content.rename(kind, from, to);
        self.history.rename(kind, from, to);
        let Some(clean) = &mut self.clean else { return };
        clean.rename(kind, from, to);
        if let Some(file) = &mut self.file
            && let Ok(source) = source_at(&file.path)
        {
            match Content::parse(&source) {
                Ok(saved) if saved == *clean => file.text = source.text().to_owned(),
                _ => self.clean = None,
            }
        }
    }

    /// Removes the draft's file, and returns the backup that it is kept as.
    pub fn delete_file(&mut self) -> Result<Option<PathBuf>, FileError> {
        let Some(path) = self.path().filter(|path| path.exists()) else { return Ok(None) };
        let backup = remove_with_backup(path)?;
        self.file = None;
        self.clean = None;
        Ok(Some(backup))
    }
}
