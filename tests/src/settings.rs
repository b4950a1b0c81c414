//! The settings file, and rebinding.

use std::fs;

use bevy::prelude::{GamepadButton, KeyCode, MouseButton};
use witch_client::{Act, Button, Quality, Settings, SettingsStore};

use crate::support::process::Sandbox;

fn open(sandbox: &Sandbox) -> SettingsStore {
    SettingsStore::open(Some(&sandbox.path("")))
}

#[test]
fn what_is_saved_opens_the_same() {
    let sandbox = Sandbox::new();
    let mut settings = Settings::default();
    assert!(open(&sandbox).settings == settings && open(&sandbox).warning.is_none());
    (settings.name, settings.quality, settings.brightness) = ("魔女 \"N\"".parse().unwrap(), Some(Quality::High), 1.8);
    (settings.volumes.music, settings.hosting.bind, settings.reduced_motion) = (0.0, "::1".parse().unwrap(), true);
    let buttons = [Button::Key(KeyCode::F5), Button::Mouse(MouseButton::Other(9)), Button::Pad(GamepadButton::C)];
    for (act, button) in [Act::Strike, Act::Drink, Act::Faster].into_iter().zip(buttons) {
        let old = settings
            .controls
            .of(act)
            .iter()
            .copied()
            .find(|old| matches!(old, Button::Pad(_)) == matches!(button, Button::Pad(_)));
        settings.controls.replace(act, old, Some(button));
    }
    open(&sandbox).save(&settings).unwrap();
    let store = open(&sandbox);
    assert_eq!((store.warning, store.settings), (None, settings));
}

#[test]
fn a_damaged_file_is_set_aside_with_its_cause_and_never_overwritten() {
    let sandbox = Sandbox::new();
    let cases = [
        ("(\nbrightnes: 1)", "settings.ron:2: unknown field `brightnes`; did you mean `brightness`?"),
        ("(volumes: (\n\nmusic: 7))", "settings.ron:3: `music` is 7, but must be from 0 to 1"),
        ("(controls: {Drink: [Key(Escape)]})", "cannot be bound"),
        ("(controls: {Drink: [Pad(South), Pad(North)]})", "one gamepad button"),
        ("(controls: {Drink: [Key(ShiftRight)]})", "write `ShiftLeft`"),
        ("(next_match: (players: 1))", "`players` is 1"),
        ("(name: \"A", "settings.ron:1"),
        ("", "empty"),
    ];
    for (number, (text, cause)) in (1..).zip(cases) {
        sandbox.write("settings.ron", text);
        let mut store = open(&sandbox);
        let aside = format!("settings.damaged-{number}.ron");
        let warning = store.warning.clone().unwrap();
        assert!(
            warning.contains(cause) && warning.contains(&aside) && store.settings == Settings::default(),
            "{warning}"
        );
        store.save(&Settings::default()).unwrap();
        assert_eq!(fs::read_to_string(sandbox.path(&aside)).unwrap(), text);
    }
}

#[test]
fn a_newer_file_is_refused_by_name_and_left_untouched() {
    let sandbox = Sandbox::new();
    let text = "(version: 2, hat: Tall)";
    sandbox.write("settings.ron", text);
    let mut store = open(&sandbox);
    assert!(store.warning.as_ref().unwrap().contains("format version 2"));
    store.save(&Settings::default()).unwrap();
    assert_eq!(fs::read_to_string(sandbox.path("settings.ron")).unwrap(), text);
}

#[test]
fn a_button_is_taken_only_from_acts_that_are_wanted_at_the_same_time() {
    let mut controls = Settings::default().controls;
    let [e, g, w] = [KeyCode::KeyE, KeyCode::KeyG, KeyCode::KeyW].map(Button::Key);
    assert_eq!(controls.replace(Act::Drop, Some(g), Some(e)), [Act::Door]);
    assert!(
        controls.of(Act::FollowNext).contains(&e)
            && !controls.of(Act::Door).contains(&e)
            && controls.of(Act::Drop)[0] == e
    );
    assert_eq!(controls.replace(Act::North, Some(w), Some(e)), [Act::Drop, Act::FollowNext]);

    // The usual buttons have no clash, and binding one again changes nothing.
    let usual = Settings::default().controls;
    for (act, &button) in Act::all().flat_map(|act| usual.of(act).iter().map(move |button| (act, button))) {
        let mut controls = usual.clone();
        assert_eq!((controls.replace(act, Some(button), Some(button)), controls), (Vec::new(), usual.clone()));
    }
}

#[test]
fn settings_that_gave_the_key_for_talking_another_use_keep_it_for_that_and_voice_is_off_until_it_is_turned_on() {
    let sandbox = Sandbox::new();
    sandbox.write("settings.ron", "(controls: {Drink: [Key(KeyB)]})");
    let settings = open(&sandbox).settings;
    assert_eq!(settings.controls.of(Act::Drink), [Button::Key(KeyCode::KeyB)]);
    assert_eq!(settings.controls.of(Act::Talk), [Button::Mouse(MouseButton::Back)]);
    assert!(!settings.voice.on);
}
