//! Keeps the profile on disk. Each change is made to the file as it is then, under a lock, and saved
//! atomically. So two clients lose nothing of each other's, and a kill at any moment leaves a whole file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use witch_files::{FileError, Unreadable, open_or_set_aside, save, to_lines};

use crate::{Career, Change, Profile};

/// A client that is frozen in mid-save must not freeze another.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub struct ProfileStore {
    /// Without a path, the career lasts until the game closes.
    path: Option<PathBuf>,
    /// The profile as it was last read or saved.
    on_disk: Profile,
    /// `on_disk` with the `unsaved` changes applied.
    current: Profile,
    unsaved: Vec<Change<'static>>,
    set_aside: Option<String>,
    failure: Option<String>,
}

impl ProfileStore {
    pub fn open(data_dir: Option<&Path>) -> Self {
        let path = data_dir.map(|folder| folder.join("profile.ron"));
        let mut store = Self {
            path,
            on_disk: Profile::default(),
            current: Profile::default(),
            unsaved: Vec::new(),
            set_aside: None,
            failure: None,
        };
        store.sync();
        store
    }

    pub fn profile(&self) -> &Profile {
        &self.current
    }

    /// What has gone wrong with the file, to show to the player.
    pub fn warning(&self) -> Option<&str> {
        self.failure.as_deref().or(self.set_aside.as_deref())
    }

    /// The warning, if it is one that keeps progress from being saved.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// The changes take effect at once. If they cannot be saved, each later change tries again.
    pub fn change(&mut self, changes: impl IntoIterator<Item = Change<'static>>) {
        self.unsaved.extend(changes);
        self.sync();
    }

    /// Takes in what another client has saved, and saves whatever is waiting.
    pub fn sync(&mut self) {
        self.failure = self.load_and_save().err().map(|fault| format!("Your progress is not being saved: {fault}"));
        self.current = self.with_unsaved_changes();
    }

    fn with_unsaved_changes(&self) -> Profile {
        let mut profile = self.on_disk.clone();
        for &change in &self.unsaved {
            profile.apply(change, Career::builtin());
        }
        profile
    }

    fn load_and_save(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.clone().filter(|path| !self.unsaved.is_empty() || path.exists()) else {
            return Ok(());
        };
        let lock_path = path.with_extension("lock");
        // A failure to lock counts only when saving, so a profile in a read-only folder can still be read.
        let lock = lock(&lock_path)
            .map_err(|error| FileError::whole(lock_path.display().to_string(), format!("cannot lock it: {error}")));
        let mut must_save = !self.unsaved.is_empty();
        match open_or_set_aside(&path) {
            Ok(Some(profile)) => self.on_disk = profile,
            Ok(None) => {}
            Err(Unreadable::InTheWay(fault)) => return Err(fault),
            Err(Unreadable::SetAside(name, fault)) => {
                self.set_aside = Some(format!("Your profile has been set aside as {name}: {fault}"));
                must_save |= self.on_disk != Profile::default();
            }
        }
        if must_save {
            let _held = lock?;
            let changed = self.with_unsaved_changes();
            save(&path, to_lines(&changed)?.as_bytes())?;
            self.on_disk = changed;
            self.unsaved = Vec::new();
        }
        Ok(())
    }
}

/// The lock is held until the file is dropped, or the process ends in any way.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().create(true).append(true).read(true).open(path)?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_TIMEOUT => std::thread::sleep(LOCK_RETRY),
            Err(TryLockError::WouldBlock) => return Err(io::Error::other("another copy of the game is holding it")),
            // Some network folders have no locks, and a save is atomic without one.
            Err(TryLockError::Error(_)) | Ok(()) => return Ok(file),
        }
    }
}
