//! `map`: the map maker's tools.

mod check;
mod export;
mod output;
#[cfg(feature = "graphics")]
mod photo;

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::ensure;
use witch_files::{printable, to_lines};
use witch_import::{Imported, Size};
use witch_map::{Kind, builtin_maps, load, ron_names};
use witch_server::block_library;
use witch_sim::first_seed;

use crate::args::map::{Command, Conversion, Generate, Import, Unpack};

/// `maps` is the user's folder of maps.
pub fn run(command: &Command, maps: Option<&Path>) -> anyhow::Result<()> {
    match command {
        Command::List => list(),
        Command::Export(args) => export::run(args),
        Command::Check(args) => check::run(args, maps),
        Command::Render(args) => render(args, maps),
        #[cfg(feature = "graphics")]
        Command::Photo(args) => photo::run(args, maps),
        #[cfg(not(feature = "graphics"))]
        Command::Photo(_) => Err(super::no_graphics()),
        Command::Generate(args) => generate(args, maps),
        Command::Pack(args) => pack(args, maps),
        Command::Unpack(args) => unpack(args, maps),
        Command::Import(args) => import(args),
    }
}

fn list() -> anyhow::Result<()> {
    for map in builtin_maps() {
        let (columns, rows) = map.size;
        writeln!(io::stdout(), "{:<10}{columns}x{rows}  for up to {} players", map.name, map.most_players)?;
    }
    Ok(())
}

fn render(args: &Conversion, maps: Option<&Path>) -> anyhow::Result<()> {
    let loaded = load(&args.map, maps)?;
    output::check_picture(&args.output)?;
    let problems: Vec<_> = loaded.findings().iter().filter_map(|finding| finding.problem.at).collect();
    Ok(witch_files::save(&args.output, &witch_plan::draw(&loaded.map, &problems).to_png()?)?)
}

fn pack(args: &Conversion, maps: Option<&Path>) -> anyhow::Result<()> {
    let loaded = load(&args.map, maps)?;
    let path = output::ron_path(&args.output);
    output::check(&path, Kind::Map, &loaded.files)?;
    output::save(&path, &to_lines(loaded.playable()?.pack())?)
}

fn unpack(args: &Unpack, maps: Option<&Path>) -> anyhow::Result<()> {
    let loaded = load(&args.pack, maps)?;
    ensure!(
        loaded.kind == Kind::Map,
        "{}: this is a {}, and not a packed map",
        printable(&args.pack),
        loaded.kind.name()
    );
    let (map, transfer) = witch_draft::unpack(loaded.map.pack(), &args.folder)?;
    for (kind, from, to) in &transfer.renamed {
        tracing::info!("the {} `{}` is now `{to}`", kind.name(), printable(from));
    }
    for path in transfer.written.iter().filter(|&path| *path != map).chain([&map]) {
        writeln!(io::stdout(), "{}", printable(&path.to_string_lossy()))?;
    }
    Ok(())
}

fn import(args: &Import) -> anyhow::Result<()> {
    let path = output::ron_path(&args.output);
    output::check(&path, Kind::Prop, &[args.model.to_string_lossy().into_owned()])?;
    let Imported { prop, notes } =
        witch_import::import(&args.model, args.height.map_or(Size::Scale(args.scale), Size::HeightM))?;
    output::save(&path, &to_lines(&prop)?)?;
    for note in notes {
        tracing::warn!("{note}");
    }
    let file = printable(&path.to_string_lossy());
    tracing::info!(
        "{file}: {} triangles in {} parts, {:.2} m tall",
        prop.triangle_count(),
        prop.parts.len(),
        prop.height()
    );
    Ok(())
}

fn generate(args: &Generate, maps: Option<&Path>) -> anyhow::Result<()> {
    let path = output::ron_path(&args.output);
    output::check(&path, Kind::Map, &[])?;
    let beside = path.parent().filter(|folder| !ron_names(&folder.join("blocks")).is_empty());
    let seed = first_seed(args.seed);
    let (columns, rows) = args.size;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let map = block_library(beside.or(maps))?.generate(&name, seed, args.size)?;
    let pack = map.pack();
    let own = pack.blocks.keys().filter(|name| witch_map::is_own(name)).count();
    // A map finds blocks only beside itself, so it has to carry those from anywhere else.
    let text = if own > 0 && beside.is_none() { to_lines(pack)? } else { to_lines(&pack.map)? };
    let text = format!("// From `witch-one map generate --seed {seed} --size {columns}x{rows}`.\n{text}");
    output::save(&path, &text)?;
    let file = printable(&path.to_string_lossy());
    tracing::info!(
        "{file}: {columns}x{rows}, seed {seed}, {} different blocks, {own} of them your own",
        pack.blocks.len()
    );
    Ok(())
}
