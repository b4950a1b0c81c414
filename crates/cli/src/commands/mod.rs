//! One file for each command.

mod bot;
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
        Command::Join(args) => window::join(&args),
        #[cfg(not(feature = "graphics"))]
        Command::Play(_) | Command::Join(_) => {
            anyhow::bail!("this build has no graphics; it runs `server`, `simulate`, `bot` and `rules`")
        }
        Command::Server(args) => server::run(&args, data_dir),
        Command::Bot(args) => bot::run(&args),
        Command::Simulate(args) => simulate::run(&args, data_dir),
        Command::Rules => Ok(io::stdout().write_all(Rules::default_source().text().as_bytes())?),
    }
}
