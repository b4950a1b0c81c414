//! Saves what came from someone else, beside the user's own work and never over it.

use std::path::{Path, PathBuf};

use witch_files::{FileError, Source, builtin_names, save, to_lines};

use super::{BUILTIN_PREFIX, Kind, ron_file, ron_names};
use crate::Pack;

/// Short enough for any file system, at four bytes a letter.
const MAX_NAME_CHARACTERS: usize = 56;
/// A map of one of these names would be taken for the choice of that name.
const MAP_CHOICES: [&str; 2] = ["auto", "random"];

/// Windows takes a file of such a name for a device, whatever its ending.
fn is_device(name: &str) -> bool {
    let is_numbered = |start| name.strip_prefix(start).is_some_and(|number| number.chars().count() == 1);
    ["con", "prn", "aux", "nul"].contains(&name) || is_numbered("com") || is_numbered("lpt")
}

/// A plain name like `wanted`, for a file in a folder of maps. No file there has it, in any case, unless `holds_it` says
/// that the file holds what is to be saved. `is_taken` rules out more names.
pub fn free_name(
    wanted: &str,
    kind: Kind,
    home: &Path,
    is_taken: impl Fn(&str) -> bool,
    holds_it: impl Fn(&Path) -> bool,
) -> String {
    let letters = wanted.trim_start_matches(BUILTIN_PREFIX).chars().take(MAX_NAME_CHARACTERS);
    let plain: String =
        letters.map(|letter| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' }).collect();
    let plain = if plain.is_empty() { kind.name().to_owned() } else { plain };
    let folder = home.join(kind.subfolder());
    let present = ron_names(&folder);
    let is_free = |name: &String| {
        let lower = name.to_lowercase();
        let hides_a_choice = kind == Kind::Map
            && (MAP_CHOICES.contains(&&*lower) || builtin_names(kind.builtin_folder()).contains(&&*lower));
        let is_new = present.iter().all(|other| other.to_lowercase() != lower);
        !(is_device(&lower) || hides_a_choice || is_taken(name))
            && (is_new || present.contains(name) && holds_it(&ron_file(&folder, name)))
    };
    let mut names = [plain.clone()].into_iter().chain((2_u64..).map(|number| format!("{plain}_{number}")));
    names.find(is_free).unwrap_or_default()
}

/// Saves a pack in a folder of maps, unless it is there already, and returns its file.
pub fn keep_map(pack: &Pack, home: &Path) -> Result<PathBuf, FileError> {
    let text = to_lines(pack)?;
    let holds_it = |path: &Path| Source::open::<Pack>(path).is_ok_and(|old| old.text() == text);
    let path = ron_file(home, &free_name(&pack.name, Kind::Map, home, |_| false, holds_it));
    save(&path, text.as_bytes()).map(|()| path)
}
