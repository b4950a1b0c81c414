//! Bots and the crystal, the grip, the mist and familiars.

use witch_balance::BotMatch;
use witch_bots::Style;
use witch_sim::{Action, CarriedBy, Cause, Event, FamiliarDeed, Notice, Pace, Seat, Setup, Trick};

use crate::support::{maps, rules, scenario::*, share_machine};

#[test]
fn every_style_but_the_hermit_walks_to_the_crystal_and_earns_a_ward() {
    for style in Style::PLAYED.into_iter().chain([Style::Huddler, Style::Hermit]) {
        let scenario =
            Scenario::new().crystal((10.0, -10.0)).witch(ADA, (-15.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(BEA);
        let mut play = scenario.rules("first_intermission_s: 20").begin();
        play.hand_to(ADA, style);
        play.wait(45.0);
        assert_eq!(play.me(ADA).body.is_warded(play.game.rules()), style != Style::Hermit, "{style:?}");
    }
}

#[test]
fn cursed_or_not_and_with_a_stranger_there_every_style_is_at_the_crystal_for_its_summons() {
    for (style, cursed) in Style::PLAYED.into_iter().flat_map(|style| [(style, ADA), (style, CORA)]) {
        let scenario = Scenario::new().crystal((0.0, 0.0)).witch(ADA, (-15.0, 0.0), EAST).witch(BEA, (2.0, 0.0), WEST);
        let mut play = scenario.bystanders(&[CORA]).curse(cursed).rules("summons: true, grip: true").begin();
        play.hand_to(ADA, style);
        play.until_draw();
        play.wait(25.0);
        assert_eq!(play.logged(|event| *event == Event::Summons { player: play.seat(ADA) }), 0, "{style:?}");
    }
}

#[test]
fn the_cursed_one_feigns_tending_among_those_who_watch_each_other() {
    let scenario = Scenario::new().crystal((0.0, 0.0)).witch(CORA, (-6.0, 0.0), EAST).curse(CORA);
    let mut play = scenario
        .witch(ADA, (2.0, 1.0), WEST)
        .witch(BEA, (2.0, -1.0), WEST)
        .rules("grip: true, first_intermission_s: 2")
        .begin();
    play.hand_to(CORA, Style::Stalker);
    play.until(20.0, |play| play.me(CORA).body.cursed && play.me(CORA).body.action == Action::Tending);
    assert_eq!(play.blows(), []);
}

#[test]
fn a_witness_of_any_style_breaks_a_grip_that_she_can_reach() {
    for style in Style::PLAYED {
        let scenario = Scenario::new().witch(CORA, (0.0, 0.0), EAST).curse(CORA).witch(ADA, (1.5, 0.0), EAST);
        scenario.witch(BEA, (0.0, -3.0), SOUTH).rules("grip: true").play(|play| {
            play.land_blows(&[CORA]);
            play.hand_to(BEA, style);
            play.wait(3.0);
            assert_eq!(play.outs().pop(), Some((CORA, Cause::Pincer, vec![ADA, BEA])), "{style:?}");
        });
    }
}

#[test]
fn she_walks_out_of_the_mist_before_it_closes() {
    for style in Style::PLAYED {
        let scenario =
            Scenario::new().areas(4).crystal((0.0, 0.0)).witch(ADA, (130.0, 0.0), EAST).bystanders(&[BEA, CORA]);
        let mut play = scenario.rules("mist: true").begin();
        play.hand_to(ADA, style);
        play.listen(&[ADA]);
        play.until_draw();
        assert!(!play.noticed(ADA).contains(&Notice::Carried(CarriedBy::Mist)), "{style:?}");
    }
}

#[test]
fn false_footsteps_draw_a_hunter_off() {
    let hunts_towards = |trick_at: f32| {
        let scenario = Scenario::new().witch(DOT, (-20.0, 20.0), EAST).curse(DOT).witch(ADA, (-18.5, 20.0), EAST);
        let scenario =
            scenario.witch(CORA, (0.0, -15.0), NORTH).curse(CORA).rules("familiars: true, intermission_s: 1");
        let mut play = scenario.begin();
        play.until_draw();
        play.land_blows(&[DOT]);
        play.intent(ADA).familiar_deed = Some(FamiliarDeed::Back(play.seat(CORA)));
        play.go(DOT, Pace::Sneak, glam::Vec2::ZERO);
        play.until_draw();
        play.hand_to(CORA, Style::Stalker);
        play.intent(ADA).familiar_deed =
            Some(FamiliarDeed::Trick(Trick::Footsteps, (MIDDLE + glam::Vec2::new(trick_at, -15.0)).into()));
        play.wait(3.0);
        play.at(CORA).x
    };
    assert!(hunts_towards(6.0) > 3.0 && hunts_towards(-6.0) < -3.0);
}

#[test]
fn bots_that_are_out_back_the_living_and_play_tricks() {
    let _machine = share_machine();
    let game = BotMatch::new(&Setup::new(maps::small(), rules("").into(), 8).unwrap(), 1).play_to_end();
    assert!(game.log().iter().filter(|entry| matches!(entry.event, Event::Trick { .. })).count() > 3);
    assert!(Seat::all(8).any(|seat| game.score(seat).unwrap().backings > 0));
}
