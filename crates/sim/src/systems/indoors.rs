//! Doors open and shut, and stacks of books topple.

use bevy_ecs::prelude::*;
use glam::Vec2;

use crate::{
    Moment, Noise, SeatSet,
    state::{Alive, Now, Physique, Stage, Standing, Tidings, Will, Witch},
    ticks,
};

const STACK_RADIUS_M: f32 = 0.35;

/// A door that is swinging cannot be turned back, so two who reach for it at once move it once.
pub(super) fn work_doors(
    stage: Res<Stage>,
    now: Res<Now>,
    mut standing: ResMut<Standing>,
    mut tidings: ResMut<Tidings>,
    witches: Query<(&Witch, &Will), With<Alive>>,
) {
    for door in &mut standing.0.doors {
        door.swings_until.take_if(|until| *until <= now.0);
    }
    for (witch, will) in &witches {
        let Some(Moment::WorksDoor(index)) = will.moment else { continue };
        let door = &mut standing.0.doors[index];
        let swung = Some(now.0 + ticks(stage.rules.door_swing_s).max(1));
        if door.swings_until.is_none() {
            (door.open, door.swings_until) = (!door.open, swung);
        }
        if door.swings_until == swung {
            tidings.sound(Noise::Door, stage.map.contents().doors[index].at, witch.0);
        }
    }
}

fn touches(stack: Vec2, point: Vec2, stage: &Stage) -> bool {
    let reach = STACK_RADIUS_M + stage.rules.body_radius_m;
    stack.distance_squared(point) <= reach * reach && stage.map.has_clear_line(stack, point)
}

/// By a body's touch, or by something thrown.
pub(super) fn topple_books(
    stage: Res<Stage>,
    mut standing: ResMut<Standing>,
    mut tidings: ResMut<Tidings>,
    witches: Query<(&Witch, &Physique), With<Alive>>,
) {
    for stack in standing.0.book_stacks.iter_mut().filter(|stack| !stack.toppled) {
        let at = stage.map.contents().book_stacks[stack.index];
        let bodies = witches.iter().map(|(witch, hers)| (hers.0.pose.at, witch.0));
        let touching = bodies.chain(tidings.landings.iter().copied()).filter(|&(point, _)| touches(at, point, &stage));
        for seat in touching.map(|(_, seat)| seat).collect::<SeatSet>().iter() {
            stack.toppled = true;
            tidings.sound(Noise::Books, at, seat);
        }
    }
}

pub(super) fn restack_books(stage: Res<Stage>, mut standing: ResMut<Standing>, witches: Query<&Physique, With<Alive>>) {
    for stack in &mut standing.0.book_stacks {
        let at = stage.map.contents().book_stacks[stack.index];
        stack.toppled &= witches.iter().any(|hers| touches(at, hers.0.pose.at, &stage));
    }
}
