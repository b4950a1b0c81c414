//! The words and buttons of voice. These clients have no audio devices; `window` has those that do.

use witch_protocol::voice::VoiceRule;

use super::*;
use crate::support::speech::marked_frame;

#[test]
fn the_leader_picks_the_rule_and_turns_her_voice_on_and_whoever_talks_behind_a_menu_is_named() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0)])"), LONG_TRUCE, 3, 2);
    let mut game = TestClient::joining(&sandbox, Party::serving(config));
    let bea = game.party().join(BEA);
    game.click("Off");
    game.wait_for_words("This game has no voice chat");
    game.click("Everyone");
    game.until_party("the rule", |party| party.session(bea).lobby.voice == VoiceRule::Everyone);
    game.click("Turn your voice on");
    game.wait_for_words("Waiting for the microphone");

    game.click("Wardrobe");
    game.frames(5);
    assert!(!game.interface().shows(BEA));
    game.party().clients[bea].world_mut().write_message(marked_frame(bea, 1, 0));
    game.wait_for_words(BEA);
    game.until("her name to go", |game| !game.interface().shows(BEA));
    game.until("the setting to be saved", |_| {
        sandbox.path("data/settings.ron").exists() && saved_settings(&sandbox).voice.on
    });
}
