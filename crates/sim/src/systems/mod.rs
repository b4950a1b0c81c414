//! The rules, one topic to a file, and the order in which a tick applies them.

mod aiming;
mod blows;
mod health;
mod movement;
mod potions;
pub(crate) mod rounds;
mod scent;

use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

pub(crate) fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    // A tick takes microseconds, less than handing it to other threads would.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            movement::step_bodies,
            aiming::pick_targets,
            movement::part_bodies,
            health::drink_and_rest,
            health::bleed,
            blows::land_blows,
            rounds::end_round,
            rounds::draw,
            potions::pick_up,
            scent::track,
            aiming::extend_trails,
        )
            .chain(),
    );
    schedule
}
