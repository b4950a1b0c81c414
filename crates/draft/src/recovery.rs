//! Copies of unsaved work, which outlast a crash. Each has a lock that its editor holds, so one
//! that is not locked has been left behind.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Format, Source, Version, save, to_text};

use crate::{Content, Draft, disk::OnDisk};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Copy {
    #[serde(default)]
    version: Version,
    name: String,
    home: PathBuf,
    file: Option<OnDisk>,
    /// The content as it would be saved.
    text: String,
}

impl Format for Copy {
    const KIND: &'static str = "recovery";
    const MAX_MIB: usize = 20;

    fn version(&self) -> Version {
        self.version
    }
}

/// Keeps a recovery copy of one draft. Dropping the `Autosave` leaves the copy on disk.
pub struct Autosave {
    path: PathBuf,
    lock: Option<File>,
    /// The draft's name, its file and its content.
    last_written: Option<(String, Option<PathBuf>, Content)>,
}

/// Work that an editor left unsaved.
pub struct RecoveredDraft {
    pub draft: Result<Draft, FileError>,
    pub autosave: Autosave,
}

fn lock(copy: &Path) -> Option<File> {
    fs::create_dir_all(copy.parent()?).ok()?;
    File::create(copy.with_extension("lock")).ok().filter(|lock| lock.try_lock().is_ok())
}

impl Autosave {
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join(format!("{:016x}.ron", rand::random::<u64>())), lock: None, last_written: None }
    }

    /// Brings the copy up to date, or removes it if the draft is saved.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), FileError> {
        let is_written = |(name, path, content): &(String, Option<PathBuf>, Content)| {
            *name == draft.name && path.as_deref() == draft.path() && *content == draft.content
        };
        if !draft.is_unsaved() {
            self.discard();
        } else if !self.last_written.as_ref().is_some_and(is_written) {
            let name = draft.name.clone();
            let home = draft.home.clone();
            let file = draft.file.clone();
            let text = draft.content.to_text()?;
            self.lock = self.lock.take().or_else(|| lock(&self.path));
            save(&self.path, to_text(&Copy { version: Version::default(), name, home, file, text })?.as_bytes())?;
            self.last_written = Some((draft.name.clone(), draft.path().map(Path::to_owned), draft.content.clone()));
        }
        Ok(())
    }

    pub fn discard(&mut self) {
        let had_copy = self.last_written.take().is_some();
        if had_copy || self.lock.is_some() {
            _ = fs::remove_file(&self.path);
            _ = fs::remove_file(self.path.with_extension("lock"));
            self.lock = None;
        }
    }

    /// Every copy in a folder that belongs to no running editor.
    pub fn recover(folder: &Path) -> Vec<RecoveredDraft> {
        let paths = witch_map::ron_names(folder).into_iter().map(|name| folder.join(format!("{name}.ron")));
        let recover = |path: PathBuf| {
            Some(RecoveredDraft {
                autosave: Self { lock: Some(lock(&path)?), last_written: None, path: path.clone() },
                draft: read(&path),
            })
        };
        paths.filter_map(recover).collect()
    }
}

fn read(path: &Path) -> Result<Draft, FileError> {
    let Copy { name, home, file, text, .. } = Source::open::<Copy>(path)?.parse()?;
    let content = Content::parse(&Source::new(path.display().to_string(), text))?;
    Ok(Draft { clean: None, file, ..Draft::new(content, name, home) })
}
