//! Fetches and assembles the server's map and rules on a thread, so that the connection lives on meanwhile.

use std::{sync::Arc, thread::JoinHandle, time::Instant};

use bevy::prelude::*;
use witch_files::{FileError, Source};
use witch_map::Map;
use witch_sim::Rules;

use super::{Admission, Receive, Session, SessionError, session};
use crate::{
    Digest,
    admission::Downloader,
    protocol::{ToClient, ToServer},
};

/// A call may be cut off by a busy server or a bad link.
const TRIES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fetcher>().add_systems(PreUpdate, follow.in_set(Receive).after(session::listen));
}

/// The server's map and rules. The resource is there while she has those that the server last named.
#[derive(Resource, Clone)]
pub struct Stage {
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
    /// When she began to fetch them.
    pub wanted_at: Instant,
}

impl Stage {
    /// For what is shown with no server, such as a replay.
    pub fn new(map: Arc<Map>, rules: Arc<Rules>) -> Self {
        Self { map, rules, wanted_at: Instant::now() }
    }
}

#[derive(Resource, Default)]
pub(super) struct Fetcher {
    wanted: Option<Digest>,
    /// One at a time, however fast a server changes its mind.
    running: Option<(Digest, JoinHandle<Result<Stage, SessionError>>)>,
}

pub(super) fn follow(
    mut commands: Commands,
    admission: If<Res<Admission>>,
    mut fetcher: ResMut<Fetcher>,
    mut session: ResMut<Session>,
    mut messages: MessageReader<ToClient>,
    mut to_server: MessageWriter<ToServer>,
) {
    for message in messages.read() {
        if let &ToClient::Stage(hash) = message {
            fetcher.wanted = Some(hash);
            commands.remove_resource::<Stage>();
        }
    }
    if let Some((hash, thread)) = fetcher.running.take_if(|(_, thread)| thread.is_finished())
        && fetcher.wanted.take_if(|wanted| *wanted == hash).is_some()
    {
        match thread.join().unwrap_or_else(|_| Err(SessionError::Nonsense("a map that cannot be assembled".into()))) {
            Ok(stage) => {
                commands.insert_resource(stage);
                to_server.write(ToServer::Loaded(hash));
            }
            Err(error) => session.fail(error),
        }
    }
    if let (Some(hash), None) = (fetcher.wanted, &fetcher.running) {
        let downloader = admission.0.0.downloader.clone();
        fetcher.running = Some((hash, std::thread::spawn(move || fetch(&downloader, hash))));
    }
}

fn fetch(downloader: &Downloader, hash: Digest) -> Result<Stage, SessionError> {
    let wanted_at = Instant::now();
    let bytes = (1..TRIES).fold(downloader.stage(hash), |outcome, _| outcome.or_else(|_| downloader.stage(hash)));
    let bytes = bytes.map_err(|error| SessionError::NoStage(error.to_string()))?;
    read(&String::from_utf8_lossy(&bytes), wanted_at).map_err(|error| SessionError::Nonsense(error.to_string()))
}

fn read(text: &str, wanted_at: Instant) -> Result<Stage, FileError> {
    let (rules, map) = text.split_once('\n').unwrap_or_default();
    Ok(Stage {
        map: Arc::new(Map::assemble(Source::new("its map", map).parse()?)?),
        rules: Arc::new(Rules::parse(&Source::new("its rules", rules))?),
        wanted_at,
    })
}
