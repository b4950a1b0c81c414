//! What eggs and the trap rune leave where they land.

use witch_sim::{BlowResult, Cause, Gait, Item, Pace, SpellKind, ticks};

use super::*;
use crate::support::assert_near;

/// Ada, at the middle, has these. Dot is cursed and far off.
fn ada_with(items: &[Item]) -> Scenario {
    Scenario::new().bystanders(&[DOT]).curse(DOT).witch(ADA, (0.0, 0.0), EAST).carrying(items)
}

#[test]
fn an_exploding_egg_makes_a_fire_of_2_m_for_3_s_that_does_up_to_40_a_second_and_90_in_all() {
    let crowd = ada_with(&[Item::ExplodingEgg]).witch(BEA, (8.0, 0.0), WEST).witch(CORA, (8.0, 1.9), WEST).witch(
        "Eve",
        (8.0, -2.1),
        WEST,
    );
    crowd.play(|play| {
        play.throw(ADA, Item::ExplodingEgg, 8.0);
        play.ticks(ticks(1.0) - 1);
        assert_near(play.me(BEA).health, 60.0, 0.01);
        assert_near(play.me(CORA).health, 78.0, 0.1);
        play.wait(2.0);
        assert_eq!(play.spells().len(), 1);
        play.ticks(1);
        assert_near(play.me(BEA).health, 10.0, 0.01);
        assert_eq!((play.me("Eve").health, play.spells()), (100.0, vec![]));
    });
}

#[test]
fn a_fire_burns_its_thrower_too_and_kills_her_only_if_she_is_cursed() {
    ada_with(&[Item::ExplodingEgg]).with_health(30.0).play(|play| {
        play.throw(ADA, Item::ExplodingEgg, 1.0);
        play.wait(3.0);
        assert_eq!(play.me(ADA).health, 1.0);
    });
    Scenario::new()
        .witch(CORA, (0.0, 0.0), EAST)
        .with_health(30.0)
        .carrying(&[Item::ExplodingEgg])
        .bystanders(&[ADA])
        .curse(CORA)
        .play(|play| {
            play.throw(CORA, Item::ExplodingEgg, 1.0);
            play.wait(3.0);
            assert_eq!(play.outs(), [(CORA, Cause::Item, vec![CORA])]);
        });
}

#[test]
fn if_her_fire_would_kill_several_at_once_the_nearest_dies_and_the_fire_stops() {
    let cora = Scenario::new().witch(CORA, (0.0, 0.0), EAST).carrying(&[Item::ExplodingEgg]).curse(CORA);
    cora.witch(ADA, (8.5, 0.0), WEST).with_health(20.0).witch(BEA, (7.5, 0.0), WEST).with_health(20.0).play(|play| {
        play.throw(CORA, Item::ExplodingEgg, 8.0);
        play.wait(1.0);
        assert_eq!(
            (play.outs(), play.me(ADA).health, play.spells()),
            (vec![(BEA, Cause::Item, vec![CORA])], 1.0, vec![])
        );
    });
}

#[test]
fn a_fire_does_no_damage_in_the_truce_and_stops_at_the_draw_even_if_it_is_still_in_the_air() {
    for ticks_left in [ticks(2.0), 2] {
        ada_with(&[Item::ExplodingEgg]).witch(BEA, (8.0, 0.0), WEST).play_from_start(|play| {
            play.until_ticks_left(ticks_left);
            play.throw(ADA, Item::ExplodingEgg, 8.0);
            assert_eq!(play.spells().len(), usize::from(ticks_left > 2));
            play.until_draw();
            assert_eq!(play.spells(), []);
            play.wait(3.0);
            assert_eq!(play.me(BEA).health, 100.0);
        });
    }
}

#[test]
fn neither_fire_nor_slime_spreads_through_a_wall() {
    ada_with(&[Item::ExplodingEgg, Item::SlimeEgg]).wall((2.0, 0.7), (14.0, 0.7)).witch(BEA, (8.0, 1.4), WEST).play(
        |play| {
            play.throw(ADA, Item::SlimeEgg, 8.0);
            play.throw(ADA, Item::ExplodingEgg, 8.0);
            play.go(BEA, Pace::Walk, EAST);
            play.wait(0.5);
            assert_eq!(play.me(BEA).health, 100.0);
            assert_near(play.at(BEA).x, 9.5, 0.01);
        },
    );
}

