//! As a truce begins, chance picks where its crystals rise and what the mist will leave. Neither depends on any secret.

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::{
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use witch_map::{AreaSet, Map};

use crate::{
    Event, RoundLayout,
    state::{Arena, Clock, FixtureState, Log, RandomStreams, StagedCrystal},
};

/// A crystal rises this far from the round's other one and from the last round's, where there is room.
const APART_M: f32 = 30.0;
const TRIES: usize = 24;

pub(crate) fn choose(
    arena: Res<Arena>,
    clock: Res<Clock>,
    staged: Res<StagedCrystal>,
    mut fixture_state: ResMut<FixtureState>,
    mut streams: ResMut<RandomStreams>,
    mut log: ResMut<Log>,
) {
    let Arena { map, rules } = &*arena;
    let last = fixture_state.0.layout;
    let alive = clock.0.alive.count();
    let random = &mut streams.layout;
    let mut layout = RoundLayout {
        draw_tick: log.tick + clock.0.ticks_left.max(1),
        clear_in_truce: last.clear_after_draw,
        clear_after_draw: last.clear_after_draw,
        ..RoundLayout::default()
    };
    if rules.mist {
        let first = staged.0.map(|at| map.area_index_at(at));
        layout.clear_after_draw = joined_areas(map, last.clear_after_draw, rules.clear_areas(alive), first, random);
    }
    let crystals = if staged.0.is_none() && alive >= rules.second_crystal_players { 2 } else { 1 };
    for index in (0..crystals).filter(|_| rules.crystal) {
        let others: Vec<Vec2> = layout.crystals().chain(last.crystals()).collect();
        let at = staged.0.or_else(|| crystal_place(map, layout.clear_after_draw, &others, random));
        layout.crystals[index] = at.map(Into::into);
    }
    for at in layout.crystals() {
        log.record(Event::Crystal { at: at.to_array() });
    }
    fixture_state.0.layout = layout;
}

/// So many of the areas that are `left`, each of which can be walked to from the rest. They are kept close together.
fn joined_areas(map: &Map, left: AreaSet, wanted: usize, first: Option<usize>, random: &mut ChaCha12Rng) -> AreaSet {
    let usable = || (0..map.areas().len()).filter(|&area| left.contains(area) && !map.open_places(area).is_empty());
    if usable().count() <= wanted {
        return left;
    }
    let has_neighbour = |&area: &usize| map.neighbours(area).iter().any(|other| left.contains(other));
    let Some(first) = first.or_else(|| usable().filter(has_neighbour).choose(random)) else { return left };
    let mut chosen = vec![first];
    while chosen.len() < wanted {
        let gates_to_chosen =
            |&area: &usize| map.neighbours(area).iter().filter(|other| chosen.contains(other)).count();
        let candidates: Vec<usize> = usable().filter(|area| !chosen.contains(area)).collect();
        let Ok(&next) = candidates.choose_weighted(random, |area| gates_to_chosen(area).pow(4)) else { break };
        chosen.push(next);
    }
    chosen.into_iter().collect()
}

fn crystal_place(map: &Map, clear: AreaSet, others: &[Vec2], random: &mut ChaCha12Rng) -> Option<Vec2> {
    let areas: Vec<usize> = (0..map.areas().len()).filter(|&area| clear.contains(area)).collect();
    let tries: Vec<Vec2> =
        (0..TRIES).filter_map(|_| map.open_places(*areas.choose(random)?).choose(random).copied()).collect();
    let room = |at: &Vec2| others.iter().map(|other| other.distance(*at)).fold(APART_M, f32::min);
    tries.into_iter().max_by(|one, other| room(one).total_cmp(&room(other)))
}
