//! What each seat of a simulated match did, as the career counts it.

use witch_career::{MatchStats, Outcome};
use witch_sim::{Match, Seat, TICKS_PER_S};

/// Each seat's stats, had a person sat there and stayed to the end. They are in order of falling, with the winner last.
pub fn lives(game: &Match) -> Vec<MatchStats> {
    let count = |count: usize| count.try_into().unwrap_or(u8::MAX);
    let life = |seat: Seat, until: u32, rounds: u32, outcome| MatchStats {
        seconds_alive: until / TICKS_PER_S,
        seconds_as_ghost: (game.tick() - until) / TICKS_PER_S,
        rounds_survived: count(rounds as usize),
        times_cursed: count(game.times_cursed(seat)),
        catches: count(game.falls().iter().filter(|fall| fall.is_catch_by(seat)).count()),
        slayings: count(game.falls().iter().filter(|fall| fall.is_slaying_by(seat)).count()),
        outcome: Some(outcome),
    };
    let fallen = game.falls().iter().map(|fall| life(fall.player, fall.tick, fall.round - 1, Outcome::Lost));
    let rounds = game.falls().last().map_or(0, |fall| fall.round);
    fallen.chain(game.winner().map(|seat| life(seat, game.tick(), rounds, Outcome::Won))).collect()
}
