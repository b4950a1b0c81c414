//! The bans, or the allow-list. Memory decides who is on it, so a full disk or a damaged or deleted file changes nothing.
//! [`AccessList::sync`] brings the file and memory together, so a host may edit the file, and servers may share it.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Mutex,
};

use bevy::log::{info, warn};
use jiff::Timestamp;
use witch_files::{FileError, printable, save};
use witch_protocol::Digest;

use super::{
    access_entry::{AccessEntry, ListKind},
    origin::Origin,
    shared::lock,
};

pub(crate) struct AccessList {
    kind: ListKind,
    path: Option<PathBuf>,
    /// Never held while the disk is in use, so the tick may take it.
    memory: Mutex<Memory>,
    /// Held throughout a sync. It has the fault that was last logged.
    last_fault: Mutex<Option<FileError>>,
}

#[derive(Default, Clone)]
struct Memory {
    /// What the file held when it was last read or written.
    saved: Vec<AccessEntry>,
    /// The changes that the file does not have yet.
    added: Vec<AccessEntry>,
    removed: Vec<AccessEntry>,
}

impl Memory {
    fn entries(&self) -> impl Iterator<Item = &AccessEntry> {
        let now = Timestamp::now();
        let saved = self.saved.iter().filter(|entry| !self.removed.contains(entry) && !self.added.contains(entry));
        saved.chain(&self.added).filter(move |entry| !entry.has_run_out(now))
    }
}

impl AccessList {
    /// A server does not start on a damaged file, since it would know none of the entries.
    pub fn open(kind: ListKind, folder: Option<&Path>) -> Result<Self, FileError> {
        let path = folder.map(|folder| folder.join(kind.file_name()));
        let list = Self { kind, path, memory: Mutex::default(), last_fault: Mutex::default() };
        list.merge()?;
        Ok(list)
    }

    /// Oldest first.
    pub fn entries(&self) -> Vec<AccessEntry> {
        lock(&self.memory).entries().cloned().collect()
    }

    pub fn contains(&self, origin: Origin, person: Digest) -> bool {
        lock(&self.memory).entries().any(|entry| entry.matches(origin, person))
    }

    /// It holds at once, and is saved by the next sync.
    pub fn add(&self, entry: AccessEntry) {
        let mut memory = lock(&self.memory);
        memory.removed.retain(|other| *other != entry);
        memory.added.retain(|other| *other != entry);
        memory.added.push(entry);
    }

    pub fn remove(&self, entry: &AccessEntry) {
        let mut memory = lock(&self.memory);
        memory.added.retain(|other| other != entry);
        memory.removed.push(entry.clone());
    }

    /// It uses the disk, so the tick's thread must not call it. A fault is logged once, and returned each time.
    pub fn sync(&self) -> Result<(), FileError> {
        let mut last_fault = lock(&self.last_fault);
        let result = self.merge();
        // After the colon comes the system's error, which can name another temporary file each time.
        let gist = |fault: &FileError| (fault.line, fault.cause.split(':').next().map(str::to_owned));
        match (&result, &*last_fault) {
            (Err(fault), last) if last.as_ref().map(gist) != Some(gist(fault)) => {
                warn!("{fault}; what is known of it holds until the server closes, and is saved once this is mended");
            }
            (Ok(()), Some(fault)) => info!("{} is in order again", printable(&fault.file)),
            _ => {}
        }
        *last_fault = result.clone().err();
        result
    }

    /// A damaged file is never written over.
    fn merge(&self) -> Result<(), FileError> {
        let Some(path) = &self.path else { return Ok(()) };
        let mut merged = lock(&self.memory).clone();
        let has_changes = !merged.added.is_empty() || !merged.removed.is_empty();
        // Or another server's change, made at the same moment, would be lost.
        let file_lock = has_changes.then(|| File::create(path.with_extension("lock")).ok()).flatten();
        let _held = file_lock.filter(|file| file.lock().is_ok());

        let is_missing = matches!(path.try_exists(), Ok(false));
        if !is_missing {
            merged.saved = self.kind.read(path)?;
            lock(&self.memory).saved.clone_from(&merged.saved);
        }
        let was_deleted = is_missing && !merged.saved.is_empty();
        if !has_changes && !was_deleted {
            return Ok(());
        }
        let entries: Vec<_> = merged.entries().cloned().collect();
        save(path, self.kind.to_text(entries.clone())?.as_bytes())?;
        if was_deleted {
            warn!("{} was gone, and is written again with what it held", printable(&path.to_string_lossy()));
        }
        let mut memory = lock(&self.memory);
        memory.saved = entries;
        memory.added.retain(|entry| !merged.added.contains(entry));
        memory.removed.retain(|entry| !merged.removed.contains(entry));
        Ok(())
    }
}
