//! The lobby.

use witch_protocol::{
    lobby::{Class, Skill},
    messages::ToServer,
};
use witch_server::Config;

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
    game.click("Players");
    game.click_beside("Kick", BEA);
    game.click("Back");
    game.until_party("Bea to be kicked", |party| party.session(bea).ending.is_some());
    game.click("Hag's Hollow");
    game.click("Coven Vale");
    game.until_party("the small map", |party| party.stage(cora).is_some_and(|stage| stage.map.name() == "small"));
    game.click("Start now");
    game.wait_for_words("The match starts in");
    game.wait_for_screen("Match");

    assert_eq!(game.party().server.game().unwrap().map().name(), "small");
    let saved = saved_settings(&sandbox);
    assert_eq!((saved.name.as_str(), saved.robe, saved.class), ("Witchy", Some(3), Some(Class::Seer)));
}

#[test]
fn the_last_ready_starts_a_countdown_which_stops_if_someone_takes_hers_back() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 2);
    let mut game = TestClient::joining(&sandbox, Party::serving(Config { ready_countdown_s: 3.0, ..config }));
    let bea = game.party().join(BEA);
    game.wait_for_words(BEA);
    game.click("Ready");
    game.party().say(bea, ToServer::Ready(true));
    game.wait_for_words("The match starts in 2");
    game.party().say(bea, ToServer::Ready(false));
    game.wait_for_words("starts when everyone is ready");
    game.party().say(bea, ToServer::Ready(true));
    for seconds in [3, 2, 1] {
        game.wait_for_words(&format!("The match starts in {seconds}"));
        assert!(game.party().server.game().is_none());
    }
    game.wait_for_screen("Match");
}
