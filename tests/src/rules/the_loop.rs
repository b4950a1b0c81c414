use witch_sim::{BlowResult, Cause, Event, Match, Notice, Pace, Phase, Setup, Viewer, ticks};

use super::*;
use crate::support::{assert_near, rules};

const FIVE: [Name; 5] = [ADA, BEA, CORA, DOT, "Eve"];

#[test]
fn the_first_intermission_lasts_100_s_and_later_ones_30_s() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.until_draw();
        assert_eq!(play.game.tick(), ticks(100.0));
        play.land_blows(&[CORA]);
        let caught = play.game.tick();
        assert_eq!((play.public().phase, play.public().round), (Phase::Intermission, 2));
        play.until_draw();
        assert_eq!(play.game.tick() - caught, ticks(30.0));
    });
}

#[test]
fn in_the_truce_a_blow_only_shoves() {
    cora_meets_ada(EAST).play_from_start(|play| {
        play.land_blows(&[CORA]);
        play.wait(1.0);
        assert_eq!(play.blows(), [(CORA, Some(ADA), BlowResult::Shove)]);
        assert_eq!((play.me(ADA).health, play.me(CORA).health), (100.0, 100.0));
        assert_near(play.at(ADA).x, 1.5 + 1.2, 0.01);
        assert!(!play.me(CORA).body.disarmed);
    });
}

#[test]
fn in_the_truce_two_who_strike_each_other_only_shove() {
    cora_meets_ada(WEST).play_from_start(|play| {
        play.land_blows(&[ADA, CORA]);
        assert_eq!(play.results(), [BlowResult::Shove; 2]);
    });
}

#[test]
fn a_blow_begun_in_the_truce_only_shoves_though_it_lands_after_the_draw() {
    cora_meets_ada(EAST).play_from_start(|play| {
        play.until_ticks_left(1);
        play.land_blows(&[CORA]);
        assert_eq!((play.cursed(), play.results()), (Some(CORA), vec![BlowResult::Shove]));
        assert_eq!(play.me(ADA).health, 100.0);
    });
}

#[test]
fn a_blow_that_lands_after_its_round_has_ended_does_no_damage() {
    for intermission in ["intermission_s: 30", "intermission_s: 0"] {
        let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (1.5, 0.0), EAST).bystanders(&[CORA]);
        scenario.rules(intermission).curse(CORA).curse(ADA).play(|play| {
            play.until_ticks_left(4);
            play.land_blows(&[ADA]);
            assert_eq!(play.results(), [BlowResult::Shove]);
            assert_eq!(play.outs(), [(CORA, Cause::Timeout, vec![])]);
        });
    }
}

#[test]
fn players_collect_items_in_the_intermission() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).potion((3.0, 0.0)).bystanders(&[BEA]).play_from_start(|play| {
        play.go(ADA, Pace::Walk, EAST);
        play.wait(1.0);
        assert_eq!((play.public().phase, play.potions(ADA)), (Phase::Intermission, 1));
    });
}

#[test]
fn the_draw_is_even_among_the_seats() {
    let mut drawn = [0; FIVE.len()];
    let map = crate::support::maps::small();
    let rules = rules("first_intermission_s: 0");
    let setup = Setup::new(map, rules.into(), FIVE.len()).unwrap();
    for seed in 0..500 {
        let mut game = Match::new(&setup, seed);
        game.step(&[]);
        drawn[game.view(Viewer::Everything).cursed.unwrap().index()] += 1;
    }
    assert!(drawn.iter().all(|count| (70..=130).contains(count)), "{drawn:?}");
}

/// Ada and then Cora are cursed and each catches someone, which leaves them and Eve. The third draw is by chance.
fn three_rounds(seed: u64, mut then: impl FnMut(&mut Play)) {
    let pairs = Scenario::new()
        .witch(ADA, (0.0, 0.0), EAST)
        .witch(BEA, (1.5, 0.0), EAST)
        .witch(CORA, (0.0, 9.0), EAST)
        .witch(DOT, (1.5, 9.0), EAST);
    pairs
        .bystanders(&["Eve"])
        .rules("first_intermission_s: 1, intermission_s: 1")
        .seed(seed)
        .curse(ADA)
        .curse(CORA)
        .play(|play| {
            play.land_blows(&[ADA]);
            play.until_draw();
            play.land_blows(&[CORA]);
            play.until_draw();
            then(play);
        });
}

#[test]
fn the_draw_is_from_the_living_who_have_not_been_cursed_yet() {
    for seed in 0..10 {
        three_rounds(seed, |play| assert_eq!(play.cursed(), Some("Eve")));
    }
}

#[test]
fn when_all_the_living_have_been_cursed_the_pool_refills() {
    let mut drawn = std::collections::BTreeSet::new();
    for seed in 0..10 {
        three_rounds(seed, |play| {
            play.until_ticks_left(0);
            play.until_draw();
            drawn.extend(play.cursed());
        });
    }
    assert_eq!(Vec::from_iter(drawn), [ADA, CORA]);
}

#[test]
fn the_one_cursed_last_sits_out_the_draw_after_a_refill() {
    for seed in 0..10 {
        let pairs = cora_meets_ada(EAST).witch(BEA, (0.0, 9.0), EAST).witch(DOT, (1.5, 9.0), EAST);
        pairs.curse(BEA).seed(seed).play(|play| {
            play.land_blows(&[CORA]);
            play.until_draw();
            play.land_blows(&[BEA]);
            play.until_draw();
            assert_eq!(play.cursed(), Some(CORA));
        });
    }
}

