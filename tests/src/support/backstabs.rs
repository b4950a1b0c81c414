//! Twenty witches file past the one guest, who strikes each in the back. It shows whether lag is made up for.

use bevy::prelude::*;
use witch_server::Config;
use witch_sim::{BlowResult, Event, Intent, Match, Phase, Rules, Seat, View, ticks};

use super::{party::Party, scenario::*};

const WALKERS: [&str; 20] =
    ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t"];
const FIRST_S: f32 = 4.0;
const BETWEEN_S: f32 = 1.3;

pub fn config() -> Config {
    // With friendly fire each can fall without ending the round.
    let rules = "friendly_fire: true, first_intermission_s: 3, survival_base_s: 600, blow_stamina: 0, blow_lunge_m: 0";
    let ada = Scenario::new()
        .rules(rules)
        .rules(&format!("max_rewind_s: {}", Rules::default().max_rewind_s))
        .witch(ADA, (0.0, 0.7), Vec2::new(1.0, -0.6))
        .witch(BEA, (0.0, 22.0), SOUTH)
        .curse(BEA);
    let scenario = (0..)
        .zip(WALKERS)
        .fold(ada, |scenario, (place, name)| scenario.witch(name, (-2.0 - 0.9 * place as f32, 0.0), EAST));
    Party::script(&scenario, 1, |seat, tick| {
        let has_set_off = seat.0 >= 2 && tick > ticks(FIRST_S + (BETWEEN_S - 0.3) * f32::from(seat.0 - 2));
        Intent { heading: if has_set_off { EAST } else { Vec2::ZERO }, ..default() }
    })
}

pub fn walkers() -> impl Iterator<Item = Seat> {
    (2..22).map(Seat)
}

/// On the guest's screen that back is just in reach. On the server it has long been out of it.
pub fn is_in_reach(view: &View, seat: Seat) -> bool {
    view.public.phase == Phase::Survival
        && view.witches.iter().any(|witch| witch.seat == seat && witch.pose.at.x - MIDDLE.x > 0.9)
}

pub fn landed(game: &Match) -> usize {
    game.log().iter().filter(|entry| matches!(entry.event, Event::Blow { result: BlowResult::Backstab, .. })).count()
}
