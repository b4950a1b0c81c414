//! Thrown items: they leave the thrower's hand, fly, and do their work where they land.

use bevy_ecs::prelude::*;
use glam::Vec2;

use crate::{
    ActionEvent, Cause, Event, Flight, Item, MAX_PLAYERS, Margin, Noise, Phase, Sight, Spell, SpellKind, Surroundings,
    random::nearest,
    state::{
        Alive, Arena, BodyComponent, Clock, Fire, Fires, FixtureState, Harm, Harms, Log, Missiles, Now, RandomStreams,
        RockHit, Scene, Seats, Thrown, TickEvents, TickInput, Witch,
    },
    ticks,
};

/// A rock hits a witch when it passes this near her body, and lower than her hat.
const ROCK_RADIUS_M: f32 = 0.25;
const HAT_M: f32 = 2.0;

pub(super) fn throw(
    scene: Scene,
    clock: Res<Clock>,
    mut log: ResMut<Log>,
    mut missiles: ResMut<Missiles>,
    witches: Query<(&Witch, &TickInput, &BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, input, BodyComponent(body)) in &witches {
        let Some(ActionEvent::Throws { item, distance_cm }) = input.action_event else { continue };
        log.record(Event::Use { player: witch.0, item });
        let witnesses =
            witches.iter().filter(|(_, _, other)| Sight::new(&other.0, Margin::NONE, around).sees(body.pose.at));
        missiles.0.push(Thrown {
            item,
            by: witch.0,
            flight: Flight::launch(body.pose, f32::from(distance_cm) / 100.0, around.rules),
            witnesses: witnesses.map(|(other, ..)| other.0).collect(),
            passed_over: vec![body.pose.at],
            clock: (clock.0.round, clock.0.phase),
        });
    }
}

/// A rock stops at the first witch in its way. Nothing else touches anyone before it lands.
pub(super) fn fly(
    scene: Scene,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut missiles: ResMut<Missiles>,
    mut streams: ResMut<RandomStreams>,
    mut harms: ResMut<Harms>,
    mut tick_events: ResMut<TickEvents>,
    mut witches: Query<(&Witch, &mut BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    for thrown in missiles.0.iter_mut().filter(|thrown| !thrown.flight.has_landed) {
        let from = thrown.flight.ground();
        thrown.flight.step(around);
        let to = thrown.flight.ground();
        thrown.passed_over.push(to);
        if thrown.item != Item::Rock || thrown.flight.at.y > HAT_M {
            continue;
        }
        let in_the_way = witches.iter().map(|(witch, body)| (witch.0, body.0.pose.at)).filter(|&(seat, at)| {
            let along = ((at - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON)).min(1.0);
            // Someone at the thrower's back is not in the way.
            seat != thrown.by
                && (along >= 0.0 || thrown.passed_over.len() > 2)
                && from.lerp(to, along.max(0.0)).distance(at) <= around.rules.body_radius_m + ROCK_RADIUS_M
                && around.has_clear_line(from, at)
        });
        let Some(victim) = nearest(from, in_the_way, &mut streams.ties) else { continue };
        thrown.flight.has_landed = true;
        tick_events.rock_hits.push(RockHit { thrower: thrown.by, target: victim, witnesses: thrown.witnesses });
        if thrown.clock == (clock.0.round, Phase::Survival)
            && clock.0.phase == Phase::Survival
            && let Ok((_, mut body)) = witches.get_mut(seats[victim])
        {
            let damage = around.rules.rock_damage.min(around.rules.most_item_damage(body.0.cursed));
            harms.0.push(Harm { victim, by: thrown.by, damage, cause: Cause::Item });
            body.0.stun(around.rules.rock_stun_s);
        }
    }
}

pub(super) fn land(
    arena: Res<Arena>,
    now: Res<Now>,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut fixture_state: ResMut<FixtureState>,
    mut missiles: ResMut<Missiles>,
    mut fires: ResMut<Fires>,
    mut tick_events: ResMut<TickEvents>,
    mut witches: Query<&mut BodyComponent, With<Alive>>,
) {
    let rules = &arena.rules;
    let takes_hold = now.0 + ticks(rules.take_hold_s).max(1);
    let landed: Vec<Thrown> = missiles.0.extract_if(.., |thrown| thrown.flight.has_landed).collect();
    for thrown in landed {
        let at = thrown.flight.ground();
        let spell = |kind, from, lasts_s| Spell { kind, at: at.into(), from, until: from + ticks(lasts_s) };
        let (noise, spell) = match thrown.item {
            // A fire stops when its phase ends, and so does one that is still in the air.
            Item::ExplodingEgg if thrown.clock == (clock.0.round, clock.0.phase) => {
                let spell = spell(SpellKind::Fire, now.0, rules.fire_s);
                fires.0.push(Fire { spell, by: thrown.by, dealt: [0.0; MAX_PLAYERS] });
                (Noise::Blast, Some(spell))
            }
            Item::ExplodingEgg => (Noise::Splat, None),
            Item::SlimeEgg => (Noise::Splat, Some(spell(SpellKind::Slime, takes_hold, rules.slime_s))),
            Item::TrapRune => {
                (Noise::Clang, Some(spell(SpellKind::Cage { health: rules.cage_health }, takes_hold, rules.cage_s)))
            }
            Item::TeleportRune => {
                let Ok(mut body) = witches.get_mut(seats[thrown.by]) else { continue };
                // A second rune lies where it fell until she has followed the first.
                if body.0.awaits_teleport() {
                    missiles.0.push(thrown);
                    continue;
                }
                let around = arena.surroundings(&fixture_state.0, now.0);
                // Eased out of any door first, or rounding could put her on its far side.
                let at = around.slide(walkable_end(&thrown.passed_over, around), Vec2::ZERO);
                // The mist has closed on all that it flew over.
                if !arena.map.is_joined_within(at, around.clear_areas()) {
                    continue;
                }
                let at = at.into();
                body.0.teleport(at, takes_hold - now.0);
                fixture_state.0.spells.push(Spell { kind: SpellKind::Portal, at, from: now.0, until: takes_hold });
                continue;
            }
            Item::Rock | Item::Potion => (Noise::Thud, None),
        };
        tick_events.sound(noise, at, thrown.by);
        tick_events.landings.push((at, thrown.by));
        fixture_state.0.spells.extend(spell);
    }
}

/// The last place under a flight that the thrower could have walked to, doors and cages aside. So
/// a rune leaves nobody inside a rock, or in a pen where none can reach her.
fn walkable_end(passed_over: &[Vec2], around: Surroundings) -> Vec2 {
    let map = around.map;
    let start = passed_over[0];
    let nearest_walkable = |&point: &Vec2| {
        let is_roomy = point.min(map.size() - point).min_element() >= around.rules.body_radius_m
            && map.is_free(point, around.rules.body_radius_m);
        if is_roomy {
            Some(point)
        } else {
            map.nearest_walkable(point).filter(|&near| around.has_clear_line(point, near))
        }
    };
    let clear = around.clear_areas();
    let is_clear =
        |point| map.is_within(clear, point, around.rules.body_radius_m) && map.is_joined_within(point, clear);
    passed_over
        .iter()
        .rev()
        .filter_map(nearest_walkable)
        .find(|&point| map.connects(start, point) && is_clear(point))
        .unwrap_or(start)
}
