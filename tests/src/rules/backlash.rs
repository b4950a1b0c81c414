//! An innocent strikes an innocent.

use glam::Vec2;
use witch_sim::{BlowResult::*, Pace, ticks};

use super::*;
use crate::support::assert_near;

fn innocents(bea_faces: Vec2) -> Scenario {
    Scenario::new().bystanders(&[CORA, DOT]).curse(CORA).curse(DOT).witch(BEA, (1.5, 0.0), bea_faces).witch(
        ADA,
        (0.0, 0.0),
        EAST,
    )
}

#[test]
fn backlash_only_shoves_the_target_and_costs_the_striker_50_her_stamina_and_3_s() {
    for bea_faces in [WEST, EAST] {
        innocents(bea_faces).play(|play| {
            play.land_blows(&[ADA]);
            let ada = play.me(ADA);
            let stood = play.at(ADA);
            assert_eq!((play.results(), ada.health, ada.body.stamina), (vec![Backlash], 50.0, 0.0));
            play.go(ADA, Pace::Walk, WEST);
            play.face(ADA, NORTH);
            play.ticks(ticks(3.0) - 1);
            assert_eq!(play.me(ADA).body.pose, ada.body.pose);
            play.ticks(2);
            assert!(play.at(ADA).x < stood.x);
            assert_eq!(play.me(BEA).health, 100.0);
            assert_near(play.at(BEA).x, 1.5 + 1.2, 0.01);
        });
    }
}

#[test]
fn after_backlash_she_cannot_strike_again_that_round() {
    innocents(EAST).play(|play| {
        play.go(BEA, Pace::Walk, EAST);
        play.land_blows(&[ADA]);
        play.wait(40.0);
        assert_eq!(play.me(ADA).body.stamina, 100.0);
        play.land_blows(&[ADA]);
        assert_eq!(play.results(), [Backlash]);
        play.until_ticks_left(0);
        play.land_blows(&[ADA]);
        assert_eq!(play.results(), [Backlash, Miss]);
    });
}

#[test]
fn no_innocent_takes_an_innocents_last_health_her_own_included() {
    innocents(EAST).with_health(20.0).play(|play| {
        play.land_blows(&[ADA]);
        assert_eq!((play.me(ADA).health, play.outs()), (1.0, vec![]));
    });
    innocents(WEST).with_health(1.0).play(|play| {
        play.land_blows(&[BEA]);
        assert_eq!((play.me(ADA).health, play.outs()), (1.0, vec![]));
    });
}

#[test]
fn a_parry_comes_before_backlash() {
    innocents(WEST).play(|play| {
        play.land_blows(&[ADA, BEA]);
        assert_eq!((play.results(), play.me(ADA).health, play.me(BEA).health), (vec![Parry; 2], 100.0, 100.0));
    });
}
