//! Sets the time of the next frame. That keeps to the frame limit, and keeps the game running and its connection alive
//! while the window is hidden. It then draws next to nothing.
//!
//! Wayland tells a window nothing when it is hidden, and only stops asking it for frames. Waiting for the screen's
//! refresh would then block for ever, so there a timer paces the frames. A hidden page gets no frames either, so a page is
//! always woken from outside: for each frame while it is shown, and by lightyear's worker while it is not.

use std::time::Duration;

use bevy::{
    camera::RenderTarget,
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowOccluded},
    winit::{RawWinitWindowEvent, UpdateMode, WINIT_WINDOWS, WinitSettings},
};
use winit::event::WindowEvent;
use witch_protocol::TICK;

use crate::{core::settings::Settings, state::Screen, view::VoiceChat};

/// A Wayland window is taken to be hidden when it has not been asked for a frame in this long, and in this many updates.
const UNASKED_S: f64 = 0.5;
const UNASKED_UPDATES: u32 = 10;
/// Wayland asks only a window that has sent a frame since it last asked.
const DRAW_EVERY_UPDATES: u32 = 60;
/// Asking the system about the window can take a round trip.
const ASK_EVERY_S: f64 = 0.5;
const USUAL_REFRESH_MILLIHERTZ: u32 = 60_000;
/// Enough for a pointer and a backdrop. Fewer would hold up voices, which pass through each frame.
const MENU_FRAMES_PER_S: u32 = 30;
/// A page also updates this often by itself.
const UNWOKEN: Duration = Duration::from_secs(2);

/// What sets the time of the next frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Pacing {
    #[default]
    Screen,
    Wayland,
    Page,
}

#[derive(Resource, Default)]
struct WindowState {
    pacing: Pacing,
    is_occluded: bool,
    is_minimised: bool,
    refresh: Duration,
    asked_at_s: f64,
    updates_unasked: u32,
    was_hidden: bool,
}

/// For an app with a real window.
pub(super) fn plugin(app: &mut App, pacing: Pacing) {
    app.insert_resource(WindowState { pacing, ..default() })
        .insert_resource(WinitSettings::continuous())
        .add_systems(PreUpdate, (watch_window, pace).chain());
}

/// Call this before the window opens.
pub(super) fn prepare(window: &mut Window, pacing: Pacing) {
    // Wayland and browsers ignore this. It makes Bevy update without being asked for a frame.
    window.visible = pacing == Pacing::Screen;
    if pacing == Pacing::Wayland {
        window.present_mode = PresentMode::Mailbox;
    }
}

fn watch_window(
    _main_thread: NonSendMarker,
    time: Res<Time<Real>>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut state: ResMut<WindowState>,
    mut next_ask_s: Local<f64>,
) {
    let now_s = time.elapsed_secs_f64();
    state.updates_unasked = state.updates_unasked.wrapping_add(1);
    if raw_events.read().filter(|raw| raw.event == WindowEvent::RedrawRequested).count() > 0 {
        state.updates_unasked = 0;
        state.asked_at_s = now_s;
    }
    state.is_occluded = occlusions.read().last().map_or(state.is_occluded, |change| change.occluded);
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window) else { return };
        if state.pacing == Pacing::Wayland {
            // From now on, winit holds `RedrawRequested` back until Wayland asks for a frame.
            window.pre_present_notify();
        }
        if now_s >= *next_ask_s {
            *next_ask_s = now_s + ASK_EVERY_S;
            state.is_minimised = window.is_minimized() == Some(true);
            let monitor = (state.pacing == Pacing::Wayland).then(|| window.current_monitor()).flatten();
            let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz()).filter(|&rate| rate > 0);
            state.refresh = Duration::from_secs(1000) / millihertz.unwrap_or(USUAL_REFRESH_MILLIHERTZ);
        }
    });
}

fn pace(
    time: Res<Time<Real>>,
    mut state: ResMut<WindowState>,
    screen: Screen,
    settings: Res<Settings>,
    mut winit_settings: ResMut<WinitSettings>,
    mut voice: ResMut<VoiceChat>,
    mut cameras: Query<(&mut Camera, &RenderTarget)>,
) {
    let is_unasked = state.pacing == Pacing::Wayland
        && state.updates_unasked >= UNASKED_UPDATES
        && time.elapsed_secs_f64() - state.asked_at_s >= UNASKED_S;
    let is_hidden = is_unasked || state.is_occluded || state.is_minimised;
    if std::mem::replace(&mut state.was_hidden, is_hidden) != is_hidden {
        debug!("the window is {}", if is_hidden { "hidden" } else { "shown" });
    }
    voice.is_window_hidden = is_hidden;
    let draws = !is_hidden || is_unasked && state.updates_unasked.is_multiple_of(DRAW_EVERY_UPDATES);
    for (mut camera, target) in &mut cameras {
        if matches!(target, RenderTarget::Window(_)) && camera.is_active != draws {
            camera.is_active = draws;
        }
    }
    let every = |wait| UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    let limits = settings.frame_limit.into_iter().chain(screen.is_only_a_menu().then_some(MENU_FRAMES_PER_S));
    let shortest_frame = limits.min().map(|limit| Duration::from_secs(1) / limit);
    let mode = match state.pacing {
        Pacing::Page => UpdateMode::Reactive {
            wait: UNWOKEN,
            react_to_device_events: false,
            react_to_user_events: true,
            react_to_window_events: false,
        },
        _ if is_hidden => every(TICK),
        Pacing::Wayland => every(state.refresh.max(shortest_frame.unwrap_or_default())),
        Pacing::Screen => shortest_frame.map_or(UpdateMode::Continuous, every),
    };
    *winit_settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
