//! Starts `witch-client` in a browser. The page in `page/` loads this, and calls [`start`] once and [`wake`] for each
//! frame. On any other target the crate is empty.
#![cfg(target_family = "wasm")]

mod inspect;
mod page;

use std::{cell::OnceCell, path::PathBuf, sync::Arc};

use bevy::{
    diagnostic::FrameCount,
    log::LogPlugin,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;
use witch_client::{Options, SettingsStore, Start};
use witch_net::carrier::{PageLink, ServedBy};

/// By this frame the scene and the interface have both been drawn.
const FIRST_WHOLE_FRAME: u32 = 3;
const LOG_FILTER: &str = "error,lightyear=off,witch=info";

thread_local! {
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

/// `site` is the text of `site.json`, and `left_game` the game that this tab was in before a reload.
#[wasm_bindgen]
pub fn start(
    link: &str,
    site: &str,
    left_game: Option<String>,
    languages: Vec<String>,
    has_storage: bool,
    is_inspected: bool,
) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| page::stopped(&panic.to_string())));
    let link = PageLink::read(link, serde_json::from_str(site).unwrap_or(ServedBy::Files));
    let options = Options {
        data_dir: has_storage.then(|| PathBuf::from("/")),
        system_languages: languages,
        browser: Some(Arc::new(page::Page)),
        ..default()
    };
    let store = SettingsStore::open(options.data_dir.as_deref());
    let start = match (left_game, link.game) {
        (Some(game), _) => Start::Invited { game, asks_name: false },
        (None, Some(game)) => Start::Invited { game, asks_name: link.name.is_none() },
        (None, None) => Start::Title,
    };
    let extend = |app: &mut App| {
        let mut settings = app.world_mut().resource_mut::<witch_client::Settings>();
        settings.hub = link.hub.or(settings.hub.take());
        if let Some(name) = link.name {
            settings.name = name;
        }
        app.add_plugins(LogPlugin { filter: LOG_FILTER.into(), ..default() })
            .add_systems(Startup, keep_event_loop)
            .add_systems(Last, page::started.run_if(|frame: Res<FrameCount>| frame.0 == FIRST_WHOLE_FRAME))
            .add_systems(Last, report_exit);
        if is_inspected {
            app.add_plugins(inspect::plugin);
        }
    };
    witch_client::run(start, options, store, extend).map_err(|error| error.to_string())
}

/// Has the game update, once the caller has returned.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with(|event_loop| _ = event_loop.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
}

fn keep_event_loop(proxy: Res<EventLoopProxyWrapper>) {
    EVENT_LOOP.with(|event_loop| _ = event_loop.set((**proxy).clone()));
}

/// A page has no way to quit, so only a failure ends the app.
fn report_exit(mut exits: MessageReader<AppExit>) {
    if exits.read().next().is_some() {
        page::stopped("the renderer stopped");
    }
}
