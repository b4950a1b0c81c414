//! A folder of replays that keeps only the newest.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    time::SystemTime,
};

use jiff::{Timestamp, ZonedDateTime, civil::DateTime, tz::TimeZone};
use witch_files::{FileError, storage};

use crate::{EXTENSION, Summary};

/// The store names a file with this, `_`, and eight digits of a checksum. It removes no file named otherwise.
const STAMP: &str = "%Y-%m-%d_%H-%M-%S";

/// The most replays removed for each that is added, so that a cap which has been lowered by mistake costs few.
const MOST_REMOVED: usize = 3;

#[derive(Debug, Clone)]
pub struct ReplayStore {
    pub folder: PathBuf,
    /// How many replays to keep. With 0, none is added and none removed.
    pub keeps: usize,
}

pub struct StoredReplay {
    pub path: PathBuf,
    /// The local date and time.
    pub when: String,
    /// Whether the file has been renamed, and so is never removed to make room.
    pub is_kept: bool,
    pub summary: Result<Summary, FileError>,
}

impl ReplayStore {
    /// Saves a replay unless it is there already, and removes the oldest beyond the cap. Returns where it is.
    pub fn put(&self, bytes: &[u8]) -> Result<Option<PathBuf>, FileError> {
        if self.keeps == 0 {
            return Ok(None);
        }
        let mut checksum = flate2::Crc::new();
        checksum.update(bytes);
        let ending = format!("_{:08x}.{EXTENSION}", checksum.sum());
        let is_same_replay = |path: &PathBuf| {
            path.to_string_lossy().ends_with(&ending)
                && storage::read(path, bytes.len() + 1).is_ok_and(|own| own == bytes)
        };
        if let Some(path) = self.files().map(|(path, _)| path).find(is_same_replay) {
            return Ok(Some(path));
        }
        let path = self.folder.join(format!("{}{ending}", ZonedDateTime::now().strftime(STAMP)));
        witch_files::save(&path, bytes)?;
        let surplus: Vec<_> =
            self.files().filter(|(other, _)| *other != path && is_named_by_store(other)).skip(self.keeps - 1).collect();
        for (old, _) in surplus.iter().rev().take(MOST_REMOVED) {
            _ = storage::remove(old);
        }
        Ok(Some(path))
    }

    /// Newest first.
    pub fn list(&self) -> Vec<StoredReplay> {
        let describe = |(path, saved): (PathBuf, SystemTime)| {
            let saved = Timestamp::try_from(saved).unwrap_or_default().to_zoned_datetime(TimeZone::system());
            let when = saved.strftime("%Y-%m-%d %H:%M").to_string();
            StoredReplay { when, is_kept: !is_named_by_store(&path), summary: Summary::open(&path), path }
        };
        self.files().map(describe).collect()
    }

    fn files(&self) -> impl Iterator<Item = (PathBuf, SystemTime)> {
        let mut files = storage::list(&self.folder);
        files.retain(|(path, _)| path.extension().is_some_and(|extension| extension == EXTENSION));
        files.sort_by_cached_key(|(path, saved)| Reverse((*saved, path.clone())));
        files.into_iter()
    }
}

impl StoredReplay {
    /// Renames the file, so that it outlasts the cap.
    pub fn keep(&self) -> Result<(), FileError> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        storage::rename(&self.path, &self.path.with_file_name(format!("kept_{name}")))
            .map_err(|error| FileError::whole(self.path.display().to_string(), format!("cannot rename: {error}")))
    }
}

fn is_named_by_store(path: &Path) -> bool {
    path.file_stem().and_then(|stem| stem.to_str()?.rsplit_once('_')).is_some_and(|(stamp, checksum)| {
        DateTime::strptime(STAMP, stamp).is_ok() && checksum.len() == 8 && u32::from_str_radix(checksum, 16).is_ok()
    })
}
