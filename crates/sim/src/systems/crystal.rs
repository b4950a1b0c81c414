//! Tending is heard, and logged once it has earned a ward. `Body::step` does the rest.

use bevy_ecs::prelude::*;

use crate::{
    Action, ActionEvent, Event, Noise,
    state::{Alive, BodyComponent, Log, Scene, TickEvents, TickInput, Witch},
};

/// By the match's clock and not the tender's, so that a hum does not tell how far along she is.
const HUM_EVERY_TICKS: u32 = 30;

pub(super) fn tend(
    scene: Scene,
    mut log: ResMut<Log>,
    mut tick_events: ResMut<TickEvents>,
    witches: Query<(&Witch, &TickInput, &BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, input, BodyComponent(body)) in witches.iter().filter(|(.., body)| body.0.action == Action::Tending) {
        if input.action_event == Some(ActionEvent::Warded) {
            log.record(Event::Tend { player: witch.0 });
        }
        if around.tick.is_multiple_of(HUM_EVERY_TICKS)
            && let Some(at) = around.fixtures.layout.nearest_crystal(body.pose.at)
        {
            tick_events.sound(Noise::Hum, at, witch.0);
        }
    }
}
