//! At the draw the mist closes. From then on `Surroundings::slide` takes it for a wall.

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::seq::IteratorRandom;
use witch_map::AreaSet;

use super::items;
use crate::{
    CarriedBy, Event, Noise, Place,
    state::{
        Alive, Arena, BodyComponent, FixtureState, GroundItems, Log, PoseHistory, RandomStreams, TickEvents, Witch,
    },
};

/// Nobody is put down within a blow's reach of another.
const APART_M: f32 = 5.0;

pub(super) fn close(
    arena: Res<Arena>,
    fixture_state: Res<FixtureState>,
    mut ground_items: ResMut<GroundItems>,
    mut streams: ResMut<RandomStreams>,
    mut tick_events: ResMut<TickEvents>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &mut BodyComponent, &mut PoseHistory), With<Alive>>,
) {
    let Arena { map, rules } = &*arena;
    let clear = fixture_state.0.layout.clear_after_draw;
    if !rules.mist {
        return;
    }
    log.record(Event::Mist { areas: clear.count().min(map.areas().len()) });
    if clear == AreaSet::ALL {
        return;
    }
    // Ground that could be left only through the mist counts as outside too.
    let (mut outside, inside): (Vec<_>, Vec<_>) =
        witches.iter_mut().partition(|(_, body, _)| !map.is_joined_within(body.0.pose.at, clear));
    let mut taken: Vec<Vec2> = inside.iter().map(|(_, body, _)| body.0.pose.at).collect();
    for (_, mut body, _) in inside {
        body.0.cancel_teleport_unless(|to| map.is_joined_within(to, clear));
    }
    outside.sort_by_key(|(_, body, _)| Place::from(body.0.pose.at));
    for (witch, mut body, mut history) in outside {
        let from = body.0.pose.at;
        let free = map.places_in(clear).filter(|at| taken.iter().all(|other| other.distance(*at) > APART_M));
        let to = free.min_by(|one, other| one.distance_squared(from).total_cmp(&other.distance_squared(from)));
        let Some(to) = to.or_else(|| map.nearest_place_in(clear, from)) else { continue };
        taken.push(to);
        body.0.carry_to(to, rules.mist_daze_s);
        history.restart(log.tick);
        tick_events.carried.push((witch.0, CarriedBy::Mist));
        tick_events.sound(Noise::Teleport, to, witch.0);
    }
    while items::potions_within(&ground_items, map, clear) < rules.least_clear_potions {
        let free = items::free_potion_points(&ground_items, map, clear).choose(&mut streams.placement);
        let Some(at) = free.or_else(|| map.places_in(clear).choose(&mut streams.placement)) else { break };
        ground_items.add_potion(at);
    }
}
