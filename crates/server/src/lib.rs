//! The authoritative server. It owns the `Match`, and sends each guest her `View` and nothing else.
//!
//! `door` admits guests, `guests` keeps the lobby, `cycle` goes from lobby to match to result,
//! `table` says who drives each seat, and `wire` carries intents in and views out.

mod cycle;
mod door;
mod guests;
mod names;
mod table;
mod thread;
mod wire;

use std::{io, net::SocketAddr, sync::Arc};

use bevy::prelude::*;
use lightyear::prelude::{server::*, *};
use witch_files::{FileError, printable};
use witch_map::validate::{self, Problem};
use witch_net::{headless, protocol};
use witch_sim::{Intent, Match, Seat, Setup, SetupError, Staging};

pub use self::thread::ServerThread;
use self::{cycle::Cycle, door::Door};

#[derive(Resource, Clone)]
pub struct Config {
    /// Port 0 takes any free port.
    pub bind: SocketAddr,
    /// Bots fill a match up to its number of players.
    pub setup: Setup,
    /// How many people are admitted.
    pub max_players: usize,
    /// A match starts when this many people are there, and all who are there are ready.
    pub min_humans: usize,
    /// The server closes after this many.
    pub matches: Option<u32>,
    /// The first match's seed. Without one, each comes from the system.
    pub seed: Option<u64>,
    pub script: Option<Script>,
    /// Plays on a map that is not valid, such as a lone block.
    pub waive_validity: bool,
}

/// An arranged match in place of a dealt one. It must stage a witch for every guest who is admitted.
#[derive(Clone)]
pub struct Script {
    pub staging: Staging,
    /// What a seat that no guest has does in each tick.
    pub intent: Arc<dyn Fn(Seat, u32) -> Intent + Send + Sync>,
}

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {address} ({protocol}): {cause}")]
    Bind { address: SocketAddr, protocol: &'static str, cause: io::Error },
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the map `{}` is not valid: {}", printable(.0), printable(&.1.to_string()))]
    InvalidMap(String, Box<Problem>),
    #[error("cannot send the map and rules to guests: {0}")]
    Stage(#[from] FileError),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// A match that has ended, with its number, counted from 1.
pub struct Finished<'a> {
    pub number: u32,
    pub game: &'a Match,
}

pub struct GameServer {
    app: App,
    door: Door,
    reported: u32,
}

impl GameServer {
    /// Binds the port, for TCP and for UDP.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        let map = config.setup.map();
        if !config.waive_validity
            && let Some(problem) = validate::map(map).into_iter().next()
        {
            return Err(ServerError::InvalidMap(map.name().to_owned(), Box::new(problem)));
        }
        config.setup.with_players(config.max_players)?;
        let greeting = guests::Greeting::new(&config.setup)?;
        let door = Door::open(config.bind, config.max_players)?;
        let netcode = door.netcode();
        let mut app = headless::app(|app| {
            app.add_plugins(ServerPlugins { tick_duration: protocol::TICK })
                .add_plugins((protocol::plugin, guests::plugin, wire::plugin, cycle::plugin))
                .insert_resource(ReplicationMetadata::new(protocol::TICK))
                .insert_resource(Cycle::new(config.seed))
                .insert_resource(door.headcount())
                .insert_resource(greeting)
                .insert_resource(config);
        });
        let world = app.world_mut();
        let entity = world.spawn((netcode, LocalAddr(door.address()), ServerUdpIo::default())).id();
        world.trigger(Start { entity });
        world.flush();
        if !world.entity(entity).contains::<Linked>() {
            return Err(ServerError::Bind {
                address: door.address(),
                protocol: "UDP",
                cause: io::ErrorKind::AddrInUse.into(),
            });
        }
        Ok(Self { app, door, reported: 0 })
    }

    pub fn address(&self) -> SocketAddr {
        self.door.address()
    }

    /// Serves for up to half a tick of real time. Returns each match once, as it ends.
    pub fn serve(&mut self) -> Option<Finished<'_>> {
        headless::update_and_wait(&mut self.app);
        let table = self.app.world().resource::<Cycle>().table()?;
        let is_news =
            table.game.winner().is_some() && std::mem::replace(&mut self.reported, table.number) != table.number;
        is_news.then_some(Finished { number: table.number, game: &table.game })
    }

    /// The match that is on, or whose result is being shown.
    pub fn game(&self) -> Option<&Match> {
        self.app.world().resource::<Cycle>().table().map(|table| &table.game)
    }

    /// Has `observer` called after every tick of every match, however many one [`Self::serve`] plays.
    pub fn observe(&mut self, observer: impl FnMut(&Match) + Send + Sync + 'static) {
        self.app.insert_resource(wire::Observer(Box::new(observer)));
    }

    /// Tells the guests that the server is closing. Keep serving until [`Self::is_closed`].
    pub fn close(&mut self) {
        self.app.world_mut().resource_mut::<Cycle>().close();
    }

    pub fn is_closed(&self) -> bool {
        self.app.world().resource::<Cycle>().is_closed()
    }

    /// Serves until the last match has been played or `should_close` says so. If `on_finish` fails,
    /// the guests are told that the server is closing before its error is returned.
    pub fn run(
        mut self,
        mut on_finish: impl FnMut(Finished) -> io::Result<()>,
        should_close: impl Fn() -> bool,
    ) -> io::Result<()> {
        let mut result = Ok(());
        while !self.is_closed() {
            if let Some(finished) = self.serve() {
                result = on_finish(finished);
            }
            if result.is_err() || should_close() {
                self.close();
            }
        }
        result
    }
}
