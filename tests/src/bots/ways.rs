//! Getting about.

use witch_bots::Style;
use witch_sim::Item;

use crate::support::scenario::*;

fn fence(points: &str) -> Scenario {
    Scenario::new().object(&format!(r#"Wall(prop: "fence", along: [{points}])"#))
}

#[test]
fn a_bot_finds_her_way_out_of_a_dead_end_to_a_potion() {
    let pen = fence("(-6, -3), (2, -3), (2, 3), (-6, 3)").potion((5.0, 0.0));
    pen.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to(ADA, Style::Looter);
        play.until(12.0, |play| play.potions(ADA) == 1);
    });
}

#[test]
fn a_bot_gets_round_someone_who_stands_in_her_way() {
    Scenario::new()
        .witch(ADA, (0.0, 0.0), EAST)
        .witch(BEA, (2.0, 0.0), WEST)
        .with_potions(2)
        .potion((8.0, 0.0))
        .play_from_start(|play| {
            play.hand_to(ADA, Style::Looter);
            play.until(8.0, |play| play.potions(ADA) == 1);
        });
}

#[test]
fn a_bot_gives_up_on_a_potion_that_cannot_be_reached() {
    let cage = fence("(3, -2), (7, -2), (7, 2), (3, 2), (3, -2)").potion((5.0, 0.0)).potion((10.0, 8.0));
    cage.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to(ADA, Style::Looter);
        play.until(15.0, |play| play.potions(ADA) == 1);
    });
}

#[test]
fn a_bot_opens_a_door_to_fetch_an_item_and_drops_a_throwable_for_a_potion() {
    let house = Scenario::new()
        .object(r#"Building(wall: "wall", at: (8, 0), size: (6, 6), doors: [West]), Potion(at: (9, 0))"#);
    house
        .potion((9.0, 0.0))
        .witch(ADA, (0.0, 0.0), EAST)
        .carrying(&[Item::Rock; 6])
        .bystanders(&[BEA])
        .play_from_start(|play| {
            play.hand_to(ADA, Style::Looter);
            play.until(10.0, |play| play.potions(ADA) == 1);
        });
}

#[test]
fn a_bot_fetches_an_item_from_the_far_wing_of_a_house_and_from_a_diagonal_building() {
    for building in [
        r#"House(wall: "wall", outline: [(4, -3), (11, -3), (11, 9), (7, 9), (7, 1), (4, 1)], doors: [(4, -1)])"#,
        r#"Building(wall: "wall", at: (8, 6), size: (8, 5), turn: 45, doors: [North])"#,
    ] {
        Scenario::new()
            .object(building)
            .object("Potion(at: (9, 7))")
            .potion((9.0, 7.0))
            .witch(ADA, (0.0, 0.0), EAST)
            .bystanders(&[BEA])
            .play_from_start(|play| {
                play.hand_to(ADA, Style::Looter);
                play.until(20.0, |play| play.potions(ADA) == 1);
            });
    }
}

#[test]
fn a_bot_breaks_out_of_a_cage_and_runs_out_of_a_fire() {
    let pair = Scenario::new().bystanders(&[DOT]).curse(DOT).witch(ADA, (0.0, 0.0), EAST);
    let pair = pair.carrying(&[Item::TrapRune, Item::ExplodingEgg]).witch(BEA, (9.0, 0.0), EAST);
    pair.clone().potion((20.0, 0.0)).play(|play| {
        play.throw(ADA, Item::TrapRune, 9.0);
        play.wait(0.4);
        play.hand_to(BEA, Style::Looter);
        play.until(9.0, |play| play.potions(BEA) == 1);
    });
    pair.play(|play| {
        play.throw(ADA, Item::ExplodingEgg, 9.0);
        play.hand_to(BEA, Style::Looter);
        play.wait(3.0);
        assert!(play.me(BEA).health > 75.0);
    });
}

#[test]
fn a_bot_fetches_a_potion_under_rules_that_make_her_slow_or_her_arms_short() {
    for changes in ["walk_mps: 0.2", "pickup_reach_m: 0.1"] {
        let scene = Scenario::new().rules(changes).potion((3.03, 0.0)).witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]);
        scene.play_from_start(|play| {
            play.hand_to(ADA, Style::Looter);
            play.until(14.0, |play| play.potions(ADA) == 1);
        });
    }
}
