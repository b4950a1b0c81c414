//! The files that ship inside the binary, by their path in the repository.

use include_dir::{Dir, include_dir};

static ROOTS: [(&str, Dir); 2] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/../../assets")),
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/../../maps")),
];

fn split_root(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (root, rest) = path.split_once('/').unwrap_or((path, ""));
    let (_, dir) = ROOTS.iter().find(|(name, _)| *name == root)?;
    Some((dir, rest))
}

pub(crate) fn bytes(path: &str) -> Option<&'static [u8]> {
    let (root, rest) = split_root(path)?;
    Some(root.get_file(rest)?.contents())
}

/// The sorted names, without `.ron`, of the built-in files in a folder such as `maps/blocks`.
pub fn builtin_names(folder: &str) -> Vec<&'static str> {
    let dir = split_root(folder).and_then(|(root, rest)| if rest.is_empty() { Some(root) } else { root.get_dir(rest) });
    let mut names: Vec<_> = dir
        .into_iter()
        .flat_map(Dir::files)
        .filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".ron"))
        .collect();
    names.sort_unstable();
    names
}
