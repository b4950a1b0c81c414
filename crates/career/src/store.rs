//! Keeps the profile on disk. Each change is made to the file as it is then, under a lock, and saved
//! atomically. So two clients lose nothing of each other's, and a kill at any moment leaves a whole file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use witch_files::{FileError, Unreadable, open_kept, save, to_lines};

use crate::{Career, Change, Profile};

/// A client that is frozen in mid-save must not freeze another.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub struct ProfileStore {
    /// Without one, the career lasts until the game closes.
    path: Option<PathBuf>,
    /// As it was last read or saved, and the same with the changes that could not be.
    on_disk: Profile,
    current: Profile,
    unsaved: Vec<Change<'static>>,
    set_aside: Option<String>,
    failure: Option<String>,
}

impl ProfileStore {
    pub fn open(data_dir: Option<&Path>) -> Self {
        let (on_disk, current, unsaved, set_aside, failure) = Default::default();
        let path = data_dir.map(|folder| folder.join("profile.ron"));
        let mut store = Self { path, on_disk, current, unsaved, set_aside, failure };
        store.sync();
        store
    }

    pub fn profile(&self) -> &Profile {
        &self.current
    }

    /// What has gone wrong with the file, for her to be told.
    pub fn warning(&self) -> Option<&str> {
        self.failure.as_deref().or(self.set_aside.as_deref())
    }

    /// The part of that which keeps her progress from being saved.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// They hold at once. If they cannot be saved, each later change tries again.
    pub fn change(&mut self, changes: impl IntoIterator<Item = Change<'static>>) {
        self.unsaved.extend(changes);
        self.sync();
    }

    /// Takes in what another client has saved, and saves whatever is waiting.
    pub fn sync(&mut self) {
        self.failure = self.exchange().err().map(|fault| format!("Your progress is not being saved: {fault}"));
        self.current = self.changed();
    }

    fn changed(&self) -> Profile {
        let mut profile = self.on_disk.clone();
        self.unsaved.iter().for_each(|&change| profile.apply(change, Career::builtin()));
        profile
    }

    fn exchange(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.clone().filter(|path| !self.unsaved.is_empty() || path.exists()) else {
            return Ok(());
        };
        let lock_path = path.with_extension("lock");
        // She can still see her profile in a folder that she may not write to.
        let lock = lock(&lock_path)
            .map_err(|error| FileError::whole(lock_path.display().to_string(), format!("cannot lock it: {error}")));
        let mut must_save = !self.unsaved.is_empty();
        match open_kept(&path) {
            Ok(found) => found.into_iter().for_each(|profile| self.on_disk = profile),
            Err(Unreadable::InTheWay(fault)) => return Err(fault),
            Err(Unreadable::SetAside(name, fault)) => {
                self.set_aside = Some(format!("Your profile has been set aside as {name}: {fault}"));
                must_save |= self.on_disk != Profile::default();
            }
        }
        if must_save {
            let (_held, changed) = (lock?, self.changed());
            save(&path, to_lines(&changed)?.as_bytes())?;
            (self.on_disk, self.unsaved) = (changed, Vec::new());
        }
        Ok(())
    }
}

/// It is held until the file is dropped, or the process ends in any way.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let (file, began) = (File::options().create(true).append(true).read(true).open(path)?, Instant::now());
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => std::thread::sleep(LOCK_RETRY),
            Err(TryLockError::WouldBlock) => return Err(io::Error::other("another copy of the game is holding it")),
            // Some network folders have no locks, and a save is atomic without one.
            Err(TryLockError::Error(_)) | Ok(()) => return Ok(file),
        }
    }
}
