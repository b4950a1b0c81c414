//! Opens the window and the renderer, and keeps the window as the settings say.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderApp, RenderPlugin, settings::WgpuSettings},
    tasks::available_parallelism,
    window::{WindowMode, WindowResizeConstraints},
    winit::WinitPlugin,
};
use witch_net::{headless, task};

use super::hidden_window::{self, Pacing};
use crate::{
    core::{
        ClientError, FrameSet, Options,
        settings::{Button, Settings},
    },
    input::Actions,
};

const DEFAULT_SIZE: [u32; 2] = [1280, 720];
const FEW_CORES: usize = 4;

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().browser.is_some() {
        app.add_systems(Update, follow_settings_in_page.in_set(FrameSet::Control));
    } else {
        app.add_systems(Update, follow_settings.in_set(FrameSet::Control));
    }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// winit chooses by the same variables.
fn is_wayland() -> bool {
    cfg!(all(unix, not(target_os = "macos"))) && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn pacing(options: &Options) -> Pacing {
    match () {
        _ if options.browser.is_some() => Pacing::Page,
        _ if is_wayland() => Pacing::Wayland,
        _ => Pacing::Screen,
    }
}

/// Fails where a window plainly cannot open.
pub fn check_display() -> Result<(), ClientError> {
    let needs_variable = cfg!(all(unix, not(target_os = "macos")));
    if needs_variable && !is_set("DISPLAY") && !is_wayland() {
        return Err(ClientError::NoDisplay);
    }
    Ok(())
}

/// Bevy's plugins, as the client has them with or without a display.
fn engine_plugins(options: &Options, settings: &Settings) -> PluginGroupBuilder {
    let mut window = Window {
        title: "Witch One".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // A page knows which keys to leave to the browser.
        prevent_default_event_handling: false,
        resolution: options.size.unwrap_or(DEFAULT_SIZE).into(),
        mode: mode(settings.fullscreen && options.size.is_none() && options.browser.is_none()),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };

    hidden_window::prepare(&mut window, pacing(options));
    let plugins = DefaultPlugins
        .set(task::pools())
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .disable::<LogPlugin>();
    // Bevy's Ctrl-C handler would exit with an error and no goodbye. `Options::should_quit` does its job.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
}

/// An app whose window is only an entity: it has no display, renderer, audio device or gamepad driver.
pub(crate) fn without_display(options: &Options, settings: &Settings) -> App {
    let no_renderer = WgpuSettings { backends: None, ..default() };
    let plugins = engine_plugins(options, settings)
        .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    app
}

pub(crate) fn open(options: &Options, settings: &Settings) -> Result<App, ClientError> {
    check_display()?;
    let plugins = engine_plugins(options, settings)
        // Otherwise the first frames are drawn with whatever has yet to compile left out.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(WinitPlugin { run_on_any_thread: true });

    // Bevy reports an unreachable display or a missing graphics driver by panicking.
    let mut app = App::new();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    built.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        ClientError::Window(text.unwrap_or("the cause is unknown").to_owned())
    })?;
    hidden_window::plugin(&mut app, pacing(options));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(super::window_icon::plugin);
    Ok(app)
}

fn mode(fullscreen: bool) -> WindowMode {
    if fullscreen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed }
}

fn follow_settings(
    actions: Res<Actions>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
    mut last: Local<Option<bool>>,
) {
    if actions.buttons.contains(&Button::Key(KeyCode::F11)) {
        settings.fullscreen = window.mode == WindowMode::Windowed;
        *last = Some(!settings.fullscreen);
    }
    let was_fullscreen = last.replace(settings.fullscreen);
    if was_fullscreen == Some(!settings.fullscreen) {
        window.mode = mode(settings.fullscreen);
    }
}

/// A page never starts in full screen, and the browser leaves it at Esc, so the setting also follows the page.
fn follow_settings_in_page(options: Res<Options>, mut settings: ResMut<Settings>, mut last: Local<Option<bool>>) {
    let Some(browser) = &options.browser else { return };
    if *last == Some(!settings.fullscreen) {
        browser.set_full_screen(settings.fullscreen);
    }
    let is_on = *last.insert(browser.is_full_screen());
    if settings.fullscreen != is_on {
        settings.fullscreen = is_on;
    }
}

/// Where cores are few, handing small systems between threads takes a sixth of a frame from drawing.
pub(crate) fn use_one_thread_on_few_cores(app: &mut App) {
    if available_parallelism() > FEW_CORES {
        return;
    }
    headless::run_on_one_thread(app.world_mut());
    // Elsewhere some of the renderer's systems must be handed to the main thread.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp).filter(|_| cfg!(target_os = "linux")) {
        headless::run_on_one_thread(renderer.world_mut());
    }
}
