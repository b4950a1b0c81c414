use std::{net::SocketAddr, path::Path};

use clap::{CommandFactory, error::ErrorKind};
use witch_server::{Config, GameServer};

use crate::{args, match_log::MatchLog, setup::setup};

const DEFAULT_MAX_PLAYERS: usize = 15;

pub fn run(args: &args::Server, maps: Option<&Path>) -> anyhow::Result<()> {
    let asked_for = args.min_humans.max(args.game.players.unwrap_or(0));
    if let Some(most) = args.max_players.filter(|&most| most < args.min_humans) {
        let conflict = format!("--min-humans {} can never be reached with --max-players {most}", args.min_humans);
        args::Args::command().error(ErrorKind::ArgumentConflict, conflict).exit();
    }
    let setup = setup(&args.game, args.min_humans.max(args.max_players.unwrap_or(0)), maps)?;
    let spawn_points = setup.map().contents().spawn_points.len();
    let server = GameServer::start(Config {
        bind: SocketAddr::new(args.bind, args.port),
        max_players: args.max_players.unwrap_or(DEFAULT_MAX_PLAYERS.min(spawn_points).max(asked_for)),
        setup,
        min_humans: args.min_humans,
        matches: args.matches,
        seed: args.game.seed,
        script: None,
        waive_validity: false,
    })?;
    // Only now, so that a second server on a busy port does not empty the first one's log.
    let mut log = MatchLog::create(args.game.log.as_deref())?;
    writeln!(log.other_output(), "{}", server.address())?;
    Ok(server.run(|finished| log.write(finished.number, finished.game), || false)?)
}
