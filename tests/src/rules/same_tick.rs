//! What happens when several things would end the round in one tick.

use std::collections::BTreeMap;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_sim::{Cause, ticks};

use super::*;
use crate::support::share_machine;

#[test]
fn her_death_is_settled_before_her_catch() {
    cora_meets_ada(EAST).witch(BEA, (-1.5, 0.0), EAST).play(|play| {
        play.land_blows(&[CORA, BEA]);
        assert_eq!(play.outs(), [(CORA, Cause::Backstab, vec![BEA])]);
        assert_eq!(play.me(ADA).health, 1.0);
    });
}

#[test]
fn her_death_is_settled_before_the_clock() {
    cora_between_ada_and_bea().play(|play| {
        play.until_ticks_left(1 + WIND_UP_TICKS);
        play.land_blows(&[ADA, BEA]);
        assert_eq!(play.outs(), [(CORA, Cause::Pincer, vec![ADA, BEA])]);
    });
}

#[test]
fn her_catch_is_settled_before_the_clock() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        play.until_ticks_left(1 + WIND_UP_TICKS);
        play.land_blows(&[CORA]);
        assert_eq!(play.outs(), [(ADA, Cause::Backstab, vec![CORA])]);
    });
}

#[test]
fn a_catch_one_tick_after_the_clock_is_too_late() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        play.until_ticks_left(WIND_UP_TICKS);
        play.land_blows(&[CORA]);
        assert_eq!(play.outs(), [(CORA, Cause::Timeout, vec![])]);
        assert_eq!(play.me(ADA).health, 100.0);
    });
}

#[test]
fn when_the_last_two_would_kill_each_other_there_is_still_a_winner() {
    cora_meets_ada(WEST).rules("blow_lunge_m: 0").play(|play| {
        play.land_blows(&[CORA]);
        play.face(CORA, WEST);
        play.ticks(ticks(5.0) - 1 - WIND_UP_TICKS);
        play.land_blows(&[ADA]);
        assert_eq!((play.outs(), play.winner()), (vec![(CORA, Cause::Backstab, vec![ADA])], Some(ADA)));
        assert_eq!(play.me(ADA).health, 1.0);
    });
}

/// Ada bleeds to death 1.25 m east of Cora, in the tick in which Cora backstabs Bea to her west.
fn two_at_once(bea_m: f32, seed: u64, mut then: impl FnMut(&mut Play)) {
    let trio =
        Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.25, 0.0), WEST).witch(BEA, (-bea_m, 0.0), WEST);
    trio.curse(CORA).rules("blow_lunge_m: 0, first_intermission_s: 1").seed(seed).play(|play| {
        play.land_blows(&[CORA]);
        play.face(CORA, WEST);
        play.ticks(ticks(5.0) - 1 - WIND_UP_TICKS);
        play.land_blows(&[CORA]);
        then(play);
    });
}

#[test]
fn of_several_that_she_would_kill_the_nearest_dies_and_the_rest_keep_1_health() {
    two_at_once(1.0, 0, |play| {
        assert_eq!(play.outs(), [(BEA, Cause::Backstab, vec![CORA])]);
        assert_eq!((play.me(ADA).health, play.me(ADA).bleed_ticks), (1.0, None));
    });
    two_at_once(1.5, 0, |play| {
        assert_eq!(play.outs(), [(ADA, Cause::Bleed, vec![CORA])]);
        assert_eq!(play.me(BEA).health, 1.0);
    });
}

/// Over 40 seeds, Ada and Bea must each come out of the tie often, whichever has the lower seat.
#[track_caller]
fn assert_left_to_chance(tie: impl Fn(u64, &mut dyn FnMut(&Play, Name))) {
    let mut counts = BTreeMap::<(bool, Name), u32>::new();
    for seed in 0..40 {
        tie(seed, &mut |play, chosen| *counts.entry((play.seat(ADA) < play.seat(BEA), chosen)).or_default() += 1);
    }
    assert!(counts.len() == 4 && counts.values().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn an_exact_tie_between_victims_goes_to_chance() {
    assert_left_to_chance(|seed, note| two_at_once(1.25, seed, |play| note(play, play.outs()[0].0)));
}

#[test]
fn an_exact_tie_between_targets_goes_to_chance() {
    assert_left_to_chance(|seed, note| {
        let trio =
            Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.0, 0.5), WEST).witch(BEA, (1.0, -0.5), WEST);
        trio.seed(seed).play_from_start(|play| {
            play.land_blows(&[CORA]);
            note(play, play.blows()[0].1.unwrap());
        });
    });
}

#[test]
fn an_exact_tie_for_a_potion_goes_to_chance() {
    assert_left_to_chance(|seed, note| {
        let pair = Scenario::new().witch(ADA, (0.5, 0.0), WEST).witch(BEA, (-0.5, 0.0), EAST).potion((0.0, 0.0));
        pair.seed(seed).play_from_start(|play| {
            play.ticks(1);
            assert_eq!(play.potions(ADA) + play.potions(BEA), 1);
            note(play, if play.potions(ADA) == 1 { ADA } else { BEA });
        });
    });
}

#[test]
fn backlash_never_helps_the_cursed_ones_blow_to_kill() {
    cora_meets_ada(NORTH).with_health(66.0).witch(BEA, (1.5, -1.5), SOUTH).play(|play| {
        play.land_blows(&[CORA, ADA]);
        assert_eq!((play.outs(), play.me(ADA).health), (vec![], 1.0));
    });
}

#[test]
fn any_exchange_of_blows_ends_the_same_in_both_seat_orders() {
    let _machine = share_machine();
    let names = [ADA, BEA, CORA, DOT];
    for seed in 0..400 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut scenario = Scenario::new().rules("first_intermission_s: 0, blow_lunge_m: 0").curse(CORA).seed(seed);
        for (name, corner) in names.into_iter().zip([EAST, SOUTH, WEST, NORTH]) {
            let at = corner * random.random_range(0.6..1.1);
            let facing = Vec2::from_angle(random.random_range(-2.6..2.6)).rotate(-corner);
            scenario = scenario.witch(name, at.into(), facing).with_health(random.random_range(1.0..100.0));
        }
        let begins = names.map(|_| [0, 0, 0, 4, 8][random.random_range(0..5)]);
        let mut endings = Vec::new();
        scenario.play(|play| {
            for tick in 0..20 {
                for (name, begin) in names.into_iter().zip(begins) {
                    play.strike_if(name, tick == begin);
                }
                play.ticks(1);
            }
            let vitals = names
                .map(|name| play.view(name).me.map(|me| (me.health, me.bleed_ticks, me.body.stamina, me.body.action)));
            endings.push((play.blows(), play.outs(), vitals));
            assert_eq!(endings.first(), endings.last());
        });
    }
}
