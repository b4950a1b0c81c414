//! What the client keeps about one match must not show in the next.

use bevy::prelude::*;
use witch_net::client::{MatchChanged, Receive};

/// Triggered when another match comes on screen, or a host ends one.
#[derive(Event)]
pub(crate) struct NewMatch;

/// Triggered with each [`NewMatch`], and when a replay seeks: what was on screen no longer leads up to what is.
#[derive(Event)]
pub(crate) struct Cut;

pub(crate) fn announce(app: &mut App) {
    let announce = |mut commands: Commands, mut changes: MessageReader<MatchChanged>| {
        if changes.read().count() > 0 {
            commands.trigger(NewMatch);
        }
    };
    app.add_systems(PreUpdate, announce.after(Receive))
        .add_observer(|_: On<NewMatch>, mut commands: Commands| commands.trigger(Cut));
}

/// Adds a resource that goes back to its default with each [`Cut`].
pub(crate) fn plugin<R: Resource + Default>(app: &mut App) {
    reset_on::<Cut, R>(app);
}

/// Adds a resource that goes back to its default only with each [`NewMatch`], and so outlasts a look at its replay.
pub(crate) fn lasting<R: Resource + Default>(app: &mut App) {
    reset_on::<NewMatch, R>(app);
}

fn reset_on<E: Event, R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>().add_observer(|_: On<E>, mut commands: Commands| commands.insert_resource(R::default()));
}
