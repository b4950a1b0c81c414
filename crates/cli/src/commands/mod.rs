//! One file for each command.

mod bot;
mod map;
mod remote;
mod server;
mod simulate;
#[cfg(feature = "graphics")]
mod window;

use std::io::{self, Write};

use clap::Parser;
use witch_sim::Rules;

use crate::args::{Args, Command, Play};

pub fn run(args: Args) -> anyhow::Result<()> {
    let data_dir = args.data_dir();
    let data_dir = data_dir.as_deref();
    match args.command.unwrap_or_else(|| Command::Play(Play::parse_from(["play"]))) {
        #[cfg(feature = "graphics")]
        Command::Play(args) => window::play(&args, data_dir),
        #[cfg(feature = "graphics")]
        Command::Join(args) => window::join(&args, data_dir),
        #[cfg(not(feature = "graphics"))]
        Command::Play(_) | Command::Join(_) => Err(no_graphics()),
        Command::Map(command) => map::run(&command, data_dir.map(|folder| folder.join("maps")).as_deref()),
        Command::Server(args) => server::run(&args, data_dir),
        Command::Bot(args) => bot::run(&args, data_dir),
        Command::Status(args) => remote::status(&args, data_dir),
        Command::Admin(args) => remote::admin(&args, data_dir),
        Command::Lan(args) => remote::lan(&args),
        Command::Simulate(args) => simulate::run(&args, data_dir),
        Command::Rules => Ok(io::stdout().write_all(Rules::default_source().text().as_bytes())?),
    }
}

#[cfg(not(feature = "graphics"))]
fn no_graphics() -> anyhow::Error {
    anyhow::anyhow!(
        "this build has no graphics; it runs `server`, `simulate` and the other commands that need no window"
    )
}
