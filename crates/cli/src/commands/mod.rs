//! One file for each command.

mod bot;
mod map;
mod server;
mod simulate;
#[cfg(feature = "graphics")]
mod window;

use std::io::{self, Write};

use clap::Parser;
use witch_sim::Rules;

use crate::args::{Args, Command, Play};

pub fn run(args: Args) -> anyhow::Result<()> {
    let maps = args.data_dir().map(|folder| folder.join("maps"));
    let maps = maps.as_deref();
    match args.command.unwrap_or_else(|| Command::Play(Play::parse_from(["play"]))) {
        #[cfg(feature = "graphics")]
        Command::Play(args) => window::play(&args, maps),
        #[cfg(feature = "graphics")]
        Command::Join(args) => window::join(&args),
        #[cfg(not(feature = "graphics"))]
        Command::Play(_) | Command::Join(_) => Err(no_graphics()),
        Command::Map(command) => map::run(&command, maps),
        Command::Server(args) => server::run(&args, maps),
        Command::Bot(args) => bot::run(&args),
        Command::Simulate(args) => simulate::run(&args, maps),
        Command::Rules => Ok(io::stdout().write_all(Rules::default_source().text().as_bytes())?),
    }
}

#[cfg(not(feature = "graphics"))]
fn no_graphics() -> anyhow::Error {
    anyhow::anyhow!(
        "this build has no graphics; it runs `server`, `simulate` and the other commands that need no window"
    )
}
