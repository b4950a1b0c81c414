//! Opens the window and the renderer.

use std::panic::{self, AssertUnwindSafe};

use bevy::{log::LogPlugin, prelude::*, render::RenderPlugin, window::WindowResizeConstraints, winit::WinitSettings};

use crate::{ClientError, Options};

/// Fails where a window plainly cannot open.
pub fn check_display() -> Result<(), ClientError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_variable = cfg!(all(unix, not(target_os = "macos")));
    if needs_variable && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(ClientError::NoDisplay);
    }
    Ok(())
}

pub(crate) fn open(options: &Options) -> Result<App, ClientError> {
    check_display()?;
    let window = Window {
        title: "Witch One".into(),
        resolution: options.size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // Otherwise the first frames are drawn with whatever has yet to compile left out.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        // There is no sound to play, and opening the device makes ALSA complain where there is none.
        .disable::<bevy::audio::AudioPlugin>();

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
    // A network game goes on while its window is in the background.
    app.insert_resource(WinitSettings::continuous());
    Ok(app)
}
