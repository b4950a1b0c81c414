use glam::Vec2;
use witch_map::format::Surface;
use witch_sim::{Noise, Notice, Pace, Tread};

use super::*;

/// What Ada hears, through a wall, of Bea passing `distance` away.
fn steps_heard(surface: Surface, pace: Pace, distance: f32) -> Vec<Noise> {
    let scenario = Scenario::new()
        .ground(&format!("{surface:?}"))
        .witch(ADA, (-12.0, 0.0), WEST)
        .wall((-11.6, -9.0), (-11.6, 9.0));
    let mut play = scenario.witch(BEA, (distance - 12.0, -4.0), SOUTH).begin();
    play.listen(&[ADA]);
    play.go(BEA, pace, SOUTH);
    play.until(6.0, |play| play.at(BEA).y > 4.0);
    let mut noises: Vec<Noise> = play.heard(ADA).into_iter().map(|(noise, _)| noise).collect();
    noises.dedup();
    noises
}

#[test]
fn each_surface_has_its_own_sound_and_loudness_and_is_heard_through_walls() {
    use Surface::*;
    let carries = [
        (Grass, 4.2),
        (Snow, 4.8),
        (Dirt, 5.4),
        (Mud, 6.0),
        (Stone, 6.6),
        (Wood, 7.8),
        (ShallowWater, 9.0),
        (DryLeaves, 9.6),
    ];
    for (surface, metres) in carries {
        assert_eq!(steps_heard(surface, Pace::Walk, metres - 0.15), [Noise::Step(Tread::Walk, surface)]);
        assert_eq!(steps_heard(surface, Pace::Walk, metres + 0.05), []);
    }
}

#[test]
fn sneaking_is_nearly_silent_and_running_is_loud() {
    assert_eq!(steps_heard(Surface::DryLeaves, Pace::Sneak, 1.2), [Noise::Step(Tread::Sneak, Surface::DryLeaves)]);
    assert_eq!(steps_heard(Surface::DryLeaves, Pace::Sneak, 1.7), []);
    assert_eq!(steps_heard(Surface::Stone, Pace::Run, 10.7), [Noise::Step(Tread::Run, Surface::Stone)]);
}

#[test]
fn standing_still_or_pushing_at_a_wall_makes_no_sound() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).wall((0.35, -2.0), (0.35, 2.0)).witch(BEA, (-1.0, 0.0), EAST).play(
        |play| {
            play.listen(&[BEA]);
            play.go(ADA, Pace::Run, EAST);
            play.wait(3.0);
            assert_eq!(play.heard(BEA), []);
        },
    );
}

#[test]
fn a_blow_is_heard_from_12_m_at_the_strikers_place() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (0.8, 11.9), SOUTH).witch(CORA, (0.8, -12.1), NORTH).play(|play| {
        play.listen(&[BEA, CORA]);
        play.land_blows(&[ADA]);
        assert_eq!((play.heard(BEA).len(), play.heard(CORA)), (1, vec![]));
        assert!(play.view(BEA).notices.iter().all(|notice| matches!(notice, Notice::Heard { sound, own: false } if sound.noise == Noise::Blow && sound.at == (MIDDLE + play.at(ADA)).into())));
    });
}

#[test]
fn a_ring_has_a_place_and_no_name_not_even_in_its_order() {
    let heard_by_ada = |west, east| {
        let mut play =
            Scenario::new().witch(ADA, (0.0, 0.0), NORTH).witch(BEA, west, SOUTH).witch(CORA, east, SOUTH).begin();
        play.listen(&[ADA]);
        for name in [BEA, CORA] {
            play.go(name, Pace::Run, SOUTH);
        }
        play.wait(1.0);
        play.noticed(ADA)
    };
    let (one, other) = (Vec2::new(-2.0, 2.0).into(), Vec2::new(2.0, 2.0).into());
    assert!(heard_by_ada(one, other).len() >= 4);
    assert_eq!(heard_by_ada(one, other), heard_by_ada(other, one));
}

#[test]
fn a_runner_who_sneaks_for_the_tick_of_each_footfall_is_still_heard_running() {
    for phase in 0..4 {
        Scenario::new().witch(ADA, (-20.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
            play.listen(&[ADA]);
            for tick in 0..150 {
                play.go(ADA, if tick % 4 == phase { Pace::Sneak } else { Pace::Run }, EAST);
                play.ticks(1);
            }
            let heard = play.heard(ADA);
            assert!(heard.len() > 10 && heard.iter().all(|(noise, _)| matches!(noise, Noise::Step(Tread::Run, _))));
        });
    }
}
