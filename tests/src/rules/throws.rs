//! The flight of any throw, the rock and the teleport rune.

use glam::Vec2;
use witch_sim::{Action, BlowResult, Cause, Deed, Flight, Impact, Item, Noise, Notice, Pace, Viewer, ticks};

use super::*;
use crate::support::assert_near;

fn ada_with(item: Item) -> Scenario {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).carrying(&[item; 6])
}

/// Where Ada's rock lands. It must follow the path that she was shown while she aimed.
#[track_caller]
fn landing(scenario: Scenario, distance: f32) -> Vec2 {
    let mut play = scenario.rules("crash_heard_m: 100").bystanders(&[BEA]).begin();
    let view = play.view(ADA);
    let rules = play.game.rules();
    let shown: Vec<Flight> = Flight::launch(view.me.unwrap().body.pose, distance, rules)
        .path(view.surroundings(play.game.map(), rules))
        .collect();
    play.listen(&[ADA]);
    play.act(ADA, Deed::throw(0, distance));
    for flight in &shown[1..] {
        play.ticks(1);
        let flying = Vec::from_iter(play.game.view(Viewer::Everything).missiles.iter().map(|missile| missile.at));
        assert_eq!(flying, Vec::from_iter((!flight.has_landed).then_some(flight.at)));
    }
    let [(Noise::Thud, at)] = play.heard(ADA)[..] else { panic!("it did not land") };
    at
}

#[test]
fn a_throw_lands_where_it_is_aimed_up_to_12_m() {
    for (asked, flown) in [(0.0, 1.0), (3.0, 3.0), (7.5, 7.5), (12.0, 12.0), (600.0, 12.0)] {
        assert!(landing(ada_with(Item::Rock), asked).abs_diff_eq(EAST * flown, 0.03), "{asked} m");
    }
}

