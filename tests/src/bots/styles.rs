//! What sets each style apart.

use witch_bots::Style;
use witch_sim::{BlowResult, Cause, Item, Pace, Phrase};

use super::{comes_about, seeds_where};
use crate::support::scenario::*;

#[test]
fn a_hider_spends_the_round_hidden_and_a_looter_does_not() {
    let bush = Scenario::new().object("HidingSpot(at: (6, -6))").witch(ADA, (0.0, 0.0), EAST);
    for (style, hides) in [(Style::Hider, true), (Style::Looter, false)] {
        bush.clone().bystanders(&[BEA, CORA, DOT]).curse(CORA).play(|play| {
            play.hand_to(ADA, style);
            assert_eq!(comes_about(play, 8.0, |play| play.me(ADA).hidden), hides);
            assert_eq!(comes_about(play, 60.0, |play| !play.me(ADA).hidden), !hides);
        });
    }
}

#[test]
fn a_cooperator_heeds_follow_me_and_a_hider_does_not() {
    for (style, follows) in [(Style::Cooperator, true), (Style::Hider, false)] {
        let pair = Scenario::new().witch(ADA, (-15.0, -20.0), EAST).witch(BEA, (-20.0, -20.0), WEST);
        pair.potion((-22.0, -20.0)).play_from_start(|play| {
            play.hand_to(BEA, style);
            play.intent(ADA).say = Some(Phrase::FollowMe);
            play.wait(2.0);
            play.go(ADA, Pace::Walk, EAST);
            play.wait(12.0);
            assert_eq!(play.at(ADA).distance(play.at(BEA)) < 9.0, follows);
        });
    }
}

fn cooperators(places: &[(Name, (f32, f32))]) -> Scenario {
    let scenario = Scenario::new().rules("first_intermission_s: 60");
    places.iter().fold(scenario, |scenario, &(name, at)| scenario.witch(name, at, EAST).with_potions(1))
}

const TRIO: [(Name, (f32, f32)); 3] = [(ADA, (-15.0, -15.0)), (BEA, (15.0, -15.0)), (DOT, (15.0, 15.0))];

fn gather(scenario: &Scenario, names: &[Name], seed: u64) -> Play {
    let mut play = scenario.clone().seed(seed).begin();
    for name in names {
        play.hand_to(name, Style::Cooperator);
    }
    play.until_draw();
    play.wait(10.0);
    play
}

#[test]
fn cooperators_gather_into_a_trio_for_the_round_but_a_pair_parts() {
    let together = |places: &[(Name, (f32, f32))]| {
        let scenario = cooperators(places).bystanders(&[CORA, "Eve"]).curse(CORA);
        let names: Vec<Name> = places.iter().map(|&(name, _)| name).collect();
        let are_together = |play: Play| names.iter().all(|name| play.at(name).distance(play.at(ADA)) < 11.0);
        (0..12).filter(|&seed| are_together(gather(&scenario, &names, seed))).count()
    };
    let (trios, pairs) = (together(&TRIO), together(&TRIO[..2]));
    assert!(trios >= 9 && pairs <= 3, "{trios} trios and {pairs} pairs of 12");
}

#[test]
fn a_trio_kills_the_cursed_one_who_goes_at_it_from_the_front() {
    let scenario = cooperators(&TRIO).bystanders(&[CORA]).curse(CORA).rules("backstab_arc_deg: 0");
    let fall = |seed| {
        let mut play = gather(&scenario, &[ADA, BEA, DOT], seed);
        play.hand_to(CORA, Style::Berserker);
        play.until(120.0, |play| !play.outs().is_empty());
        play.outs().remove(0)
    };
    let pincers = (0..12).map(fall).filter(|&(fallen, cause, _)| (fallen, cause) == (CORA, Cause::Pincer)).count();
    assert!(pincers >= 6, "{pincers} of 12");
}

#[test]
fn a_stalker_trails_a_walker_from_behind_without_running_or_coming_close() {
    let scenario = Scenario::new().witch(ADA, (-12.0, -20.0), EAST).witch(BEA, (-22.0, -20.0), EAST).with_potions(2);
    scenario.play_from_start(|play| {
        play.hand_to(BEA, Style::Stalker);
        play.go(ADA, Pace::Walk, EAST);
        let is_amiss = |play: &Play| {
            !(8.0..18.0).contains(&play.at(ADA).distance(play.at(BEA)))
                || play.me(BEA).body.gait == witch_sim::Gait::Run
        };
        assert!(!comes_about(play, 15.0, is_amiss));
    });
}

#[test]
fn a_looter_goes_to_look_at_a_generator_and_a_hider_does_not() {
    let scene = Scenario::new().object("Generator(at: (20, 20), loot: [(Rock, 1)])").wall((14.0, 23.0), (14.0, 12.0));
    let scene = scene.witch(ADA, (-20.0, -20.0), WEST).with_potions(2).bystanders(&[BEA]);
    for (style, loots) in [(Style::Looter, true), (Style::Hider, false)] {
        scene.play_from_start(|play| {
            play.hand_to(ADA, style);
            assert_eq!(comes_about(play, 22.0, |play| play.carried(ADA).contains(&Item::Rock)), loots);
        });
    }
}

#[test]
fn the_statue_never_moves_and_the_berserker_strikes_an_innocent() {
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (8.0, 0.0), WEST).potion((3.0, 3.0));
    let backlashes = seeds_where(&scenario.bystanders(&[CORA]).curse(CORA), |play| {
        play.hand_to(ADA, Style::Berserker);
        play.hand_to(BEA, Style::Statue);
        let before = play.me(BEA).body.pose;
        play.until(5.0, |play| play.at(ADA).distance(play.at(BEA)) < 2.0);
        assert_eq!(play.me(BEA).body.pose, before);
        comes_about(play, 1.0, |play| play.blows() == [(ADA, Some(BEA), BlowResult::Backlash)])
    });
    assert_eq!(backlashes, 12);
}

#[test]
fn a_looter_follows_for_as_long_as_she_is_asked_again() {
    let pair = Scenario::new().rules("walk_mps: 1").witch(ADA, (-18.0, -20.0), EAST).witch(BEA, (-22.0, -20.0), EAST);
    pair.play_from_start(|play| {
        play.hand_to(BEA, Style::Looter);
        play.go(ADA, Pace::Walk, EAST);
        for _ in 0..4 {
            play.intent(ADA).say = Some(Phrase::FollowMe);
            assert!(!comes_about(play, 10.0, |play| play.at(ADA).distance(play.at(BEA)) > 7.0));
        }
    });
}
