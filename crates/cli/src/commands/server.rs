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

use witch_http::{CertificateFiles, Page};
use witch_net::carrier::direct::lan;
use witch_protocol::DEFAULT_PORT;
use witch_replay::ReplayStore;
use witch_server::{
    Config, ConfigFile, Console, DirectCarrier, DirectConfig, GameServer, InviteCarrier, Reload, WebConfig,
};

use super::{
    invite,
    remote::{ADMIN_PASSWORD_VARIABLE, PASSWORD_VARIABLE, password_from},
};
use crate::{
    args::{self, Game, Logging},
    match_log::{BackgroundLog, MatchLog},
    setup::{map_choice, setup},
    signals,
};

const DEFAULT_REPLAYS: usize = 50;
const MAX_COMMAND_BYTES: u64 = 4096;

pub fn run(args: &args::Server, data_dir: Option<&Path>) -> anyhow::Result<()> {
    if args.print_config {
        return Ok(io::stdout().write_all(ConfigFile::template()?.text().as_bytes())?);
    }
    let file = open_config(args)?;
    let logging = Logging {
        log: args.logging.log.clone().or(file.log.clone()),
        append_log: args.logging.append_log || file.append_log == Some(true),
    };
    let should_close = signals::close_flag()?;
    let should_drain = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGUSR1, should_drain.clone())?;
    let choices = counts(args, &file).and_then(|_| invite::Choices::new(&args.invite, &file));
    let choices =
        choices.unwrap_or_else(|conflict| args::Args::command().error(ErrorKind::ArgumentConflict, conflict).exit());
    let web = web_config(args, &file)?;
    let (config, direct) = configure(args, file, data_dir)?;
    let direct = DirectConfig { web, ..direct };
    let server = GameServer::start(Config { reload: reloader(args, data_dir), ..config })?;
    let carrier = DirectCarrier::open(server.gateway(), &direct)?;
    let invite = choices
        .map(|choices| InviteCarrier::open(server.gateway(), carrier.certificate(), &choices.config(&direct)))
        .transpose()?;
    // Only now, so that a second server on a busy port does not empty the first one's log.
    let log = MatchLog::open(&logging)?;
    writeln!(log.other_output(), "{}", carrier.address())?;
    if direct.web.page.is_some() {
        let address = lan::address_to_share(carrier.address());
        match direct.web.certificate {
            Some(_) => {
                tracing::info!("browsers can play at https://NAME:{}/, by the name in the certificate", address.port())
            }
            None => tracing::info!("browsers can play at http://{address}/"),
        }
    }
    tracing::info!("the certificate's fingerprint is {}", carrier.certificate().fingerprint);
    if let Some(invite) = &invite {
        invite::announce(invite, log.other_output())?;
    }
    if let Some(address) = carrier.metrics_address() {
        tracing::info!("metrics are at http://{address}/metrics");
    }
    let console = server.console();
    let output = log.other_output();
    std::thread::Builder::new().name("console".into()).spawn(move || read_commands(&console, output))?;
    let log = BackgroundLog::new(log)?;
    let console = server.console();
    let check_signals = || {
        if should_drain.swap(false, Ordering::Relaxed) {
            _ = console.submit("drain");
        }
        should_close.load(Ordering::Relaxed) || log.has_failed()
    };
    server.run(|finished| log.write(finished), check_signals)?;
    log.finish()?;
    tracing::info!("the server has closed");
    Ok(())
}

fn open_config(args: &args::Server) -> anyhow::Result<ConfigFile> {
    Ok(args.config.as_deref().map(ConfigFile::open).transpose()?.unwrap_or_default())
}

fn web_config(args: &args::Server, file: &ConfigFile) -> anyhow::Result<WebConfig> {
    let from_file = file.cert.clone().zip(file.key.clone()).map(|(chain, key)| CertificateFiles { chain, key });
    let proxies = if args.web.trusted_proxy.is_empty() { &file.trusted_proxies } else { &args.web.trusted_proxy };
    Ok(WebConfig {
        page: Page::find(args.web.web.as_deref().or(file.web.as_deref()))?,
        certificate: args.web.certificate().or(from_file),
        trusted_proxies: proxies.clone(),
        plain_http: args.plain_http || file.plain_http == Some(true),
    })
}

fn reloader(args: &args::Server, data_dir: Option<&Path>) -> Option<Reload> {
    args.config.as_ref()?;
    let args = args.clone();
    let data_dir = data_dir.map(Path::to_owned);
    Some(Arc::new(move || {
        let configured = open_config(&args).and_then(|file| configure(&args, file, data_dir.as_deref()));
        configured.map(|(config, _)| config).map_err(|error| error.to_string())
    }))
}

/// The least people that a match waits for, and the most that are admitted.
fn counts(args: &args::Server, file: &ConfigFile) -> anyhow::Result<(usize, Option<usize>)> {
    let min_humans = args.min_humans.or(file.min_humans).unwrap_or(1);
    let max_players = args.max_players.or(file.max_players);
    if let Some(most) = max_players.filter(|&most| most < min_humans) {
        anyhow::bail!("--min-humans {min_humans} can never be reached with --max-players {most}");
    }
    Ok((min_humans, max_players))
}

/// Flags override the environment, which overrides the file.
fn configure(args: &args::Server, file: ConfigFile, data_dir: Option<&Path>) -> anyhow::Result<(Config, DirectConfig)> {
    let (min_humans, max_players) = counts(args, &file)?;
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
            args.bind.or(file.bind).map_or(Ipv6Addr::UNSPECIFIED.into(), |bind| bind.0),
            args.port.or(file.port).unwrap_or(DEFAULT_PORT),
        ),
        state_dir: usual.state_dir.clone(),
        metrics: args.metrics.or(file.metrics).map(|bind| bind.0),
        lan: !args.no_lan && file.lan.unwrap_or(true),
        web: WebConfig::default(),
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
        voice: args.voice.or(file.voice).unwrap_or_default(),
        min_humans,
        matches: args.matches.or(file.matches),
        seed: game.seed,
        motd: args.motd.clone().or(file.motd),
        leader_may: file.leader_may.unwrap_or(usual.leader_may.clone()),
        vote_kick: file.vote_kick.unwrap_or(usual.vote_kick),
        allow_list: args.allow_list || file.allow_list == Some(true),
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