#[test]
fn a_throw_arcs_over_what_is_low_and_bounces_off_it_at_the_end_of_its_flight() {
    let fence =
        |east| ada_with(Item::Rock).object(&format!(r#"Wall(prop: "fence", along: [({east}, -3), ({east}, 3)])"#));
    assert_near(landing(fence(6.0), 12.0).x, 12.0, 0.03);
    assert!((10.5..11.5).contains(&landing(fence(11.5), 12.0).x));
}

#[test]
fn a_throw_bounces_off_a_wall_a_shut_door_and_the_edge_of_the_map() {
    assert_near(landing(ada_with(Item::Rock).wall((6.0, -3.0), (6.0, 3.0)), 12.0).x, 3.3, 0.3);
    assert_near(landing(ada_with(Item::Rock).door(6.0), 12.0).x, 3.3, 0.3);
    let glancing = landing(ada_with(Item::Rock).wall((4.0, -2.0), (8.0, 2.0)), 12.0);
    assert!(glancing.abs_diff_eq(Vec2::new(5.8, 2.6), 0.4), "{glancing}");
    assert_near(landing(Scenario::new().witch(ADA, (18.0, 0.0), EAST).carrying(&[Item::Rock]), 12.0).x, 21.3, 0.3);
}

#[test]
fn a_throw_costs_20_stamina_and_none_starts_without_it() {
    ada_with(Item::Rock).bystanders(&[BEA]).play_from_start(|play| {
        for left in [80.0, 60.0, 40.0, 20.0, 0.0, 0.0] {
            play.throw(ADA, Item::Rock, 10.0);
            assert_eq!(play.me(ADA).body.stamina, left);
        }
        assert_eq!(play.carried(ADA), [Item::Rock]);
    });
}

#[test]
fn a_rock_does_25_damage_and_a_short_stun_to_the_first_witch_in_its_way() {
    for cursed in [ADA, BEA, DOT] {
        ada_with(Item::Rock)
            .witch(BEA, (4.0, 0.0), WEST)
            .witch(CORA, (5.0, 0.0), WEST)
            .bystanders(&[DOT])
            .curse(cursed)
            .play(|play| {
                let before = play.me(BEA).health;
                play.throw(ADA, Item::Rock, 5.0);
                assert_eq!((play.me(BEA).health, play.me(CORA).health), (before - 25.0, 100.0));
                let hit =
                    Notice::Blow { striker: Some(play.seat(ADA)), target: Some(play.seat(BEA)), impact: Impact::Rock };
                assert!(play.view(BEA).notices.contains(&hit));
                play.go(BEA, Pace::Walk, NORTH);
                play.ticks(ticks(1.0) - 1);
                assert_eq!(play.at(BEA), Vec2::new(4.0, 0.0));
                play.wait(0.2);
                assert!(play.at(BEA).y < 0.0);
            });
    }
}

#[test]
fn a_long_throw_passes_over_a_head_and_no_throw_hits_someone_behind_the_thrower() {
    ada_with(Item::Rock)
        .witch(BEA, (5.0, 0.0), WEST)
        .witch(CORA, (-0.6, 0.0), EAST)
        .bystanders(&[DOT])
        .curse(DOT)
        .play(|play| {
            play.throw(ADA, Item::Rock, 12.0);
            assert_eq!((play.me(BEA).health, play.me(CORA).health), (100.0, 100.0));
        });
}

#[test]
fn a_rock_stuns_her_only_once_the_blow_that_she_has_begun_has_landed() {
    cora_meets_ada(WEST).carrying(&[Item::Rock]).play(|play| {
        play.strike(CORA);
        play.throw(ADA, Item::Rock, 3.0);
        assert!(play.me(CORA).health < 200.0 && play.blows().is_empty());
        play.wait(0.5);
        assert!(play.results() == [BlowResult::Bleed] && matches!(play.me(CORA).body.action, Action::Stunned(_)));
    });
}

#[test]
fn one_who_turns_while_a_rock_is_in_the_air_is_not_told_who_threw_it() {
    ada_with(Item::Rock).witch(BEA, (10.0, 0.0), EAST).play(|play| {
        play.face(BEA, WEST);
        play.throw(ADA, Item::Rock, 10.0);
        let hit = Notice::Blow { striker: None, target: Some(play.seat(BEA)), impact: Impact::Rock };
        assert!(play.sees(BEA, ADA) && play.view(BEA).notices.contains(&hit));
    });
}

#[test]
fn two_runes_in_quick_succession_both_take_her() {
    ada_with(Item::TeleportRune).bystanders(&[BEA]).play_from_start(|play| {
        play.listen(&[ADA]);
        for (slot, distance) in [(0, 12.0), (1, 8.0)] {
            play.act(ADA, Deed::throw(slot, distance));
            play.ticks(10);
        }
        play.wait(2.0);
        assert_eq!(Vec::from_iter(play.heard(ADA).into_iter().map(|(_, at)| at.x.round())), [0.0, 12.0, 8.0, 12.0]);
    });
}

#[test]
fn a_rock_is_a_decoy_that_is_heard_where_it_lands_and_not_where_it_was_thrown() {
    ada_with(Item::Rock).witch(BEA, (10.0, 21.0), SOUTH).play(|play| {
        play.listen(&[BEA]);
        play.throw(ADA, Item::Rock, 10.0);
        assert!(matches!(play.heard(BEA)[..], [(Noise::Thud, at)] if at.abs_diff_eq(EAST * 10.0, 0.03)));
    });
}

#[test]
fn a_rock_thrown_in_the_truce_does_nothing_though_it_land_after_the_draw() {
    for ticks_left in [100, 2] {
        ada_with(Item::Rock).witch(BEA, (8.0, 0.0), WEST).curse(ADA).play_from_start(|play| {
            play.until_ticks_left(ticks_left);
            play.throw(ADA, Item::Rock, 8.0);
            assert_eq!((play.me(BEA).health, play.me(BEA).body.action), (100.0, Action::Idle));
        });
    }
}

#[test]
fn an_item_can_make_a_catch_or_kill_the_cursed_one_but_takes_no_innocents_last_point_for_an_innocent() {
    let scenario =
        |cursed| ada_with(Item::Rock).witch(BEA, (4.0, 0.0), WEST).with_health(10.0).bystanders(&[CORA]).curse(cursed);
    for cursed in [ADA, BEA] {
        scenario(cursed).play(|play| {
            play.throw(ADA, Item::Rock, 4.0);
            assert_eq!((play.outs(), play.cursed()), (vec![(BEA, Cause::Item, vec![ADA])], None));
        });
    }
    scenario(CORA).play(|play| {
        play.throw(ADA, Item::Rock, 4.0);
        assert_eq!(play.me(BEA).health, 1.0);
    });
}

#[test]
fn no_item_kills_from_full_health_whatever_its_figures() {
    for item in [Item::Rock, Item::ExplodingEgg] {
        let deadly = ada_with(item).rules("rock_damage: 9000, fire_damage: 9000, fire_damage_per_s: 9000");
        deadly.witch(BEA, (6.0, 0.0), WEST).curse(ADA).play(|play| {
            play.throw(ADA, item, 6.0);
            play.wait(4.0);
            assert_eq!(play.me(BEA).health, 1.0);
        });
    }
}

#[test]
fn a_teleport_rune_moves_the_thrower_to_where_it_lands_and_is_heard_at_both_ends() {
    ada_with(Item::TeleportRune).witch(BEA, (5.0, 15.0), SOUTH).play(|play| {
        play.listen(&[BEA]);
        play.throw(ADA, Item::TeleportRune, 10.0);
        assert_eq!(play.at(ADA), Vec2::ZERO);
        play.wait(0.4);
        assert_near(play.at(ADA).x, 10.0, 0.03);
        assert_eq!(play.heard(BEA), [(Noise::Teleport, Vec2::ZERO), (Noise::Teleport, play.at(ADA))]);
    });
}

#[test]
fn a_teleport_rune_crosses_a_fence_but_leaves_her_only_on_ground_that_can_be_walked_to() {
    let fenced = |along| {
        ada_with(Item::TeleportRune).object(&format!(r#"Wall(prop: "fence", along: [{along}])"#)).bystanders(&[BEA])
    };
    let pen = "(7, -2), (14, -2), (14, 2), (7, 2), (7, -2)";
    for (scenario, ends) in
        [(fenced("(7, -9), (7, 9)"), 11.9..12.1), (fenced(pen), 6.0..6.7), (fenced("(9, 0), (15, 0)"), 8.0..12.5)]
    {
        scenario.play(|play| {
            play.throw(ADA, Item::TeleportRune, 12.0);
            play.wait(0.5);
            assert!(
                ends.contains(&play.at(ADA).x) && play.game.map().is_free(MIDDLE + play.at(ADA), 0.3),
                "{}",
                play.at(ADA)
            );
        });
    }
}

#[test]
fn a_teleport_comes_between_a_blow_and_its_target() {
    // The blow is begun before she goes, or after it by a striker whose view is behind.
    for (wait_ticks, rewind_ticks) in [(0, 0), (3, 6)] {
        cora_meets_ada(EAST).carrying(&[Item::TeleportRune]).play(|play| {
            play.throw(ADA, Item::TeleportRune, 4.0);
            play.ticks(ticks(0.4) - 2 + wait_ticks);
            play.intent(CORA).rewind_ticks = rewind_ticks;
            play.land_blows(&[CORA]);
            assert_eq!(play.blows(), [(CORA, Some(ADA), BlowResult::Blocked)]);
        });
    }
}
