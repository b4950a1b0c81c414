//! The crystal, the grip, the mist, familiars, the standings and the leader's rules, as a player meets them.

use witch_protocol::{lobby::LeaderRight, messages::ToServer};
use witch_server::Config;
use witch_sim::{Cause, Deed, Event, Phase, Rules, Seat, Trick};

use super::*;
use crate::support::rules;

fn field() -> std::sync::Arc<witch_map::Map> {
    maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0), (-14, 0)])")
}

#[test]
fn the_hud_says_when_the_crystal_wakes_and_the_door_key_tends_it() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().crystal((2.0, 0.0)).witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(BEA);
    let mut game = playing(&sandbox, &scene.rules("first_intermission_s: 3, crystal_wakes_s: 2"), standing);
    game.wait_for_words("It wakes soon after the curse falls");
    game.point_at(Vec2::new(20.0, 335.0));
    game.wait_for_words("It wakes in");
    game.wait_for_words("Face the crystal");
    game.point_at(Vec2::new(1260.0, 335.0));
    game.wait_for_words("Stand still and hold E to tend");
    game.hold(KeyCode::KeyE);
    game.wait_for_words("s to go");
    game.wait_for_words("You are warded from her scent");
    game.until_party("the server to agree", |party| party.on_server(0).body.is_warded(&Rules::default()));
}

#[test]
fn she_is_warned_of_the_summons_and_told_when_it_has_fetched_her() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().crystal((0.0, 0.0)).witch(ADA, (15.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(BEA);
    let rules = "first_intermission_s: 2, crystal_wakes_s: 1, summons: true, summons_after_s: 3";
    let mut game = playing(&sandbox, &scene.rules(rules), standing);
    game.wait_for_words("s the crystal summons");
    game.wait_for_words("The crystal has summoned you");
    game.until("the warning to go", |game| !game.interface().shows("s the crystal summons"));
}

#[test]
fn a_witness_is_told_to_strike_and_her_click_breaks_the_grip() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().witch(ADA, (-1.3, 0.6), EAST).witch(BEA, (0.0, 0.0), SOUTH).curse(BEA);
    let scene = scene.witch(CORA, (0.0, 1.4), SOUTH).rules("grip: true, first_intermission_s: 3");
    let stabs = |seat, tick| Intent { deed: (seat == Seat(1) && tick == 120).then_some(Deed::Strike), ..default() };
    let mut game = playing(&sandbox, &scene.bystanders(&[DOT]), stabs);
    game.point_at(Vec2::new(1260.0, 335.0));
    game.wait_for_words("Strike her!");
    game.click_at(Vec2::new(1260.0, 360.0));
    game.until_party("the round to end", |party| party.server.game().unwrap().public().round == 2);
    let falls = game.party().server.game().unwrap().falls().to_vec();
    assert_eq!((falls.len(), falls[1].player, falls[1].cause), (2, Seat(1), Cause::Pincer));
}

#[test]
fn she_is_warned_where_the_mist_will_close_and_told_when_it_has_carried_her() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().areas(4).crystal((0.0, 0.0)).witch(ADA, (130.0, 0.0), EAST).bystanders(&[BEA, CORA]);
    let mut game = playing(&sandbox, &scene.curse(BEA).rules("mist: true, first_intermission_s: 4"), standing);
    game.wait_for_words("The mist will close here");
    assert!(game.interface().shows("crystal, 130 m"));
    game.wait_for_words("The mist has carried you");
}

#[test]
fn one_who_is_cursed_as_the_mist_carries_her_is_told_of_the_curse() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().areas(4).crystal((0.0, 0.0)).witch(ADA, (130.0, 0.0), EAST).bystanders(&[BEA, CORA]);
    let mut game = playing(&sandbox, &scene.curse(ADA).rules("mist: true, first_intermission_s: 4"), standing);
    game.wait_for_words("From behind, one blow is enough");
    game.frames(10);
    assert!(!game.interface().shows("The mist has carried you"));
}

