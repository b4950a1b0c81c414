//! What the client is doing: showing the title, connecting, playing on a server or watching a
//! replay. Screens ask for a change by inserting a [`Go`].

mod backdrop;
mod errand;
mod greeting;
mod download;
mod playback;

use std::thread::JoinHandle;

use bevy::{prelude::*, window::WindowCloseRequested};
use witch_net::client::{Ending, Playing, Session, connect, forget, leave};
use witch_replay::ReplayStore;
use witch_server::ServerThread;

pub use self::errand::{Call, Start};
pub(crate) use self::{
    errand::{Errand, Remedy, Trouble},
    download::ReplayDownload,
    playback::Playback,
};
use crate::{
    ClientError, Failures, FrameSet, Options,
    camera::CameraOverride,
    per_match::NewMatch,
    screens::{Screen, Turn},
    settings::Settings,
    editor_status::{EditorCamera, EditorStatus},
};

pub(crate) fn plugin(app: &mut App) {
    let close = (|mut commands: Commands, editor_status: Option<Res<EditorStatus>>| {
        if editor_status.is_none_or(|editor_status| !editor_status.has_unsaved_work) {
            commands.insert_resource(Go::Quit);
        }
    })
    .run_if(on_message::<WindowCloseRequested>);
    let changes = (close, notice_ending, finish_errand, go.run_if(resource_exists::<Go>));
    app.add_systems(Update, (changes.chain(), backdrop::play, playback::play).chain().in_set(FrameSet::Arrive))
        .add_plugins((greeting::plugin, download::plugin, playback::plugin));
}

#[derive(Resource)]
pub(crate) enum Activity {
    Title,
    /// The job runs on a thread. If she cancels, what it makes is dropped.
    Waiting {
        errand: Errand,
        job: JoinHandle<Result<Start, Trouble>>,
    },
    Troubled {
        trouble: Trouble,
        retry: Errand,
    },
    Online(Visit),
    Watching,
    Editing,
}

impl Activity {
    /// The match on a server that has no winner yet.
    pub fn running<'a>(&self, session: &'a Session) -> Option<&'a Playing> {
        session.playing.as_ref().filter(|playing| matches!(self, Self::Online(_)) && playing.recap.is_none())
    }

    /// The screen to go back to from waiting or from trouble.
    pub fn origin(&self) -> Screen {
        match self {
            Self::Waiting { errand, .. } | Self::Troubled { retry: errand, .. } => match errand {
                Errand::Tutorial => Screen::Title,
                Errand::PlayBots => Screen::PlayBots,
                Errand::Host { .. } => Screen::Host,
                Errand::Join(_) => Screen::Join,
                Errand::Watch(_) => Screen::Replays,
            },
            Self::Watching => Screen::Replays,
            Self::Title | Self::Online(_) | Self::Editing => Screen::Title,
        }
    }
}

pub(crate) struct Visit {
    call: Call,
    /// She is to be ready as soon as the map has loaded, with no stop in the lobby.
    pub is_eager: bool,
    /// What she last said that she wears, and after which match.
    told_attire: Option<(witch_career::Attire, Option<u32>)>,
    warm_frames: u32,
}

#[derive(Resource)]
pub(crate) enum Go {
    /// To one of the title's screens.
    Title(Screen),
    Run(Errand),
    Begin(Start),
    Fail(Trouble, Errand),
    Quit,
}

/// The server that runs beside this client. It outlasts her own connection, so that she can return to it.
#[derive(Resource)]
pub(crate) struct Hosting {
    server: ServerThread,
    /// Others may join it.
    pub shared_at: Option<std::net::SocketAddr>,
    failures: Failures,
}

impl Drop for Hosting {
    fn drop(&mut self) {
        if let Err(error) = self.server.close() {
            _ = self.failures.0.send(ClientError::Server(error));
        }
    }
}

/// Where her replays are kept.
pub(crate) fn replay_store(options: &Options, settings: &Settings) -> Option<ReplayStore> {
    options.folder("replays").map(|folder| ReplayStore { folder, keeps: settings.replays_kept })
}

