use glam::Vec2;
use witch_sim::{Gait, Intent, Pace, ticks};

use super::*;
use crate::support::assert_near;

/// Ada and the cursed Cora, with room to go east.
fn runway() -> Scenario {
    Scenario::new().witch(ADA, (-22.0, 0.0), EAST).witch(CORA, (-22.0, 5.0), EAST).curse(CORA)
}

/// Plays a tick, and returns her speed in it.
fn speed(play: &mut Play, name: Name) -> f32 {
    let from = play.at(name);
    play.ticks(1);
    play.at(name).distance(from) * 30.0
}

#[test]
fn health_and_stamina_are_doubled_at_the_draw_and_halved_after() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        let vitals = |play: &Play, name| (play.me(name).health, play.me(name).body.stamina);
        assert_eq!((vitals(play, CORA), vitals(play, ADA)), ((200.0, 200.0), (100.0, 100.0)));
        play.land_blows(&[CORA]);
        assert_eq!(vitals(play, CORA), (100.0, 80.0));
    });
    Scenario::new().witch(CORA, (0.0, 0.0), EAST).with_health(30.0).bystanders(&[ADA]).curse(CORA).play(|play| {
        assert_eq!(play.me(CORA).health, 60.0);
    });
}

#[test]
fn the_cursed_one_sneaks_and_walks_like_anyone_and_to_sneak_is_to_crouch() {
    runway().play(|play| {
        for name in [ADA, CORA] {
            for (pace, expected) in [(Pace::Sneak, 1.6), (Pace::Walk, 3.0)] {
                play.go(name, pace, Vec2::ONE);
                assert_near(speed(play, name), expected, 0.01);
                assert_eq!(play.me(name).body.crouching, pace == Pace::Sneak);
            }
        }
    });
}

#[test]
fn a_run_builds_from_4_8_to_5_5_over_3_s_but_the_cursed_ones_stays_at_4_8() {
    for (name, speeds) in [(ADA, [4.8, 5.25, 5.7, 5.7]), (CORA, [4.8; 4])] {
        runway().play(|play| {
            play.go(name, Pace::Run, EAST);
            for expected in speeds {
                assert_near(speed(play, name), expected, 0.01);
                play.ticks(ticks(1.5) - 1);
            }
            play.stop(name);
            play.ticks(1);
            play.go(name, Pace::Run, EAST);
            assert_near(speed(play, name), 4.8, 0.01);
        });
    }
}

#[test]
fn only_the_cursed_one_heals_by_rest_at_10_a_second_after_3_s() {
    let hurt =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).with_health(50.0).witch(CORA, (0.0, 5.0), EAST).with_health(50.0);
    hurt.curse(CORA).play(|play| {
        play.go(CORA, Pace::Walk, EAST);
        play.ticks(1);
        play.stop(CORA);
        play.wait(3.0);
        assert_eq!(play.me(CORA).health, 100.0);
        play.wait(2.0);
        assert_near(play.me(CORA).health, 120.0, 0.01);
        play.wait(20.0);
        assert_eq!((play.me(CORA).health, play.me(ADA).health), (200.0, 50.0));
    });
}

#[test]
fn stamina_pays_for_running_and_blows_and_returns_by_walking_and_rest() {
    runway().play(|play| {
        let mut expect = |script: fn(&mut Play), seconds, stamina| {
            script(play);
            play.wait(seconds);
            assert_near(play.me(ADA).body.stamina, stamina, 0.01);
        };
        expect(|play| play.go(ADA, Pace::Run, EAST), 2.0, 80.0);
        expect(|play| (play.stop(ADA), play.strike(ADA)).0, 1.0, 40.0);
        expect(|play| play.go(ADA, Pace::Walk, EAST), 2.0, 44.0);
        expect(|play| play.go(ADA, Pace::Sneak, EAST), 2.0, 48.0);
        expect(|play| play.stop(ADA), 3.0, 48.0);
        expect(|_| (), 2.0, 58.0);
        expect(|_| (), 20.0, 100.0);
    });
}

#[test]
fn no_action_starts_without_its_stamina() {
    runway().play(|play| {
        for _ in 0..3 {
            play.land_blows(&[ADA]);
            play.wait(0.7);
        }
        assert_eq!((play.results().len(), play.me(ADA).body.stamina), (2, 20.0));
        play.go(ADA, Pace::Run, EAST);
        play.wait(2.1);
        // She walks until her second wind, and does not flicker between gaits.
        for _ in 0..ticks(4.0) {
            assert_near(speed(play, ADA), 3.0, 0.01);
        }
        play.until(2.0, |play| play.me(ADA).body.gait == Gait::Run);
    });
}

#[test]
fn turning_is_capped_at_540_degrees_a_second() {
    runway().play(|play| {
        play.face(ADA, Vec2::from_angle(-3.0));
        play.ticks(5);
        assert_near(play.me(ADA).body.pose.facing.to_degrees(), -90.0, 0.01);
        play.ticks(5);
        assert_near(play.me(ADA).body.pose.facing, -3.0, 0.001);
    });
}

#[test]
fn bodies_are_0_3_m_in_radius_slide_along_walls_and_stay_on_the_map() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).wall((1.0, -24.0), (1.0, 24.0)).play_from_start(
        |play| {
            play.go(ADA, Pace::Run, EAST + NORTH);
            play.wait(15.0);
            assert!(play.at(ADA).abs_diff_eq(Vec2::new(1.0 - 0.05 - 0.3, -24.0 + 0.3), 0.01), "{}", play.at(ADA));
        },
    );
}

#[test]
fn a_player_can_be_nudged_out_of_a_doorway() {
    let doorway = Scenario::new().wall((0.0, -6.0), (0.0, -0.4)).wall((0.0, 0.4), (0.0, 6.0));
    doorway.witch(ADA, (-2.0, 0.0), EAST).witch(BEA, (0.0, 0.0), WEST).play_from_start(|play| {
        play.go(ADA, Pace::Walk, EAST);
        for _ in 0..ticks(2.0) {
            play.ticks(1);
            assert!(play.at(ADA).distance(play.at(BEA)) > 0.59);
        }
        assert!(play.at(ADA).x > 1.0);
    });
}

#[test]
fn two_bodies_in_one_place_come_apart() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (0.0, 0.0), EAST).play_from_start(|play| {
        play.ticks(1);
        assert_near(play.at(ADA).distance(play.at(BEA)), 0.6, 0.01);
    });
}

#[test]
fn nonsense_in_an_intent_gains_nothing() {
    runway().play(|play| {
        for nonsense in [f32::NAN, f32::INFINITY, f32::MAX, 1000.0] {
            *play.intent(ADA) = Intent { heading: Vec2::new(nonsense, 0.0), face: Some(nonsense), ..Intent::default() };
            assert!(speed(play, ADA) <= 3.01 && play.me(ADA).body.is_well_formed());
        }
    });
}
