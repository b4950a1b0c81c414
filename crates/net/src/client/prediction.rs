//! The player's own witch moves at once, by the same function that the server runs. When the server's
//! answer differs, lightyear rolls back and replays the client's inputs through that function.

use bevy::prelude::*;
use lightyear::prelude::{
    client::input::InputSystems,
    input::native::{ActionState, InputMarker},
    *,
};
use witch_protocol::{
    Input,
    messages::{OwnBody, ToServer},
};
use witch_sim::{Fixtures, Intent, Speech, Surroundings};

use super::{perception::SnapshotBuffer, stage::Stage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_observer(take_control)
        .add_systems(FixedPreUpdate, write_input.in_set(InputSystems::WriteClientInputs).run_if(not(is_in_rollback)))
        .add_systems(FixedUpdate, predict);
}

/// What the player wants to do. A deed or a phrase stays set until a tick has taken it.
#[derive(Resource, Default)]
pub struct Controls(pub Intent);

#[derive(Component, Default)]
pub(super) struct LastInput(Input);

fn take_control(added: On<Add, Controlled>, mut commands: Commands, mut controls: ResMut<Controls>) {
    controls.0 = Intent::default();
    commands.entity(added.entity).insert((
        InputMarker::<Input>::default(),
        ActionState::<Input>::default(),
        LastInput::default(),
    ));
}

pub(super) fn write_input(
    timeline: SyncedLocalTimeline,
    mut controls: ResMut<Controls>,
    own: Single<(&mut ActionState<Input>, &mut LastInput)>,
    mut to_server: MessageWriter<ToServer>,
) {
    let (mut state, mut sent) = own.into_inner();
    sent.0 = sent.0.next(&controls.0, timeline.tick().0);
    state.0 = sent.0;
    controls.0.deed = None;
    if let Some(phrase) = controls.0.say.take() {
        to_server.write(ToServer::Say(Speech::Phrase(phrase)));
    }
}

/// The body runs ahead of the newest snapshot, whose fixtures say what will stand in its way by then.
fn predict(
    timeline: SyncedLocalTimeline,
    buffer: Res<SnapshotBuffer>,
    stage: If<Res<Stage>>,
    own: Single<(&mut OwnBody, &ActionState<Input>), With<Predicted>>,
) {
    let (mut own, state) = own.into_inner();
    let intent = state.0.unpack(&mut own.handled_presses);
    let none = Fixtures::default();
    // Fixtures are stamped in the match's ticks, and the timeline counts the server's.
    let (fixtures, tick) = buffer.newest().map_or((&none, 0), |newest| {
        (&newest.details.fixtures, newest.match_tick.wrapping_add(timeline.tick().0.wrapping_sub(newest.tick)))
    });
    own.body.step(&intent, Surroundings { map: &stage.map, rules: &stage.rules, fixtures, tick });
}
