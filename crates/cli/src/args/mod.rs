//! The command line. People script against these names: add to them, and change none.

pub mod balance;
pub mod hub;
pub mod map;

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, builder::RangedU64ValueParser};
use witch_net::carrier::{direct::BindAddress, invite::HubUrl};
use witch_protocol::{PlayerName, lobby::Skill, voice::VoiceRule};
use witch_sim::{ChatLine, MAX_PLAYERS, MIN_PLAYERS};

#[derive(Parser)]
#[command(name = "witch-one", version, about)]
pub struct Args {
    /// Without one, opens the title screen
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: Window,
    /// Use this folder and not the platform's. `--map NAME` looks in its `maps` first [env: WITCH_ONE_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Args {
    /// Exits on a usage error, and after `--help` or `--version`.
    pub fn from_command_line() -> Self {
        let mut command = with_lone_print_flags(Self::command());
        Self::from_arg_matches(&command.get_matches_mut()).unwrap_or_else(|error| error.format(&mut command).exit())
    }

    pub fn data_dir(&self) -> Option<PathBuf> {
        let platform = || Some(directories::ProjectDirs::from("", "", "witch-one")?.data_dir().to_owned());
        let variable = std::env::var_os("WITCH_ONE_DATA_DIR").filter(|value| !value.is_empty());
        self.data_dir.clone().or(variable.map(PathBuf::from)).or_else(platform)
    }
}

/// A `--print-*` flag prints the defaults, so it refuses the flags that would seem to change them.
/// Clap's `exclusive` would refuse `--data-dir` too.
fn with_lone_print_flags(command: clap::Command) -> clap::Command {
    let prints = |id: &clap::Id| id.as_str().starts_with("print_");
    let others: Vec<_> = command.get_arguments().map(|flag| flag.get_id().clone()).filter(|id| !prints(id)).collect();
    command
        .mut_args(|flag| if prints(flag.get_id()) { flag.conflicts_with_all(&others) } else { flag })
        .mut_subcommands(with_lone_print_flags)
}

#[derive(Subcommand)]
pub enum Command {
    /// Play against bots
    Play(Play),
    /// Join a server
    Join(Join),
    /// Open the editor, on a map, a block, a prop, a pack or a model
    Edit(Edit),
    /// Watch a replay, or print its match log
    Replay(Replay),
    /// Run a dedicated server
    Server(Box<Server>),
    /// Show a server's name, map and players, and whether it can be joined
    Status(Status),
    /// Run a console command on a server, with WITCH_ONE_ADMIN_PASSWORD
    Admin(Admin),
    /// List the servers on the local network
    Lan(Lan),
    /// Run a hub, which relays for invites, gives rooms their codes and lists them
    Hub(hub::Hub),
    /// List the rooms at a hub
    Rooms(hub::Rooms),
    /// Join a server with windowless clients, which play until it closes
    Bot(Bot),
    /// Play matches of bots at full speed
    Simulate(Simulate),
    /// Measure the game's balance
    #[command(subcommand)]
    Balance(balance::Command),
    /// Print the default rules, as a file to start from
    Rules,
    /// List, check, draw, generate and pack maps
    #[command(subcommand)]
    Map(map::Command),
    /// Take a picture of every screen, for scripts/screenshots
    #[cfg(feature = "graphics")]
    #[command(hide = true)]
    Tour {
        /// Where the pictures go
        folder: PathBuf,
        /// A code such as de
        #[arg(long, default_value = "en")]
        language: String,
        #[command(flatten)]
        window: Window,
    },
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub logging: Logging,
    #[command(flatten)]
    pub player: Player,
    #[command(flatten)]
    pub window: Window,
}

#[derive(clap::Args)]
pub struct Join {
    #[command(flatten)]
    pub server: Remote,
    #[command(flatten)]
    pub player: Player,
    #[command(flatten)]
    pub window: Window,
}

#[derive(clap::Args)]
pub struct Edit {
    /// A block's or a map's file, or the name of a built-in one to start from a copy of
    pub file: Option<String>,
    #[command(flatten)]
    pub window: Window,
}

#[derive(clap::Args)]
pub struct Replay {
    pub file: PathBuf,
    /// Print its match log and open no window
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub window: Window,
}

/// What every command that calls a server takes.
#[derive(clap::Args)]
pub struct Remote {
    /// An invite, a link, a room's code, a ws:// or wss:// URL, or a host name or IP address with or without a port
    #[arg(value_name = "ADDR")]
    pub address: String,
    /// Accept the server's certificate though it has changed, and remember the new one
    #[arg(long)]
    pub trust: bool,
    /// The hub that gave the code
    #[arg(long, value_name = "URL")]
    pub hub: Option<HubUrl>,
    /// With an invite or a code, never connect directly, so that the host does not learn your address
    #[arg(long)]
    pub relay_only: bool,
}

