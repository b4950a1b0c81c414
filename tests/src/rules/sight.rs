use glam::Vec2;
use witch_sim::{Impact, Margin, Notice, Pace, Viewer, ticks};

use super::*;
use crate::support::assert_near;

/// Whether Ada, facing east, sees a witch and a potion there.
#[track_caller]
fn assert_seen(scenario: Scenario, distance: f32, degrees: f32, margin: Margin, seen: bool) {
    let at = (Vec2::from_angle(degrees.to_radians()) * distance).into();
    scenario.witch(ADA, (0.0, 0.0), EAST).witch(BEA, at, EAST).potion(at).play_from_start(|play| {
        let view = play.game.view(Viewer::Seat(play.seat(ADA), margin));
        assert_eq!((view.witches.len(), view.items.len()), (seen.into(), seen.into()), "{distance} m at {degrees}°");
    });
}

#[test]
fn she_sees_in_a_cone_of_110_degrees_and_16_m_and_in_a_ring_of_1_2_m() {
    let cone = [
        (15.9, 0.0, true),
        (16.1, 0.0, false),
        (8.0, 54.0, true),
        (8.0, -54.0, true),
        (8.0, 56.0, false),
        (8.0, -56.0, false),
    ];
    for (distance, degrees, seen) in cone.into_iter().chain([(1.19, 180.0, true), (1.21, 180.0, false)]) {
        assert_seen(Scenario::new(), distance, degrees, Margin::NONE, seen);
    }
}

#[test]
fn for_the_wire_sight_is_wider_by_15_degrees_and_1_m() {
    for (distance, degrees, seen) in [(16.9, 0.0, true), (17.1, 0.0, false), (8.0, 69.0, true), (8.0, 71.0, false)] {
        assert_seen(Scenario::new(), distance, degrees, Margin::WIRE, seen);
    }
}

#[test]
fn a_client_clips_the_margin_back() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (16.5, 0.0), EAST).witch(CORA, (9.0, 1.0), EAST).play(
        |play| {
            let mut view = play.game.view(Viewer::Seat(play.seat(ADA), Margin::WIRE));
            assert_eq!(view.witches.len(), 2);
            view.clip(play.game.map(), play.game.rules());
            assert_eq!(view, play.view(ADA));
        },
    );
}

#[test]
fn walls_block_sight_even_in_the_ring_and_low_props_do_not() {
    for margin in [Margin::NONE, Margin::WIRE] {
        assert_seen(Scenario::new().wall((3.0, -1.0), (5.0, 1.0)), 8.0, 0.0, margin, false);
        assert_seen(Scenario::new().wall((3.0, -3.0), (5.0, -0.5)), 8.0, 0.0, margin, true);
        assert_seen(Scenario::new().wall((0.5, -1.0), (0.5, 1.0)), 1.0, 0.0, margin, false);
        assert_seen(Scenario::new().object(r#"Wall(prop: "fence", along: [(4, -2), (4, 2)])"#), 8.0, 0.0, margin, true);
    }
}

fn blows_noticed(play: &Play, name: Name) -> Vec<Notice> {
    play.view(name).notices.into_iter().filter(|notice| matches!(notice, Notice::Blow { .. })).collect()
}

#[test]
fn a_blow_is_noticed_with_only_the_names_that_are_in_sight() {
    // Bea sees Ada but not Cora, and Dot sees neither.
    let watchers = cora_meets_ada(WEST).witch(BEA, (1.5, 5.0), NORTH).wall((-1.0, 1.0), (1.2, 1.0)).bystanders(&[DOT]);
    watchers.play(|play| {
        play.land_blows(&[CORA]);
        let blow = |striker| Notice::Blow { striker, target: Some(play.seat(ADA)), impact: Impact::Wound };
        assert_eq!(blows_noticed(play, ADA), [blow(Some(play.seat(CORA)))]);
        assert_eq!(blows_noticed(play, BEA), [blow(None)]);
        assert_eq!(blows_noticed(play, DOT), []);
    });
}

#[test]
fn a_ghost_sees_everything_and_the_public_sees_nobody() {
    cora_meets_ada(EAST).bystanders(&[BEA, DOT]).curse(DOT).potion((20.0, -20.0)).play(|play| {
        play.land_blows(&[CORA]);
        assert!(play.view(ADA).notices.iter().any(|notice| matches!(notice, Notice::Out { how: Some(_), .. })));
        play.until_draw();
        let ghost = play.view(ADA);
        let public = play.game.view(Viewer::Public);
        assert_eq!(
            (ghost.me, ghost.witches.len(), ghost.items.len(), ghost.cursed),
            (None, 3, 1, Some(play.seat(DOT)))
        );
        assert_eq!((public.me, public.witches.len(), public.items.len(), public.cursed), (None, 0, 0, None));
    });
}

#[test]
fn for_the_last_half_of_her_time_she_has_the_scent_and_runs_for_nothing() {
    Scenario::new()
        .witch(CORA, (0.0, 0.0), EAST)
        .witch(ADA, (1.0, -10.0), EAST)
        .bystanders(&[BEA, DOT])
        .curse(CORA)
        .play(|play| {
            play.until_ticks_left(play.public().ticks_left / 2 + 2);
            assert_eq!(play.me(CORA).scent, None);
            play.ticks(3);
            assert_near(play.me(CORA).scent.unwrap(), NORTH.to_angle(), 0.001);
            assert_eq!(play.me(ADA).scent, None);

            play.go(CORA, Pace::Run, NORTH);
            play.ticks(ticks(5.0) - 5);
            assert_near(play.me(CORA).scent.unwrap(), NORTH.to_angle(), 0.001);
            play.ticks(5);
            assert_near(play.me(CORA).scent.unwrap(), SOUTH.to_angle(), 0.001);
            assert_eq!(play.me(CORA).body.stamina, 200.0);
        });
}

#[test]
fn with_two_alive_she_has_the_scent_from_the_draw() {
    Scenario::new().bystanders(&[ADA, CORA]).curse(CORA).play(|play| assert!(play.me(CORA).scent.is_some()));
    cora_between_ada_and_bea().play(|play| assert!(play.me(CORA).scent.is_none()));
}

#[test]
fn the_wire_does_not_show_her_someone_at_her_back_who_is_not_yet_in_reach() {
    assert_seen(Scenario::new(), 1.45, 180.0, Margin::WIRE, true);
    assert_seen(Scenario::new(), 1.55, 180.0, Margin::WIRE, false);
}
