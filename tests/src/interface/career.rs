//! The wardrobe and the limbo duel.

use witch_career::Slot;
use witch_sim::{Deed, Phase, Seat};

use super::*;

#[test]
fn a_hat_that_is_bought_in_the_lobby_is_paid_for_and_others_are_told_of_it() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("data/profile.ron", "(experience: 9000, coins: 200)");
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 0.0), WEST);
    let mut game = TestClient::joining(&sandbox, Party::scripted(&scene, 2, standing));
    let bea = game.party().join(BEA);
    game.click("Wardrobe");
    game.click("Straw hat");
    game.click("Buy and wear");
    let hat = |party: &Party| party.session(bea).lobby.guests[0].persona.attire.in_slot(Slot::Hat);
    game.until_party("Bea to be told", |party| hat(party).is_some_and(|hat| hat.key == "straw_hat"));
    assert_eq!(saved_profile(&sandbox).coins, 10);
    game.click("Take off");
    game.until_party("Bea to be told again", |party| hat(party).is_none());
}

#[test]
fn a_match_suspends_a_run_which_the_ghost_takes_up_and_both_are_paid_for() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (-1.0, 0.0), EAST).witch(CORA, (1.0, 0.0), EAST);
    let rules = "first_intermission_s: 5, intermission_s: 0, survival_base_s: 600, blow_reach_m: 3";
    let mut game =
        TestClient::joining(&sandbox, Party::scripted(&scene.curse(BEA).curse(CORA).rules(rules), 2, standing));
    let bea = game.party().join(BEA);
    let statistics = || saved_profile(&sandbox).statistics;

    // The player takes a weapon, and the match begins before it can be used.
    game.click("Limbo duel");
    game.wait_for_words("Choose a weapon");
    game.press(KeyCode::Digit1);
    game.wait_for_words("Attack");
    game.party().command("start").unwrap();
    game.wait_for_screen("Match");
    game.hold(KeyCode::KeyC);
    game.press(KeyCode::KeyT);
    assert_eq!(game.screen(), "Match", "the living do not duel");

    game.until_party("the draw", |party| party.server.game().unwrap().public().phase == Phase::Survival);
    game.party().control(bea, Intent::to(Deed::Strike));
    game.until_party("Ada to fall", |party| party.server.game().unwrap().falls().len() == 1);
    game.party().control(bea, Intent::default());
    game.release(KeyCode::KeyC);
    game.click("Pass the time in the limbo duel");
    game.wait_for_words("Attack");
    assert!(!game.interface().shows("Choose a weapon") && statistics().duels == 0);
    game.until("a win", |game| {
        game.press(KeyCode::Space);
        statistics().duels_won > 0
    });
    let duelled = saved_profile(&sandbox).experience;

    game.until_party("Bea to be rested", |party| party.on_server(1).body.stamina >= 40.0);
    game.party().control(bea, Intent::to(Deed::Strike));
    game.wait_for_screen("Recap");
    game.until("the reward", |_| statistics().matches == 1);
    let profile = saved_profile(&sandbox);
    assert!(duelled > 0 && profile.experience > duelled && profile.statistics.seconds_alive > 0);
    let best = game.party().session(bea).playing.as_ref().unwrap().best_duellist;
    assert_eq!(best.map(|best| best.seat), Some(Seat(0)));
}
