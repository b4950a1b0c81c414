use witch_sim::{Event, Item, Pace, ticks};

use super::*;

#[test]
fn a_potion_stops_bleeding_from_the_first_sip_and_restores_all_after_1_s() {
    cora_meets_ada(WEST).with_potions(1).play(|play| {
        play.land_blows(&[CORA]);
        play.go(ADA, Pace::Run, EAST);
        play.ticks(ticks(5.0) - 1);
        play.drink(ADA);
        play.wait(1.0);
        let ada = play.me(ADA);
        assert_eq!((ada.bleed_ticks, ada.health, play.potions(ADA)), (None, 66.0, 0));
        play.stop(ADA);
        play.ticks(1);
        assert_eq!((play.me(ADA).health, play.me(ADA).body.stamina), (100.0, 100.0));
    });
}

#[test]
fn there_is_no_drinking_without_a_potion() {
    cora_meets_ada(WEST).play(|play| {
        play.land_blows(&[CORA]);
        play.drink(ADA);
        play.wait(2.0);
        assert!(play.me(ADA).bleed_ticks.is_some());
    });
}

#[test]
fn a_potion_fills_the_cursed_one_to_200() {
    Scenario::new()
        .witch(CORA, (0.0, 0.0), EAST)
        .with_health(10.0)
        .with_potions(1)
        .bystanders(&[ADA])
        .curse(CORA)
        .play(|play| {
            play.drink(CORA);
            play.wait(1.1);
            assert_eq!(play.me(CORA).health, 200.0);
        });
}

#[test]
fn she_carries_at_most_two() {
    let row = Scenario::new().potion((2.0, 0.0)).potion((4.0, 0.0)).potion((6.0, 0.0));
    row.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.go(ADA, Pace::Walk, EAST);
        play.wait(3.0);
        assert_eq!((play.potions(ADA), play.lying().len()), (2, 1));
    });
}

#[test]
fn nobody_takes_a_potion_through_a_wall() {
    Scenario::new()
        .potion((0.7, 0.0))
        .wall((0.4, -2.0), (0.4, 2.0))
        .witch(ADA, (0.0, 0.0), EAST)
        .bystanders(&[BEA])
        .play(|play| {
            assert_eq!(play.potions(ADA), 0);
        });
}

#[test]
fn the_dead_drop_theirs() {
    cora_meets_ada(EAST).with_potions(2).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!(play.lying().len() + play.potions(CORA), 2);
    });
}

#[test]
fn when_taking_one_would_leave_too_few_another_appears_out_of_sight() {
    let points =
        Scenario::new().object("Potion(at: (2, 0))").object("Potion(at: (8, 0))").object("Potion(at: (20, -20))");
    points
        .potion((2.0, 0.0))
        .rules("least_potions: 1")
        .witch(ADA, (0.0, 0.0), EAST)
        .bystanders(&[BEA])
        .play_from_start(|play| {
            play.go(ADA, Pace::Walk, EAST);
            play.until(1.0, |play| play.potions(ADA) == 1);
            assert_eq!(play.lying(), [(Item::Potion, glam::Vec2::new(20.0, -20.0))]);
            assert!(matches!(play.game.log().last().unwrap().event, Event::Pickup { potions: 1, .. }));
        });
}