pub(crate) fn begin(world: &mut World, start: Start) {
    match start {
        Start::Title => {
            let is_new = world.resource::<Settings>().offer_tutorial;
            show_title(world, Activity::Title, if is_new { Screen::Welcome } else { Screen::Title });
        }
        Start::Online(arrival) => {
            clear(world);
            if let Some(server) = arrival.server {
                let shared_at = (!arrival.is_alone).then(|| witch_net::lan::address_to_share(server.address()));
                shared_at.inspect(|address| info!("hosting at {address}"));
                world.insert_resource(Hosting { server, shared_at, failures: world.resource::<Failures>().clone() });
            }
            // Not at once: lightyear is not ready for a connection until the app has started.
            let ticket = arrival.ticket;
            world.insert_resource(Dial(ticket));
            let is_eager = arrival.is_alone || world.resource::<Options>().autopilot;
            let visit = Visit { call: arrival.call, is_eager, told_attire: None, warm_frames: 0 };
            enter(world, Activity::Online(visit), Screen::Lobby);
        }
        Start::Editor => {
            clear(world);
            world.get_resource_or_init::<EditorStatus>().is_open = true;
            enter(world, Activity::Editing, Screen::Editor);
        }
        Start::Replay(replay) => {
            clear(world);
            playback::begin(world, replay);
            enter(world, Activity::Watching, Screen::Match);
        }
    }
}

/// A connection that is about to be made.
#[derive(Resource)]
struct Dial(witch_net::admission::Ticket);

fn enter(world: &mut World, activity: Activity, screen: Screen) {
    world.insert_resource(activity);
    world.insert_resource(screen);
    world.insert_resource(Turn::Stay);
}

/// Takes away whatever match was on screen.
fn clear(world: &mut World) {
    forget(world);
    world.remove_resource::<backdrop::Backdrop>();
    world.remove_resource::<Playback>();
    world.remove_resource::<EditorCamera>();
    world.resource_mut::<CameraOverride>().anchor = None;
    world.trigger(NewMatch);
    world.flush();
}

fn show_title(world: &mut World, activity: Activity, screen: Screen) {
    if !world.contains_resource::<backdrop::Backdrop>() {
        clear(world);
        backdrop::begin(world);
    }
    enter(world, activity, screen);
}

fn go(world: &mut World) {
    // Her goodbye is sent as this frame ends, so the connection must last until the next.
    if leave(world) {
        return;
    }
    let Some(go) = world.remove_resource::<Go>() else { return };
    if !matches!(go, Go::Fail(..) | Go::Run(Errand::Join(_))) {
        world.remove_resource::<Hosting>();
    }
    match go {
        Go::Title(_) if world.get_resource::<EditorStatus>().is_some_and(EditorStatus::is_open) => {
            begin(world, Start::Editor)
        }
        Go::Title(screen) => show_title(world, Activity::Title, screen),
        Go::Run(errand) => {
            let (own, settings, options) =
                (errand.clone(), world.resource::<Settings>().clone(), world.resource::<Options>().clone());
            let job = std::thread::spawn(move || own.run(&settings, &options));
            show_title(world, Activity::Waiting { errand, job }, Screen::Waiting);
        }
        Go::Begin(start) => begin(world, start),
        Go::Fail(trouble, retry) => {
            warn!("{}: {}", trouble.headline, trouble.cause);
            show_title(world, Activity::Troubled { trouble, retry }, Screen::Trouble);
        }
        Go::Quit => _ = world.write_message(AppExit::Success),
    }
}

fn finish_errand(world: &mut World) {
    if matches!(world.resource::<Activity>(), Activity::Waiting { job, .. } if job.is_finished())
        && !world.contains_resource::<Go>()
        && let Activity::Waiting { errand, job } = std::mem::replace(&mut *world.resource_mut(), Activity::Title)
    {
        match job.join().unwrap_or_else(|_| Err(errand.trouble("it crashed"))) {
            Ok(start) => begin(world, start),
            Err(trouble) => world.insert_resource(Go::Fail(trouble, errand)),
        }
    }
    if let Some(Dial(ticket)) = world.remove_resource() {
        connect(world, ticket);
    }
}

fn notice_ending(
    mut commands: Commands,
    activity: Res<Activity>,
    session: Res<Session>,
    screen: Res<Screen>,
    options: Res<Options>,
    failures: Res<Failures>,
    go: Option<Res<Go>>,
) {
    let (Activity::Online(visit), Some(ending), None) = (&*activity, &session.ending, go) else { return };
    let is_over = session.playing.as_ref().is_some_and(|playing| playing.recap.is_some());
    commands.insert_resource(match ending {
        Ok(Ending::Left) => Go::Quit,
        Ok(Ending::ServerClosed) if options.is_unattended() => {
            info!("the server has closed");
            Go::Quit
        }
        Err(error) if options.is_unattended() => {
            _ = failures.0.send(error.clone().into());
            Go::Quit
        }
        // She may finish reading the recap.
        _ if is_over && (screen.shows_match() || matches!(*screen, Screen::Recap | Screen::Duel)) => return,
        _ => Go::Fail(Trouble::of_ending(ending), Errand::Join(visit.call.clone())),
    });
}
