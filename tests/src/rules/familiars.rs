//! The dead, as familiars.

use witch_sim::{Event, FamiliarDeed, Noise, Notice, Speech, Trick};

use super::*;

const EVE: Name = "Eve";

/// Cora backstabs Ada, who then backs Bea. Dot is near Bea, and Eve far off. Eve is cursed next.
fn ada_backs_bea(rules: &str, then: impl Fn(&mut Play)) {
    let scenario =
        cora_meets_ada(EAST).witch(BEA, (-15.0, -15.0), EAST).witch(DOT, (-15.0, -8.0), SOUTH).bystanders(&[EVE]);
    let scenario = scenario.object("Books(at: (-12, -15))").door(-20.0).curse(EVE);
    scenario.rules("familiars: true, intermission_s: 5").rules(rules).play(|play| {
        play.land_blows(&[CORA]);
        ask(play, ADA, FamiliarDeed::Back(play.seat(BEA)));
        then(play);
    });
}

fn ask(play: &mut Play, name: Name, deed: FamiliarDeed) {
    play.intent(name).familiar_deed = Some(deed);
    play.ticks(1);
}

fn trick(play: &mut Play, trick: Trick, at: (f32, f32)) {
    ask(play, ADA, FamiliarDeed::Trick(trick, (MIDDLE + glam::Vec2::from(at)).into()));
}

const USUAL: &str = "trick_every_s: 20";

#[test]
fn she_sees_only_what_is_near_the_witch_whom_she_backs_and_is_told_no_role() {
    ada_backs_bea(USUAL, |play| {
        play.listen(&[ADA]);
        play.until_draw();
        assert_eq!([BEA, DOT, CORA, EVE].map(|other| play.sees(ADA, other)), [true, true, false, false]);
        assert_eq!((play.view(ADA).cursed, play.noticed(ADA)), (None, vec![Notice::CurseFell { on_you: false }]));
        play.until(200.0, |play| play.outs().len() == 2);
        assert!(play.noticed(ADA).contains(&Notice::Out { seat: play.seat(EVE), how: None }));
    });
}

#[test]
fn she_can_back_another_only_in_a_truce_and_only_the_living() {
    ada_backs_bea(USUAL, |play| {
        let backs = |play: &Play| play.view(ADA).familiar.unwrap().backs;
        for seat in [play.seat(ADA), witch_sim::Seat(200)] {
            ask(play, ADA, FamiliarDeed::Back(seat));
        }
        play.until_draw();
        ask(play, ADA, FamiliarDeed::Back(play.seat(DOT)));
        assert_eq!(backs(play), play.seat(BEA));
    });
}

#[test]
fn the_living_hear_false_footsteps_as_anyones_and_she_then_waits_twenty_seconds() {
    ada_backs_bea(USUAL, |play| {
        play.listen(&[BEA]);
        trick(play, Trick::Footsteps, (-15.0, -17.0));
        play.wait(4.0);
        let heard = play.heard(BEA);
        assert!(heard.len() >= 3 && heard.iter().all(|(noise, _)| matches!(noise, Noise::Step(..))), "{heard:?}");
        let tricks = |play: &Play| play.logged(|event| matches!(event, Event::Trick { .. }));
        play.wait(15.9);
        trick(play, Trick::Books, (-12.0, -15.0));
        assert_eq!(tricks(play), 1);
        play.wait(0.1);
        trick(play, Trick::Books, (-12.0, -15.0));
        assert_eq!((tricks(play), play.heard(BEA).pop().unwrap().0), (2, Noise::Books));
        assert!(play.view(BEA).fixtures.book_stacks[0].toppled);
    });
}

#[test]
fn she_swings_only_a_door_in_her_reach_and_a_trick_that_fails_costs_nothing() {
    ada_backs_bea(USUAL, |play| {
        let is_open = |play: &Play| play.game.view(witch_sim::Viewer::Everything).fixtures.doors[0].open;
        trick(play, Trick::Door, (-20.0, 0.0));
        assert!(!is_open(play));
        ask(play, ADA, FamiliarDeed::Back(play.seat(DOT)));
        trick(play, Trick::Door, (-20.0, 0.0));
        assert!(is_open(play));
    });
}

#[test]
fn the_living_can_play_no_trick() {
    ada_backs_bea(USUAL, |play| {
        for deed in [FamiliarDeed::Trick(Trick::Footsteps, MIDDLE.into()), FamiliarDeed::SeeAll] {
            ask(play, BEA, deed);
        }
        assert_eq!((play.logged(|event| matches!(event, Event::Trick { .. })), play.sees(BEA, EVE)), (0, false));
    });
}

#[test]
fn familiars_see_and_hear_each_other_until_one_gives_that_up_to_see_everything() {
    ada_backs_bea(USUAL, |play| {
        play.until(200.0, |play| play.outs().len() == 2);
        ask(play, EVE, FamiliarDeed::Back(play.seat(DOT)));
        assert_eq!(play.view(ADA).familiar.unwrap().others, [(play.seat(EVE), play.seat(DOT))]);
        let hearers = |play: &mut Play, speaker| {
            play.game.say(play.seat(speaker), Speech::Line("boo".parse().unwrap()));
            play.ticks(1);
            [ADA, EVE, BEA].map(|name| play.view(name).notices.iter().any(|notice| matches!(notice, Notice::Said(_))))
        };
        assert_eq!(hearers(play, EVE), [true, true, false]);

        ask(play, EVE, FamiliarDeed::SeeAll);
        assert_eq!((hearers(play, EVE), hearers(play, ADA)), ([false, true, false], [true, true, false]));
        ask(play, EVE, FamiliarDeed::Back(play.seat(DOT)));
        play.until_draw();
        assert!(play.view(EVE).familiar.is_none() && play.view(EVE).cursed.is_some());
        assert_eq!((play.view(ADA).familiar.unwrap().others, play.view(ADA).cursed), (vec![], None));
    });
}

#[test]
fn where_ghosts_may_not_see_all_she_stays_a_familiar() {
    ada_backs_bea("ghosts_see_all: false", |play| {
        ask(play, ADA, FamiliarDeed::SeeAll);
        assert!(play.view(ADA).familiar.is_some() && !play.sees(ADA, EVE));
    });
}
