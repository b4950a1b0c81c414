//! Her own witch moves at once, by the same function that the server runs. When the server's
//! answer differs, lightyear rolls back and replays her inputs through that function.

use bevy::prelude::*;
use lightyear::prelude::{
    client::input::InputSystems,
    input::native::{ActionState, InputMarker},
    *,
};
use witch_sim::Intent;

use super::Stage;
use crate::{Input, Presses, protocol::OwnBody};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_observer(take_control)
        .add_systems(FixedPreUpdate, write_input.in_set(InputSystems::WriteClientInputs).run_if(not(is_in_rollback)))
        .add_systems(FixedUpdate, predict);
}

/// What she wants to do. A press stays set until a tick has taken it.
#[derive(Resource, Default)]
pub struct Controls(pub Intent);

#[derive(Component, Default)]
pub(super) struct Sent(Presses);

fn take_control(added: On<Add, Controlled>, mut commands: Commands, mut controls: ResMut<Controls>) {
    controls.0 = Intent::default();
    commands.entity(added.entity).insert((
        InputMarker::<Input>::default(),
        ActionState::<Input>::default(),
        Sent::default(),
    ));
}

pub(super) fn write_input(
    _: SyncedLocalTimeline,
    mut controls: ResMut<Controls>,
    own: Single<(&mut ActionState<Input>, &mut Sent)>,
) {
    let (mut state, mut sent) = own.into_inner();
    state.0 = Input::pack(&controls.0, &mut sent.0);
    (controls.0.strike, controls.0.drink) = (false, false);
}

fn predict(
    _: SyncedLocalTimeline,
    stage: If<Res<Stage>>,
    own: Single<(&mut OwnBody, &ActionState<Input>), With<Predicted>>,
) {
    let (mut own, state) = own.into_inner();
    let intent = state.0.unpack(&mut own.answered);
    own.body.step(&intent, &stage.rules, &stage.map);
}
