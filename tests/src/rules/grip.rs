//! The dying grip.

use witch_sim::{Action, Cause, Event, Item, Notice, Pace, Phase, ticks};

use super::*;

/// Cora stands at Ada's back. Bea is at Cora's left, and faces her.
fn bea_witnesses() -> Scenario {
    cora_meets_ada(EAST).witch(BEA, (0.6, -1.4), SOUTH).rules("grip: true")
}

fn grip_ticks(play: &Play) -> u32 {
    ticks(play.game.rules().grip_s)
}

#[test]
fn her_victim_holds_her_fast_and_the_round_ends_when_the_grip_does() {
    bea_witnesses().play(|play| {
        play.land_blows(&[CORA]);
        let held_at = play.at(CORA);
        assert!(matches!(
            (play.me(ADA).body.action, play.me(CORA).body.action),
            (Action::Gripping(_), Action::Held(_))
        ));
        play.go(CORA, Pace::Run, WEST);
        play.strike(CORA);
        play.ticks(grip_ticks(play) - 1);
        assert_eq!((play.at(CORA), play.outs(), play.blows().len()), (held_at, vec![], 1));
        play.ticks(1);
        assert_eq!((play.outs(), play.public().phase), (vec![(ADA, Cause::Backstab, vec![CORA])], Phase::Intermission));
    });
}

#[test]
fn a_witness_who_strikes_her_in_time_makes_a_pincer_and_both_are_out() {
    for (late_ticks, breaks) in [(0, true), (1, false)] {
        bea_witnesses().bystanders(&[DOT]).play(|play| {
            play.land_blows(&[CORA]);
            play.ticks(grip_ticks(play) - WIND_UP_TICKS - 1 + late_ticks);
            play.land_blows(&[BEA]);
            let mut expected = vec![(ADA, Cause::Backstab, vec![CORA])];
            expected.extend(breaks.then(|| (CORA, Cause::Pincer, vec![ADA, BEA])));
            assert_eq!(play.outs(), expected);
            let mut told = play
                .game
                .log()
                .iter()
                .rev()
                .filter(|it| matches!(it.event, Event::Out { .. } | Event::Intermission { .. }));
            assert!(matches!(told.next().unwrap().event, Event::Intermission { round: 2, .. }));
        });
    }
}

#[test]
fn of_the_last_three_the_witness_who_breaks_it_wins() {
    bea_witnesses().play(|play| {
        play.land_blows(&[CORA]);
        play.land_blows(&[BEA]);
        assert_eq!(play.winner(), Some(BEA));
    });
}

#[test]
fn there_is_none_with_no_third_witch_or_for_a_death_by_bleeding() {
    cora_meets_ada(EAST).rules("grip: true").play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!(play.winner(), Some(CORA));
    });
    cora_meets_ada(WEST).bystanders(&[BEA]).rules("grip: true").play(|play| {
        play.land_blows(&[CORA]);
        play.until(10.0, |play| !play.outs().is_empty() || matches!(play.me(CORA).body.action, Action::Held(_)));
        assert_eq!(play.outs(), [(ADA, Cause::Bleed, vec![CORA])]);
    });
}

#[test]
fn her_clock_no_longer_matters_and_no_potion_saves_her_victim() {
    cora_meets_ada(EAST).carrying(&[Item::Potion]).bystanders(&[BEA]).rules("grip: true").play(|play| {
        play.until_ticks_left(WIND_UP_TICKS + 3);
        play.land_blows(&[CORA]);
        play.drink(ADA);
        play.wait(3.0);
        assert_eq!(play.outs(), [(ADA, Cause::Backstab, vec![CORA])]);
    });
}

#[test]
fn a_witnesss_blow_passes_over_the_dying() {
    cora_meets_ada(EAST).witch(BEA, (1.6, -0.8), degrees(135.0)).rules("grip: true").play(|play| {
        play.land_blows(&[CORA]);
        play.land_blows(&[BEA]);
        assert_eq!(play.winner(), Some(BEA));
    });
}

#[test]
fn one_who_is_far_off_learns_nothing_until_it_ends() {
    bea_witnesses().bystanders(&[DOT]).play(|play| {
        play.listen(&[DOT]);
        let alive = play.public().alive;
        play.land_blows(&[CORA]);
        play.ticks(grip_ticks(play) - 1);
        assert_eq!((play.noticed(DOT), play.public().alive), (vec![], alive));
        play.ticks(1);
        assert_eq!(play.noticed(DOT), [Notice::Out { seat: play.seat(ADA), how: None }]);
    });
}
