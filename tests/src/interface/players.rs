//! The Players screen, and what a host can do from the menus.

use witch_net::admission::AdmissionClient;
use witch_protocol::messages::ToServer;
use witch_server::Config;

use super::*;

fn config() -> Config {
    Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0), (-14, 0)])"), LONG_TRUCE, 4, 1)
}

#[test]
fn a_host_passes_the_lead_takes_it_back_locks_the_game_and_ends_a_match() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = TestClient::joining(&sandbox, Party::serving(Config { has_owner: true, ..config() }));
    let bea = game.party().join(BEA);
    game.click("Players");
    game.click("Make leader");
    game.until_party("Bea to lead", |party| party.session(bea).lobby.am_leader());
    game.click("Take the lead");
    game.until_party("Bea not to", |party| !party.session(bea).lobby.am_leader());
    game.click("Lock the game against newcomers");
    game.click("Back");
    game.wait_for_words("Players (locked)");
    assert!(game.party().ask_to_join(&AdmissionClient::anonymous(), CORA).is_err());

    for number in [1, 2] {
        game.party().say(bea, ToServer::Ready(true));
        game.click("Ready");
        game.wait_for_words("Health");
        game.press(KeyCode::Escape);
        game.click("End the match");
        game.click("End it");
        game.wait_for_screen("Lobby");
        game.until_party("Bea to be back", |party| party.session(bea).playing.is_none());
        let chat = &game.party().session(bea).chat;
        assert_eq!(chat.iter().filter(|entry| entry.to_string() == "The host has ended the match").count(), number);
    }
}

#[test]
fn a_guest_mutes_one_player_and_votes_against_another() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = Party::serving(config());
    let [ada, bea] = [ADA, BEA].map(|name| party.join(name));
    let mut game = TestClient::joining(&sandbox, party);
    game.click("Players");
    assert!(["Kick", "Make leader"].iter().all(|name| game.interface().widget(name).is_none()));
    game.click_beside("Mute", BEA);
    game.click_beside("Vote to kick", ADA);
    game.wait_for_words("Witch votes to kick Ada");
    game.click("Back");
    for (speaker, line) in [(bea, "rude"), (ada, "sorry")] {
        game.party().say(speaker, ToServer::Chat(line.parse().unwrap()));
        game.frames(10);
    }
    game.wait_for_words("Ada: sorry");
    assert!(!game.interface().shows("rude"));
}

#[test]
fn a_leader_who_is_busy_in_the_wardrobe_keeps_the_lead_and_one_who_is_away_loses_it() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = TestClient::joining(&sandbox, Party::serving(Config { absent_leader_s: 4.0, ..config() }));
    let bea = game.party().join(BEA);
    game.party().say(bea, ToServer::Ready(true));
    game.click("Wardrobe");
    for step in 0..12 {
        game.point_at(Vec2::splat(100.0 + step as f32));
        game.frames(60);
        assert!(!game.party().session(bea).lobby.am_leader());
    }
    game.until_party("Bea to lead", |party| party.session(bea).lobby.am_leader());
}

#[test]
fn a_line_that_is_pasted_with_direction_marks_is_sent_without_them() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), NORTH).bystanders(&[BEA]);
    let mut game = playing(&sandbox, &scene, standing);
    game.press(KeyCode::Enter);
    game.type_text("\u{202A}hi\u{202C} all");
    game.press(KeyCode::Enter);
    game.wait_for_words("Witch: hi all");
}
