//! Runs the command that was asked for.

mod balance;
mod bot;
mod hub;
mod invite;
mod map;
mod remote;
mod replay;
mod server;
mod simulate;
#[cfg(feature = "graphics")]
mod tour;
#[cfg(feature = "graphics")]
mod window;

use std::io::{self, Write};

use clap::{CommandFactory, error::ErrorKind};
use witch_sim::Rules;

use crate::args::{Args, Command, Window};

pub fn run(args: Args) -> anyhow::Result<()> {
    let data_dir = args.data_dir();
    let data_dir = data_dir.as_deref();
    let Some(command) = args.command else {
        #[cfg(feature = "graphics")]
        return window::title(&args.window, data_dir);
        #[cfg(not(feature = "graphics"))]
        return Err(no_graphics());
    };
    if args.window != Window::default() {
        let misplaced = "--size, --quality and --log-fps go after the command that opens the window";
        Args::command().error(ErrorKind::ArgumentConflict, misplaced).exit();
    }
    match command {
        Command::Replay(args) if args.json => replay::print_log(&args),
        #[cfg(feature = "graphics")]
        Command::Replay(args) => window::replay(&args, data_dir),
        #[cfg(feature = "graphics")]
        Command::Edit(args) => window::edit(&args, data_dir),
        #[cfg(feature = "graphics")]
        Command::Play(args) => window::play(&args, data_dir),
        #[cfg(feature = "graphics")]
        Command::Join(args) => window::join(&args, data_dir),
        #[cfg(not(feature = "graphics"))]
        Command::Play(_) | Command::Join(_) | Command::Edit(_) | Command::Replay(_) => Err(no_graphics()),
        #[cfg(feature = "graphics")]
        Command::Tour { folder, language, window } => tour::run(&folder, language, &window, data_dir),
        Command::Map(command) => map::run(&command, data_dir.map(|folder| folder.join("maps")).as_deref()),
        Command::Server(args) => server::run(&args, data_dir),
        Command::Bot(args) => bot::run(&args, data_dir),
        Command::Status(args) => remote::status(&args, data_dir),
        Command::Admin(args) => remote::admin(&args, data_dir),
        Command::Lan(args) => remote::lan(&args),
        Command::Hub(args) => hub::run(&args),
        Command::Rooms(args) => hub::rooms(&args),
        Command::Simulate(args) => simulate::run(&args, data_dir),
        Command::Balance(command) => balance::run(&command, data_dir),
        Command::Rules => Ok(io::stdout().write_all(Rules::default_source().text().as_bytes())?),
    }
}

#[cfg(not(feature = "graphics"))]
fn no_graphics() -> anyhow::Error {
    anyhow::anyhow!(
        "this build has no graphics; it runs `server`, `simulate` and the other commands that need no window"
    )
}
