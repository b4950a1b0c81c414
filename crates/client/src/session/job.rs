//! The slow things that a menu can start. Each runs as a task under `Menu::Pending`, and ends in a [`Start`] or an
//! [`ErrorDialog`].

use std::{error::Error, path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use witch_files::printable;
use witch_net::task;
use witch_replay::Replay;
use witch_server::{Config, ServerThread, choose_map};
use witch_sim::{Setup, first_seed};
use witch_text::{Message, msg, t};

use super::{
    error_dialog::ErrorDialog,
    join::{GameKind, JoinRequest},
    start::Start,
};
use crate::{
    core::{
        FrameSet, Options,
        settings::{MatchChoices, Settings},
    },
    state::{Menu, Navigate},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish.run_if(in_state(Menu::Pending)).in_set(FrameSet::Play))
        .add_systems(OnExit(Menu::Pending), cancel);
}

/// As a command, it starts the job. As a resource, it is the latest, which "Try again" starts again.
#[derive(Resource, Clone)]
pub(crate) enum Job {
    Tutorial,
    /// This and hosting play the match that the settings describe.
    PlayBots,
    #[cfg(feature = "hosting")]
    Host {
        /// The game's, in the host's language unless the host has chosen one.
        name: String,
        password: Option<String>,
    },
    Join(JoinRequest),
    Watch(PathBuf),
}

#[derive(Resource)]
struct PendingTask(Task<Result<Start, ErrorDialog>>);

impl Command for Job {
    type Out = ();

    fn apply(self, world: &mut World) {
        let settings = world.resource::<Settings>().clone();
        let options = world.resource::<Options>().clone();
        world.insert_resource(PendingTask(IoTaskPool::get().spawn(self.clone().run(settings, options))));
        world.insert_resource(self);
        Navigate::Open(Menu::Pending).apply(world);
    }
}

fn finish(mut commands: Commands, mut pending: If<ResMut<PendingTask>>) {
    let Some(result) = check_ready(&mut pending.0.0) else { return };
    commands.remove_resource::<PendingTask>();
    commands.queue(Navigate::Back);
    match result {
        Ok(start) => commands.queue(start),
        Err(dialog) => commands.queue(dialog),
    }
}

/// Whatever the task has made, such as a server, is dropped with it.
fn cancel(mut commands: Commands) {
    commands.remove_resource::<PendingTask>();
}

impl Job {
    pub fn describe(&self) -> String {
        match self {
            Self::Join(request) if request.kind != GameKind::Joined => t!("connecting"),
            Self::Join(request) => t!("job-connecting-to-server", server = printable(&request.server.to_string())),
            Self::Watch(_) => t!("job-opening-the-replay"),
            _ => t!("job-setting-up-match"),
        }
    }

    async fn run(self, settings: Settings, options: Options) -> Result<Start, ErrorDialog> {
        match self {
            Self::Join(request) => {
                request.send().await.map(Start::Online).map_err(|error| ErrorDialog::of_join(&error))
            }
            Self::Watch(path) => {
                compute(msg!("job-cannot-open-replay"), move || Ok(Start::Replay(Replay::open(&path)?.into()))).await
            }
            Self::Tutorial => {
                compute(msg!("job-match-cannot-start"), move || play_solo(witch_server::tutorial()?, &settings)).await
            }
            Self::PlayBots => {
                let work = move || play_solo(configure(&settings.next_match, &options, Config::private)?, &settings);
                compute(msg!("job-match-cannot-start"), work).await
            }
            #[cfg(feature = "hosting")]
            Self::Host { name, password } => {
                compute(msg!("job-cannot-host"), move || host(name, password, &settings, &options)).await
            }
        }
    }
}

type Outcome<T> = Result<T, Box<dyn Error>>;

async fn compute(
    headline: Message,
    work: impl FnOnce() -> Outcome<Start> + Send + 'static,
) -> Result<Start, ErrorDialog> {
    let outcome = task::compute(move || work().map_err(|cause| cause.to_string())).await;
    let outcome = outcome.unwrap_or_else(|crashed| Err(crashed.to_string()));
    outcome.map_err(|cause| ErrorDialog::with_detail(headline, cause))
}

fn play_solo(config: Config, settings: &Settings) -> Outcome<Start> {
    Ok(Start::solo(ServerThread::spawn(config, |_| Ok(()))?, &settings.name)?)
}

#[cfg(feature = "hosting")]
fn host(name: String, password: Option<String>, settings: &Settings, options: &Options) -> Outcome<Start> {
    use super::{
        hosting,
        join::{GameKind, join_own},
    };

    let config =
        configure(&settings.hosted_match(), options, |setup| hosting::config(setup, name, password.clone(), options))?;
    let server = hosting::start(config, settings)?;
    Ok(Start::Online(join_own(server, &settings.name, password, GameKind::Hosted)?))
}

fn configure(choices: &MatchChoices, options: &Options, base: impl FnOnce(Setup) -> Config) -> Outcome<Config> {
    let map = choose_map(&choices.map, choices.players, first_seed(None), options.folder("maps").as_deref())?;
    let rules = choices.preset().rules().clone();
    let setup = Setup::new(Arc::new(map), Arc::new(rules), choices.players)?;
    Ok(Config {
        skill: choices.skill,
        rotation: vec![choices.map.clone()],
        data_dir: options.data_dir.clone(),
        ..base(setup)
    })
}
