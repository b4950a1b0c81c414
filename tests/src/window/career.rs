//! The wardrobe and the limbo duel.

use witch_career::{Profile, ProfileStore, Slot};
use witch_net::protocol::ToServer;
use witch_sim::{Deed, Intent, Phase, Seat};

use super::*;
use crate::support::scenario::*;

pub(super) fn saved_profile(sandbox: &Sandbox) -> Profile {
    ProfileStore::open(Some(&sandbox.path("data"))).profile().clone()
}

fn is_straw([red, green, blue]: [u32; 3]) -> bool {
    red > 150 && green > 125 && red > green && green > blue + 30
}

#[test]
fn she_buys_a_hat_in_the_lobby_which_shows_in_the_preview_to_another_client_and_in_the_match() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox.write("data/profile.ron", "(experience: 9000, coins: 200)");
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 0.0), WEST);
    let mut party = Party::scripted(&scene, 2, |_, _| Intent::default());
    let game = join(&screen, &sandbox, &mut party);
    let bea = party.join(BEA);
    screen.click(480, 472);
    wait_for_menu(&screen, &game, "Wardrobe", || party.update());
    let straw_in = |columns, rows| screen.frame().count(columns, rows, is_straw);
    party.until("her witch on the dais", |_| screen.frame().count(180..300, 280..380, is_violet) > 2000);
    assert!(straw_in(150..330, 150..270) < 900);
    screen.click(780, 159);
    party.until("the hat on her", |_| straw_in(150..330, 150..270) > 1500);
    let hat = |party: &Party| party.session(bea).lobby.guests[0].persona.attire.in_slot(Slot::Hat);
    party.until("Bea to be told", |party| hat(party).is_some());
    assert_eq!((hat(&party).unwrap().key.as_str(), saved_profile(&sandbox).coins), ("straw_hat", 10));

    let mut persona = party.session(bea).lobby.me().unwrap().persona.clone();
    persona.robe = 5;
    persona.attire.put(Slot::Hat, hat(&party));
    [ToServer::SetPersona(persona), ToServer::Ready(true)].into_iter().for_each(|message| party.say(bea, message));
    screen.xdotool("mousemove 900 230 key Escape");
    wait_for_menu(&screen, &game, "Lobby", || party.update());
    screen.xdotool("key Return");
    party.until("the same hat on both", |_| {
        game.showing() == "Match" && [380..460, 520..640].into_iter().all(|columns| straw_in(columns, 170..260) > 60)
    });
}

#[test]
fn a_match_suspends_her_run_which_she_takes_up_as_a_ghost_and_she_is_paid_for_both() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let scene =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (-1.0, 0.0), EAST).witch(CORA, (1.0, 0.0), EAST);
    let rules = "first_intermission_s: 5, intermission_s: 0, survival_base_s: 600, blow_reach_m: 3";
    let mut party = Party::scripted(&scene.curse(BEA).curse(CORA).rules(rules), 2, |_, _| Intent::default());
    let game = join(&screen, &sandbox, &mut party);
    let bea = party.join(BEA);
    let statistics = || saved_profile(&sandbox).statistics;
    let duel_until = |party: &mut Party, what, is_done: &dyn Fn() -> bool| {
        party.until(what, |_| {
            is_done() || {
                screen.xdotool("key space sleep 0.1");
                false
            }
        })
    };
    // She takes a weapon, and the match begins before she can use it.
    screen.click(646, 472);
    party.until("the duel", |_| game.showing() == "Duel");
    let has_cards = || screen.frame().count(24..180, 290..410, |pixel| pixel == [0xff, 0xa2, 0x3c]) > 500;
    party.until("two cards", |_| has_cards());
    screen.click(260, 350);
    party.until("the fight", |_| !has_cards());
    party.command("start").unwrap();
    party.until("the match", |_| game.showing() == "Match");
    screen.xdotool("keydown c key t");
    party.until("the draw", |party| party.server.game().unwrap().public().phase == Phase::Survival);
    party.control(bea, Intent { deed: Some(Deed::Strike), ..Intent::default() });
    party.until("her to fall", |party| party.server.game().unwrap().falls().len() == 1);
    party.control(bea, Intent::default());
    assert_eq!(game.showing(), "Match");
    party.until("the duel again", |_| {
        screen.xdotool("keyup c");
        screen.frame().count(300..660, 490..530, |pixel| pixel == [0x5a, 0x3a, 0xa8]) > 2000
    });
    screen.click(480, 510);
    party.until("the same fight, with the match in view", |_| {
        game.showing() == "Duel" && screen.frame().count(400..900, 100..500, is_grass) > 50_000
    });
    assert!(!has_cards() && statistics().duels == 0);
    duel_until(&mut party, "a win", &|| statistics().duels_won > 0);
    let duelled = saved_profile(&sandbox).experience;

    // Bea ends the match. The recap waits while Ada's hands are on the duel.
    party.until("Bea to be rested", |party| party.on_server(1).body.stamina >= 40.0);
    party.control(bea, Intent { deed: Some(Deed::Strike), ..Intent::default() });
    party.until("the recap", |_| game.showing() == "Recap");
    party.until("her pay", |_| statistics().matches == 1);
    let profile = saved_profile(&sandbox);
    assert!(duelled > 0 && profile.experience > duelled && profile.statistics.seconds_alive > 0);
    let best = party.session(bea).playing.as_ref().unwrap().best_duellist;
    assert_eq!(best.map(|best| best.seat), Some(Seat(0)));
}
