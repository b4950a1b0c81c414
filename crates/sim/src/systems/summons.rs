//! Once in a round the crystals fetch whoever has stayed away. A Cursed One has victims at hand there, so nothing else
//! would make hiding from the draw on a risk.

use bevy_ecs::prelude::*;
use glam::Vec2;

use super::items;
use crate::{
    CarriedBy, Event, Noise, Place,
    state::{Alive, BodyComponent, Clock, GroundItems, Log, PoseHistory, Scene, TickEvents, Witch},
};

/// How far from the crystal she is put down, on the side that she comes from.
const LANDS_M: f32 = 3.0;

pub(super) fn summon(
    scene: Scene,
    clock: Res<Clock>,
    mut ground_items: ResMut<GroundItems>,
    mut tick_events: ResMut<TickEvents>,
    mut log: ResMut<Log>,
    mut witches: Query<(&Witch, &mut BodyComponent, &mut PoseHistory), With<Alive>>,
) {
    let around = scene.surroundings();
    let (map, rules, layout) = (around.map, around.rules, around.fixtures.layout);
    if layout.summons_tick(rules, &clock.0) != Some(around.tick) {
        return;
    }
    let (mut absent, staying): (Vec<_>, Vec<_>) =
        witches.iter_mut().partition(|(_, body, _)| layout.would_summon(&body.0, rules));
    let mut taken: Vec<Vec2> = staying.iter().map(|(_, body, _)| body.0.pose.at).collect();
    // By place, so that where each lands tells nothing of the seats.
    absent.sort_by_key(|(_, body, _)| Place::from(body.0.pose.at));
    for (witch, mut body, mut history) in absent {
        let body = &mut body.0;
        let from = body.pose.at;
        let Some(crystal) = layout.nearest_crystal(from) else { continue };
        let wanted = crystal.move_towards(from, LANDS_M);
        let is_free = |at: &Vec2| taken.iter().all(|other| other.distance(*at) > rules.blow_reach_m);
        let free = map.places_in(layout.clear_after_draw).filter(is_free);
        let to = free.min_by(|one, other| one.distance_squared(wanted).total_cmp(&other.distance_squared(wanted)));
        let to = to.unwrap_or(crystal);
        taken.push(to);

        items::spill(body, around, &mut ground_items);
        body.inventory = Default::default();
        body.stamina = 0.0;
        body.carry_to(to, rules.summons_daze_s);
        history.restart(around.tick);
        tick_events.carried.push((witch.0, CarriedBy::Crystal));
        tick_events.sound(Noise::Teleport, to, witch.0);
        log.record(Event::Summons { player: witch.0 });
    }
}
