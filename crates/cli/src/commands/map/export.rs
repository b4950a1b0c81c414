use std::{
    fs,
    io::{self, Write},
};

use anyhow::ensure;
use witch_files::printable;

use crate::args::map::Export;

/// Writes nothing unless it can write everything without loss.
pub fn run(args: &Export) -> anyhow::Result<()> {
    let files: Vec<_> = witch_map::builtin_files(args.props)?
        .into_iter()
        .map(|(path, source)| (args.folder.join(path), source))
        .collect();
    for (path, source) in &files {
        let is_changed = path.exists() && fs::read(path).ok().as_deref() != Some(source.text().as_bytes());
        ensure!(
            args.force || !is_changed,
            "{}: this differs from the built-in file; move it, or pass --force to replace it",
            path.display()
        );
    }
    for (path, source) in &files {
        witch_files::save(path, source.text().as_bytes())?;
    }
    for (path, _) in &files {
        writeln!(io::stdout(), "{}", printable(&path.to_string_lossy()))?;
    }
    Ok(())
}
