//! `play` and `join`.

use std::path::Path;

use witch_client::{Options, Quality};
use witch_net::{
    admission::{Ticket, request_ticket},
    client::Ending,
};
use witch_server::{Config, ServerThread};

use crate::{
    args,
    match_log::MatchLog,
    setup::{map_choice, setup},
};

/// Every game is a network game: this starts the real server on loopback, and joins it.
pub fn play(args: &args::Play, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let setup = setup(&args.game, 0, data_dir)?;
    witch_client::check_display()?;
    let mut log = MatchLog::create(args.game.log.as_deref())?;
    let (rotation, data_dir) = (vec![map_choice(&args.game).to_owned()], data_dir.map(Path::to_owned));
    let config = Config { seed: args.game.seed, rotation, data_dir, ..Config::private(setup) };
    let server = ServerThread::spawn(config, move |finished| log.write(finished.number, finished.game))?;
    let played =
        open(request_ticket(&server.address().to_string(), &args.window.name)?, &args.window, true, args.game.seed);
    server.close()?;
    played
}

pub fn join(args: &args::Join, data_dir: Option<&Path>) -> anyhow::Result<()> {
    open(
        super::remote::caller(&args.server, data_dir)?.join(&args.server.address, &args.window.name)?,
        &args.window,
        false,
        None,
    )
}

fn open(ticket: Ticket, args: &args::Window, start_ready: bool, seed: Option<u64>) -> anyhow::Result<()> {
    let options = Options {
        size: args.size,
        start_ready,
        autopilot: args.autopilot,
        seed,
        log_fps: args.log_fps,
        quality: quality(args.quality),
        photo: None,
    };
    if witch_client::run(ticket, options)? == Ending::ServerClosed {
        tracing::info!("the server has closed");
    }
    Ok(())
}

pub fn quality(flag: args::Quality) -> Option<Quality> {
    match flag {
        args::Quality::Auto => None,
        args::Quality::Low => Some(Quality::Low),
        args::Quality::Medium => Some(Quality::Medium),
        args::Quality::High => Some(Quality::High),
    }
}
