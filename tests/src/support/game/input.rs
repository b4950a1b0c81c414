//! The events that the drivers of a mouse, a keyboard and a gamepad send.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowCloseRequested, WindowEvent},
};

use super::{Interface, TestClient};

/// The menus take a frame to follow each event.
const SETTLE_FRAMES: usize = 3;

impl TestClient {
    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    /// winit writes each event twice: by its own type, and in the order of all.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone());
        self.app.world_mut().write_message::<WindowEvent>(message.into());
    }

    pub fn point_at(&mut self, position: Vec2) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        self.send(CursorMoved { window, position, delta: None });
        self.frames(SETTLE_FRAMES);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.point_at(position);
        let window = self.window();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
            self.frames(1);
        }
        self.frames(SETTLE_FRAMES);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let window = self.window();
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.point_at(position);
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
            self.frames(SETTLE_FRAMES);
        }
    }

    pub fn drop_file(&mut self, path: &std::path::Path) {
        let window = self.window();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf: path.to_owned() });
        self.frames(SETTLE_FRAMES);
    }

    /// Waits for a widget of that name, and clicks it.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_found(name, |interface| interface.widget(name));
    }

    /// For a name that several widgets have, such as "Kick" beside "Bea".
    #[track_caller]
    pub fn click_beside(&mut self, name: &str, words: &str) {
        self.click_found(name, |interface| interface.widget_beside(name, words));
    }

    #[track_caller]
    fn click_found(&mut self, name: &str, find: impl Fn(&Interface) -> Option<Vec2>) {
        // A card that has just opened or grown is still finding its place.
        let mut place = None;
        self.until(&format!("the widget `{name}`"), |game| {
            let last = place;
            game.frames(1);
            place = find(game.interface());
            place.is_some() && place == last
        });
        self.click_at(place.unwrap());
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let window = self.window();
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
        self.frames(1);
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.key_event(key, logical(key), ButtonState::Pressed);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.key_event(key, logical(key), ButtonState::Released);
    }

    pub fn press(&mut self, key: KeyCode) {
        self.hold(key);
        self.release(key);
        self.frames(SETTLE_FRAMES);
    }

    /// Into the field that has the focus.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let key = Key::Character(character.to_string().into());
                self.key_event(KeyCode::Unidentified(NativeKeyCode::Unidentified), key, state);
            }
        }
    }

    /// One frame's movement of two fingers.
    pub fn swipe_trackpad(&mut self, pixels: f32) {
        let window = self.window();
        self.send(MouseWheel { unit: MouseScrollUnit::Pixel, x: 0.0, y: pixels, window, phase: TouchPhase::Moved });
        self.frames(1);
    }

    pub fn close_window(&mut self) {
        let window = self.window();
        self.send(WindowCloseRequested { window });
        self.frames(1);
    }

    /// Each event is a button or an axis as `NAME=VALUE`, or a name by itself to press and let go. Those that commas
    /// join, and not spaces, come in frames that follow each other.
    pub fn pad(&mut self, events: &str) {
        // A card that has just opened has no focus yet.
        self.frames(SETTLE_FRAMES);
        for burst in events.split_whitespace() {
            if !burst.contains('=') {
                self.pad(&format!("{burst}=1 {burst}=0"));
                continue;
            }
            for event in burst.split(',') {
                let (name, value) = event.split_once('=').unwrap();
                self.pad_event(name, value.parse().unwrap());
            }
            self.frames(SETTLE_FRAMES);
        }
    }

    pub fn pad_event(&mut self, name: &str, value: f32) {
        let pad = self.gamepad.unwrap_or_else(|| self.plug_in_gamepad());
        let event = match serde_json::from_value(name.into()) {
            Ok(button) => RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)),
            Err(_) => {
                let axis = serde_json::from_value(name.into()).unwrap();
                RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value))
            }
        };
        self.app.world_mut().write_message(event);
        self.frames(1);
    }

    fn plug_in_gamepad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.gamepad = Some(pad);
        self.frames(1);
        pad
    }
}

/// Keys such as Enter and Escape have the same name in both of Bevy's enums.
fn logical(key: KeyCode) -> Key {
    match key {
        KeyCode::ControlLeft => Key::Control,
        _ => serde_json::from_value(format!("{key:?}").into()).unwrap_or(Key::Unidentified(NativeKey::Unidentified)),
    }
}
