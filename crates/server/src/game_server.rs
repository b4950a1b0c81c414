//! Puts a server together, and runs its loop.

use std::{io, sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use lightyear::prelude::{server::*, *};
use witch_files::{FileError, printable};
use witch_map::validate;
use witch_net::{
    headless,
    lightyear_internals::{self, pacing, pings},
    registry,
};
use witch_protocol::TICK;
use witch_sim::{Match, SetupError};

use crate::{
    config::Config,
    state::{Background, Evening, MatchCounter, Moderation, NextMatch, Roster, ServerPhase},
    systems::play::{BODY_EVERY_TICKS, MatchObserver},
    tick,
    transport::{AdmissionService, AdmissionState, Console, Gateway, Peers, Shared, Sleeper, Waker},
};

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the map `{}` is not valid: {}", printable(.0), printable(&.1.to_string()))]
    InvalidMap(String, Box<validate::Problem>),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    NextMatch(String),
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
    gateway: Gateway,
    console: Console,
    sleeper: Sleeper,
    /// The number of the last match that [`Self::serve`] returned.
    reported: u32,
}

impl GameServer {
    /// Opens no socket. Clients reach the server through a carrier on its [`Self::gateway`].
    pub fn start(config: Config) -> Result<Self, ServerError> {
        check_map(&config)?;
        let admission = Arc::new(AdmissionState::open(&config)?);
        let next_match = NextMatch::new(&config, &admission).map_err(ServerError::NextMatch)?;
        let (waker, sleeper) = Waker::new();
        let (console, console_queue) = Console::new(waker.clone());
        let peers = Arc::new(Peers::default());
        let gateway = Gateway {
            admission: Arc::new(AdmissionService::new(&config, admission.clone(), console.clone())),
            peers: Arc::downgrade(&peers),
            metrics: Arc::default(),
            waker,
            clock: config.clock.clone(),
        };

        let mut app = headless::app(|app| {
            config.clock.install(app);
            app.add_plugins(ServerPlugins { tick_duration: TICK })
                .add_plugins((registry::plugin, pacing::plugin, pings::plugin, tick::plugin))
                .insert_resource(ReplicationMetadata::new(BODY_EVERY_TICKS * TICK))
                .insert_resource(Shared(admission))
                .insert_resource(Shared(peers))
                .insert_resource(Shared(gateway.metrics.clone()))
                .insert_resource(console_queue)
                .insert_resource(config.clone())
                .insert_resource(next_match)
                .insert_resource(MatchCounter::new(config.seed))
                .init_resource::<ServerPhase>()
                .insert_resource(Background::new(gateway.waker.clone()))
                .init_resource::<Evening>()
                .init_resource::<Moderation>()
                .init_resource::<Roster>();
        });
        let entity = app.world_mut().spawn((gateway.admission.netcode(), Linked)).id();
        app.world_mut().trigger(Start { entity });
        app.world_mut().resource_mut::<LocalTimeline>().apply_delta(config.age_ticks);
        // So that lightyear has started, and the first request finds a status.
        app.update();
        app.update();
        lightyear_internals::trim_server(&mut app);
        gateway.metrics.record_update(Duration::ZERO, 0);
        Ok(Self { app, gateway, console, sleeper, reported: 0 })
    }

    pub fn gateway(&self) -> &Gateway {
        &self.gateway
    }

    pub fn console(&self) -> Console {
        self.console.clone()
    }

    /// Plays the ticks that are due by its clock, and returns whether there were any. It never sleeps.
    pub fn poll(&mut self) -> bool {
        if !headless::until_tick(&self.app).is_zero() {
            return false;
        }
        let tick = |app: &App| app.world().resource::<LocalTimeline>().tick().0;
        let began = Instant::now();
        let last_tick = tick(&self.app);
        self.app.update();
        self.gateway.metrics.record_update(began.elapsed(), tick(&self.app).wrapping_sub(last_tick));
        true
    }

    /// Serves for half a tick of real time, so that clients that share this thread get two frames to a tick.
    /// Returns each match once, as it ends.
    pub fn serve(&mut self) -> Option<Finished<'_>> {
        self.serve_for(TICK / 2)
    }

    /// It sleeps for longer while nobody is connected.
    #[cfg_attr(target_family = "wasm", expect(clippy::disallowed_methods, reason = "a page only polls its server"))]
    fn serve_for(&mut self, span: Duration) -> Option<Finished<'_>> {
        let has_updated = self.poll();
        if has_updated && self.app.world().resource::<Shared<Peers>>().is_empty() {
            self.sleeper.sleep();
        } else {
            std::thread::sleep(headless::until_tick(&self.app).min(span));
        }
        let running = self.app.world().resource::<ServerPhase>().current()?;
        if running.game.winner().is_none() || self.reported == running.number {
            return None;
        }
        self.reported = running.number;
        Some(Finished { number: running.number, game: &running.game })
    }

    /// The match that is on, or whose result is being shown.
    pub fn game(&self) -> Option<&Match> {
        self.app.world().resource::<ServerPhase>().current().map(|running| &running.game)
    }

    /// The server's world, with its links and replicated entities, for tests.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Waits for the work that is being done off the tick's thread. It takes real time, so whoever steps a clock calls this.
    pub fn wait_for_background(&mut self, timeout: Duration) {
        self.app.world_mut().resource_mut::<Background>().collect(timeout);
    }

    /// Has `observer` called after every tick of every match, however many one [`Self::serve`] plays.
    pub fn observe(&mut self, observer: impl FnMut(&Match) + Send + Sync + 'static) {
        self.app.insert_resource(MatchObserver(Box::new(observer)));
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
            if let Some(finished) = self.serve_for(TICK) {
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
    Ok(config.check_seats(0)?)
}
