//! The rules, one topic to a file, and the order in which a tick applies them.

mod aiming;
mod blows;
mod harm;
mod health;
mod hiding;
mod indoors;
pub(crate) mod items;
mod missiles;
mod movement;
pub(crate) mod rounds;
mod scent;
mod spells;
mod steps;
pub(crate) mod voices;

use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

use crate::{
    Event,
    state::{Fallen, Harms, Log, Now, TickEvents},
    tracks::Tracks,
};

pub(crate) fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    // A tick takes microseconds, less than handing it to other threads would.
    schedule.set_executor(SingleThreadedExecutor::new());
    let moving = (spells::expire, movement::step_bodies, aiming::pick_targets, movement::separate_bodies, steps::tread);
    let acting = (indoors::work_doors, health::drink_and_rest, health::bleed, blows::land_blows, spells::dent_cages);
    let throwing = (missiles::throw, missiles::fly, missiles::land, spells::burn, indoors::topple_books);
    let settling = (harm::deal, hiding::hide, rounds::end_round, rounds::draw);
    let between_phases = (
        spells::put_out_fires.run_if(|log: Res<Log>| log.latest().any(Event::begins_phase)),
        (items::refill_generators, indoors::restack_books)
            .chain()
            .run_if(|log: Res<Log>| log.latest().any(|event| matches!(event, Event::Intermission { .. }))),
    );
    let sensing = (voices::speak, steps::find_footprints, scent::track, aiming::record_poses);
    schedule.add_systems(
        (
            begin_tick,
            moving.chain(),
            acting.chain(),
            throwing.chain(),
            settling.chain(),
            between_phases.chain(),
            (items::drop_items, items::pick_up).chain(),
            sensing.chain(),
        )
            .chain(),
    );
    schedule
}

fn begin_tick(
    mut now: ResMut<Now>,
    mut log: ResMut<Log>,
    mut tick_events: ResMut<TickEvents>,
    mut harms: ResMut<Harms>,
    mut fallen: ResMut<Fallen>,
    mut tracks: ResMut<Tracks>,
) {
    now.0 += 1;
    log.tick = now.0;
    *tick_events = TickEvents::default();
    *harms = Harms::default();
    *fallen = Fallen::default();
    tracks.begin_tick();
}
