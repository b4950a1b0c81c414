//! The game as a process: its sockets, its log and its signals.

use std::{collections::BTreeSet, fs};

use super::*;

/// How many TCP and UDP sockets a process has open.
fn network_sockets(game: &Process) -> usize {
    let tables = ["tcp", "tcp6", "udp", "udp6"]
        .map(|table| fs::read_to_string(format!("/proc/{}/net/{table}", game.id())).unwrap_or_default());
    let inodes = tables.iter().flat_map(|table| table.lines()).filter_map(|line| line.split_whitespace().nth(9));
    let sockets: BTreeSet<String> = inodes.map(|inode| format!("socket:[{inode}]")).collect();
    let files = fs::read_dir(format!("/proc/{}/fd", game.id())).unwrap();
    let targets = files.filter_map(|file| fs::read_link(file.ok()?.path()).ok());
    targets.filter(|target| sockets.contains(target.to_str().unwrap())).count()
}

#[track_caller]
fn wait_for_screen(game: &Process, name: &str) {
    wait_for(name, || (game.showing() == name).then_some(()));
}

#[track_caller]
fn assert_quits_cleanly(game: Process, signal: &str) {
    game.signal(signal);
    let log = game.finish().succeeded().stderr;
    assert!(["WARN", "ERROR", "ALSA", "cannot"].iter().all(|word| !log.contains(word)), "{log}");
}

#[test]
fn solo_play_the_tutorial_and_a_playtest_open_no_socket_and_a_signal_ends_each_cleanly() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    let game = display.open(&sandbox, "");
    click_on_title(&display, &game, "bots");
    wait_for_menu(&display, &game, "PlayBots", || {});
    display.xdotool("key Return");
    wait_for_screen(&game, "Match");
    assert_eq!(network_sockets(&game), 0);
    assert_quits_cleanly(game, "INT");

    let game = display.open(&sandbox, "");
    click_on_title(&display, &game, "tutorial");
    wait_for_screen(&game, "Match");
    assert_eq!(network_sockets(&game), 0);
    assert_quits_cleanly(game, "TERM");

    sandbox.write("blocks/own.ron", "(biome: Forest)");
    let game = display.open(&sandbox, "edit blocks/own.ron");
    super::editor::wait_for_editor(&display, &game);
    display.xdotool("key F5");
    wait_for_screen(&game, "Match");
    assert_eq!(network_sockets(&game), 0);
    assert_quits_cleanly(game, "INT");
}

#[test]
fn a_hosted_game_has_sockets_until_its_host_leaves() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    sandbox.write(
        "data/settings.ron",
        r#"(offer_tutorial: false, lan: false, hosting: (bind: "127.0.0.1", port: 0, invite: Off))"#,
    );
    let game = display.open(&sandbox, "");
    click_on_title(&display, &game, "host");
    wait_for_menu(&display, &game, "Host", || {});
    display.xdotool("key Return");
    wait_for_menu(&display, &game, "Lobby", || {});
    wait_for("the map's preview", || (display.frame().count(700..880, 140..320, is_grass) > 3000).then_some(()));
    assert_eq!(network_sockets(&game), 2);
    display.click(124, 479);
    wait_for("the sockets to close", || (network_sockets(&game) == 0).then_some(()));
    assert_quits_cleanly(game, "INT");
}
