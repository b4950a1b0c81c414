//! Downloads and assembles the server's map and rules in a task, so that the connection lives on meanwhile.

use std::sync::Arc;

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use witch_files::{FileError, Source};
use witch_map::Map;
use witch_protocol::{
    Digest,
    messages::{ToClient, ToServer},
};
use witch_sim::Rules;

use super::{
    Receive,
    perception::{Perception, SnapshotBuffer},
    rejoin::Rejoining,
    session::{self, Session, SessionError},
};
use crate::{
    admission::{Downloader, Ticket},
    task,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StageLoader>()
        .add_systems(PreUpdate, load_wanted_stage.in_set(Receive).after(session::handle_messages));
}

/// The server's map and rules. The resource is there while the client has those that the server last named.
#[derive(Resource, Clone)]
pub struct Stage {
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
    /// When the client began to fetch them.
    pub wanted_at: Instant,
}

impl Stage {
    /// For what is shown with no server, such as a replay.
    pub fn new(map: Arc<Map>, rules: Arc<Rules>) -> Self {
        Self { map, rules, wanted_at: Instant::now() }
    }
}

#[derive(Resource, Default)]
pub(super) struct StageLoader {
    wanted: Option<Digest>,
    /// The hash of the [`Stage`] that the client has.
    loaded: Option<Digest>,
    /// One at a time, however fast a server changes its mind.
    task: Option<Task<(Digest, Result<Stage, SessionError>)>>,
}

pub(super) fn is_loading(world: &World) -> bool {
    world.get_resource::<StageLoader>().and_then(|loader| loader.task.as_ref()).is_some_and(|task| !task.is_finished())
}

pub(super) fn load_wanted_stage(
    mut commands: Commands,
    ticket: If<Res<Ticket>>,
    mut loader: ResMut<StageLoader>,
    mut session: ResMut<Session>,
    mut buffer: ResMut<SnapshotBuffer>,
    mut perception: ResMut<Perception>,
    rejoining: Option<Res<Rejoining>>,
    mut messages: MessageReader<ToClient>,
    mut to_server: MessageWriter<ToServer>,
) {
    // A download over a connection that has been lost would only fail.
    if rejoining.is_some() {
        loader.task = None;
    }
    for message in messages.read() {
        match *message {
            ToClient::Stage(hash) if loader.loaded == Some(hash) => _ = to_server.write(ToServer::Loaded(hash)),
            ToClient::Stage(hash) => {
                loader.wanted = Some(hash);
                loader.loaded = None;
                commands.remove_resource::<Stage>();
                // What was last seen was on another map.
                buffer.snapshots.clear();
                *perception = default();
            }
            _ => {}
        }
    }
    if let Some((hash, loaded)) = task::take_finished(&mut loader.task)
        && loader.wanted == Some(hash)
    {
        loader.wanted = None;
        match loaded {
            Ok(stage) => {
                loader.loaded = Some(hash);
                commands.insert_resource(stage);
                to_server.write(ToServer::Loaded(hash));
            }

            Err(error) => session.fail(error),
        }
    }
    if let (Some(hash), None, None) = (loader.wanted, &loader.task, rejoining) {
        let downloader = ticket.downloader.clone();
        loader.task = Some(IoTaskPool::get().spawn(async move { (hash, load(&downloader, hash).await) }));
    }
}

async fn load(downloader: &Downloader, hash: Digest) -> Result<Stage, SessionError> {
    let wanted_at = Instant::now();
    let bytes = downloader.stage(hash).await.map_err(|error| SessionError::NoStage(error.to_string()))?;
    match task::compute(move || read(&String::from_utf8_lossy(&bytes), wanted_at)).await {
        Ok(stage) => stage.map_err(|error| SessionError::Invalid(error.to_string())),
        Err(task::Crashed) => Err(SessionError::Invalid("a map that cannot be assembled".into())),
    }
}

fn read(text: &str, wanted_at: Instant) -> Result<Stage, FileError> {
    let (rules, map) = text.split_once('\n').unwrap_or_default();
    Ok(Stage {
        map: Arc::new(Map::assemble(Source::new("its map", map).parse()?)?),
        rules: Arc::new(Rules::parse(&Source::new("its rules", rules))?),
        wanted_at,
    })
}
