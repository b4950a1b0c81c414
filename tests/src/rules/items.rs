//! Slots, taking and dropping, and where items come from.

use std::collections::BTreeMap;

use glam::Vec2;
use witch_balance::BotMatch;
use witch_sim::{Deed, Event, Item, Match, Pace, Phase, Setup, Viewer};

use super::*;
use crate::support::{maps, rules, share_machine};

#[test]
fn she_starts_with_six_empty_slots_and_fills_one_with_each_item_that_she_walks_over() {
    let row = (1..=7).fold(Scenario::new(), |row, step| row.item(Item::Rock, (2.0 * step as f32, 0.0)));
    row.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        assert_eq!(play.carried(ADA), []);
        play.go(ADA, Pace::Walk, EAST);
        play.wait(6.0);
        assert_eq!((play.carried(ADA), play.lying()), (vec![Item::Rock; 6], vec![(Item::Rock, Vec2::new(14.0, 0.0))]));
    });
}

#[test]
fn any_item_can_be_dropped_and_is_taken_back_only_after_she_has_stepped_away() {
    for (slot, item) in (0..).zip(Item::ALL) {
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).carrying(&Item::ALL).bystanders(&[BEA]).play_from_start(|play| {
            play.act(ADA, Deed::Drop { slot });
            play.wait(2.0);
            assert_eq!(
                (play.lying()[0].0, play.me(ADA).body.inventory.get(slot), play.carried(ADA).len()),
                (item, None, 5)
            );
            play.go(ADA, Pace::Walk, WEST);
            play.wait(0.5);
            play.go(ADA, Pace::Walk, EAST);
            play.wait(0.7);
            assert_eq!(play.carried(ADA), Item::ALL);
        });
    }
}

#[test]
fn what_she_drops_another_can_take_at_once() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).with_potions(1).witch(BEA, (1.2, 0.0), WEST).play(|play| {
        play.act(ADA, Deed::Drop { slot: 0 });
        play.ticks(1);
        assert_eq!((play.potions(ADA), play.potions(BEA)), (0, 1));
    });
}

#[test]
fn an_empty_slot_or_one_that_does_not_exist_does_nothing() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).carrying(&[Item::Rock]).bystanders(&[BEA]).play_from_start(|play| {
        for deed in [1, 6, 255].into_iter().flat_map(|slot| [Deed::Drop { slot }, Deed::throw(slot, 5.0)]) {
            play.act(ADA, deed);
            play.ticks(1);
        }
        assert_eq!((play.carried(ADA), play.me(ADA).body.stamina), (vec![Item::Rock], 100.0));
    });
}

#[test]
fn the_dead_drop_all_that_they_carry() {
    let scenario = Scenario::new().witch(CORA, (0.0, 0.0), EAST).carrying(&Item::ALL).bystanders(&[ADA, BEA]);
    scenario.curse(CORA).play(|play| {
        play.until_ticks_left(0);
        let mut dropped: Vec<Item> =
            play.lying().into_iter().filter(|(_, at)| at.length() < 1.0).map(|(item, _)| item).collect();
        dropped.sort();
        assert_eq!(dropped, Item::ALL);
    });
}

#[test]
fn a_potion_can_be_drunk_from_its_slot() {
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).with_health(10.0).carrying(&[
        Item::Potion,
        Item::Rock,
        Item::Potion,
    ]);
    scenario.bystanders(&[BEA]).play_from_start(|play| {
        play.act(ADA, Deed::throw(2, 5.0));
        play.wait(1.1);
        assert_eq!((play.me(ADA).health, play.carried(ADA)), (100.0, vec![Item::Potion, Item::Rock]));
    });
}

#[test]
fn a_map_starts_with_60_throwables_or_more_that_can_be_walked_to_and_exploding_eggs_are_rare() {
    let map = maps::small();
    let mut counts = BTreeMap::new();
    let setup = Setup::new(map.clone(), rules("").into(), 4).unwrap();
    let mut layouts = Vec::new();
    for seed in 0..20 {
        let game = Match::new(&setup, seed);
        let items = game.view(Viewer::Everything).items;
        let throwables = items.iter().filter(|loot| loot.item != Item::Potion).count();
        assert!(
            throwables >= 60
                && matches!(game.log()[0].event, Event::Start { throwables: logged, .. } if logged == throwables)
        );
        for loot in &items {
            assert!(map.connects(map.contents().spawn_points[0], loot.at.metres()), "seed {seed}: {loot:?}");
            *counts.entry(loot.item).or_insert(0) += 1;
        }
        assert!(!layouts.contains(&items));
        layouts.push(items);
    }
    assert!(
        Item::ALL.iter().all(|item| *item == Item::ExplodingEgg || counts[item] > 3 * counts[&Item::ExplodingEgg] / 2),
        "{counts:?}"
    );
}

#[test]
fn a_generator_draws_from_its_loot_table_by_weight() {
    let scenario = Scenario::new()
        .object("Generator(at: (0, 0), loot: [(Rock, 3), (TrapRune, 1), (SlimeEgg, 0)])")
        .bystanders(&[ADA, BEA]);
    let (map, rules, staging) = scenario.stage();
    let drawn =
        |seed| Match::staged(map.clone(), rules.clone(), seed, staging.clone()).view(Viewer::Everything).items[0].item;
    let drawn: Vec<Item> = (0..200).map(drawn).collect();
    let count = |item| drawn.iter().filter(|&&drawn| drawn == item).count();
    assert!((130..170).contains(&count(Item::Rock)) && count(Item::Rock) + count(Item::TrapRune) == 200);
}

#[test]
fn a_generator_that_has_been_emptied_refills_at_the_next_intermission() {
    let generators = Scenario::new()
        .object("Generator(at: (2, 0), loot: [(Rock, 1)]), Generator(at: (9, 9), loot: [(SlimeEgg, 1)])");
    generators.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(CORA).play_from_start(|play| {
        let full = play.lying();
        play.go(ADA, Pace::Walk, EAST);
        play.until_draw();
        play.until_ticks_left(1);
        assert_eq!((play.carried(ADA), play.lying()), (vec![Item::Rock], full[1..].to_vec()));
        play.ticks(1);
        assert_eq!((play.public().phase, play.lying()), (Phase::Intermission, full));
    });
}

#[test]
fn at_least_five_potions_lie_on_the_map_at_every_tick() {
    let _machine = share_machine();
    let mut bot_match = BotMatch::new(&Setup::new(maps::small(), rules("starting_potions: 0").into(), 15).unwrap(), 1);
    while bot_match.game.winner().is_none() {
        assert!(
            bot_match.game.view(Viewer::Everything).items.iter().filter(|loot| loot.item == Item::Potion).count() >= 5
        );
        bot_match.step();
    }
    assert!(
        bot_match
            .game
            .log()
            .iter()
            .filter(|entry| matches!(entry.event, Event::Pickup { item: Item::Potion, potions: 5, .. }))
            .count()
            > 10
    );
}

#[test]
fn with_no_far_point_free_a_new_potion_appears_at_one_that_is_out_of_sight() {
    let points =
        Scenario::new().object("Potion(at: (12, 0)), Potion(at: (-5, 0))").potion((0.5, 0.0)).rules("least_potions: 1");
    points.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.ticks(1);
        assert_eq!(play.lying(), [(Item::Potion, Vec2::new(-5.0, 0.0))]);
    });
}
