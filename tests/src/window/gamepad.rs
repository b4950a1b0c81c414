//! A gamepad alone, through menus and play. A test cannot plug one in, so it runs itself again as
//! the real client, and that takes from standard input the events that the driver would send.

use std::{
    io::Write,
    process::{Command, Stdio},
    sync::{Mutex, mpsc},
};

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::*,
};
use witch_client::{Options, SettingsStore, Start};
use witch_sim::{Event, Gait, Intent, Item, Phrase};

use super::{LONG_TRUCE, Party, Sandbox, Screen, career::saved_profile, saved_settings, wait_for_menu, write_settings};
use crate::support::{scenario::*, screen::SIZE};

const DATA_VARIABLE: &str = "WITCH_ONE_TEST_GAMEPAD";
/// The menus take a frame to follow each event.
const FRAMES_PER_EVENT: u32 = 3;

/// Each line is a button or an axis, and its value. It prints each as it is done with.
fn be_the_client(data_dir: std::path::PathBuf) {
    let (send, lines) = mpsc::channel();
    std::thread::spawn(move || std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| send.send(line)));
    let lines = Mutex::new(lines);
    let drive = move |world: &mut World, mut pad: Local<Option<Entity>>, mut frame: Local<u32>| {
        let pad = *pad.get_or_insert_with(|| {
            let connection = GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None };
            let pad = world.spawn_empty().id();
            world.write_message(GamepadConnectionEvent::new(pad, connection));
            pad
        });
        *frame += 1;
        if frame.is_multiple_of(FRAMES_PER_EVENT)
            && let Ok(line) = lines.lock().unwrap().try_recv()
        {
            let (name, value) =
                line.split_once(' ').map(|(name, value)| (serde_json::json!(name), value.parse().unwrap())).unwrap();
            world.write_message(match serde_json::from_value(name.clone()) {
                Ok(button) => RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)),
                Err(_) => RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                    pad,
                    serde_json::from_value(name).unwrap(),
                    value,
                )),
            });
            println!("{line};");
        }
    };
    let (store, size) = (SettingsStore::open(Some(&data_dir)), Some(SIZE.map(|side| side as u32)));
    let options = Options { data_dir: Some(data_dir), size, ..default() };
    let log = bevy::log::LogPlugin::default();
    witch_client::run(Start::Title, options, store, |app| _ = app.add_plugins(log).add_systems(First, drive)).unwrap();
}