#[test]
fn a_familiar_backs_another_plays_a_trick_and_is_asked_before_she_sees_everything() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().witch(ADA, (0.0, 0.0), EAST).curse(ADA).bystanders(&[BEA, CORA]);
    let rules =
        "familiars: true, first_intermission_s: 1, survival_base_s: 1, survival_spread_s: 0, intermission_s: 600";
    let mut game = playing(&sandbox, &scene.rules(rules), standing);
    game.wait_for_words("You back ");
    let first = game.interface().shows("You back Hazel");
    game.click("⏵");
    game.until("her to back the other", |game| game.interface().shows("You back Hazel") != first);

    game.point_at(Vec2::new(800.0, 300.0));
    game.wait_for_words("false footsteps");
    game.click_at(Vec2::new(800.0, 300.0));
    game.wait_for_words("Your next trick is in");
    let trick = Event::Trick { player: Seat(0), trick: Trick::Footsteps };
    assert!(game.party().server.game().unwrap().log().iter().any(|entry| entry.event == trick));

    game.press(KeyCode::KeyR);
    game.click("Stay a familiar");
    assert!(game.party().server.game().unwrap().is_familiar(Seat(0)));
    game.press(KeyCode::KeyR);
    game.wait_for_screen("ConfirmSeeAll");
    game.click("See everything");
    game.wait_for_words("Follow the curse");
    assert_eq!(game.party().server.game().unwrap().public().phase, Phase::Intermission);
}

#[test]
fn the_recap_leads_to_the_standings_and_the_last_match_to_the_podium() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let short =
        "first_intermission_s: 1, intermission_s: 1, survival_base_s: 1, survival_spread_s: 0, evening_matches: 2";
    let mut game = TestClient::joining(&sandbox, Party::new(field(), short, 3, 1));
    game.click("Ready");
    game.wait_for_words("After 1 of 2 matches");
    game.click("Standings");
    game.wait_for_words("The evening so far");
    game.click("Next match");
    game.wait_for_words("The podium");
    assert!(game.interface().shows("After 2 of 2 matches") && game.interface().shows("1. "));
    game.click("Another evening");
    game.wait_for_words("After 1 of 2 matches");
}

#[test]
fn the_leader_changes_the_rules_saves_them_by_name_and_opens_them_again() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = TestClient::joining(&sandbox, Party::new(field(), "", 3, 2));
    let bea = game.party().join(BEA);
    let has_rules = |party: &Party, rules: &Rules| party.stage(bea).is_some_and(|stage| *stage.rules == *rules);
    let own = rules("mist: false, friendly_fire: true, first_intermission_s: 90, second_crystal_players: 7");

    game.click("Change");
    game.wait_for_words("These are the standard rules");
    for widget in
        ["The mist", "Friendly fire", "First truce: less", "More", "Players for a second crystal: more", "Save"]
    {
        game.click(widget);
    }
    game.wait_for_words("A name is made of");
    game.click("field");
    game.type_text("Friday");
    game.click("Save");
    game.wait_for_words("Saved as Friday");
    assert_eq!(Rules::open(&sandbox.path("data/rules/Friday.ron")).unwrap(), own);
    game.click("Classic");
    game.click("Play by these");
    game.until_party("the classic rules", |party| party.session(bea).lobby.rules.picked == "classic");

    game.click("Change");
    game.click("Open saved rules");
    game.click("Friday");
    game.click("Play by these");
    game.until_party("her own rules", |party| has_rules(party, &own));
    game.wait_for_words("The mist: off");
    game.party().say(bea, ToServer::Ready(true));
    game.click("Ready");
    game.wait_for_screen("Match");
    assert_eq!(*game.party().server.game().unwrap().rules(), own);
}

#[test]
fn one_who_may_not_change_the_rules_reads_how_they_differ() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config =
        Config { leader_may: vec![LeaderRight::Map], ..Party::config(field(), "grip: false, tend_s: 9", 3, 2) };
    let mut game = TestClient::joining(&sandbox, Party::serving(config));
    game.click("Read");
    game.wait_for_screen("Rules");
    assert!(game.interface().shows("The dying grip: off") && game.interface().shows("Tend: 9 s, not "));
    assert!(game.interface().widget("Play by these").is_none());
}
