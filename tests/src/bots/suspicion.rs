//! A bot suspects only for what she has perceived.

use witch_bots::{Assumptions, Character, Style};
use witch_files::Source;
use witch_sim::{Notice, Pace, Phrase, Said, Speech};

use super::comes_about;
use crate::support::scenario::*;

/// She always dares, and mere haste gives her no hunch.
fn sober() -> Character {
    let changes = Source::new("sober", "(looter: (courage: 1, hunch_s: 60, glance_every_s: 600))");
    Character { assumptions: Assumptions::parse(&changes).unwrap(), ..Character::of_style(Style::Looter) }
}

fn strikes(play: &mut Play, striker: Name, target: Name, within_s: f32) -> bool {
    comes_about(play, within_s, |play| play.blows().iter().any(|blow| (blow.0, blow.1) == (striker, Some(target))))
}

#[test]
fn an_innocent_bot_strikes_nobody_without_cause() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(CORA, (1.5, 0.0), EAST).bystanders(&[BEA]).curse(CORA).play(
        |play| {
            play.hand_to_bot(ADA);
            play.wait(60.0);
            assert_eq!(play.blows(), []);
        },
    );
}

#[test]
fn a_bot_heeds_its_her_and_strike_now_and_passes_the_word_on() {
    let company =
        Scenario::new().witch(ADA, (-6.0, 0.0), EAST).witch(CORA, (0.0, 0.0), NORTH).witch(BEA, (0.0, -5.0), SOUTH);
    company.curse(CORA).play(|play| {
        play.listen(&[ADA]);
        play.hand_to_character(BEA, &sober());
        for phrase in [Phrase::ItsHer, Phrase::StrikeNow] {
            play.intent(ADA).say = Some(phrase);
            play.ticks(1);
        }
        play.until(3.0, |play| play.blows().first().is_some_and(|&(striker, target, _)| (striker, target) == (BEA, Some(CORA))));
        let (ada, cora) = (Some(play.seat(ADA)), Some(play.seat(CORA)));
        let is_her_word = |notice: &Notice| matches!(notice, Notice::Said(Said { speech: Speech::Phrase(Phrase::ItsHer), speaker, about, .. }) if *speaker != ada && *about == cora);
        assert!(play.noticed(ADA).iter().any(is_her_word));
    });
}

#[test]
fn a_bot_drops_her_suspicion_at_the_next_draw_though_there_be_no_truce() {
    let company =
        Scenario::new().rules("intermission_s: 0").witch(ADA, (-6.0, 0.0), EAST).witch(CORA, (0.0, 0.0), NORTH);
    company.witch(BEA, (0.0, -5.0), SOUTH).bystanders(&[DOT]).curse(DOT).curse(ADA).play(|play| {
        play.until_ticks_left(2);
        play.hand_to_bot(BEA);
        play.intent(ADA).say = Some(Phrase::ItsHer);
        play.ticks(3);
        play.intent(ADA).say = Some(Phrase::StrikeNow);
        play.wait(4.0);
        assert_eq!(play.blows(), []);
    });
}

#[test]
fn a_bot_tells_the_cursed_one_from_an_innocent_by_how_her_run_fails_to_build() {
    // Where a run takes a minute to build, an innocent is as slow for as long as anyone could watch.
    for (cursed, build_s, is_found_out) in [(CORA, 3, true), (DOT, 3, false), (DOT, 60, false)] {
        let track = Scenario::new().rules(&format!("cone_m: 60, cone_deg: 360, run_build_s: {build_s}")).witch(
            ADA,
            (5.0, 6.0),
            NORTH,
        );
        track.witch(CORA, (-15.0, 0.0), EAST).bystanders(&[BEA, DOT]).curse(cursed).play(|play| {
            play.hand_to_character(ADA, &sober());
            play.go(CORA, Pace::Run, EAST);
            play.wait(4.0);
            play.stop(CORA);
            play.face(CORA, (play.at(CORA) - play.at(ADA)).normalize());
            play.listen(&[ADA]);
            let has_struck = strikes(play, ADA, CORA, 6.0);
            assert_eq!(has_struck, is_found_out);
        });
    }
}

#[test]
fn a_bot_goes_for_one_whose_blow_she_saw_and_not_for_one_whose_blow_a_wall_hid() {
    let scene =
        Scenario::new().witch(ADA, (-6.0, 0.0), EAST).witch(CORA, (0.0, 0.0), EAST).witch(BEA, (1.4, 0.0), WEST);
    let scene = scene.with_potions(1).bystanders(&[DOT]).curse(CORA);
    for (scene, is_seen) in [(scene.clone(), true), (scene.wall((-3.0, -1.5), (-3.0, 1.5)), false)] {
        scene.play(|play| {
            play.strike(CORA);
            play.ticks(WIND_UP_TICKS);
            play.hand_to_character(ADA, &sober());
            play.ticks(1);
            play.drink(BEA);
            assert_eq!(strikes(play, ADA, CORA, 15.0), is_seen);
        });
    }
}

#[test]
fn a_bot_remembers_who_has_had_her_turn_and_so_knows_who_is_left() {
    // Cora kills Dot, in Ada's sight or not. In the next round, of three, it can then only be Bea.
    for (facing, has_seen) in [(EAST, true), (WEST, false)] {
        let scene = Scenario::new().rules("intermission_s: 0").witch(ADA, (-6.0, 0.0), facing);
        let scene = scene.witch(CORA, (0.0, 0.0), EAST).witch(DOT, (1.4, 0.0), EAST).witch(BEA, (0.0, -6.0), NORTH);
        scene.curse(CORA).curse(BEA).play(|play| {
            play.strike(CORA);
            play.ticks(WIND_UP_TICKS);
            play.hand_to_character(ADA, &sober());
            play.ticks(1);
            assert_eq!(play.outs().len(), 1);
            assert_eq!(strikes(play, ADA, BEA, 20.0), has_seen);
        });
    }
}

