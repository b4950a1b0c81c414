//! Doors and stacks of books.

use glam::Vec2;
use witch_sim::{BlowResult, Deed, Item, Noise, Notice, Pace, Viewer, ticks};

use super::*;
use crate::support::assert_near;

/// A door at the middle, with Ada 1 m west of it and Bea 5 m east, each facing it.
fn doorway() -> Scenario {
    Scenario::new().door(0.0).witch(ADA, (-1.0, 0.0), EAST).witch(BEA, (5.0, 0.0), WEST)
}

#[test]
fn a_building_has_a_shut_door_in_each_doorway_and_a_wooden_floor() {
    let house = Scenario::new().object(r#"Building(wall: "wall", at: (0, 0), size: (8, 6), doors: [South, West])"#);
    house.witch(ADA, (0.0, 0.0), SOUTH).witch(BEA, (0.0, 6.0), NORTH).play(|play| {
        play.listen(&[BEA]);
        play.go(ADA, Pace::Walk, SOUTH);
        play.wait(2.0);
        assert_near(play.at(ADA).y, 2.6, 0.01);
        assert!(
            matches!(play.heard(BEA)[0].0, Noise::Step(_, witch_map::format::Surface::Wood)) && !play.sees(BEA, ADA)
        );
        assert_eq!(play.view(ADA).fixtures.doors.len(), 2);
    });
}

#[test]
fn a_door_opens_and_shuts_noisily_and_stops_bodies_and_sight_while_it_is_shut() {
    doorway().play(|play| {
        play.listen(&[BEA]);
        for opens in [true, false] {
            play.act(ADA, Deed::Door);
            play.ticks(ticks(0.4));
            assert_eq!((play.sees(BEA, ADA), play.heard(BEA)), (!opens, vec![(Noise::Door, Vec2::ZERO)]));
            play.ticks(1);
            assert_eq!(play.sees(BEA, ADA), opens);
        }
        play.go(ADA, Pace::Run, EAST);
        play.wait(2.0);
        assert_near(play.at(ADA).x, -0.4, 0.01);
        play.act(ADA, Deed::Door);
        play.wait(1.0);
        assert!(play.at(ADA).x > 1.0);
    });
}

#[test]
fn a_door_is_out_of_reach_beyond_2_m_and_two_who_work_it_at_once_move_it_once() {
    doorway().witch(CORA, (1.9, 0.0), WEST).play(|play| {
        let is_open = |play: &Play| play.game.view(Viewer::Everything).fixtures.doors[0].open;
        play.act(BEA, Deed::Door);
        play.wait(1.0);
        assert!(!is_open(play));
        play.act(ADA, Deed::Door);
        play.act(CORA, Deed::Door);
        play.ticks(1);
        assert!(
            [ADA, CORA].iter().all(|name| matches!(play.view(name).notices[..], [Notice::Heard { own: true, .. }]))
        );
        play.wait(1.0);
        assert!(is_open(play));
    });
}

#[test]
fn a_door_that_shuts_on_her_eases_her_out_of_the_doorway() {
    doorway().play(|play| {
        play.act(ADA, Deed::Door);
        play.wait(0.5);
        play.go(ADA, Pace::Walk, EAST);
        play.ticks(11);
        play.stop(ADA);
        play.act(ADA, Deed::Door);
        play.wait(1.0);
        assert_near(play.at(ADA).x, 0.4, 0.01);
    });
}

#[test]
fn a_door_that_shuts_in_time_comes_between_a_blow_and_its_target() {
    let scenario = Scenario::new()
        .door(0.0)
        .witch(CORA, (-1.1, 0.0), EAST)
        .witch(ADA, (0.45, 0.0), EAST)
        .rules("blow_lunge_m: 0.3");
    scenario.curse(CORA).play(|play| {
        for wait_s in [1.0, 0.3] {
            play.act(ADA, Deed::Door);
            play.wait(wait_s);
        }
        play.land_blows(&[CORA]);
        assert_eq!(play.blows(), [(CORA, Some(ADA), BlowResult::Blocked)]);
    });
}

#[test]
fn she_is_told_of_no_door_book_or_spell_behind_a_wall_or_beyond_20_m() {
    let things = || doorway().object("Books(at: (-2, 0))").witch(CORA, (-3.0, 0.0), NORTH).carrying(&[Item::TrapRune]);
    for (scenario, at, known) in
        [(things(), -12.0, 3), (things().wall((-9.0, -9.0), (-9.0, 9.0)), -12.0, 0), (things(), -23.7, 0)]
    {
        scenario.witch(DOT, (at, 0.0), WEST).rules("cage_across_m: 2").play(|play| {
            play.throw(CORA, Item::TrapRune, 5.0);
            let fixtures = play.view(DOT).fixtures;
            assert_eq!(fixtures.doors.len() + fixtures.book_stacks.len() + fixtures.spells.len(), known);
        });
    }
}

#[test]
fn a_stack_of_books_topples_noisily_once_at_a_touch_or_a_throw_and_stands_again_next_round() {
    let library = Scenario::new().object("Books(at: (3, 0))").witch(ADA, (0.0, 0.0), EAST).carrying(&[Item::SlimeEgg]);
    for by_touch in [true, false] {
        library.clone().witch(BEA, (3.0, 21.0), SOUTH).bystanders(&[CORA]).curse(CORA).play(|play| {
            let is_toppled = |play: &Play| play.game.view(Viewer::Everything).fixtures.book_stacks[0].toppled;
            play.listen(&[BEA]);
            if by_touch {
                play.go(ADA, Pace::Sneak, EAST)
            } else {
                play.throw(ADA, Item::SlimeEgg, 3.0)
            }
            play.until_ticks_left(1);
            assert_eq!((play.heard(BEA), is_toppled(play)), (vec![(Noise::Books, EAST * 3.0)], true));
            play.ticks(1);
            assert!(!is_toppled(play));
        });
    }
}

#[test]
fn neither_a_rune_at_its_foot_nor_a_cage_against_it_gets_her_through_a_shut_door() {
    for item in [Item::TeleportRune, Item::TrapRune] {
        for distance in (0..40).map(|step| 3.0 + 0.08 * step as f32) {
            let scenario = Scenario::new().door(0.0).rules("throw_bounce: 0").witch(ADA, (-0.4, 0.0), WEST).witch(
                BEA,
                (-6.0, 0.0),
                EAST,
            );
            let mut play = scenario.carrying(&[item]).begin();
            play.throw(BEA, item, distance);
            play.ticks(ticks(0.4) - 1);
            for name in [ADA, BEA] {
                play.go(name, Pace::Run, EAST);
            }
            play.wait(1.0);
            assert!(play.at(ADA).x < 0.0 && play.at(BEA).x < 0.0, "{item:?} at {distance} m");
        }
    }
}

#[test]
fn a_shut_door_keeps_a_fire_out() {
    doorway().carrying(&[Item::ExplodingEgg]).curse(BEA).play(|play| {
        play.throw(BEA, Item::ExplodingEgg, 4.5);
        play.wait(3.0);
        assert_eq!(play.me(ADA).health, 100.0);
    });
}
