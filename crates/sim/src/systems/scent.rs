//! Late in her time, the Cursed One is given the rough direction of the nearest player who is not warded.

use std::f32::consts::FRAC_PI_4;

use bevy_ecs::prelude::*;

use crate::{
    random::nearest,
    state::{Alive, Arena, BodyComponent, Clock, Curse, RandomStreams, Seats},
    ticks,
};

pub(super) fn track(
    arena: Res<Arena>,
    seats: Res<Seats>,
    clock: Res<Clock>,
    mut curse: ResMut<Curse>,
    mut streams: ResMut<RandomStreams>,
    mut witches: Query<&mut BodyComponent, With<Alive>>,
) {
    let Some(cursed) = &mut curse.current else { return };
    let Some(scented_for) = cursed.scent_from_ticks.checked_sub(clock.0.ticks_left) else { return };
    if !scented_for.is_multiple_of(ticks(arena.rules.scent_every_s)) {
        return;
    }
    let Ok(mut body) = witches.get_mut(seats[cursed.seat]) else { return };
    body.0.scenting = true;
    let here = body.0.pose.at;
    let innocents = || witches.iter().filter(|body| !body.0.cursed);
    let all_are_warded = innocents().all(|body| body.0.is_warded(&arena.rules));
    let others = innocents()
        .filter(|body| all_are_warded || !body.0.is_warded(&arena.rules))
        .map(|body| (body.0.pose.at, body.0.pose.at));
    // Rough means one of the eight points of the compass.
    cursed.scent = nearest(here, others, &mut streams.scent)
        .map(|there| ((there - here).to_angle() / FRAC_PI_4).round() * FRAC_PI_4);
}
