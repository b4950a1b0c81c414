//! From the title screen and back to it, with no command but the one that starts the game.

use witch_replay::ReplayStore;
use witch_server::{Config, GameServer};
use witch_sim::Seat;

use super::*;
use crate::support::maps;

#[test]
fn title_host_lobby_match_recap_lobby_replay_and_quit_with_a_second_client() {
    let (screen, sandbox, friend) = (Screen::new(), Sandbox::new(), Sandbox::new());
    write_settings(&sandbox, "next_match: (players: 3)");
    sandbox.write(
        "data/rules/blink.ron",
        "(first_intermission_s: 4, intermission_s: 1, survival_base_s: 2, survival_spread_s: 0)",
    );
    let game = screen.open(&sandbox, "");
    let arrive = |name| wait_for_menu(&screen, &game, name, || {});
    let logged = |words: &str| {
        wait_for(words, || game.read("stderr").lines().find_map(|line| Some(line.split_once(words)?.1.to_owned())))
    };

    arrive("Welcome");
    screen.xdotool("key Escape");
    click_on_title(&screen, &game, "host");
    arrive("Host");
    screen.xdotool("key Return");
    arrive("Lobby");
    wait_for("the map's preview", || (screen.frame().count(700..880, 140..320, is_grass) > 3000).then_some(()));
    screen.click(492, 299);
    screen.xdotool("sleep 0.5");
    screen.click(470, 389);
    let guest = friend.start(&format!("bot {} --name Bea", logged("hosting at ")));
    logged("Bea joined");
    screen.xdotool("key Return");
    assert!(logged("match 1 begins").contains("3 players, 2 of them guests"));

    arrive("Recap");
    let is_curse = |[red, green, blue]: [u32; 3]| red > 190 && green < 130 && blue > 220;
    wait_for("the Cursed One on the chart", || (screen.frame().count(580..875, 120..420, is_curse) > 20).then_some(()));
    screen.click(480, 464);
    arrive("Lobby");
    screen.click(130, 472);
    arrive("Farewell");
    screen.click(370, 300);
    guest.finish().succeeded();

    let replays = ReplayStore { folder: sandbox.path("data/replays"), keeps: 1 }.list();
    let names: Vec<_> =
        replays[0].summary.as_ref().unwrap().players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!((replays.len(), &names[..2]), (1, &["Witch", "Bea"][..]));
    click_on_title(&screen, &game, "replays");
    arrive("Replays");
    screen.click(787, 126);
    let knob_is_in = |columns: std::ops::Range<usize>| {
        (screen.frame().count(columns, 484..492, |pixel| pixel == [0xff, 0xa2, 0x3c]) > 30).then_some(())
    };
    wait_for("the replay to play to its end", || knob_is_in(640..670));
    screen.click(400, 488);
    wait_for("it to go back, still paused", || knob_is_in(390..410));
    screen.xdotool("key space");
    wait_for("it to play on", || knob_is_in(640..670));
    screen.xdotool("key Escape");
    arrive("Menu");
    screen.click(320, 330);
    arrive("Replays");
    screen.xdotool("key Escape");
    click_on_title(&screen, &game, "quit");
    let log = game.finish().succeeded().stderr;
    assert!(!log.contains("WARN") && !log.contains("ERROR") && !log.contains("ALSA"), "{log}");
    assert!(!saved_settings(&sandbox).offer_tutorial);
}

#[test]
fn joining_says_why_it_failed_asks_for_a_password_and_a_retry_gets_her_witch_back() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1);
    let config = Config { password: Some("toad".into()), name: "The coven".into(), ..config };
    let bind = GameServer::start(config.clone()).unwrap().address();
    let game = screen.open(&sandbox, "");
    let has_said = |words: &str| wait_for(words, || game.read("stderr").contains(words).then_some(()));
    let submit = |text: &str| {
        screen.xdotool(&format!("sleep 0.4 type {text}"));
        screen.xdotool("key Return");
    };

    click_on_title(&screen, &game, "join");
    wait_for_menu(&screen, &game, "Join", || {});
    screen.click(500, 164);
    submit(&bind.to_string());
    has_said("No server answers at");
    wait_for_menu(&screen, &game, "Trouble", || {});

    let mut party = Party::serving(Config { bind, ..config });
    screen.xdotool("key Return");
    for (cause, password) in [("needs a password", "newt"), ("not its password", "toad")] {
        has_said(cause);
        wait_for_menu(&screen, &game, "Trouble", || party.update());
        submit(password);
    }
    wait_for_menu(&screen, &game, "Lobby", || party.update());
    screen.xdotool("key Return");
    party.until("the match", |_| game.showing() == "Match");

    // The server says nothing for as long as it is not served.
    has_said("The connection was lost");
    wait_for_menu(&screen, &game, "Trouble", || party.update());
    screen.xdotool("mousemove 940 250 key Return");
    party.until("her match", |_| game.showing() == "Match");
    screen.xdotool("keydown c");
    party.until("her witch to obey her", |party| {
        let body = party
            .server
            .game()
            .unwrap()
            .view(witch_sim::Viewer::Seat(Seat(0), witch_sim::Margin::NONE))
            .me
            .unwrap()
            .body;
        body.crouching && body.pose.forward().x > 0.99
    });
    screen.xdotool("keyup c");
    let recent = saved_settings(&sandbox).recent_servers;
    assert_eq!(
        recent.iter().map(|server| (server.name.as_str(), server.address.clone())).collect::<Vec<_>>(),
        [("The coven", bind.to_string())]
    );
}
