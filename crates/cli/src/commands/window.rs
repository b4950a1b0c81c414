//! `play` and `join`.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
};

use witch_client::{Options, Quality};
use witch_net::{admission::request_ticket, client::Ending};
use witch_server::{Config, ServerThread};

use crate::{args, match_log::MatchLog, setup::setup};

/// Every game is a network game: this starts the real server on loopback, and joins it.
pub fn play(args: &args::Play, maps: Option<&Path>) -> anyhow::Result<()> {
    let setup = setup(&args.game, 0, maps)?;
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
        waive_validity: false,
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
