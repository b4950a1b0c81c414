//! An innocent bot who is in danger.

use witch_bots::Style;
use witch_sim::{BlowResult, Cause, Item, Pace};

use super::{comes_about, seeds_where};
use crate::support::scenario::*;

#[test]
fn a_wounded_bot_drinks_and_gets_away_or_with_no_potion_fights_back() {
    for potions in [1, 0] {
        let meeting = Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.5, 0.0), WEST).with_potions(potions);
        let as_expected = seeds_where(&meeting.bystanders(&[BEA]).curse(CORA), |play| {
            play.strike(CORA);
            play.ticks(1);
            play.hand_to_bot(ADA);
            play.until(1.0, |play| play.me(ADA).bleed_ticks.is_some());
            comes_about(play, 4.5, |play| match potions {
                0 => play.blows().iter().any(|&(striker, target, _)| (striker, target) == (ADA, Some(CORA))),
                _ if play.cursed().is_none() => play.outs()[0].0 == CORA,
                _ => play.me(ADA).bleed_ticks.is_none() && play.at(ADA).distance(play.at(CORA)) > 10.0,
            })
        });
        assert_eq!(as_expected, 12, "with {potions} potions");
    }
}

#[test]
fn a_bot_who_knows_her_hunter_uses_each_throwable_on_her_or_to_get_away() {
    for &item in &Item::ALL[1..] {
        let apart = if matches!(item, Item::TeleportRune | Item::Rock) { 3.5 } else { 8.0 };
        Scenario::new()
            .witch(ADA, (0.0, 0.0), EAST)
            .carrying(&[item])
            .witch(CORA, (apart, 0.0), WEST)
            .curse(CORA)
            .play(|play| {
                play.wait(0.1);
                play.hand_to_bot(ADA);
                let reaches_her = |play: &Play| {
                    play.spells().iter().any(|spell| {
                        spell.at.metres().distance(MIDDLE + play.at(CORA)) < spell.radius(play.game.rules())
                    })
                };
                play.until(3.0, |play| match item {
                    Item::Rock => play.me(CORA).health < 200.0,
                    Item::TeleportRune => play.at(ADA).length() > 10.0,
                    _ => reaches_her(play),
                });
                assert_eq!(play.carried(ADA), []);
            });
    }
}

#[test]
fn an_innocent_bot_turns_to_steps_behind_her() {
    let scenario = Scenario::new().ground("DryLeaves").potion((15.0, 0.0)).witch(ADA, (0.0, 0.0), EAST);
    let scenario = scenario.witch(BEA, (-5.0, 0.0), NORTH).bystanders(&[CORA]).curse(CORA).rules("walk_mps: 0.6");
    let turned = |pace| {
        seeds_where(&scenario, |play| {
            play.hand_to(ADA, Style::Looter);
            play.wait(0.7);
            play.go(BEA, pace, NORTH);
            comes_about(play, 1.2, |play| play.sees(ADA, BEA))
        })
    };
    assert!(turned(Pace::Run) >= turned(Pace::Sneak) + 3, "{} and {}", turned(Pace::Run), turned(Pace::Sneak));
}

#[test]
fn a_bot_turns_her_back_on_no_stranger_who_is_near() {
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (4.0, 0.0), WEST).potion((-12.0, 0.0));
    let exposed = seeds_where(&scenario.bystanders(&[CORA, DOT]).curse(CORA), |play| {
        play.hand_to_bot(ADA);
        play.wait(0.5);
        comes_about(play, 10.0, |play| {
            let ada = play.me(ADA).body.pose;
            play.at(ADA).distance(play.at(BEA)) < 5.0 && ada.has_behind(MIDDLE + play.at(BEA), 120.0)
        })
    });
    assert_eq!(exposed, 0);
}

#[test]
fn a_bot_parries_the_charge_of_one_whom_she_knows_to_be_cursed() {
    let duel = Scenario::new().witch(ADA, (23.0, 0.0), WEST).witch(CORA, (14.0, 0.0), EAST).curse(CORA);
    let alley = duel.wall((10.0, 1.0), (24.0, 1.0)).wall((10.0, -1.0), (24.0, -1.0));
    alley.play(|play| {
        play.hand_to(ADA, Style::Looter);
        play.go(CORA, Pace::Run, EAST);
        play.until(4.0, |play| play.at(ADA).distance(play.at(CORA)) < 1.5);
        play.land_blows(&[CORA]);
        assert_eq!(play.results(), [BlowResult::Parry; 2]);
    });
}

#[test]
fn a_bot_stabs_the_cursed_one_who_turns_her_back() {
    let duel = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(CORA, (4.0, 0.0), EAST).curse(CORA);
    let stabbed = seeds_where(&duel, |play| {
        play.hand_to_bot(ADA);
        comes_about(play, 3.0, |play| play.outs() == [(CORA, Cause::Backstab, vec![ADA])])
    });
    assert_eq!(stabbed, 12);
}
