//! Leaves out of a tick what lightyear and Bevy add for clients. A server wakes to cold caches, so a
//! system with nothing to do still costs microseconds, and there are dozens.

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel},
    prelude::*,
    state::state::StateTransition,
};
use lightyear::{interpolation::plugin::InterpolationSystems, prelude::client::input::InputSystems};

/// Call this once the server has started, which is its only change of state.
pub fn trim_server(app: &mut App) {
    let inputs = [
        (PreUpdate.intern(), InputSystems::ReceiveInputMessages),
        (FixedPreUpdate.intern(), InputSystems::BufferClientInputs),
        (FixedPostUpdate.intern(), InputSystems::RestoreInputs),
        (PostUpdate.intern(), InputSystems::PrepareInputMessage),
        (PostUpdate.intern(), InputSystems::SendInputMessage),
        (PostUpdate.intern(), InputSystems::CleanUp),
        (PostUpdate.intern(), InputSystems::UpdateRemoteInputTicks),
    ];
    let sets = inputs.map(|(schedule, set)| (schedule, set.intern()));
    for (schedule, set) in sets.into_iter().chain([(Update.intern(), InterpolationSystems::All.intern())]) {
        // A set that a later lightyear has dropped needs no removing.
        _ = app.remove_systems_in_set(schedule, set, ScheduleCleanupPolicy::RemoveSystemsOnly);
    }
    app.world_mut().resource_mut::<MainScheduleOrder>().labels.retain(|&label| label != StateTransition.intern());
}
