//! Doors open and shut, and stacks of books topple.

use bevy_ecs::prelude::*;
use glam::Vec2;

use crate::{
    ActionEvent, Noise, SeatSet,
    state::{Alive, Arena, BodyComponent, FixtureState, Now, TickEvents, TickInput, Witch},
    ticks,
};

const STACK_RADIUS_M: f32 = 0.35;

/// A door that is swinging cannot be turned back, so two who reach for it at once move it once.
pub(super) fn work_doors(
    arena: Res<Arena>,
    now: Res<Now>,
    mut fixture_state: ResMut<FixtureState>,
    mut tick_events: ResMut<TickEvents>,
    witches: Query<(&Witch, &TickInput), With<Alive>>,
) {
    for door in &mut fixture_state.0.doors {
        door.swings_until.take_if(|until| *until <= now.0);
    }
    for (witch, input) in &witches {
        let Some(ActionEvent::WorksDoor(index)) = input.action_event else { continue };
        let door = &mut fixture_state.0.doors[index];
        let swung = Some(now.0 + ticks(arena.rules.door_swing_s).max(1));
        if door.swings_until.is_none() {
            door.swing(now.0, &arena.rules);
        }
        if door.swings_until == swung {
            tick_events.sound(Noise::Door, arena.map.contents().doors[index].at, witch.0);
        }
    }
}

fn touches(stack: Vec2, point: Vec2, arena: &Arena) -> bool {
    let reach = STACK_RADIUS_M + arena.rules.body_radius_m;
    stack.distance_squared(point) <= reach * reach && arena.map.has_clear_line(stack, point)
}

/// A stack topples at a body's touch, or when something thrown lands on it.
pub(super) fn topple_books(
    arena: Res<Arena>,
    mut fixture_state: ResMut<FixtureState>,
    mut tick_events: ResMut<TickEvents>,
    witches: Query<(&Witch, &BodyComponent), With<Alive>>,
) {
    for stack in fixture_state.0.book_stacks.iter_mut().filter(|stack| !stack.toppled) {
        let at = arena.map.contents().book_stacks[stack.index];
        let bodies = witches.iter().map(|(witch, body)| (body.0.pose.at, witch.0));
        let touching =
            bodies.chain(tick_events.landings.iter().copied()).filter(|&(point, _)| touches(at, point, &arena));
        for seat in touching.map(|(_, seat)| seat).collect::<SeatSet>().iter() {
            stack.toppled = true;
            tick_events.sound(Noise::Books, at, seat);
        }
    }
}

pub(super) fn restack_books(
    arena: Res<Arena>,
    mut fixture_state: ResMut<FixtureState>,
    witches: Query<&BodyComponent, With<Alive>>,
) {
    for stack in &mut fixture_state.0.book_stacks {
        let at = arena.map.contents().book_stacks[stack.index];
        stack.toppled &= witches.iter().any(|body| touches(at, body.0.pose.at, &arena));
    }
}