#[test]
fn a_gamepad_alone_changes_settings_joins_duels_shops_plays_leaves_and_quits() {
    if let Some(data_dir) = std::env::var_os(DATA_VARIABLE) {
        return be_the_client(data_dir.into());
    }
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (-10.0, 0.0), NORTH).carrying(&[Item::Potion, Item::Rock]);
    let mut party = Party::scripted(&scene.witch(BEA, (0.0, 20.0), SOUTH), 1, |_, _| Intent::default());
    let said = std::sync::Arc::new(Mutex::new(Vec::new()));
    let heard = said.clone();
    party.server.observe(move |game| heard.lock().unwrap().extend(game.notices_of(witch_sim::Viewer::Everything)));
    write_settings(
        &sandbox,
        &format!(r#"offer_tutorial: false, recent_servers: [(name: "It", address: "{}")]"#, party.address()),
    );
    sandbox.write("data/profile.ron", "(coins: 30)");
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]).stdin(Stdio::piped());
    command.env(DATA_VARIABLE, sandbox.path("data")).env("ALSA_CONFIG_PATH", sandbox.path("alsa.conf"));
    let mut game = screen.open_command(&sandbox, command.env_remove("WAYLAND_DISPLAY").env("NO_COLOR", "1"));
    let (mut input, mut sent) = (game.input(), 0);
    // A name by itself is pressed and let go.
    let mut pad = |party: &mut Party, events: &str| {
        for event in events.split(' ') {
            let lines = event
                .split_once('=')
                .map_or(format!("{event} 1\n{event} 0\n"), |(name, value)| format!("{name} {value}\n"));
            sent += lines.lines().count();
            input.write_all(lines.as_bytes()).unwrap();
        }
        party.until("the events", |_| game.read("stdout").matches(';').count() == sent);
    };
    let arrive = |party: &mut Party, name| wait_for_menu(&screen, &game, name, || party.update());
    let party = &mut party;

    arrive(party, "Title");
    pad(party, "RightStickX=1 RightStickX=0 DPadDown DPadDown DPadDown DPadDown South");
    arrive(party, "Settings");
    // From Done, the bumper goes round to the tabs.
    pad(party, "RightTrigger DPadRight South DPadDown DPadLeft DPadLeft");
    party.until("a lower volume", |_| (saved_settings(&sandbox).volumes.master - 0.8).abs() < 0.01);
    pad(party, "East");
    arrive(party, "Title");
    pad(party, "DPadDown DPadDown South");
    arrive(party, "Join");
    pad(party, "DPadUp South");
    arrive(party, "Lobby");
    pad(party, "DPadLeft South");
    party.until("the duel", |_| game.showing() == "Duel");
    pad(party, "DPadRight South South South South South South South");
    party.until("its end", |_| saved_profile(&sandbox).statistics.duels > 0);
    pad(party, "East");
    arrive(party, "Lobby");
    pad(party, "DPadLeft DPadLeft South");
    arrive(party, "Wardrobe");
    // From Done, the bumper goes round through the five tabs to the first hat, and its button.
    pad(party, &format!("{}DPadRight South", "RightTrigger ".repeat(6)));
    party.until("her hat", |_| saved_profile(&sandbox).worn.keys().count() == 1);
    pad(party, "East");
    arrive(party, "Lobby");
    pad(party, "South");
    party.until("the match", |_| game.showing() == "Match");

    let body = |party: &Party| party.on_server(0).body;
    pad(party, "LeftStickX=1 LeftThumb");
    party.until("her to run east, and face that way", |party| {
        body(party).gait == Gait::Run && body(party).pose.forward().x > 0.99
    });
    pad(party, "LeftStickX=0 RightStickY=1 South=1");
    party.until("her to crouch and face north", |party| body(party).crouching && body(party).pose.forward().y < -0.99);
    pad(party, "South=0 RightTrigger LeftTrigger2");
    party.until("her throw", |party| {
        body(party).inventory.find(Item::Rock).is_none() && body(party).action == witch_sim::Action::Idle
    });
    pad(party, "RightTrigger2");
    party.until("her blow", |party| {
        party.server.game().unwrap().log().iter().any(|entry| matches!(entry.event, Event::Blow { .. }))
    });
    pad(party, "RightThumb=1 RightStickY=1 RightThumb=0 RightStickY=0");
    let its_her = witch_sim::Speech::Phrase(Phrase::ItsHer);
    party.until("her phrase", |_| {
        said.lock()
            .unwrap()
            .iter()
            .any(|notice| matches!(notice, witch_sim::Notice::Said(said) if said.speech == its_her))
    });

    // The button that closes the notebook is also the one that drinks.
    pad(party, "Select");
    party.until("the notebook", |_| game.showing() == "Notebook");
    pad(party, "East DPadUp");
    party.until("the map", |_| game.showing() == "Map");
    assert!(body(party).inventory.find(Item::Potion).is_some());
    pad(party, "DPadUp East");
    party.until("her to drink", |party| body(party).inventory.find(Item::Potion).is_none());

    pad(party, "Start");
    arrive(party, "Menu");
    pad(party, "DPadLeft DPadLeft South");
    arrive(party, "Title");
    // This client has no editor, so its title has a button fewer.
    pad(party, &format!("{}South=1", "DPadDown ".repeat(super::TITLE_BUTTONS.len() - 2)));
    game.finish().succeeded();
}
