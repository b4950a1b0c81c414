//! A witch who is out floats near one who lives, and plays tricks. To the living a trick is like the real thing.

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::seq::IteratorRandom;

use crate::{
    Event, FamiliarDeed, Noise, Phase, Sound, Surroundings, Tread, Trick,
    state::{
        Alive, Arena, BodyComponent, Clock, Fallen, FalseSteps, FixtureState, Ghost, Log, Now, RandomStreams, Seats,
        TickEvents, Witch,
    },
    ticks,
};

/// How many false footsteps are heard.
const STEPS: u32 = 5;

pub(super) fn act(
    arena: Res<Arena>,
    now: Res<Now>,
    clock: Res<Clock>,
    seats: Res<Seats>,
    mut fixture_state: ResMut<FixtureState>,
    mut false_steps: ResMut<FalseSteps>,
    mut tick_events: ResMut<TickEvents>,
    mut log: ResMut<Log>,
    mut ghosts: Query<(&Witch, &mut Ghost), Without<Alive>>,
    bodies: Query<&BodyComponent>,
) {
    let rules = &arena.rules;
    for (witch, mut ghost) in ghosts.iter_mut().filter(|(_, ghost)| !ghost.to_do.is_empty()) {
        for deed in std::mem::take(&mut ghost.to_do) {
            let Some(Ok(BodyComponent(backed))) = ghost.backs.map(|seat| bodies.get(seats[seat])) else { break };
            match deed {
                FamiliarDeed::Back(seat) if clock.0.phase == Phase::Intermission && clock.0.alive.contains(seat) => {
                    ghost.backs = Some(seat)
                }
                FamiliarDeed::SeeAll if rules.ghosts_see_all => {
                    ghost.backs = None;
                    ghost.sees_all_since = Some(now.0);
                }
                FamiliarDeed::Trick(trick, at) if now.0 >= ghost.next_trick => {
                    let (from, at) = (backed.pose.at, at.metres());
                    let around = arena.surroundings(&fixture_state.0, now.0);
                    match (trick, trick.fixture(from, at, around)) {
                        (Trick::Footsteps, _) => false_steps.0.extend(footsteps(from, at, around)),
                        (Trick::Books, Some((index, at))) => {
                            fixture_state.0.book_stacks[index].toppled = true;
                            tick_events.sound_of_nobody(Sound { at: at.into(), noise: Noise::Books });
                        }
                        (Trick::Door, Some((index, at))) => {
                            fixture_state.0.doors[index].swing(now.0, rules);
                            tick_events.sound_of_nobody(Sound { at: at.into(), noise: Noise::Door });
                        }
                        (_, None) => continue,
                    }
                    ghost.next_trick = now.0 + ticks(rules.trick_every_s);
                    log.record(Event::Trick { player: witch.0, trick });
                }
                FamiliarDeed::Back(_) | FamiliarDeed::SeeAll | FamiliarDeed::Trick(..) => {}
            }
        }
    }
    for (_, sound) in false_steps.0.extract_if(.., |&mut (tick, _)| tick <= now.0) {
        tick_events.sound_of_nobody(sound);
    }
}

/// The steps of someone who runs from `at` away from the familiar, round what is in the way.
fn footsteps(familiar: Vec2, at: Vec2, around: Surroundings) -> Vec<(u32, Sound)> {
    let rules = around.rules;
    let away = (at - familiar).clamp_length_max(rules.familiar_sight_m);
    let start = around.map.nearest_walkable(familiar + away).unwrap_or_else(|| around.slide(familiar, away));
    let between = away.normalize_or(Vec2::X) * 2.0 * rules.stride_m;
    let places = std::iter::successors(Some(start), |&at| Some(around.slide(at, between)));
    let step = |(number, at): (u32, Vec2)| {
        let tick = around.tick + number * ticks(between.length() / rules.run_mps).max(1);
        (tick, Sound { at: at.into(), noise: Noise::Step(Tread::Run, around.map.surface_at(at)) })
    };
    (0..STEPS).zip(places).map(step).collect()
}

/// Makes ghosts of the fallen, scores the round's backings, and takes the next round's at its draw.
pub(super) fn follow_round(
    arena: Res<Arena>,
    clock: Res<Clock>,
    fallen: Res<Fallen>,
    log: Res<Log>,
    mut streams: ResMut<RandomStreams>,
    mut ghosts: Query<(&Witch, &mut Ghost)>,
) {
    let has_begun = |phase: fn(&Event) -> bool| log.latest().any(phase);
    if fallen.0.count() == 0 && !has_begun(Event::begins_phase) {
        return;
    }
    let clock = clock.0;
    let round_has_ended = has_begun(|event| matches!(event, Event::Intermission { .. } | Event::End { .. }));
    for (witch, mut ghost) in &mut ghosts {
        let is_new = fallen.0.contains(witch.0);
        if is_new && !arena.rules.familiars && arena.rules.ghosts_see_all {
            ghost.sees_all_since = Some(log.tick);
        }
        if is_new && arena.rules.familiars || ghost.backs.is_some_and(|seat| !clock.alive.contains(seat)) {
            ghost.backs = clock.alive.iter().choose(&mut streams.familiars);
            ghost.has_staked = false;
        }
        if round_has_ended && std::mem::take(&mut ghost.has_staked) && ghost.backs.is_some() {
            ghost.backings_won += 1;
        }
        ghost.has_staked |= has_begun(|event| matches!(event, Event::Curse { .. }));
    }
}
