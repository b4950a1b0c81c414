//! The fallen lie where they fell.

use glam::Vec2;
use witch_sim::{FallenBody, MAX_BODIES, Pace, Seat, Viewer};

use super::*;

#[test]
fn a_body_is_found_by_whoever_comes_in_sight_of_it_and_stops_nobody() {
    let scenario = cora_meets_ada(EAST).witch(BEA, (1.5, 10.0), NORTH).wall((-3.0, 8.0), (3.0, 8.0));
    scenario.witch(DOT, (-23.0, 0.0), EAST).play(|play| {
        play.land_blows(&[CORA]);
        let body = FallenBody { seat: play.seat(ADA), at: (MIDDLE + Vec2::new(1.5, 0.0)).into() };
        assert_eq!([CORA, BEA, DOT].map(|name| play.view(name).fixtures.bodies), [vec![body], vec![], vec![]]);
        play.go(CORA, Pace::Walk, EAST);
        play.go(DOT, Pace::Walk, EAST);
        play.wait(3.0);
        assert!(play.view(DOT).fixtures.bodies == [body] && play.at(CORA).x > 8.0);
    });
}

#[test]
fn only_the_last_three_stay() {
    let short = crate::support::rules(
        "first_intermission_s: 0.1, intermission_s: 0.1, survival_base_s: 0.1, survival_spread_s: 0",
    );
    let mut game =
        witch_sim::Match::new(&witch_sim::Setup::new(crate::support::maps::small(), short.into(), 7).unwrap(), 1);
    while game.winner().is_none() {
        game.step(&[]);
    }
    let lying: Vec<Seat> = game.view(Viewer::Everything).fixtures.bodies.iter().map(|body| body.seat).collect();
    assert_eq!(lying, Vec::from_iter(game.falls()[6 - MAX_BODIES..].iter().map(|fall| fall.player)));
}
