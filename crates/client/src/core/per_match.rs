//! What the client keeps about one match must not show in the next.

use bevy::prelude::*;
use witch_net::client::{MatchChanged, Receive};

/// Triggered when another match comes on screen, a host ends one, or a replay seeks.
#[derive(Event)]
pub(crate) struct NewMatch;

pub(crate) fn announce(app: &mut App) {
    let announce = |mut commands: Commands, mut changes: MessageReader<MatchChanged>| {
        if changes.read().count() > 0 {
            commands.trigger(NewMatch);
        }
    };
    app.add_systems(PreUpdate, announce.after(Receive));
}

/// Adds a resource that goes back to its default with each [`NewMatch`].
pub(crate) fn plugin<R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>()
        .add_observer(|_: On<NewMatch>, mut commands: Commands| commands.insert_resource(R::default()));
}
