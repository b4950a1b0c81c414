//! From a name or a path to an assembled map, whatever kind of file that is.

mod defaults;
mod gather;
mod keep;
mod origin;
mod search_path;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use witch_files::{FileError, Source, builtin_names, suggestion, typed_path};

pub(crate) use self::{
    defaults::Defaults,
    gather::Gatherer,
    search_path::{BLOCKS, SearchRoot, find},
};
pub use self::{
    defaults::{Listing, builtin_maps, default_map},
    keep::{free_name, keep_map},
    origin::Finding,
    search_path::{
        BUILTIN_PREFIX, block_source, builtin_files, has_ron_ending, is_plain_name, prop_source, ron_file, ron_names,
        typed_ron_path,
    },
};
use self::{
    origin::Origin,
    search_path::{MAPS, PROPS, SearchPath},
};
use crate::{
    Map,
    format::{AreaEntry, MapFile, Pack},
    validate,
};

/// What was loaded. A block comes as a map of one area, and a prop stands in the middle of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Map,
    Block,
    Prop,
}

impl Kind {
    /// Tells a file's kind by the first field that only one kind has.
    pub fn of(source: &Source) -> Option<Self> {
        let kind = |field| match field {
            "rows" | "map" | "blocks" => Some(Self::Map),
            "biome" | "objects" | "gates" | "terrain" | "ground" => Some(Self::Block),
            "parts" | "footprint" | "blocks_sight" | "hides" | "light" => Some(Self::Prop),
            _ => None,
        };
        source.fields().find_map(kind)
    }

    pub fn name(self) -> &'static str {
        ["map", "block", "prop"][self as usize]
    }

    /// Where in a folder of maps this kind is kept.
    pub fn subfolder(self) -> &'static str {
        self.search_path().subfolder
    }

    /// The folder of the built-in ones, by its path in the repository.
    pub fn builtin_folder(self) -> &'static str {
        self.search_path().builtin
    }

    fn search_path(self) -> &'static SearchPath {
        [&MAPS, &BLOCKS, &PROPS][self as usize]
    }
}

/// What is wrong with a map's files: at least one thing. It prints the first.
#[derive(Debug, Clone, thiserror::Error)]
pub struct LoadErrors(pub Vec<FileError>);

impl From<FileError> for LoadErrors {
    fn from(fault: FileError) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for LoadErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0[..] {
            [] => Ok(()),
            [only] => only.fmt(f),
            [first, rest @ ..] => {
                let cause = format!("{} (`map check` lists {} more)", first.cause, rest.len());
                FileError { cause, ..first.clone() }.fmt(f)
            }
        }
    }
}

pub struct Loaded {
    pub map: Map,
    pub kind: Kind,
    /// Every file that was read.
    pub files: Vec<String>,
    origin: Origin,
}

impl Loaded {
    /// Every problem that the validators find in this kind of thing.
    pub fn findings(&self) -> Vec<Finding> {
        self.origin.trace(match self.kind {
            Kind::Map => validate::map(&self.map),
            Kind::Block => validate::block(&self.map),
            Kind::Prop => Vec::new(),
        })
    }

    /// What is likely a slip, and leaves the map or block valid.
    pub fn warnings(&self) -> Vec<Finding> {
        self.origin.trace(validate::warnings(&self.map))
    }

    /// The map, if it is one that matches may be played on.
    pub fn playable(self) -> Result<Map, LoadErrors> {
        if self.kind != Kind::Map {
            let cause = format!("this is a {}, and a match needs a map; `map generate` makes one", self.kind.name());
            return Err(FileError::whole(self.origin.main.name(), cause).into());
        }
        self.check().map(|()| self.map)
    }

    /// Fails if there are any findings.
    pub fn check(&self) -> Result<(), LoadErrors> {
        let faults: Vec<_> = self.findings().into_iter().map(FileError::from).collect();
        if faults.is_empty() { Ok(()) } else { Err(LoadErrors(faults)) }
    }
}

/// Loads a map, a packed map, a block or a prop, by path or by name. A name is that of a map or a block in
/// `user_maps` if there is one, and otherwise of something built in.
pub fn load(name_or_path: &str, user_maps: Option<&Path>) -> Result<Loaded, LoadErrors> {
    let (source, path) = open(name_or_path, user_maps)?;
    load_source(name_or_path, source, path)
}

/// Like [`load`], for a built-in file that is on no search path, by its path in the repository.
pub fn load_embedded(path: &str) -> Result<Loaded, LoadErrors> {
    load_source(path, Source::builtin(path)?, None)
}

