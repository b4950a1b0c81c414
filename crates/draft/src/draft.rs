//! One map, block or prop that is open.

use std::path::{Path, PathBuf};

use witch_files::{FileError, Source, builtin_names};
use witch_map::{BUILTIN_PREFIX, Kind, is_plain_name, map_folder, ron_file, saved_file};

use crate::{Content, disk::OnDisk, history::History};

pub struct Draft {
    /// The caller changes this freely, and calls [`Self::commit`] when the change is whole.
    pub content: Content,
    /// The name that maps use for the draft, and the stem of its file.
    pub name: String,
    /// The folder of maps, where plain names are looked up.
    pub home: PathBuf,
    pub(crate) history: History,
    /// The content as last opened or saved: closing the draft in that state loses nothing.
    pub(crate) clean: Option<Content>,
    pub(crate) file: Option<OnDisk>,
}

/// The names of what a new draft can start from.
pub fn templates() -> Vec<&'static str> {
    builtin_names("assets/templates")
}

impl Draft {
    pub(crate) fn new(content: Content, name: String, home: PathBuf) -> Self {
        Self { history: History::new(content.clone()), clean: Some(content.clone()), content, name, home, file: None }
    }

    /// Work that no file holds yet, such as an imported model.
    pub fn unsaved(content: Content, name: String, home: &Path) -> Self {
        Self { clean: None, ..Self::new(content, name, home.to_owned()) }
    }

    pub fn from_template(template: &str, home: &Path) -> Result<Self, FileError> {
        let mut content = Content::parse(&Source::builtin(&format!("assets/templates/{template}.ron"))?)?;
        content.note.clear();
        let name = format!("my_{}", content.kind().name());
        Ok(Self::new(content, name, home.to_owned()))
    }

    /// Opens a file, or else what has that name in `home`, or else a copy of the built-in one, to save there.
    pub fn open(name_or_path: &str, home: &Path) -> Result<Self, FileError> {
        let path = Path::new(name_or_path);
        if path.is_file() {
            return Self::open_file(path);
        }
        if let Some(saved) = saved_file(name_or_path, home) {
            return Self::open_file(&saved);
        }
        let plain = name_or_path.trim_start_matches(BUILTIN_PREFIX);
        let builtin = [Kind::Map, Kind::Block, Kind::Prop]
            .into_iter()
            .find(|kind| builtin_names(kind.builtin_folder()).contains(&plain));
        let own_prop = is_plain_name(name_or_path).then(|| ron_file(&home.join(Kind::Prop.subfolder()), plain));
        match (builtin, own_prop.filter(|prop| prop.is_file())) {
            (None | Some(Kind::Prop), Some(prop)) => Self::open_file(&prop),
            (Some(kind), _) => Self::copy_of_builtin(kind, plain, home),
            (None, None) => Self::open_file(path),
        }
    }

    pub fn copy_of_builtin(kind: Kind, name: &str, home: &Path) -> Result<Self, FileError> {
        let plain = name.trim_start_matches(BUILTIN_PREFIX);
        let mut content = Content::parse(&Source::builtin(&format!("{}/{plain}.ron", kind.builtin_folder()))?)?;
        content.name_builtins();
        Ok(Self::new(content, format!("my_{plain}"), home.to_owned()))
    }

    pub fn open_file(path: &Path) -> Result<Self, FileError> {
        let (file, content) = OnDisk::read(path)?;
        let name = file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let home = map_folder(&file.path, content.kind().subfolder());
        Ok(Self { file: Some(file), ..Self::new(content, name, home) })
    }

    pub fn kind(&self) -> Kind {
        self.content.kind()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// The path at which maps would find the draft under that name.
    pub fn path_in(&self, home: &Path, name: &str) -> PathBuf {
        home.join(self.kind().subfolder()).join(format!("{name}.ron"))
    }

    pub fn is_unsaved(&self) -> bool {
        self.clean.as_ref() != Some(&self.content)
    }

    /// Notes that no file holds the content, so closing the draft would lose something.
    pub fn mark_unsaved(&mut self) {
        self.clean = None;
    }

    /// All that has changed since the last call becomes one step to undo.
    pub fn commit(&mut self) {
        self.history.commit(&self.content);
    }

    /// The content as it was before the change that is under way.
    pub fn committed(&self) -> &Content {
        &self.history.committed
    }

    /// Calls off the change that is under way.
    pub fn revert(&mut self) {
        self.content.clone_from(&self.history.committed);
    }

    /// Returns whether there was a step to take, as [`Self::redo`] does.
    pub fn undo(&mut self) -> bool {
        self.history.step(&mut self.content, true)
    }

    pub fn redo(&mut self) -> bool {
        self.history.step(&mut self.content, false)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_step(true)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_step(false)
    }
}
