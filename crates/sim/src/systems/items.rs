//! Items on the ground: taking them, dropping them, and keeping enough of them there.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::{
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use witch_map::Map;

use crate::{
    Event, Item, Margin, Moment, Phase, Place, Seat, Sight, Surroundings,
    random::nearest,
    state::{Alive, BodyComponent, Chance, Clock, Fallen, Log, Lying, LyingItem, Scene, Seats, TickInput, Witch},
};

/// How far from her a dropped item rolls.
const DROP_M: f32 = 0.6;

pub(super) fn drop_items(
    scene: Scene,
    seats: Res<Seats>,
    fallen: Res<Fallen>,
    mut lying: ResMut<Lying>,
    witches: Query<(&Witch, &TickInput, &BodyComponent)>,
) {
    let around = scene.surroundings();
    let roll = |from, angle| Place::from(around.slide(from, Vec2::from_angle(angle) * DROP_M));
    for (witch, input, BodyComponent(body)) in &witches {
        if let Some(Moment::Drops(item)) = input.moment {
            lying.0.push(LyingItem {
                dropped_by: Some(witch.0),
                ..LyingItem::new(item, roll(body.pose.at, body.pose.facing))
            });
        }
    }
    for (_, _, BodyComponent(body)) in witches.iter_many(fallen.0.iter().map(|seat| seats[seat])) {
        let spread = TAU / body.inventory.items().count() as f32;
        let items = (0..).zip(body.inventory.items());
        lying.0.extend(
            items.map(|(index, item)| {
                LyingItem::new(item, roll(body.pose.at, body.pose.facing + spread * index as f32))
            }),
        );
    }
}

pub(super) fn pick_up(
    scene: Scene,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut lying: ResMut<Lying>,
    mut chance: ResMut<Chance>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &mut BodyComponent), With<Alive>>,
) {
    if matches!(clock.0.phase, Phase::Over { .. }) {
        return;
    }
    let (around, mut taken) = (scene.surroundings(), Vec::new());
    let places: Vec<(Seat, Vec2)> = witches.iter().map(|(witch, physique)| (witch.0, physique.0.pose.at)).collect();
    lying.0.retain_mut(|lying| {
        let at = lying.at.metres();
        let in_reach = || {
            places
                .iter()
                .copied()
                .filter(|(_, place)| place.distance_squared(at) <= around.rules.pickup_reach_m.powi(2))
        };
        lying.dropped_by.take_if(|dropper| !in_reach().any(|(seat, _)| seat == *dropper));
        if in_reach().next().is_none() {
            return true;
        }
        let able = in_reach().filter(|&(seat, place)| {
            lying.dropped_by != Some(seat)
                && witches
                    .get(seats[seat])
                    .is_ok_and(|(_, hers)| hers.0.inventory.has_room_for(lying.item, around.rules))
                && around.has_clear_line(place, at)
        });
        let taker = nearest(at, able, &mut chance.ties);
        if let Some((witch, mut physique)) = taker.and_then(|seat| witches.get_mut(seats[seat]).ok()) {
            physique.0.inventory.add(lying.item);
            taken.push((witch.0, lying.item));
        }
        taker.is_none()
    });
    if taken.iter().any(|&(_, item)| item == Item::Potion) {
        let sights: Vec<Sight> = witches.iter().map(|(_, hers)| Sight::new(&hers.0, Margin::WIRE, around)).collect();
        while lying.potions() < around.rules.least_potions {
            let Some(point) = quiet_point(&lying, &places, &sights, around, &mut chance.placement) else { break };
            lying.0.push(LyingItem::new(Item::Potion, point.into()));
        }
    }
    for (player, item) in taken {
        log.record(Event::Pickup { player, item, potions: lying.potions() });
    }
}

/// A free potion point that is too far from everyone to be seen. Failing that, the farthest from
/// them of those out of sight, or of any.
fn quiet_point(
    lying: &Lying,
    places: &[(Seat, Vec2)],
    sights: &[Sight],
    around: Surroundings,
    random: &mut ChaCha12Rng,
) -> Option<Vec2> {
    let is_free = |point: &Vec2| !lying.0.iter().any(|lying| lying.item == Item::Potion && lying.at == (*point).into());
    let free = || around.map.contents().potion_points.iter().copied().filter(is_free);
    let solitude = |point: &Vec2| places.iter().map(|(_, at)| at.distance(*point)).fold(f32::INFINITY, f32::min);
    let by_solitude = |one: &Vec2, other: &Vec2| solitude(one).total_cmp(&solitude(other));
    let far_m = around.rules.cone_m.max(around.rules.lit_sight_m) + Margin::WIRE.metres;
    (free().filter(|point| solitude(point) > far_m).choose(random))
        .or_else(|| free().filter(|&point| !sights.iter().any(|sight| sight.sees(point))).max_by(by_solitude))
        .or_else(|| free().max_by(by_solitude))
}

pub(super) fn refill_generators(scene: Scene, mut lying: ResMut<Lying>, mut chance: ResMut<Chance>) {
    refill(scene.surroundings().map, &mut lying, &mut chance.loot);
}

/// Puts an item on each generator that has none.
pub(crate) fn refill(map: &Map, lying: &mut Lying, random: &mut ChaCha12Rng) {
    for (index, generator) in map.contents().generators.iter().enumerate() {
        // Drawn even when it is not needed, so that what one holds tells nothing of the others.
        let Ok(&(loot, _)) = generator.loot.choose_weighted(random, |&(_, weight)| u64::from(weight)) else { continue };
        if !lying.0.iter().any(|lying| lying.generator == Some(index)) {
            lying.0.push(LyingItem { generator: Some(index), ..LyingItem::new(loot.into(), generator.at.into()) });
        }
    }
}
