//! Gathers a map's files into a [`Pack`].

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use witch_files::{FileError, Flaw, Format, Source, Version, builtin_names, suggestion};

use crate::format::{Block, MapFile, Pack, Prop};

/// The map that is played when none is named.
pub const DEFAULT_MAP: &str = "small";
const BUILTIN_PREFIX: &str = "builtin:";

/// Where one kind of file is kept: beside a map, and among the built-in files.
struct Shelf {
    beside: &'static str,
    builtin: &'static str,
}

const MAPS: Shelf = Shelf { beside: "", builtin: "maps" };
const BLOCKS: Shelf = Shelf { beside: "blocks", builtin: "maps/blocks" };
const PROPS: Shelf = Shelf { beside: "props", builtin: "assets/props" };

/// What the plain names in a file refer to.
#[derive(Clone)]
enum Home {
    Builtin,
    Folder(PathBuf),
}

/// Why a name led to no file.
enum Miss {
    /// The name is at fault, so the file that used it is blamed.
    Name(String),
    File(FileError),
}

impl Miss {
    fn blame(self, user: &Source, field: &'static str, items: &[usize]) -> FileError {
        match self {
            Self::Name(cause) => user.blame(Flaw::in_item(field, items, cause)),
            Self::File(error) => error,
        }
    }
}

/// Loads a map by path, or by name: one in `user_maps` if it is there, or else a built-in one.
pub fn load(name_or_path: &str, user_maps: Option<&Path>) -> Result<Pack, FileError> {
    let (source, home) = find_map(name_or_path, user_maps)?;
    let stem = Path::new(name_or_path.trim_start_matches(BUILTIN_PREFIX)).file_stem().unwrap_or_default();
    let map: MapFile = source.parse()?;
    let mut pack = Pack {
        version: Version::default(),
        name: stem.to_string_lossy().into_owned(),
        map: map.clone(),
        blocks: BTreeMap::new(),
        props: BTreeMap::new(),
    };
    if let Some(border) = &map.border {
        add_prop(&mut pack, border, &home).map_err(|miss| miss.blame(&source, "border", &[]))?;
    }
    for (place, area) in map.areas() {
        if !pack.blocks.contains_key(&area.block) {
            let file =
                find::<Block>(&area.block, &BLOCKS, &home).map_err(|miss| miss.blame(&source, "rows", &place))?;
            add_block(&mut pack, &area.block, &file, &home)?;
        }
    }
    pack.check_map().map_err(|flaw| source.blame(flaw))?;
    Ok(pack)
}

fn find_map(name_or_path: &str, user_maps: Option<&Path>) -> Result<(Source, Home), FileError> {
    let path = Path::new(name_or_path);
    let is_name = is_plain_name(name_or_path.trim_start_matches(BUILTIN_PREFIX)) && !path.is_file();
    let path = match user_maps.map(|folder| folder.join(format!("{name_or_path}.ron"))) {
        _ if !is_name => path.to_owned(),
        Some(saved) if saved.is_file() => saved,
        _ => {
            return match find::<MapFile>(name_or_path, &MAPS, &Home::Builtin) {
                Ok(source) => Ok((source, Home::Builtin)),
                Err(Miss::Name(cause)) => Err(FileError::whole(name_or_path, cause)),
                Err(Miss::File(error)) => Err(error),
            };
        }
    };
    let folder = path.parent().unwrap_or(Path::new("")).to_owned();
    Ok((Source::open::<MapFile>(&path)?, Home::Folder(folder)))
}

fn add_block(pack: &mut Pack, name: &str, source: &Source, home: &Home) -> Result<(), FileError> {
    let block: Block = source.parse()?;
    for (index, object) in block.objects.iter().enumerate() {
        if let Some(prop) = object.prop() {
            add_prop(pack, prop, home).map_err(|miss| miss.blame(source, "objects", &[index]))?;
        }
    }
    pack.check_block(&block).map_err(|flaw| source.blame(flaw))?;
    pack.blocks.insert(name.to_owned(), block);
    Ok(())
}

fn add_prop(pack: &mut Pack, name: &str, home: &Home) -> Result<(), Miss> {
    if !pack.props.contains_key(name) {
        let prop = find::<Prop>(name, &PROPS, home)?.parse().map_err(Miss::File)?;
        pack.props.insert(name.to_owned(), prop);
    }
    Ok(())
}

fn find<T: Format>(name: &str, shelf: &Shelf, home: &Home) -> Result<Source, Miss> {
    let (plain, home) = name.strip_prefix(BUILTIN_PREFIX).map_or((name, home), |plain| (plain, &Home::Builtin));
    if !is_plain_name(plain) {
        return Err(Miss::Name(format!("`{name}` is not a {} name: use letters, digits, `_` and `-`", T::KIND)));
    }
    let builtin = builtin_names(shelf.builtin);
    match home {
        Home::Builtin if builtin.contains(&plain) => {
            Source::builtin(&format!("{}/{plain}.ron", shelf.builtin)).map_err(Miss::File)
        }
        Home::Builtin => {
            Err(Miss::Name(format!("there is no built-in {} `{plain}`{}", T::KIND, suggestion(plain, &builtin))))
        }
        Home::Folder(folder) => {
            let folder = folder.join(shelf.beside);
            let path = folder.join(format!("{plain}.ron"));
            if path.exists() {
                return Source::open::<T>(&path).map_err(Miss::File);
            }
            let hint = if builtin.contains(&plain) {
                format!("; did you mean `{BUILTIN_PREFIX}{plain}`?")
            } else {
                suggestion(plain, &names_in(&folder))
            };
            Err(Miss::Name(format!("the {} `{plain}` is missing: there is no {}{hint}", T::KIND, path.display())))
        }
    }
}

/// A plain name cannot lead out of its folder.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".ron")?.to_owned())).collect();
    names.sort();
    names
}
