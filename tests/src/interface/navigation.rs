//! Screens, and the way back from each.

use witch_protocol::messages::ToServer;

use super::*;

#[test]
fn escape_closes_each_of_the_titles_menus() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = TestClient::on_title(&sandbox);
    let menus = [
        ("Play with bots", "PlayBots"),
        ("Host a game", "Host"),
        ("Join a game", "Join"),
        ("Replays", "Replays"),
        ("Settings", "Settings"),
        ("Limbo duel", "Duel"),
    ];
    for (button, screen) in menus {
        game.click(button);
        assert_eq!(game.screen(), screen);
        game.press(KeyCode::Escape);
        assert_eq!(game.screen(), "Title");
    }
}

#[test]
fn settings_go_back_to_wherever_they_were_opened_from_and_a_match_that_begins_closes_them() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let party = Party::new(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 2);
    let mut game = TestClient::joining(&sandbox, party);
    game.click("Settings");
    game.click("Done");
    assert_eq!(game.screen(), "Lobby");

    game.click("Ready");
    game.click("Settings");
    let bea = game.party().join(BEA);
    game.party().say(bea, ToServer::Ready(true));
    game.wait_for_screen("Match");

    game.press(KeyCode::Escape);
    game.click("Settings");
    for screen in ["Settings", "Pause"] {
        assert_eq!(game.screen(), screen);
        game.press(KeyCode::Escape);
    }
    assert_eq!(game.screen(), "Match");
    for (key, screen) in [(KeyCode::KeyM, "Map"), (KeyCode::Tab, "Notebook"), (KeyCode::Escape, "Match")] {
        game.press(key);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn one_who_is_kicked_behind_two_menus_is_told_and_goes_back_to_the_title() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), NORTH).bystanders(&[BEA]);
    let mut game = playing(&sandbox, &scene, standing);
    game.press(KeyCode::Escape);
    game.click("Settings");
    game.party().command("kick Witch").unwrap();
    game.wait_for_words("kicked from the server");
    game.click("Back");
    assert_eq!(game.screen(), "Join");
    game.click("Back");
    assert_eq!(game.screen(), "Title");
}
