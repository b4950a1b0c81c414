//! From the title screen and back to it. These run in real time, because the game starts a server or dials one.

use witch_replay::ReplayStore;
use witch_server::{Config, DirectConfig};

use super::*;

#[test]
fn title_host_lobby_match_recap_lobby_replay_and_quit_with_a_second_client() {
    let (_machine, sandbox, friend) = (share_machine(), Sandbox::new(), Sandbox::new());
    write_settings(&sandbox, "next_match: (players: 3)");
    let blink = "(first_intermission_s: 4, intermission_s: 1, survival_base_s: 2, survival_spread_s: 0)";
    sandbox.write("data/rules/blink.ron", blink);
    let mut game = TestClient::on_title(&sandbox);
    game.click("Not now");
    game.click("Host a game");
    game.click("Host");
    game.wait_for_words("run by n0");
    game.click("Host with no invite");
    game.wait_for_words("127.0.0.1:");
    let address = game.interface().word_starting("127.0.0.1:").unwrap();
    game.click_beside("Standard", "Rules");
    game.click("blink");
    let guest = friend.start(&format!("bot {address} --name Bea"));
    game.wait_for_words("Bea");
    game.click("Ready");

    game.wait_for_words("The replay is saved");
    game.click("Round 1");
    game.click("Lobby");
    game.click("Leave");
    game.click("Stay");
    assert_eq!(game.screen(), "Lobby");
    game.click("Leave");
    game.click("End it, and leave");
    guest.finish().succeeded();
    let replays = ReplayStore { folder: sandbox.path("data/replays"), keeps: 1 }.list();
    let names = Vec::from_iter(replays[0].summary.as_ref().unwrap().players.iter().map(|player| player.name.as_str()));
    assert_eq!((replays.len(), names.len(), &names[..2]), (1, 3, &["Witch", "Bea"][..]));

    game.click("Replays");
    game.click("Watch");
    game.wait_for_words("0:01 of");
    game.press(KeyCode::Space);
    game.click("−10 s");
    game.wait_for_words("0:00 of");
    game.click("Timeline");
    assert!(!game.interface().shows("0:00 of") && game.interface().widget("⏸").is_none());
    game.press(KeyCode::Escape);
    game.click("Leave");
    assert_eq!(game.screen(), "Replays");
    game.click("Back");
    game.click("Quit");
    game.finish();
    assert!(!saved_settings(&sandbox).offer_tutorial);
}

#[test]
fn joining_says_why_it_failed_asks_for_a_password_and_a_stall_ends_with_the_same_witch_back() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1);
    let config = Config { password: Some("toad".into()), name: "The coven".into(), ..config };
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut game = TestClient::on_title(&sandbox);
    game.click("Join a game");
    game.click_beside("field", "Invite");
    game.type_text(&address.to_string());
    game.press(KeyCode::Enter);
    game.wait_for_words("No server answers at");

    game.party = Some(Party::listening_at(config, &DirectConfig { bind: address, ..DirectConfig::loopback() }));
    game.click("Try again");
    for (cause, password) in [("needs a password", "newt"), ("not its password", "toad")] {
        game.wait_for_words(cause);
        game.frames(3);
        game.type_text(password);
        game.press(KeyCode::Enter);
    }
    game.click("Ready");
    game.wait_for_screen("Match");

    // The server says nothing for as long as it is not served.
    let stalled = game.party.take();
    game.wait_for_words("Rejoining");
    game.party = stalled;
    game.until("the notice to go", |game| !game.interface().shows("Rejoining"));
    assert_eq!(game.screen(), "Match");
    game.point_at(Vec2::new(1260.0, 335.0));
    game.hold(KeyCode::KeyC);
    game.until_party("the witch to obey", |party| {
        party.on_server(0).body.crouching && party.on_server(0).body.pose.forward().x > 0.99
    });
    let recent = saved_settings(&sandbox).recent_servers;
    let recent = Vec::from_iter(recent.iter().map(|server| (server.name.as_str(), server.address.clone())));
    assert_eq!(recent, [("The coven", address.to_string())]);
}
