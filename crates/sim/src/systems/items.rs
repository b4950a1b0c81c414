//! Items on the ground: taking them, dropping them, and keeping enough of them there.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::{
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use witch_map::{AreaSet, Map};

use crate::{
    ActionEvent, Body, Event, Item, Margin, Phase, Place, Seat, Sight, Surroundings,
    random::nearest,
    state::{
        Alive, BodyComponent, Clock, Fallen, GroundItem, GroundItems, Log, RandomStreams, Scene, Seats, TickInput,
        Witch,
    },
};

/// How far from a witch her dropped item rolls.
const DROP_M: f32 = 0.6;

pub(super) fn drop_items(
    scene: Scene,
    seats: Res<Seats>,
    fallen: Res<Fallen>,
    mut ground_items: ResMut<GroundItems>,
    witches: Query<(&Witch, &TickInput, &BodyComponent)>,
) {
    let around = scene.surroundings();
    for (witch, input, BodyComponent(body)) in &witches {
        if let Some(ActionEvent::Drops(item)) = input.action_event {
            ground_items.0.push(GroundItem {
                dropped_by: Some(witch.0),
                ..GroundItem::new(item, roll(body.pose.at, body.pose.facing, around))
            });
        }
    }
    for (_, _, BodyComponent(body)) in witches.iter_many(fallen.0.iter().map(|seat| seats[seat])) {
        spill(body, around, &mut ground_items);
    }
}

/// Lays all that she carries in a ring round her. The caller empties her slots, if she lives.
pub(super) fn spill(body: &Body, around: Surroundings, ground_items: &mut GroundItems) {
    let spread = TAU / body.inventory.items().count() as f32;
    let place = |index: u8| roll(body.pose.at, body.pose.facing + spread * f32::from(index), around);
    ground_items.0.extend((0..).zip(body.inventory.items()).map(|(index, item)| GroundItem::new(item, place(index))));
}

fn roll(from: Vec2, angle: f32, around: Surroundings) -> Place {
    around.slide(from, Vec2::from_angle(angle) * DROP_M).into()
}

pub(super) fn pick_up(
    scene: Scene,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut ground_items: ResMut<GroundItems>,
    mut streams: ResMut<RandomStreams>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &mut BodyComponent), With<Alive>>,
) {
    if matches!(clock.0.phase, Phase::Over { .. }) {
        return;
    }
    let around = scene.surroundings();
    let mut taken = Vec::new();
    let places: Vec<(Seat, Vec2)> = witches.iter().map(|(witch, body)| (witch.0, body.0.pose.at)).collect();
    ground_items.0.retain_mut(|ground_item| {
        let at = ground_item.at.metres();
        let in_reach = || {
            places
                .iter()
                .copied()
                .filter(|(_, place)| place.distance_squared(at) <= around.rules.pickup_reach_m.powi(2))
        };
        ground_item.dropped_by.take_if(|dropper| !in_reach().any(|(seat, _)| seat == *dropper));
        if in_reach().next().is_none() {
            return true;
        }
        let able = in_reach().filter(|&(seat, place)| {
            ground_item.dropped_by != Some(seat)
                && witches
                    .get(seats[seat])
                    .is_ok_and(|(_, body)| body.0.inventory.has_room_for(ground_item.item, around.rules))
                && around.has_clear_line(place, at)
        });
        let taker = nearest(at, able, &mut streams.ties);
        if let Some((witch, mut body)) = taker.and_then(|seat| witches.get_mut(seats[seat]).ok()) {
            body.0.inventory.add(ground_item.item);
            taken.push((witch.0, ground_item.item));
        }
        taker.is_none()
    });
    if taken.iter().any(|&(_, item)| item == Item::Potion) {
        let sights: Vec<Sight> = witches.iter().map(|(_, body)| Sight::new(&body.0, Margin::WIRE, around)).collect();
        let clear = around.fixtures.layout.clear_after_draw;
        let least_clear = if clear == AreaSet::ALL { 0 } else { around.rules.least_clear_potions };
        for (areas, least) in [(clear, least_clear), (AreaSet::ALL, around.rules.least_potions)] {
            while potions_within(&ground_items, around.map, areas) < least {
                let point =
                    potion_respawn_point(&ground_items, areas, &places, &sights, around, &mut streams.placement);
                let Some(point) = point else { break };
                ground_items.add_potion(point);
            }
        }
    }
    for (player, item) in taken {
        log.record(Event::Pickup { player, item, potions: ground_items.potions() });
    }
}

pub(super) fn potions_within(ground_items: &GroundItems, map: &Map, areas: AreaSet) -> usize {
    ground_items
        .0
        .iter()
        .filter(|lying| lying.item == Item::Potion && map.is_joined_within(lying.at.metres(), areas))
        .count()
}

pub(super) fn free_potion_points(ground_items: &GroundItems, map: &Map, areas: AreaSet) -> impl Iterator<Item = Vec2> {
    let is_free =
        |point: Vec2| !ground_items.0.iter().any(|other| other.item == Item::Potion && other.at == point.into());
    map.contents()
        .potion_points
        .iter()
        .copied()
        .filter(move |&point| is_free(point) && map.is_joined_within(point, areas))
}

/// A free potion point that is too far from everyone to be seen. Failing that, the farthest from
/// them of those out of sight, or of any.
fn potion_respawn_point(
    ground_items: &GroundItems,
    areas: AreaSet,
    places: &[(Seat, Vec2)],
    sights: &[Sight],
    around: Surroundings,
    random: &mut ChaCha12Rng,
) -> Option<Vec2> {
    let free = || free_potion_points(ground_items, around.map, areas);
    let nearest_witch_m = |point: &Vec2| places.iter().map(|(_, at)| at.distance(*point)).fold(f32::INFINITY, f32::min);
    let by_distance = |one: &Vec2, other: &Vec2| nearest_witch_m(one).total_cmp(&nearest_witch_m(other));
    let far_m = around.rules.cone_m.max(around.rules.lit_sight_m) + Margin::WIRE.metres;
    (free().filter(|point| nearest_witch_m(point) > far_m).choose(random))
        .or_else(|| free().filter(|&point| !sights.iter().any(|sight| sight.sees(point))).max_by(by_distance))
        .or_else(|| free().max_by(by_distance))
        // A few areas may have too few potion points.
        .or_else(|| (areas != AreaSet::ALL).then(|| around.map.places_in(areas).max_by(by_distance))?)
}

pub(super) fn refill_generators(
    scene: Scene,
    mut ground_items: ResMut<GroundItems>,
    mut streams: ResMut<RandomStreams>,
) {
    refill(scene.surroundings().map, &mut ground_items, &mut streams.loot);
}

/// Puts an item on each generator that has none.
pub(crate) fn refill(map: &Map, ground_items: &mut GroundItems, random: &mut ChaCha12Rng) {
    for (index, generator) in map.contents().generators.iter().enumerate() {
        // Drawn even when it is not needed, so that what one holds tells nothing of the others.
        let Ok(&(loot, _)) = generator.loot.choose_weighted(random, |&(_, weight)| u64::from(weight)) else { continue };
        if !ground_items.0.iter().any(|other| other.generator == Some(index)) {
            ground_items
                .0
                .push(GroundItem { generator: Some(index), ..GroundItem::new(loot.into(), generator.at.into()) });
        }
    }
}