#[derive(clap::Args)]
pub struct Status {
    #[command(flatten)]
    pub server: Remote,
    /// Print one JSON object and not text
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Admin {
    #[command(flatten)]
    pub server: Remote,
    /// Such as `kick Ada`; `help` lists them
    #[arg(value_name = "COMMAND", required = true)]
    pub command: Vec<String>,
}

#[derive(clap::Args)]
pub struct Lan {
    /// Print a JSON list and not text
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, clap::Args)]
pub struct Server {
    /// A config file. Flags override it
    #[arg(long, value_name = "F")]
    pub config: Option<PathBuf>,
    /// Print a commented config file to start from, and exit
    #[arg(long)]
    pub print_config: bool,
    /// What guests see it called [default: Witch One]
    #[arg(long, value_name = "N", value_parser = witch_server::check_server_name)]
    pub name: Option<String>,
    /// The address to listen on [default: every one, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub bind: Option<BindAddress<IpAddr>>,
    /// The port, for TCP and UDP; 0 takes any free one [default: 7913]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Serve /metrics, /health and /ready on this address, such as 127.0.0.1:9913
    #[arg(long, value_name = "IP:PORT")]
    pub metrics: Option<BindAddress<SocketAddr>>,
    /// What each guest is told on joining
    #[arg(long, value_name = "TEXT")]
    pub motd: Option<ChatLine>,
    /// Admit only those whom the console has allowed
    #[arg(long)]
    pub allow_list: bool,
    /// Keep it out of the lists of servers on the local network
    #[arg(long)]
    pub no_lan: bool,
    #[command(flatten)]
    pub invite: hub::Invite,
    #[command(flatten)]
    pub web: hub::Web,
    /// Serve plain HTTP beyond private networks too. Anyone on the way can then change the page
    #[arg(long)]
    pub plain_http: bool,
    /// Start a match when this many people are there and all are ready; 0 lets bots play alone [default: 1]
    #[arg(long, value_name = "N", value_parser = count(0, MAX_PLAYERS))]
    pub min_humans: Option<usize>,
    /// Admit this many people [default: 15, or what --players, --min-humans or the map call for]
    #[arg(long, value_name = "N", value_parser = count(MIN_PLAYERS, MAX_PLAYERS))]
    pub max_players: Option<usize>,
    /// Who hears a voice in a match, until the leader picks otherwise [default: proximity]
    #[arg(long, value_name = "proximity|everyone|off")]
    pub voice: Option<VoiceRule>,
    /// Exit after this many matches
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub matches: Option<u32>,
    /// Keep this many of the latest replays in the data folder [default: 50]
    #[arg(long, value_name = "N")]
    pub replays: Option<usize>,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub logging: Logging,
}

#[derive(clap::Args)]
pub struct Bot {
    #[command(flatten)]
    pub server: Remote,
    /// How many clients
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count(1, MAX_PLAYERS))]
    pub count: usize,
    /// Their name; several are numbered
    #[arg(long, value_name = "N", default_value = "Bot")]
    pub name: PlayerName,
    /// The seed of their choices [default: from the system]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Each speaks this WAV file once, on arriving
    #[arg(long, value_name = "FILE")]
    pub say: Option<PathBuf>,
    /// Write the voices that the first one hears to this WAV file, when she leaves or the server closes
    #[arg(long, value_name = "FILE")]
    pub hear: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Simulate {
    /// How many matches
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub matches: u32,
    /// How many at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count(1, 1024))]
    pub jobs: Option<usize>,
    /// Write each match's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object and not text
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub logging: Logging,
}

/// What every command that runs matches takes.
#[derive(Clone, Default, clap::Args)]
pub struct Game {
    /// Bots fill a match up to this size [default: 10]
    #[arg(long, value_name = "N", value_parser = count(MIN_PLAYERS, MAX_PLAYERS))]
    pub players: Option<usize>,
    /// The bots' skill [default: normal]
    #[arg(long, value_name = "easy|normal|hard")]
    pub skill: Option<Skill>,
    /// A map's name, its file, or `random` for a new one [default: `auto`, the built-in one that fits the party]
    #[arg(long, value_name = "NAME|FILE|random")]
    pub map: Option<String>,
    /// standard, quick, classic, or a file that changes some rules; see `witch-one rules`
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// The first match's seed; later ones count up from it [default: each from the system]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

/// What every command that keeps a match log takes.
#[derive(Clone, clap::Args)]
pub struct Logging {
    /// Write each match's events here as it ends, a JSON object a line; `-` is standard output
    #[arg(long, value_name = "F")]
    pub log: Option<PathBuf>,
    /// Add to the end of that file, and do not empty it first
    #[arg(long)]
    pub append_log: bool,
}

/// What every command that gives you a witch takes.
#[derive(Default, clap::Args)]
pub struct Player {
    /// What the others see you called [default: the name in your settings]
    #[arg(long, value_name = "N")]
    pub name: Option<PlayerName>,
    /// Let a bot drive your witch. The game exits when the connection ends
    #[arg(long)]
    pub autopilot: bool,
}

/// What every command that opens a window takes. They override the settings, and do not change them.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub struct Window {
    /// The window's size [default: 1280x720, or the whole screen if the settings say so]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub size: Option<[u32; 2]>,
    /// How much is drawn
    #[arg(long, value_enum, default_value_t)]
    pub quality: Quality,
    /// Log the frame rate and the longest frame every five seconds, and how long each map takes to load
    #[arg(long)]
    pub log_fps: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Quality {
    /// What the settings say, or else what suits the graphics card
    #[default]
    Auto,
    Low,
    /// Adds antialiasing, mist, and more weather and ground cover
    Medium,
    /// Adds bloom, and still more of both
    High,
}

fn count(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

fn window_size(text: &str) -> Result<[u32; 2], String> {
    let size = pair(text, ['x', 'X', '×']).filter(|size| size.iter().all(|pixels| (320..=8192).contains(pixels)));
    size.ok_or_else(|| "write it like 960x540, with each side from 320 to 8192".to_owned())
}

fn pair<T: std::str::FromStr, const N: usize>(text: &str, separators: [char; N]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
