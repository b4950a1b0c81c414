//! Downloads and assembles the server's map and rules in a task, so that the connection lives on meanwhile.

use std::{sync::Arc, time::Instant};

use bevy::{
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
    /// One at a time, however fast a server changes its mind.
    task: Option<Task<(Digest, Result<Stage, SessionError>)>>,
}

/// Whether a task is at work on the stage. It takes real time, so code that steps a clock must wait for it.
pub fn is_loading(world: &World) -> bool {
    world.get_resource::<StageLoader>().and_then(|loader| loader.task.as_ref()).is_some_and(|task| !task.is_finished())
}

pub(super) fn load_wanted_stage(
    mut commands: Commands,
    ticket: If<Res<Ticket>>,
    mut loader: ResMut<StageLoader>,
    mut session: ResMut<Session>,
    mut messages: MessageReader<ToClient>,
    mut to_server: MessageWriter<ToServer>,
) {
    for message in messages.read() {
        if let &ToClient::Stage(hash) = message {
            loader.wanted = Some(hash);
            commands.remove_resource::<Stage>();
        }
    }
    if let Some((hash, loaded)) = task::take_finished(&mut loader.task)
        && loader.wanted == Some(hash)
    {
        loader.wanted = None;
        match loaded {
            Ok(stage) => {
                commands.insert_resource(stage);
                to_server.write(ToServer::Loaded(hash));
            }
            Err(error) => session.fail(error),
        }
    }
    if let (Some(hash), None) = (loader.wanted, &loader.task) {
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
