//! What the client keeps about one match must not show in the next.

use bevy::prelude::*;
use witch_net::{client::Receive, protocol::ToClient};

/// Adds a resource that goes back to its default whenever a match begins.
pub(crate) fn plugin<R: Resource + Default>(app: &mut App) {
    let reset = |mut commands: Commands, mut messages: MessageReader<ToClient>| {
        if messages.read().filter(|message| matches!(message, ToClient::MatchBegins { .. })).count() > 0 {
            commands.insert_resource(R::default());
        }
    };
    app.init_resource::<R>().add_systems(PreUpdate, reset.after(Receive));
}
