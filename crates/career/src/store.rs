//! Keeps the profile on disk. Each change is made to the file as it is then, under a lock, and saved
//! atomically. So two clients lose nothing of each other's, and a kill at any moment leaves a whole file.

use std::path::{Path, PathBuf};

use witch_files::{FileError, Source, Unreadable, open_or_set_aside, save, save_with_backup, storage, to_lines};

use crate::{Career, Change, Profile};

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

impl Profile {
    /// Reads what [`ProfileStore::export`] writes. `name` is what an error calls it.
    pub fn of_file(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        Source::of_bytes::<Self>(name, bytes)?.parse()
    }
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

    /// The profile as the text of its file.
    pub fn export(&self) -> Result<String, FileError> {
        to_lines(&self.current)
    }

    /// Puts a profile from elsewhere in the place of this one, which is kept as a backup.
    pub fn import(&mut self, profile: Profile) -> Result<(), FileError> {
        if let Some(path) = &self.path {
            save_with_backup(path, to_lines(&profile)?.as_bytes())?;
        }
        self.on_disk = profile;
        self.unsaved.clear();
        self.sync();
        Ok(())
    }

    fn with_unsaved_changes(&self) -> Profile {
        let mut profile = self.on_disk.clone();
        for &change in &self.unsaved {
            profile.apply(change, Career::builtin());
        }
        profile
    }

    fn load_and_save(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.clone().filter(|path| !self.unsaved.is_empty() || storage::exists(path)) else {
            return Ok(());
        };
        let lock_path = path.with_extension("lock");
        // A failure to lock counts only when saving, so a profile in a read-only folder can still be read.
        let lock = storage::lock(&lock_path)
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
