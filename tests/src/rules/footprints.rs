use glam::Vec2;
use witch_net::client::LastSeen;
use witch_sim::{Footprint, Pace};

use super::*;

/// Adds what a listener has noticed to what she knows, and returns the prints that she now knows of.
fn recall(play: &mut Play, name: Name, known: &mut LastSeen) -> Vec<Footprint> {
    for notice in &play.noticed(name) {
        known.notice(notice, 0);
    }
    known.footprints().map(|(print, _)| print).collect()
}

/// Bea walks 8.1 m east along a line 4 m south of Ada, who faces `ada_faces`.
fn bea_passes(scenario: Scenario, ada_faces: Vec2, script: impl Fn(&mut Play)) {
    scenario.witch(ADA, (0.0, 0.0), ada_faces).witch(BEA, (-4.0, 4.0), EAST).bystanders(&[CORA, DOT]).play_from_start(
        |play| {
            play.listen(&[ADA, BEA]);
            play.go(BEA, Pace::Walk, EAST);
            play.wait(2.7);
            play.stop(BEA);
            play.wait(0.2);
            script(play);
        },
    );
}

#[test]
fn mud_snow_and_dirt_keep_footprints_that_point_the_way_she_went() {
    for (surface, count) in [
        ("Mud", 10),
        ("Snow", 10),
        ("Dirt", 10),
        ("Grass", 0),
        ("Stone", 0),
        ("Wood", 0),
        ("ShallowWater", 0),
        ("DryLeaves", 0),
    ] {
        bea_passes(Scenario::new().ground(surface), SOUTH, |play| {
            let prints = recall(play, ADA, &mut LastSeen::default());
            assert_eq!(prints.len(), count, "{surface}");
            assert!(prints.iter().all(|print| print.direction() == EAST && print.fresh && !print.own));
            assert_eq!(recall(play, BEA, &mut LastSeen::default()).iter().filter(|print| print.own).count(), count);
        });
    }
}

#[test]
fn footprints_are_found_only_by_looking_and_are_no_longer_fresh_after_20_s() {
    bea_passes(Scenario::new().ground("Mud"), NORTH, |play| {
        let mut known = LastSeen::default();
        play.wait(21.0);
        assert_eq!(recall(play, ADA, &mut known), []);
        play.face(ADA, SOUTH);
        play.wait(1.0);
        assert_eq!(recall(play, ADA, &mut known).iter().filter(|print| !print.fresh).count(), 10);
    });
    bea_passes(Scenario::new().ground("Mud").wall((-9.0, 2.0), (9.0, 2.0)), SOUTH, |play| {
        assert_eq!(recall(play, ADA, &mut LastSeen::default()), []);
    });
}

#[test]
fn they_stay_from_round_to_round_until_their_owner_is_out() {
    bea_passes(Scenario::new().ground("Snow").curse(CORA).curse(BEA), SOUTH, |play| {
        let mut known = LastSeen::default();
        play.until_draw();
        play.until_ticks_left(0);
        play.until_draw();
        play.until_ticks_left(1);
        assert_eq!(recall(play, ADA, &mut known).len(), 10);
        play.ticks(1);
        assert_eq!(recall(play, ADA, &mut known), []);
    });
}

#[test]
fn only_her_newest_400_are_kept_and_another_learns_that_only_by_looking() {
    bea_passes(Scenario::new().ground("Dirt").rules("first_intermission_s: 600"), SOUTH, |play| {
        let mut known = LastSeen::default();
        play.face(ADA, NORTH);
        play.go(BEA, Pace::Walk, SOUTH);
        play.wait(4.0);
        let before = recall(play, ADA, &mut known);
        for heading in [WEST, EAST].into_iter().cycle().take(24) {
            play.go(BEA, Pace::Walk, heading);
            play.wait(5.0 + heading.x * 0.1);
        }
        play.stop(BEA);
        assert_eq!(recall(play, ADA, &mut known), before);
        let made = play.noticed(BEA).into_iter().map(|notice| match notice {
            witch_sim::Notice::Tracks { found, gone } => found.len() as i32 - gone.len() as i32,
            _ => 0,
        });
        assert_eq!(made.sum::<i32>(), 400);
        play.face(ADA, SOUTH);
        play.wait(1.0);
        assert!(before.len() >= 10 && recall(play, ADA, &mut known).is_empty());
    });
}

#[test]
fn a_new_ghost_is_shown_every_footprint() {
    bea_passes(Scenario::new().ground("Mud").curse(ADA), NORTH, |play| {
        let mut known = LastSeen::default();
        play.until_draw();
        play.until_ticks_left(0);
        assert_eq!(recall(play, ADA, &mut known).len(), 10);
        play.go(BEA, Pace::Walk, EAST);
        play.wait(0.8);
        assert_eq!(recall(play, ADA, &mut known).len(), 13);
    });
}
