//! The rules, one topic to a file, and the order in which a tick applies them.

mod aiming;
mod blows;
mod bodies;
mod crystal;
mod familiars;
mod grip;
mod harm;
mod health;
pub(crate) mod hiding;
mod indoors;
pub(crate) mod items;
pub(crate) mod layout;
mod missiles;
mod mist;
mod movement;
pub(crate) mod rounds;
mod scent;
mod spells;
mod steps;
mod summons;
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
    let acting = (
        indoors::work_doors,
        familiars::act,
        crystal::tend,
        health::drink_and_rest,
        health::bleed,
        blows::land_blows,
        spells::dent_cages,
    );
    let throwing = (missiles::throw, missiles::fly, missiles::land, spells::burn, indoors::topple_books);
    let settling = (
        harm::deal,
        grip::take_hold,
        hiding::hide,
        rounds::end_round,
        bodies::leave,
        layout::choose.run_if(truce_has_begun),
        rounds::draw,
        mist::close.run_if(curse_has_fallen),
        summons::summon,
        familiars::follow_round,
    );
    let between_phases = (
        spells::put_out_fires.run_if(|log: Res<Log>| log.latest().any(Event::begins_phase)),
        (items::refill_generators, indoors::restack_books).chain().run_if(truce_has_begun),
    );
    let sensing = (hiding::find_light, voices::speak, steps::find_footprints, scent::track, aiming::record_poses);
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

fn truce_has_begun(log: Res<Log>) -> bool {
    log.latest().any(|event| matches!(event, Event::Intermission { .. }))
}

fn curse_has_fallen(log: Res<Log>) -> bool {
    log.latest().any(|event| matches!(event, Event::Curse { .. }))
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
