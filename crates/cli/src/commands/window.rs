//! `play` and `join`.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
};

use witch_client::Options;
use witch_net::{admission::request_ticket, client::Ending};
use witch_server::{Config, ServerThread};

use crate::{args, match_log::MatchLog};

/// Every game is a network game: this starts the real server on loopback, and joins it.
pub fn play(args: &args::Play, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let setup = args.game.setup(data_dir)?;
    witch_client::check_display()?;
    let mut log = MatchLog::create(args.game.log.as_deref())?;
    let bind = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
    let config = Config {
        bind,
        max_players: setup.players(),
        setup,
        min_humans: 1,
        matches: None,
        seed: args.game.seed,
        script: None,
    };
    let server = ServerThread::spawn(config, move |finished| log.write(finished.number, finished.game))?;
    let played = open(&server.address().to_string(), &args.window, true, args.game.seed);
    server.close()?;
    played
}

pub fn join(args: &args::Join) -> anyhow::Result<()> {
    open(&args.address, &args.window, false, None)
}

fn open(address: &str, args: &args::Window, start_ready: bool, seed: Option<u64>) -> anyhow::Result<()> {
    let ticket = request_ticket(address, &args.name)?;
    let options = Options { size: args.size, start_ready, autopilot: args.autopilot, seed, log_fps: args.log_fps };
    if witch_client::run(ticket, options)? == Ending::ServerClosed {
        tracing::info!("the server has closed");
    }
    Ok(())
}
