//! Settings that are changed on their screen take hold, and last.

use witch_client::{Act, Button};

use super::*;

#[test]
fn a_rebound_key_is_saved_and_works_next_time() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let party = Party::new(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1);
    let mut game = TestClient::joining(&sandbox, party);
    game.click("Settings");
    game.click("Controls");
    game.click("W");
    game.wait_for_words("Press a key or a mouse button.");
    game.press(KeyCode::KeyI);
    let north = || saved_settings(&sandbox).controls.of(Act::North)[0];
    game.until("it to be saved", |_| north() == Button::Key(KeyCode::KeyI));

    let mut game = TestClient::joining(&sandbox, game.into_party());
    game.click("Ready");
    game.wait_for_screen("Match");
    let start = game.party().on_server(0).body.pose.at;
    game.hold(KeyCode::KeyI);
    game.until_party("her to walk north", |party| party.on_server(0).body.pose.at.y < start.y - 2.0);
}

#[test]
fn another_language_takes_hold_at_once_and_lasts() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("data/languages/it.ftl", "language-name = Italiano\nsettings = Impostazioni\n");
    let mut game = TestClient::on_title(&sandbox);
    for widget in ["Settings", "Game", "As the system", "Italiano"] {
        game.click(widget);
    }
    game.wait_for_words("Impostazioni");
    game.until("it to be saved", |_| saved_settings(&sandbox).language.as_deref() == Some("it"));
    drop(game);
    TestClient::on_title(&sandbox).wait_for_words("Impostazioni");
}

#[test]
fn the_interface_size_grows_a_menu_until_it_fills_the_window() {
    let _machine = share_machine();
    let [usual, large] = [1.0, 1.25].map(|scale| {
        let sandbox = Sandbox::new();
        write_settings(&sandbox, &format!("offer_tutorial: false, interface_scale: {scale}"));
        let mut game = TestClient::on_title(&sandbox);
        game.click("Play with bots");
        game.frames(5);
        let apart = game.interface().widget("Play").unwrap().x - game.interface().widget("Back").unwrap().x;
        game.click("Back");
        // The wardrobe is nearly as large as the window already.
        game.click("Wardrobe");
        game.click("Done");
        game.wait_for_screen("Title");
        apart
    });
    crate::support::assert_near(large / usual, 1.25, 0.02);
}
