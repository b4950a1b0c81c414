//! The lobby.

use witch_protocol::lobby::{Class, Skill};

use super::*;

#[test]
fn the_leader_picks_a_name_and_looks_chats_sets_up_the_match_kicks_and_counts_down() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let map = maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0), (-14, 0)])");
    let mut game = TestClient::joining(&sandbox, Party::new(map, LONG_TRUCE, 3, 3));
    let [bea, cora] = [BEA, CORA].map(|name| game.party().join(name));
    let persona = |party: &Party| party.session(cora).lobby.guests[0].persona.clone();

    game.click("Colour 4");
    game.until_party("the colour", |party| persona(party).robe == 3);
    game.click("Seer");
    game.until_party("the class", |party| persona(party).class == Class::Seer);
    game.click_beside("field", "Name");
    game.press(KeyCode::End);
    game.type_text("y");
    game.press(KeyCode::Enter);
    game.until_party("the name", |party| persona(party).name.as_str() == "Witchy");
    game.click_beside("field", "Click here to chat");
    game.type_text("hi");
    game.press(KeyCode::Enter);
    game.wait_for_words("Witchy: hi");
    assert!(!game.party().session(cora).lobby.guests[0].ready, "Enter went to the default button too");

    game.click("+");
    game.until_party("a bot", |party| party.session(cora).lobby.players == 4);
    game.click("Hard");
    game.until_party("their skill", |party| party.session(cora).lobby.skill == Skill::Hard);
    game.click_beside("Kick", BEA);
    game.until_party("Bea to be kicked", |party| party.session(bea).ending.is_some());
    let map = game.party().session(cora).lobby.map.picked.clone();
    game.click(&map);
    game.click("small");
    game.until_party("the small map", |party| party.stage(cora).is_some_and(|stage| stage.map.name() == "small"));
    game.click("Start the countdown");
    game.wait_for_words("The match starts in");
    game.wait_for_screen("Match");

    assert_eq!(game.party().server.game().unwrap().map().name(), "small");
    let saved = saved_settings(&sandbox);
    assert_eq!((saved.name.as_str(), saved.robe, saved.class), ("Witchy", Some(3), Some(Class::Seer)));
}
