use std::{
    io::{self, BufRead, IsTerminal, Write},
    net::{Ipv6Addr, SocketAddr},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use clap::{CommandFactory, error::ErrorKind};
use signal_hook::consts::{SIGINT, SIGTERM};
use witch_protocol::DEFAULT_PORT;
use witch_replay::ReplayStore;
use witch_server::{Config, ConfigFile, Console, DirectCarrier, DirectConfig, GameServer};

use super::remote::{ADMIN_PASSWORD_VARIABLE, PASSWORD_VARIABLE, password_from};
use crate::{
    args::{self, Game},
    match_log::MatchLog,
    setup::{map_choice, setup},
};

const DEFAULT_REPLAYS: usize = 50;
const MAX_COMMAND_BYTES: u64 = 4096;

pub fn run(args: &args::Server, data_dir: Option<&Path>) -> anyhow::Result<()> {
    if args.print_config {
        return Ok(io::stdout().write_all(ConfigFile::template()?.text().as_bytes())?);
    }
    let file = args.config.as_deref().map(ConfigFile::open).transpose()?.unwrap_or_default();
    let log_path = args.logging.log.clone().or(file.log.clone());
    let should_close = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT] {
        signal_hook::flag::register(signal, should_close.clone())?;
    }
    let (config, direct) = configure(args, file, data_dir)?;
    let server = GameServer::start(config)?;
    let carrier = DirectCarrier::open(server.gateway(), &direct)?;
    // Only now, so that a second server on a busy port does not empty the first one's log.
    let mut log = MatchLog::create(log_path.as_deref())?;
    writeln!(log.other_output(), "{}", carrier.address())?;
    tracing::info!("the certificate's fingerprint is {}", carrier.fingerprint());
    if let Some(address) = carrier.metrics_address() {
        tracing::info!("metrics are at http://{address}/metrics");
    }
    let console = server.console();
    let output = log.other_output();
    std::thread::Builder::new().name("console".into()).spawn(move || read_commands(&console, output))?;
    server.run(|finished| log.write(finished.number, finished.game), || should_close.load(Ordering::Relaxed))?;
    tracing::info!("the server has closed");
    Ok(())
}

/// Flags override the environment, which overrides the file.
fn configure(args: &args::Server, file: ConfigFile, data_dir: Option<&Path>) -> anyhow::Result<(Config, DirectConfig)> {
    let min_humans = args.min_humans.or(file.min_humans).unwrap_or(1);
    let max_players = args.max_players.or(file.max_players);
    if let Some(most) = max_players.filter(|&most| most < min_humans) {
        let conflict = format!("--min-humans {min_humans} can never be reached with --max-players {most}");
        args::Args::command().error(ErrorKind::ArgumentConflict, conflict).exit();
    }
    let game = Game {
        players: args.game.players.or(file.players),
        map: args.game.map.clone().or(file.maps.first().cloned()),
        rules: args.game.rules.clone().or(file.rules),
        ..args.game.clone()
    };
    let usual = Config::public(setup(&game, min_humans, data_dir)?, data_dir);
    let keeps = args.replays.or(file.replays).unwrap_or(DEFAULT_REPLAYS);
    let direct = DirectConfig {
        bind: SocketAddr::new(
            args.bind.or(file.bind).unwrap_or(Ipv6Addr::UNSPECIFIED.into()),
            args.port.or(file.port).unwrap_or(DEFAULT_PORT),
        ),
        state_dir: usual.state_dir.clone(),
        metrics: args.metrics.or(file.metrics),
        lan: !args.no_lan && file.lan.unwrap_or(true),
    };
    let config = Config {
        name: args.name.clone().or(file.name).unwrap_or(usual.name.clone()),

        rotation: if args.game.map.is_some() || file.maps.is_empty() {
            vec![map_choice(&game).to_owned()]
        } else {
            file.maps
        },
        max_players: max_players.unwrap_or(usual.max_players.max(min_humans)),
        skill: game.skill.or(file.skill).unwrap_or_default(),
        min_humans,
        matches: args.matches.or(file.matches),
        seed: game.seed,
        password: password_from(PASSWORD_VARIABLE).or(file.password),
        admin_password: password_from(ADMIN_PASSWORD_VARIABLE).or(file.admin_password),
        replays: usual.state_dir.as_ref().map(|folder| ReplayStore { folder: folder.join("replays"), keeps }),
        ..usual
    };
    Ok((config, direct))
}

/// Runs until standard input closes, which the server outlives.
fn read_commands(console: &Console, mut output: impl Write) {
    loop {
        while is_in_background() {
            std::thread::sleep(Duration::from_secs(1));
        }
        let mut line = Vec::new();
        if !matches!(io::Read::take(io::stdin().lock(), MAX_COMMAND_BYTES).read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        let line = String::from_utf8_lossy(&line);
        if line.trim().is_empty() {
            continue;
        }
        match console.run(&line) {
            Ok(done) => _ = writeln!(output, "{done}"),
            Err(cause) => _ = writeln!(io::stderr(), "error: {cause}"),
        }
    }
}

/// A shell stops a background job that reads its terminal. Only Linux is asked.
fn is_in_background() -> bool {
    let stat = io::stdin()
        .is_terminal()
        .then(|| std::fs::read_to_string("/proc/self/stat").ok())
        .flatten()
        .unwrap_or_default();
    // After the name come the state, parent, process group, session, terminal, and the terminal's foreground group.
    let fields: Vec<&str> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
    matches!(fields[..], [_, _, group, _, _, foreground, ..] if group != foreground && foreground != "-1")
}
