//! Finds the file that a name stands for.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use witch_files::{FileError, Flaw, Format, Source, builtin_names, storage, suggestion, typed_path};

use crate::format::{Block, Prop};

pub const BUILTIN_PREFIX: &str = "builtin:";

/// Where one kind of file is kept: beside a map, and among the built-in files.
pub(crate) struct SearchPath {
    pub subfolder: &'static str,
    pub builtin: &'static str,
}

pub(crate) const MAPS: SearchPath = SearchPath { subfolder: "", builtin: "maps" };
pub(crate) const BLOCKS: SearchPath = SearchPath { subfolder: "blocks", builtin: "maps/blocks" };
pub(crate) const PROPS: SearchPath = SearchPath { subfolder: "props", builtin: "assets/props" };

/// What the plain names in a file refer to.
#[derive(Clone)]
pub(crate) enum SearchRoot {
    Builtin,
    Folder(PathBuf),
}

/// Why a name led to no file.
pub(crate) enum LookupError {
    /// The name is at fault, so the file that used it is blamed.
    Name(String),
    File(FileError),
}

impl LookupError {
    /// For a name that came from no file.
    pub fn blame_name(self, name: &str) -> FileError {
        match self {
            Self::Name(cause) => FileError::whole(name, cause),
            Self::File(error) => error,
        }
    }

    pub fn blame(self, user: &Source, field: &'static str, items: &[usize]) -> FileError {
        match self {
            Self::Name(cause) => user.blame(Flaw::in_item(field, items, cause)),
            Self::File(error) => error,
        }
    }
}

pub(crate) fn find<T: Format>(name: &str, search_path: &SearchPath, root: &SearchRoot) -> Result<Source, LookupError> {
    let (plain, root) = name.strip_prefix(BUILTIN_PREFIX).map_or((name, root), |plain| (plain, &SearchRoot::Builtin));
    if name.is_empty() {
        return Err(LookupError::Name(format!("no {} has been chosen here", T::KIND)));
    }
    if !is_plain_name(plain) {
        return Err(LookupError::Name(format!("`{name}` is not a {} name: use letters, digits, `_` and `-`", T::KIND)));
    }
    let builtin = builtin_names(search_path.builtin);
    match root {
        SearchRoot::Builtin if builtin.contains(&plain) => {
            Source::builtin(&format!("{}/{plain}.ron", search_path.builtin)).map_err(LookupError::File)
        }
        SearchRoot::Builtin => {
            Err(LookupError::Name(format!("there is no built-in {} `{plain}`{}", T::KIND, suggestion(plain, &builtin))))
        }
        SearchRoot::Folder(folder) => {
            let folder = folder.join(search_path.subfolder);
            let path = ron_file(&folder, plain);
            if path.exists() {
                return Source::open::<T>(&path).map_err(LookupError::File);
            }
            let hint = if builtin.contains(&plain) {
                format!("; did you mean `{BUILTIN_PREFIX}{plain}`?")
            } else {
                suggestion(plain, &ron_names(&folder))
            };
            Err(LookupError::Name(format!(
                "the {} `{plain}` is missing: there is no {}{hint}",
                T::KIND,
                path.display()
            )))
        }
    }
}

/// The file of a block, as a map in that folder would find it.
pub fn block_source(name: &str, folder: &Path) -> Result<Source, FileError> {
    find::<Block>(name, &BLOCKS, &SearchRoot::Folder(folder.to_owned())).map_err(|error| error.blame_name(name))
}

pub fn prop_source(name: &str, folder: &Path) -> Result<Source, FileError> {
    find::<Prop>(name, &PROPS, &SearchRoot::Folder(folder.to_owned())).map_err(|error| error.blame_name(name))
}

/// A plain name cannot lead out of its folder.
pub fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
}

/// The RON files in a folder, with their names, whatever the case of their ending. An unreadable folder has none.
fn ron_files(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = storage::list(folder).into_iter().map(|(path, _)| path);
    paths.filter(|path| has_ron_ending(path)).filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path)))
}

pub fn has_ron_ending(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
}

/// The sorted names, without `.ron`, of the RON files in a folder.
pub fn ron_names(folder: &Path) -> Vec<String> {
    let names: BTreeSet<_> = ron_files(folder).map(|(name, _)| name).collect();
    names.into_iter().collect()
}

/// The file that one of [`ron_names`] stands for, or else where a new one of that name goes.
pub fn ron_file(folder: &Path, name: &str) -> PathBuf {
    let usual = folder.join(format!("{name}.ron"));
    if storage::exists(&usual) {
        return usual;
    }
    ron_files(folder).find(|(own, _)| own == name).map_or(usual, |(_, path)| path)
}

/// Where to save a map whose path someone has typed. Lists show only `.ron` files, so a new file gets that ending.
pub fn typed_ron_path(text: &str) -> PathBuf {
    let path = typed_path(text);
    if has_ron_ending(&path) || path.exists() { path } else { path.with_added_extension("ron") }
}

/// Each built-in map and block, and with `props` each prop, by its path in a folder of maps.
pub fn builtin_files(props: bool) -> Result<Vec<(PathBuf, Source)>, FileError> {
    let search_paths = [MAPS, BLOCKS].into_iter().chain(props.then_some(PROPS));
    let files = search_paths.flat_map(|SearchPath { subfolder, builtin }| {
        builtin_names(builtin).into_iter().map(move |name| {
            Ok((Path::new(subfolder).join(format!("{name}.ron")), Source::builtin(&format!("{builtin}/{name}.ron"))?))
        })
    });
    files.collect()
}
