//! A bot as the Cursed One.

use witch_bots::Style;
use witch_sim::{Cause, Gait, Item, Pace};

use super::{comes_about, seeds_where};
use crate::support::scenario::*;

#[test]
fn a_cursed_bot_hunts_down_someone_who_is_hidden_behind_a_wall() {
    for seed in 0..8 {
        let hideout = Scenario::new().wall((10.0, -12.0), (10.0, 12.0)).witch(ADA, (14.0, 0.0), WEST);
        hideout.witch(CORA, (-15.0, 0.0), WEST).curse(CORA).seed(seed).play(|play| {
            play.hand_to_bot(CORA);
            play.until(40.0, |play| play.winner() == Some(CORA));
        });
    }
}

#[test]
fn a_cursed_bot_backstabs_a_walker() {
    for seed in 0..8 {
        Scenario::new()
            .witch(CORA, (-22.0, 0.0), EAST)
            .witch(ADA, (-14.0, 1.0), EAST)
            .bystanders(&[BEA, DOT])
            .curse(CORA)
            .seed(seed)
            .play(|play| {
                // A bot who is not there for the draw has no innocence to keep up.
                play.ticks(1);
                play.hand_to_bot(CORA);
                play.go(ADA, Pace::Walk, EAST);
                play.until(10.0, |play| play.outs() == [(ADA, Cause::Backstab, vec![CORA])]);
            });
    }
}

/// Cora has no scent, and nobody in sight.
fn cora_without_a_lead() -> Scenario {
    Scenario::new().rules("scent_share: 0, scent_players: 0").curse(CORA).witch(CORA, (10.0, 10.0), EAST)
}

#[test]
fn a_cursed_bot_goes_to_a_sound_so_a_rock_decoys_her() {
    let scenario =
        cora_without_a_lead().wall((-9.0, 19.0), (19.0, 19.0)).witch(ADA, (-12.0, 22.0), NORTH).carrying(&[Item::Rock]);
    let lured = |throws| {
        seeds_where(&scenario.clone().rules("crash_heard_m: 40"), |play| {
            play.hand_to_bot(CORA);
            if throws {
                play.throw(ADA, Item::Rock, 8.0);
            }
            comes_about(play, 6.0, |play| play.at(CORA).distance((-12.0, 14.0).into()) < 7.0)
        })
    };
    assert!(lured(true) == 12 && lured(false) < 5, "{} and {}", lured(true), lured(false));
}

#[test]
fn a_cursed_bot_follows_fresh_tracks_to_someone_whom_she_has_not_seen_or_heard() {
    let tracked = |ground| {
        let scenario =
            cora_without_a_lead().ground(ground).rules("cone_m: 5, walk_heard_m: 0").witch(ADA, (12.0, 12.0), NORTH);
        seeds_where(&scenario, |play| {
            play.listen(&[CORA]);
            for (heading, seconds) in [(NORTH, 10.0), (WEST, 3.0), (glam::Vec2::ZERO, 0.0)] {
                play.go(ADA, Pace::Walk, heading);
                play.wait(seconds);
            }
            play.hand_to_bot(CORA);
            comes_about(play, 15.0, |play| play.winner().is_some() || play.sees(CORA, ADA))
        })
    };
    assert!(tracked("Snow") == 12 && tracked("Grass") < 3, "{} and {}", tracked("Snow"), tracked("Grass"));
}

#[test]
fn a_cursed_bot_feels_about_in_hiding_spots() {
    let bush = Scenario::new().object("HidingSpot(at: (6, 0))").curse(CORA);
    let found = seeds_where(&bush.witch(ADA, (6.0, 0.0), EAST).witch(CORA, (-15.0, 0.0), EAST), |play| {
        play.go(ADA, Pace::Sneak, glam::Vec2::ZERO);
        play.hand_to_bot(CORA);
        comes_about(play, 20.0, |play| play.winner() == Some(CORA))
    });
    assert_eq!(found, 12);
}

#[test]
fn a_stalker_waits_while_she_is_watched_and_strikes_when_the_back_is_turned() {
    let scenario = Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (7.0, 0.0), WEST);
    scenario.bystanders(&[BEA, DOT]).curse(CORA).play(|play| {
        play.ticks(1);
        play.hand_to(CORA, Style::Stalker);
        play.wait(0.7);
        let gave_herself_away = comes_about(play, 5.0, |play| play.me(CORA).body.gait == Gait::Run);
        assert!(!gave_herself_away && play.blows().is_empty());
        play.face(ADA, EAST);
        play.until(3.0, |play| play.outs() == [(ADA, Cause::Backstab, vec![CORA])]);
    });
}

#[test]
fn a_cursed_bot_leaves_a_watchful_band_alone_until_her_time_is_short() {
    let band = Scenario::new().witch(ADA, (8.0, 0.0), WEST).witch(BEA, (8.0, 2.0), WEST).witch(DOT, (8.0, -2.0), WEST);
    let band = band.witch(CORA, (0.0, 0.0), EAST).witch("Eve", (-20.0, -20.0), EAST).curse(CORA);
    let pen = r#"Wall(prop: "wall", along: [(-23, -17), (-17, -17), (-17, -23), (-23, -23), (-23, -17)])"#;
    band.object(pen).rules("backstab_arc_deg: 0, cone_deg: 330").play(|play| {
        play.hand_to(CORA, Style::Looter);
        play.until_ticks_left(witch_sim::ticks(21.0));
        assert_eq!(play.blows(), []);
    });
}
