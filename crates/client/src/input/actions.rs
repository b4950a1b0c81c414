//! Keys, mouse and gamepads become acts, by the player's bindings. Besides this, only egui's widgets read a key.

use bevy::{
    input::{
        InputSystems,
        mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    },
    prelude::*,
    window::WindowFocused,
};

use crate::core::settings::{Act, Button, SLOT_KEYS, Settings};

/// A stick that is tilted less than this is at rest.
const DEAD_ZONE: f32 = 0.22;
/// A trackpad scrolls a little in every frame. So many pixels count as a notch of a wheel.
const NOTCH_PIXELS: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_systems(PreUpdate, (release_mouse, read).chain().after(InputSystems));
}

/// The player's input in this frame.
#[derive(Resource, Default)]
pub(crate) struct Actions {
    held: Vec<Act>,
    pressed: Vec<Act>,
    /// The buttons that went down in this frame, bound or not.
    pub buttons: Vec<Button>,
    /// East and south, at most 1 long.
    pub heading: Vec2,
    /// The sticks and the d-pad, the same way round.
    pub left_stick: Vec2,
    pub right_stick: Vec2,
    pub dpad: Vec2,
    /// Which way the mouse's wheel was turned.
    pub scroll: f32,
    /// The player last touched a gamepad, and not the keys or the mouse.
    pub uses_pad: bool,
}

impl Actions {
    pub fn holds(&self, act: Act) -> bool {
        self.held.contains(&act)
    }

    pub fn pressed(&self, act: Act) -> bool {
        self.pressed.contains(&act)
    }

    fn pressed_either(&self, key: KeyCode, on_pad: GamepadButton) -> bool {
        self.buttons.contains(&Button::Key(key)) || self.buttons.contains(&Button::Pad(on_pad))
    }

    pub fn wants_menu(&self) -> bool {
        self.pressed_either(KeyCode::Escape, GamepadButton::Start)
    }

    pub fn wants_back(&self) -> bool {
        self.wants_menu() || self.pressed_either(KeyCode::Escape, GamepadButton::East)
    }

    pub fn wants_confirm(&self) -> bool {
        [KeyCode::Space, KeyCode::Enter, KeyCode::NumpadEnter]
            .iter()
            .any(|&key| self.pressed_either(key, GamepadButton::South))
    }

    /// The slot whose number key was pressed, counted from 0.
    pub fn typed_slot(&self) -> Option<usize> {
        SLOT_KEYS.iter().position(|&key| self.buttons.contains(&Button::Key(key)))
    }

    /// Forgets this frame's presses, so that one that changed the screen does nothing on the new one.
    pub fn consume_presses(&mut self) {
        self.pressed.clear();
        self.buttons.clear();
    }
}

/// Bevy does this for keys. A button that is let go over another window would stay down, and the player be heard.
fn release_mouse(mut changes: MessageReader<WindowFocused>, mut mouse: ResMut<ButtonInput<MouseButton>>) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        mouse.release_all();
    }
}

fn read(
    settings: Res<Settings>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    scroll: Res<AccumulatedMouseScroll>,
    pads: Query<&Gamepad>,
    windows: Query<&Window>,
    mut pointer_moves: MessageReader<CursorMoved>,
    mut actions: ResMut<Actions>,
    mut scrolled_pixels: Local<f32>,
) {
    // The system sends a gamepad's input to every program, and not only to the one in front.
    let has_focus = windows.iter().any(|window| window.focused);
    let pads: Vec<&Gamepad> = pads.iter().filter(|_| has_focus).collect();
    let held: Vec<Button> = (keys.get_pressed().copied().map(Button::key))
        .chain(mouse.get_pressed().copied().map(Button::Mouse))
        .chain(pads.iter().copied().flat_map(Gamepad::get_pressed).copied().map(Button::Pad))
        .collect();
    let buttons: Vec<Button> = (keys.get_just_pressed().copied().map(Button::key))
        .chain(mouse.get_just_pressed().copied().map(Button::Mouse))
        .chain(pads.iter().copied().flat_map(Gamepad::get_just_pressed).copied().map(Button::Pad))
        .collect();
    let acts = |down: &[Button]| -> Vec<Act> {
        Act::all().filter(|&act| settings.controls.of(act).iter().any(|button| down.contains(button))).collect()
    };
    let [left_stick, right_stick, dpad] = [Gamepad::left_stick, Gamepad::right_stick, Gamepad::dpad].map(|stick| {
        let tilts = pads.iter().copied().map(stick).filter(|tilt| tilt.length() > DEAD_ZONE);
        tilts.sum::<Vec2>().clamp_length_max(1.0) * Vec2::new(1.0, -1.0)
    });
    let has_moved_pointer = pointer_moves.read().count() > 0;
    let uses_pad = match buttons.last() {
        Some(button) => button.is_on_pad(),
        None => left_stick != Vec2::ZERO || right_stick != Vec2::ZERO || actions.uses_pad && !has_moved_pointer,
    };
    let held = acts(&held);
    let pressed = acts(&buttons);
    let axis = |less, more| f32::from(held.contains(&more)) - f32::from(held.contains(&less));
    let typed = Vec2::new(axis(Act::West, Act::East), axis(Act::North, Act::South));
    let heading = typed.try_normalize().unwrap_or(left_stick);
    let scroll = match scroll.unit {
        // With Shift held to run, macOS turns a wheel on its side.
        MouseScrollUnit::Line if scroll.delta.y == 0.0 && cfg!(target_os = "macos") => scroll.delta.x,
        MouseScrollUnit::Line => scroll.delta.y,
        MouseScrollUnit::Pixel => {
            *scrolled_pixels += scroll.delta.y;
            if scrolled_pixels.abs() < NOTCH_PIXELS { 0.0 } else { std::mem::take(&mut *scrolled_pixels) }
        }
    };
    *actions = Actions { held, pressed, buttons, heading, left_stick, right_stick, dpad, scroll, uses_pad };
}
