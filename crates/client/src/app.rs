use std::sync::mpsc;

use bevy::prelude::*;

use witch_net::{
    client::{Autopilot, ClientPlugin},
    headless, system_errors,
};

use crate::{
    audio,
    core::{self, ClientError, FailureSender, Options, settings::SettingsStore},
    input,
    session::{self, Start},
    state::{self, Menu, Navigate},
    ui, view,
    world::{self, window},
};

/// Opens the window, and returns when it closes. `extend` may add to the app.
pub fn run(
    start: Start,
    options: Options,
    store: SettingsStore,
    extend: impl FnOnce(&mut App),
) -> Result<(), ClientError> {
    let mut app = window::open(&options, &store.settings)?;
    let failures = add_client(&mut app, start, options, store);
    extend(&mut app);
    window::use_one_thread_on_few_cores(&mut app);
    match (app.run(), failures.try_recv()) {
        (_, Ok(failure)) => Err(failure),
        (AppExit::Success, _) => Ok(()),
        (AppExit::Error(_), _) => Err(ClientError::Renderer),
    }
}

/// The same client with no display, renderer or sound. The caller updates it, and writes its input as messages.
pub fn without_window(start: Start, options: Options, store: SettingsStore, extend: impl FnOnce(&mut App)) -> App {
    let mut app = window::without_display(&options, &store.settings);
    add_client(&mut app, start, options, store);
    extend(&mut app);
    app.finish();
    app.cleanup();
    headless::run_on_one_thread(app.world_mut());
    app
}

/// Returns the channel that receives the client's fatal error, if it has one.
fn add_client(app: &mut App, start: Start, options: Options, store: SettingsStore) -> mpsc::Receiver<ClientError> {
    let (report, failures) = mpsc::channel();
    if options.autopilot {
        app.insert_resource(Autopilot::new(options.seed));
    }
    let offers_tutorial = matches!(start, Start::Title) && store.settings.offer_tutorial;
    let mut start = Some(start);
    let begin = move |mut commands: Commands| {
        if let Some(start) = start.take() {
            commands.queue(start);
        }
        if offers_tutorial {
            commands.queue(Navigate::Open(Menu::Welcome));
        }
    };
    app.insert_resource(options)
        .insert_resource(FailureSender(report))
        .insert_resource(store.settings.clone())
        .insert_resource(store)
        .add_plugins((system_errors::plugin, witch_art::plugin, ClientPlugin(None)))
        .add_plugins((core::plugin, state::plugin, view::plugin, input::plugin, session::plugin))
        .add_plugins((world::plugin, audio::plugin, ui::plugin))
        .add_systems(Startup, begin);
    failures
}
