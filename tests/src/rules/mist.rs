//! The mist.

use witch_map::{AreaSet, BLOCK_M};
use witch_sim::{Action, Event, Item, Match, Noise, Notice, Pace, Setup, Viewer};

use super::*;
use crate::support::{maps, rules};

/// From the middle of the first area to where the mist closes.
const EDGE_M: f32 = 1.5 * BLOCK_M;

/// Four areas in a row, of which the western two stay clear. Ada is in the third, and Bea just inside the second.
fn ada_outside() -> Scenario {
    let scenario = Scenario::new()
        .areas(4)
        .crystal((0.0, 0.0))
        .rules("mist: true, least_clear_areas: 2, players_per_area: 2, first_intermission_s: 5");
    scenario.witch(BEA, (EDGE_M - 8.0, 0.0), WEST).witch(CORA, (0.0, 10.0), EAST).curse(CORA).witch(
        ADA,
        (EDGE_M + 20.0, 0.0),
        EAST,
    )
}

#[test]
fn everyone_is_shown_its_line_for_the_whole_truce_and_can_cross_that_until_the_draw() {
    ada_outside().play_from_start(|play| {
        let layout = play.game.view(Viewer::Public).fixtures.layout;
        assert_eq!((layout.clear_in_truce, layout.clear_after_draw), (AreaSet::ALL, [0, 1].into_iter().collect()));
        play.go(BEA, Pace::Walk, EAST);
        play.wait(4.5);
        assert!(play.at(BEA).x > EDGE_M + 1.0 && play.view(BEA).fixtures.layout == layout);
    });
}

#[test]
fn at_the_draw_it_carries_her_to_its_edge_loudly_and_dazed_and_does_no_harm() {
    ada_outside().play_from_start(|play| {
        play.listen(&[ADA, BEA]);
        play.until_draw();
        play.ticks(1);
        assert!((EDGE_M - 6.0..EDGE_M).contains(&play.at(ADA).x), "{}", play.at(ADA));
        assert!(matches!(play.me(ADA).body.action, Action::Stunned(_)) && play.me(ADA).health == 100.0);
        assert!(play.noticed(ADA).contains(&Notice::Carried(witch_sim::CarriedBy::Mist)));
        assert!(play.heard(BEA).iter().any(|&(noise, _)| noise == Noise::Teleport));
        assert_eq!(play.logged(|event| *event == Event::Mist { areas: 2 }), 1);
    });
}

#[test]
fn then_it_is_a_wall_to_feet_and_to_runes_in_the_next_truce_too() {
    ada_outside().witch(DOT, (EDGE_M - 3.0, 0.5), EAST).carrying(&[Item::TeleportRune]).play(|play| {
        play.throw(DOT, Item::TeleportRune, 10.0);
        play.go(BEA, Pace::Run, EAST);
        play.until(200.0, |play| play.public().round == 2);
        play.wait(5.0);
        assert!(play.at(BEA).x < EDGE_M && play.at(DOT).x < EDGE_M);
        assert!(play.at(BEA).x > EDGE_M - 2.0);
    });
}

#[test]
fn it_leaves_two_areas_for_every_three_who_live_joined_by_gates_and_with_two_potions() {
    let short = rules("first_intermission_s: 0.1, intermission_s: 0.1, survival_base_s: 0.1, survival_spread_s: 0");
    let map = maps::standard();
    for seed in 0..5 {
        let mut game = Match::new(&Setup::new(map.clone(), short.clone().into(), 15).unwrap(), seed);
        let mut closings = 0;
        while game.winner().is_none() {
            game.step(&[]);
            if !game.latest_events().any(|event| matches!(event, Event::Mist { .. })) {
                continue;
            }
            closings += 1;
            let all = game.view(Viewer::Everything);
            let layout = all.fixtures.layout;
            let clear = layout.clear_after_draw;
            assert_eq!(clear.count(), short.clear_areas(all.witches.len()));
            assert!(clear.iter().all(|area| layout.clear_in_truce.contains(area)));
            let crystal = layout.crystals().next().unwrap();
            let can_reach = |at| map.is_within(clear, at, 0.0) && map.path_within(clear, crystal, at).is_some();
            assert!(all.witches.iter().all(|witch| can_reach(witch.pose.at)), "seed {seed}");
            assert!(
                all.items.iter().filter(|loot| loot.item == Item::Potion && can_reach(loot.at.metres())).count() >= 2
            );
        }
        assert_eq!(closings, 14);
    }
}
