//! The Grand Crystal, tending and wards.

use std::collections::BTreeSet;

use witch_sim::{Action, Event, Match, Noise, Pace, Setup, Viewer, ticks};

use super::*;
use crate::support::{maps, rules};

/// Ada stands west of the crystal and faces it. The cursed Cora is far to her east, and Bea farther to Cora's south.
fn ada_at_the_crystal() -> Scenario {
    let scenario = Scenario::new().crystal((0.0, 0.0)).witch(ADA, (-2.0, 0.0), EAST);
    scenario.witch(CORA, (14.0, 0.0), EAST).curse(CORA).witch(BEA, (14.0, 20.0), EAST)
}

fn tend(play: &mut Play, name: Name, for_s: f32) {
    play.intent(name).tends = true;
    play.wait(for_s);
    play.intent(name).tends = false;
}

fn is_warded(play: &Play, name: Name) -> bool {
    play.me(name).body.is_warded(play.game.rules())
}

#[test]
fn it_wakes_after_the_draw_and_six_seconds_in_all_earn_one_ward() {
    ada_at_the_crystal().play(|play| {
        let wakes_s = play.game.rules().crystal_wakes_s;
        tend(play, ADA, wakes_s);
        assert_eq!(play.me(ADA).body.tended_ticks, 0);
        tend(play, ADA, 4.0);
        play.wait(3.0);
        tend(play, ADA, 1.9);
        assert!(!is_warded(play, ADA));
        tend(play, ADA, 3.0);
        assert!(is_warded(play, ADA));
        assert_eq!(play.logged(|event| *event == Event::Tend { player: play.seat(ADA) }), 1);
    });
}

#[test]
fn she_must_stand_still_in_reach_and_face_it() {
    let tended = |scenario: Scenario, heading| {
        let mut play = scenario.crystal((0.0, 0.0)).rules("crystal_wakes_s: 0").bystanders(&[BEA, CORA]).begin();
        play.until_draw();
        play.go(ADA, Pace::Sneak, heading);
        tend(&mut play, ADA, 0.5);
        play.me(ADA).body.tended_ticks > 0
    };
    let ada = |east, facing| Scenario::new().witch(ADA, (east, 0.0), facing);
    let still = glam::Vec2::ZERO;
    assert!(tended(ada(-2.4, EAST), still));
    assert!(!tended(ada(-2.6, EAST), still) && !tended(ada(-2.0, NORTH), still) && !tended(ada(-2.0, EAST), EAST));
    assert!(!tended(ada(-2.0, EAST).wall((-1.0, -4.0), (-1.0, 4.0)), still));
}

#[test]
fn tending_hums_and_does_not_slow_a_blow() {
    ada_at_the_crystal().witch(DOT, (-2.0, 9.0), SOUTH).rules("crystal_wakes_s: 0").play(|play| {
        play.listen(&[DOT, BEA]);
        play.intent(ADA).tends = true;
        play.wait(2.0);
        assert!(play.heard(DOT).contains(&(Noise::Hum, glam::Vec2::ZERO)) && play.heard(BEA).is_empty());
        play.strike(ADA);
        play.ticks(1);
        assert!(matches!(play.me(ADA).body.action, Action::Striking(_)));
    });
}

#[test]
fn the_scent_passes_over_a_warded_witch_unless_every_innocent_is_warded() {
    let scent_after = |scenario: Scenario, tenders: &[Name]| {
        let mut play = scenario.rules("crystal_wakes_s: 0, scent_share: 1, scent_every_s: 1").begin();
        play.until_draw();
        for name in tenders {
            play.intent(name).tends = true;
        }
        play.wait(8.0);
        glam::Vec2::from_angle(play.me(CORA).scent.unwrap()).round()
    };
    assert_eq!(scent_after(ada_at_the_crystal(), &[]), WEST);
    assert_eq!(scent_after(ada_at_the_crystal(), &[ADA]), SOUTH);
    let both = Scenario::new().crystal((0.0, 0.0)).witch(ADA, (-2.0, 0.0), EAST).witch(BEA, (2.0, 0.0), WEST);
    assert_eq!(scent_after(both.witch(CORA, (14.0, 0.0), EAST).curse(CORA), &[ADA, BEA]), WEST);
}

#[test]
fn a_ward_ends_with_its_round() {
    ada_at_the_crystal().play(|play| {
        tend(play, ADA, 15.0);
        assert!(is_warded(play, ADA));
        play.until(200.0, |play| play.public().round == 2);
        assert_eq!(play.me(ADA).body.tended_ticks, 0);
    });
}

#[test]
fn on_every_built_in_map_crystals_rise_on_clear_ground_somewhere_new_and_two_while_six_live() {
    let short = rules("first_intermission_s: 0.1, intermission_s: 0.1, survival_base_s: 0.1, survival_spread_s: 0");
    for listing in witch_map::builtin_maps() {
        let map = std::sync::Arc::new(witch_map::load(&listing.name, None).unwrap().map);
        let mut game =
            Match::new(&Setup::new(map.clone(), short.clone().into(), listing.most_players.min(9)).unwrap(), 1);
        let (mut places, mut risen) = (BTreeSet::new(), 0);
        while game.winner().is_none() {
            let (public, layout) = (game.public(), game.view(Viewer::Public).fixtures.layout);
            assert_eq!(layout.crystals().count(), if public.alive.count() >= 6 { 2 } else { 1 }, "{}", listing.name);
            assert!(
                layout.crystals().all(|at| map.is_free(at, 2.0) && map.is_joined_within(at, layout.clear_after_draw))
            );
            assert_eq!(layout.draw_tick, game.tick() + ticks(0.1));
            let now = BTreeSet::from_iter(layout.crystals.into_iter().flatten());
            assert!(now.is_disjoint(&places), "{}", listing.name);
            places = now;
            risen += layout.crystals().count();
            while game.public().round == public.round && game.winner().is_none() {
                game.step(&[]);
            }
        }
        let logged = game.log().iter().filter(|entry| matches!(entry.event, Event::Crystal { .. })).count();
        assert_eq!(logged, risen, "{}", listing.name);
    }
}

#[test]
fn a_map_with_no_open_ground_still_plays() {
    let walls =
        (-8..8).map(|row| format!(r#"Wall(prop: "wall", along: [(-23, {0}), (23, {0})]),"#, row as f32 * 3.0 + 1.5));
    let maze = maps::tiny(&format!("{} Spawn(points: [(0, 0), (4, 0), (8, 0)])", String::from_iter(walls)));
    let setup = Setup::new(maze, rules("first_intermission_s: 1, intermission_s: 1").into(), 3).unwrap();
    assert!(witch_balance::BotMatch::new(&setup, 1).play_to_end().winner().is_some());
}