#[test]
fn everyone_hears_that_the_curse_has_fallen_and_only_she_learns_on_whom() {
    cora_between_ada_and_bea().play(|play| {
        for name in [ADA, BEA, CORA] {
            let view = play.view(name);
            assert_eq!((view.notices, view.cursed), (vec![Notice::CurseFell { on_you: name == CORA }], None));
            assert_eq!(play.me(name).body.cursed, name == CORA);
        }
        assert_eq!(play.game.view(Viewer::Public).notices, [Notice::CurseFell { on_you: false }]);
    });
}

#[test]
fn a_bystanders_view_is_the_same_whoever_else_is_cursed() {
    let views_if = |cursed| {
        let mut views = Vec::new();
        let trio =
            Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 1.0), EAST).witch(CORA, (5.0, -1.0), EAST);
        trio.curse(cursed).play(|play| {
            play.go(BEA, Pace::Walk, EAST);
            play.go(CORA, Pace::Sneak, EAST);
            for _ in 0..60 {
                views.push(play.view(ADA));
                play.ticks(1);
            }
        });
        views
    };
    assert_eq!(views_if(BEA), views_if(CORA));
}

#[test]
fn the_survival_period_is_a_base_and_a_share_among_the_living_so_fewer_always_means_longer() {
    assert_eq!((rules("").survival_s(2), rules("").survival_s(10)), (57.0, 49.0));
    for rules in witch_sim::Preset::ALL.map(witch_sim::Preset::rules) {
        assert!((2..32).all(|alive| rules.survival_s(alive) > rules.survival_s(alive + 1)));
    }

    Scenario::new().bystanders(&FIVE).play(|play| {
        for alive in [5.0, 4.0, 3.0, 2.0] {
            play.until_draw();
            let began = play.game.tick();
            let outs = play.outs().len();
            play.until(200.0, |play| play.outs().len() > outs);
            assert_eq!(play.game.tick() - began, ticks(55.0 + 60.0 / alive));
        }
    });
}

#[test]
fn everyone_sees_the_clock() {
    cora_between_ada_and_bea().play(|play| {
        play.wait(15.0);
        for view in [play.view(ADA), play.view(CORA), play.game.view(Viewer::Public)] {
            assert_eq!(view.public.ticks_left, ticks(60.0));
        }
    });
}

#[test]
fn a_catch_puts_the_victim_out_and_makes_her_an_ordinary_witch_again() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!(play.outs(), [(ADA, Cause::Backstab, vec![CORA])]);
        assert_eq!((play.public().phase, play.cursed()), (Phase::Intermission, None));
        assert!(!play.me(CORA).body.cursed && !play.public().alive.contains(play.seat(ADA)));
    });
}

#[test]
fn a_catch_counts_when_the_victim_dies_by_blow_or_by_bleed() {
    cora_meets_ada(WEST).with_health(34.0).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!((play.outs(), play.public().phase), (vec![(ADA, Cause::Blow, vec![CORA])], Phase::Intermission));
    });
    cora_meets_ada(WEST).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!(play.public().phase, Phase::Survival);
        play.wait(5.0);
        assert_eq!((play.outs(), play.public().phase), (vec![(ADA, Cause::Bleed, vec![CORA])], Phase::Intermission));
    });
}

#[test]
fn the_round_ends_when_she_is_killed() {
    cora_between_ada_and_bea().play(|play| {
        play.land_blows(&[ADA, BEA]);
        assert_eq!((play.outs()[0].0, play.public().phase), (CORA, Phase::Intermission));
    });
}

#[test]
fn when_the_clock_runs_out_she_is_out() {
    cora_between_ada_and_bea().play(|play| {
        play.until_ticks_left(1);
        assert_eq!(play.outs(), []);
        play.ticks(1);
        assert_eq!((play.outs(), play.public().phase), (vec![(CORA, Cause::Timeout, vec![])], Phase::Intermission));
    });
}

#[test]
fn the_last_one_left_wins_and_nothing_happens_after() {
    cora_meets_ada(EAST).play(|play| {
        play.land_blows(&[CORA]);
        assert_eq!(play.winner(), Some(CORA));
        play.land_blows(&[CORA]);
        play.wait(60.0);
        assert_eq!(play.game.log().last().unwrap().event, Event::End { winner: play.seat(CORA) });
    });
}

#[test]
fn bleeding_stops_when_the_phase_ends() {
    cora_meets_ada(WEST).bystanders(&[BEA]).play(|play| {
        play.until_ticks_left(60);
        play.land_blows(&[CORA]);
        assert!(play.me(ADA).bleed_ticks.is_some());
        play.until_ticks_left(0);
        assert_eq!(play.me(ADA).bleed_ticks, None);
        play.wait(40.0);
        assert_eq!(play.outs(), [(CORA, Cause::Timeout, vec![])]);
    });
}

#[test]
fn the_feed_says_who_is_out_and_names_neither_killer_nor_cursed_one() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        let seat = play.seat(ADA);
        for view in [play.view(BEA), play.game.view(Viewer::Public)] {
            assert_eq!((view.notices, view.cursed), (vec![Notice::Out { seat, how: None }], None));
        }
    });
}
