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
