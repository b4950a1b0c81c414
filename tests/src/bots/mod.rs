//! Bots: what they make of what they perceive, what each style does, and how they look doing it.

mod assumptions;
mod hunting;
mod manners;
mod party;
mod skills;
mod styles;
mod surviving;
mod suspicion;
mod ways;

use crate::support::scenario::{Play, Scenario};

/// With how many of twelve seeds a script returns true.
fn seeds_where(scenario: &Scenario, script: impl Fn(&mut Play) -> bool) -> usize {
    (0..12)
        .filter(|&seed| {
            let mut play = scenario.clone().rules("first_intermission_s: 0").seed(seed).begin();
            play.until_draw();
            script(&mut play)
        })
        .count()
}

fn comes_about(play: &mut Play, within_s: f32, holds: impl Fn(&Play) -> bool) -> bool {
    (0..witch_sim::ticks(within_s)).any(|_| {
        play.ticks(1);
        holds(play)
    })
}