#[test]
fn a_slime_egg_leaves_a_patch_of_4_m_for_20_s_where_speed_is_halved_and_nobody_runs() {
    ada_with(&[Item::SlimeEgg]).witch(BEA, (8.0, 0.0), SOUTH).witch(CORA, (8.0, -1.0), NORTH).play(|play| {
        play.throw(ADA, Item::SlimeEgg, 8.0);
        play.wait(0.4);
        play.go(BEA, Pace::Run, SOUTH);
        play.go(CORA, Pace::Sneak, NORTH);
        play.wait(2.0);
        assert_near(play.at(BEA).y, 3.0, 0.01);
        assert_near(play.at(CORA).y, -2.6, 0.01);
        play.until(1.0, |play| play.me(BEA).body.gait == Gait::Run);
        assert_near(play.at(BEA).y, 4.2, 0.06);
        let [slime] = play.spells()[..] else { panic!() };
        play.until(20.0, |play| play.spells().is_empty());
        assert_eq!(play.game.tick() - slime.from, ticks(20.0));
    });
}

/// Bea is caged, 6 m east of Ada.
fn cage_bea(scenario: Scenario, script: impl Fn(&mut Play)) {
    scenario.play(|play| {
        play.throw(ADA, Item::TrapRune, 6.0);
        play.wait(0.4);
        script(play);
    });
}

#[test]
fn a_trap_rune_raises_a_cage_4_m_across_that_nobody_passes_for_15_s() {
    cage_bea(ada_with(&[Item::TrapRune]).witch(BEA, (6.0, 0.0), EAST), |play| {
        play.go(ADA, Pace::Run, EAST);
        play.go(BEA, Pace::Run, EAST);
        play.ticks(ticks(15.0) - 1);
        assert_near(play.at(ADA).x, 3.7, 0.03);
        assert_near(play.at(BEA).x, 7.7, 0.03);
        assert!(play.sees(ADA, BEA));
        play.wait(0.5);
        assert!(play.at(ADA).x > 4.5 && play.at(BEA).x > 8.5);
    });
}

#[test]
fn a_cage_that_rises_under_her_eases_her_to_one_side() {
    cage_bea(ada_with(&[Item::TrapRune]).witch(BEA, (7.9, 0.0), EAST).witch(CORA, (6.0, 2.1), EAST), |play| {
        play.wait(0.2);
        assert_near(play.at(BEA).x, 7.7, 0.03);
        assert_near(play.at(CORA).y, 2.3, 0.03);
    });
}

#[test]
fn a_cage_has_200_health_and_a_blow_from_either_side_does_it_100_and_reaches_nobody_beyond() {
    let scenario = ada_with(&[Item::TrapRune]).witch(BEA, (7.5, 0.0), EAST).witch(CORA, (8.6, 0.0), WEST);
    cage_bea(scenario, |play| {
        play.land_blows(&[BEA]);
        assert_eq!(play.spells()[0].kind, SpellKind::Cage { health: 100 });
        play.land_blows(&[CORA]);
        play.wait(0.4);
        assert_eq!(
            (play.blows(), play.spells()),
            (vec![(BEA, None, BlowResult::Cage), (CORA, None, BlowResult::Cage)], vec![])
        );
    });
}

#[test]
fn two_who_are_caged_together_strike_each_other_and_a_parry_throws_neither_out() {
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).carrying(&[Item::TrapRune]);
    cage_bea(scenario.witch(BEA, (6.7, 0.0), WEST).witch(CORA, (5.3, 0.0), EAST).curse(CORA), |play| {
        play.land_blows(&[BEA, CORA]);
        play.wait(1.0);
        assert_eq!(play.results(), [BlowResult::Parry; 2]);
        assert_near(play.at(BEA).x - play.at(CORA).x, 3.4, 0.03);
    });
}

#[test]
fn throws_pass_over_a_cage_both_ways() {
    cage_bea(
        ada_with(&[Item::TrapRune, Item::Rock]).witch(BEA, (6.0, 0.0), EAST).carrying(&[Item::TeleportRune]),
        |play| {
            play.throw(ADA, Item::Rock, 6.0);
            play.wait(1.0);
            play.throw(BEA, Item::TeleportRune, 5.0);
            play.wait(0.5);
            assert_eq!(play.me(BEA).health, 75.0);
            assert_near(play.at(BEA).x, 11.0, 0.03);
        },
    );
}

#[test]
fn a_blow_that_is_longer_than_a_cage_is_wide_still_strikes_it() {
    cage_bea(ada_with(&[Item::TrapRune]).rules("cage_across_m: 2, blow_reach_m: 10"), |play| {
        play.land_blows(&[ADA]);
        assert_eq!(play.results(), [BlowResult::Cage]);
    });
}