#[test]
fn a_bot_runs_from_two_who_both_run_at_her() {
    let chase =
        Scenario::new().witch(ADA, (5.0, 0.0), WEST).witch(BEA, (-3.0, 0.5), EAST).witch(CORA, (-4.0, -0.5), EAST);
    chase.bystanders(&[DOT]).curse(CORA).play(|play| {
        play.hand_to(ADA, Style::Hider);
        play.go(BEA, Pace::Run, EAST);
        play.go(CORA, Pace::Run, EAST);
        play.until(1.8, |play| play.me(ADA).body.gait == witch_sim::Gait::Run);
    });
}

#[test]
fn a_bot_heeds_someone_who_has_run_over_to_warn_her() {
    let company =
        Scenario::new().witch(ADA, (0.0, -14.0), SOUTH).witch(BEA, (0.0, -6.0), NORTH).witch(CORA, (-5.0, -9.0), WEST);
    company.bystanders(&[DOT]).curse(CORA).play(|play| {
        play.hand_to(BEA, Style::Cooperator);
        play.go(ADA, Pace::Run, SOUTH);
        play.wait(1.4);
        play.stop(ADA);
        play.face(ADA, play.at(CORA) - play.at(ADA));
        play.wait(0.4);
        for phrase in [Phrase::ItsHer, Phrase::StrikeNow] {
            play.intent(ADA).say = Some(phrase);
            play.ticks(1);
        }
        assert!(strikes(play, BEA, CORA, 4.0));
    });
}

#[test]
fn a_bot_who_is_wounded_from_out_of_sight_turns_and_finds_who_did_it() {
    let scene = Scenario::new().rules("backstab_arc_deg: 0, ring_m: 0").witch(CORA, (0.0, 0.0), EAST).witch(
        ADA,
        (1.4, 0.3),
        EAST,
    );
    scene.bystanders(&[BEA, DOT]).curse(CORA).play(|play| {
        play.land_blows(&[CORA]);
        play.hand_to_character(ADA, &sober());
        assert!(strikes(play, ADA, CORA, 3.0));
    });
}

#[test]
fn a_bot_takes_a_wound_for_no_proof_where_anyone_can_give_one() {
    let scene = Scenario::new().rules("friendly_fire: true").witch(ADA, (-3.0, 0.0), EAST).witch(BEA, (0.0, 0.0), EAST);
    scene.witch(DOT, (1.4, 0.0), WEST).bystanders(&[CORA]).curse(CORA).play(|play| {
        play.strike(BEA);
        play.ticks(WIND_UP_TICKS);
        // A cooperator does not strike on a hunch.
        play.hand_to(ADA, Style::Cooperator);
        assert!(!strikes(play, ADA, BEA, 10.0));
    });
}

/// Ada sees Cora wound Dot, who is the Cursed One, and so is sure of the wrong witch.
fn misled(script: impl Fn(&mut Play)) {
    let scene = Scenario::new().rules("intermission_s: 0").witch(ADA, (-1.2, -1.1), EAST);
    let scene = scene.witch(CORA, (0.0, -1.4), SOUTH).witch(DOT, (0.0, 0.0), EAST).witch(BEA, (1.4, 0.0), EAST);
    scene.curse(DOT).curse(CORA).play(|play| {
        play.bots_only_watch = true;
        play.hand_to_character(ADA, &sober());
        play.land_blows(&[CORA]);
        script(play);
    });
}

#[test]
fn a_bot_who_has_cleared_the_wrong_witch_goes_for_another_unless_that_one_wounds_her() {
    for (is_wounded, foe) in [(false, DOT), (true, CORA)] {
        misled(|play| {
            play.land_blows(&[DOT]);
            assert_eq!(play.outs().len(), 1);
            play.face(CORA, WEST);
            play.wait(1.0);
            if is_wounded {
                play.land_blows(&[CORA]);
            }
            // She steps out of the way of a blow at Dot.
            play.go(CORA, Pace::Sneak, NORTH);
            play.bots_only_watch = false;
            assert!(strikes(play, ADA, foe, 4.0));
        });
    }
}

#[test]
fn a_bot_clears_nobody_for_a_round_that_the_clock_ended() {
    misled(|play| {
        play.until_ticks_left(1);
        play.wait(1.0);
        assert_eq!(play.outs().len(), 1);
        play.bots_only_watch = false;
        assert!(!strikes(play, ADA, BEA, 10.0));
    });
}

#[test]
fn a_bot_who_takes_over_a_seat_trusts_only_the_last_to_be_cursed() {
    // For all that she knows her seat has had its turn, so the pool may have refilled since Cora had hers.
    let scene = Scenario::new().rules("intermission_s: 0").witch(ADA, (-6.0, 0.0), EAST);
    let scene = scene.witch(CORA, (0.0, 2.0), EAST).witch(DOT, (1.4, 2.0), EAST);
    let scene = scene.witch(BEA, (0.0, -2.0), EAST).witch("Eve", (1.4, -2.0), EAST).bystanders(&["Fay"]);
    scene.curse("Fay").curse(CORA).curse(BEA).curse(CORA).play(|play| {
        play.until_ticks_left(1);
        play.ticks(3);
        play.bots_only_watch = true;
        play.hand_to_character(ADA, &sober());
        for cursed in [CORA, BEA] {
            play.wait(1.0);
            play.land_blows(&[cursed]);
        }
        assert_eq!(play.outs().len(), 3);
        play.bots_only_watch = false;
        assert!(strikes(play, ADA, CORA, 10.0));
    });
}
