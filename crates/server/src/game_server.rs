//! Puts a server together, and runs its loop.

use std::{io, net::SocketAddr, sync::Arc, time::Instant};

use bevy::prelude::*;
use lightyear::prelude::{server::*, *};
use witch_map::validate;
use witch_net::{Digest, headless, lan::Advert, protocol};
use witch_sim::Match;

use crate::{
    Config, Console, ServerError, Shared,
    bans::Bans,
    waker::{self, Sleeper},
    console,
    phase::{self, ServerPhase},
    door::{AdmissionState, Door},
    guests, lean,
    listener::{self, Listener},
    metrics::Metrics,
    pings, port,
    next_match::{self, NextMatch},
    roster::Roster,
    socket, wire,
};

/// A match that has ended, with its number, counted from 1.
pub struct Finished<'a> {
    pub number: u32,
    pub game: &'a Match,
}

pub struct GameServer {
    app: App,
    door: Listener,
    fingerprint: Digest,
    console: Console,
    sleeper: Sleeper,
    metrics: Arc<Metrics>,
    metrics_listener: Option<Listener>,
    _advert: Option<Advert>,
    reported: u32,
}

impl GameServer {
    /// Binds the port, for TCP and for UDP.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        check_map(&config)?;
        let (tcp, udp) = port::bind(config.bind)?;
        let desk = Arc::new(AdmissionState::new(Bans::open(config.state_dir.as_ref().map(|folder| folder.join("bans.ron")))?));
        let (waker, sleeper) = waker::hang();
        let ((console, commands), metrics) = (Console::new(waker.clone()), Arc::<Metrics>::default());
        let next_match = NextMatch::new(&config, desk.clone()).map_err(ServerError::NextMatch)?;
        let door = Door::new(&config, desk.clone(), console.clone())?;
        let socket = socket::Socket::open(udp, desk.clone(), metrics.clone(), waker)?;
        let metrics_listener =
            config.metrics.map(|address| serve_metrics(address, desk.clone(), metrics.clone())).transpose()?;

        let mut app = headless::app(|app| {
            app.add_plugins(lean::server_plugins())
                .add_plugins((
                    protocol::plugin,
                    socket::plugin,
                    pings::plugin,
                    guests::plugin,
                    wire::plugin,
                    phase::plugin,
                    console::plugin,
                ))
                .insert_resource(ReplicationMetadata::new(wire::BODY_EVERY_TICKS * protocol::TICK))
                .insert_resource(ServerPhase::new(config.seed))
                .insert_resource(Shared { desk, metrics: metrics.clone() })
                .insert_resource(next_match)
                .insert_resource(commands)
                .insert_resource(socket)
                .insert_resource(config.clone())
                .init_resource::<Roster>();
        });
        let entity = app.world_mut().spawn((door.netcode(), Linked)).id();
        app.world_mut().trigger(Start { entity });
        app.world_mut().resource_mut::<LocalTimeline>().apply_delta(config.age_ticks);
        // So that it has started, and the first caller finds a status.
        (0..2).for_each(|_| app.update());
        lean::trim(&mut app);
        metrics.updated(default(), 0);

        let fingerprint = door.fingerprint;
        let door = Listener::serve(tcp, move |stream, from| door.attend(stream, from))?;
        let advert = if config.lan { Advert::post(&config.name, door.address) } else { Ok(None) };
        let advert =
            advert.inspect_err(|error| warn!("this server cannot be found on the LAN: {error}")).unwrap_or_default();
        Ok(Self { app, door, fingerprint, console, sleeper, metrics, metrics_listener, _advert: advert, reported: 0 })
    }

    pub fn address(&self) -> SocketAddr {
        self.door.address
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_listener.as_ref().map(|listener| listener.address)
    }

    /// Of its certificate.
    pub fn fingerprint(&self) -> Digest {
        self.fingerprint
    }

    pub fn console(&self) -> Console {
        self.console.clone()
    }

    /// Serves for half a tick of real time, or longer while nobody is connected. Returns each match once, as it ends.
    pub fn serve(&mut self) -> Option<Finished<'_>> {
        let is_due = headless::until_tick(&self.app).is_zero();
        if is_due {
            self.update();
        }
        self.wait(is_due);
        let table = self.app.world().resource::<ServerPhase>().table()?;
        let is_news =
            table.game.winner().is_some() && std::mem::replace(&mut self.reported, table.number) != table.number;
        is_news.then_some(Finished { number: table.number, game: &table.game })
    }

    fn update(&mut self) {
        let tick = |app: &App| app.world().resource::<LocalTimeline>().tick().0;
        let (began, last_tick) = (Instant::now(), tick(&self.app));
        self.app.update();
        self.metrics.updated(began.elapsed(), tick(&self.app).wrapping_sub(last_tick));
    }

    fn wait(&self, has_updated: bool) {
        if has_updated && !self.app.world().resource::<socket::Socket>().has_peers() {
            return self.sleeper.doze();
        }
        // Clients that share this thread get two frames to a tick.
        std::thread::sleep(headless::until_tick(&self.app).min(protocol::TICK / 2));
    }

    /// The match that is on, or whose result is being shown.
    pub fn game(&self) -> Option<&Match> {
        self.app.world().resource::<ServerPhase>().table().map(|table| &table.game)
    }

    /// Its links and replicated entities, to look at.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// Has `observer` called after every tick of every match, however many one [`Self::serve`] plays.
    pub fn observe(&mut self, observer: impl FnMut(&Match) + Send + Sync + 'static) {
        self.app.insert_resource(wire::Observer(Box::new(observer)));
    }

    /// Tells the guests that the server is closing. Keep serving until [`Self::is_closed`].
    pub fn close(&mut self) {
        self.app.world_mut().resource_mut::<ServerPhase>().close();
    }

    pub fn is_closed(&self) -> bool {
        self.app.world().resource::<ServerPhase>().is_closed()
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

fn check_map(config: &Config) -> Result<(), ServerError> {
    let map = config.setup.map();
    if !config.waive_validity
        && let Some(problem) = validate::map(map).into_iter().next()
    {
        return Err(ServerError::InvalidMap(map.name().to_owned(), Box::new(problem)));
    }
    // A map that follows the party is changed before it is too small.
    if !config.rotation.first().is_some_and(|choice| next_match::is_fitted(choice)) {
        config.setup.with_players(config.max_players)?;
    }
    Ok(())
}

fn serve_metrics(address: SocketAddr, desk: Arc<AdmissionState>, metrics: Arc<Metrics>) -> Result<Listener, ServerError> {
    let tcp = listener::bind(address).map_err(|cause| ServerError::Bind { address, protocol: "metrics", cause })?;
    Ok(Listener::serve(tcp, move |stream, _| metrics.attend(stream, || desk.board().status.clone()))?)
}