fn load_source(name_or_path: &str, source: Source, path: Option<PathBuf>) -> Result<Loaded, LoadErrors> {
    let named = path.as_deref().unwrap_or(Path::new(name_or_path.trim_start_matches(BUILTIN_PREFIX)));
    let name = named.file_stem().unwrap_or_default().to_string_lossy();
    let kind = Kind::of(&source).unwrap_or(Kind::Map);
    let root =
        |subfolder| path.as_deref().map_or(SearchRoot::Builtin, |path| SearchRoot::Folder(map_folder(path, subfolder)));
    let alone =
        || Pack::new(&*name, MapFile::of_rows(vec![vec![AreaEntry { block: name.to_string(), quarter_turns: 0 }]]));
    let is_packed = is_packed(&source);
    let gatherer = match kind {
        Kind::Map if is_packed => Gatherer::new(source.parse()?, SearchRoot::Builtin),
        Kind::Map => {
            let mut gatherer = Gatherer::new(Pack::new(&*name, source.parse()?), root(MAPS.subfolder));
            gatherer.follow_map(&source);
            gatherer
        }
        Kind::Block => {
            let mut gatherer = Gatherer::new(alone(), root(BLOCKS.subfolder));
            gatherer.add_block(&name, source.clone());
            gatherer
        }
        Kind::Prop => Gatherer::new(Pack::of_prop(&name, source.parse()?), SearchRoot::Builtin),
    };
    let Gatherer { pack, block_sources, mut files, .. } = gatherer.finish()?;
    files.push(source.name().to_owned());
    Ok(Loaded {
        map: Map::assemble(pack)?,
        kind,
        files,
        origin: Origin { main: source, blocks: block_sources, is_packed },
    })
}

/// Whether a file is a map that holds its blocks and props.
pub fn is_packed(source: &Source) -> bool {
    Kind::of(source) == Some(Kind::Map)
        && source.fields().any(|field| field == "map")
        && !source.fields().any(|field| field == "rows")
}

/// The file that a name or a path stands for, and its path on disk. A built-in file has none.
fn open(name_or_path: &str, user_maps: Option<&Path>) -> Result<(Source, Option<PathBuf>), FileError> {
    let path = typed_path(name_or_path);
    let with_ending = path.with_added_extension("ron");
    let plain = name_or_path.trim_start_matches(BUILTIN_PREFIX);
    let path = match user_maps.and_then(|folder| saved_file(name_or_path, folder)) {
        _ if path.is_file() => path,
        Some(saved) => saved,
        // `map pack -o isle` writes `isle.ron`, which the same word then opens.
        _ if with_ending.is_file() && !path.exists() && builtin_search_path(plain).is_none() => with_ending,
        _ if !is_plain_name(plain) => path,
        _ => {
            let Some(search_path) = builtin_search_path(plain) else {
                let mut known = user_maps.map(ron_names).unwrap_or_default();
                known.extend(builtin_names(MAPS.builtin).into_iter().map(str::to_owned));
                return Err(FileError::whole(
                    name_or_path,
                    format!("there is no map `{plain}`{}", suggestion(plain, &known)),
                ));
            };
            return Ok((
                find::<MapFile>(plain, search_path, &SearchRoot::Builtin)
                    .map_err(|error| error.blame_name(name_or_path))?,
                None,
            ));
        }
    };
    Ok((Source::open_as::<Pack>(&path, "map")?, Some(path)))
}

fn builtin_search_path(name: &str) -> Option<&'static SearchPath> {
    [&MAPS, &BLOCKS, &PROPS].into_iter().find(|search_path| builtin_names(search_path.builtin).contains(&name))
}

/// The map of that name in `folder`, or else its block. A block never stands in for a built-in map.
pub fn saved_file(name: &str, folder: &Path) -> Option<PathBuf> {
    let block = Some(folder.join(BLOCKS.subfolder)).filter(|_| !builtin_names(MAPS.builtin).contains(&name));
    // Only a name that the folder lists, which cannot lead out of it, or one that the file system takes for it.
    let is_listed = |folder: &PathBuf| is_plain_name(name) || ron_names(folder).iter().any(|own| own == name);
    let folders = [folder.to_owned()].into_iter().chain(block).filter(is_listed);
    folders.map(|folder| ron_file(&folder, name)).find(|file| file.is_file())
}

/// The folder that holds `blocks/` and `props/`, for a file that belongs in its `subfolder`.
pub fn map_folder(path: &Path, subfolder: &str) -> PathBuf {
    let folder = path.parent().unwrap_or(Path::new(""));
    let is_in_subfolder = std::path::absolute(path)
        .is_ok_and(|whole| whole.parent().and_then(Path::file_name) == Some(subfolder.as_ref()));
    match folder.parent() {
        _ if !is_in_subfolder => folder.to_owned(),
        Some(above) if folder.ends_with(subfolder) => above.to_owned(),
        _ => folder.join(".."),
    }
}
