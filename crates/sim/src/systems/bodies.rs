//! Whoever falls stays where she fell, for others to find.

use bevy_ecs::prelude::*;

use crate::{
    FallenBody, MAX_BODIES,
    state::{BodyComponent, Fallen, FixtureState, Seats},
};

pub(super) fn leave(
    seats: Res<Seats>,
    fallen: Res<Fallen>,
    mut fixture_state: ResMut<FixtureState>,
    witches: Query<&BodyComponent>,
) {
    let bodies = &mut fixture_state.0.bodies;
    for seat in fallen.0.iter() {
        bodies.extend(witches.get(seats[seat]).map(|body| FallenBody { seat, at: body.0.pose.at.into() }));
    }
    bodies.drain(..bodies.len().saturating_sub(MAX_BODIES));
}
