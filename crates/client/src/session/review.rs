//! Watching the last match from its recap, without leaving its server.

use std::sync::Arc;

use bevy::prelude::*;
use witch_net::client::{Perception, Stage};
use witch_protocol::messages::ToServer;
use witch_replay::Replay;

use super::playback::Playback;
use crate::{
    core::{FrameSet, per_match::Cut},
    state::{AppState, Navigate, Online},
    view::Spectator,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(AppState::Review), end)
        .add_systems(Update, show_its_map.run_if(in_state(AppState::Review)).in_set(FrameSet::Play));
}

/// A command that opens the replay at that tick.
pub(crate) struct Review(pub Arc<Replay>, pub u32);

/// The server's map, which may be the next match's, while the replay's is on screen.
#[derive(Resource)]
struct ServersStage(Option<Stage>);

impl Command for Review {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut playback = Playback::new(self.0);
        playback.seek(self.1 as f32);
        world.insert_resource(playback);
        world.insert_resource(Spectator::Chasing(None));
        // Or the next match could begin behind the replay.
        world.write_message(ToServer::Ready(false));
        Navigate::To(AppState::Review).apply(world);
    }
}

/// In every frame, since the leader may pick another map meanwhile.
fn show_its_map(mut commands: Commands, playback: Res<Playback>, stage: Option<Res<Stage>>) {
    let replay = &playback.replay;
    if stage.as_ref().is_none_or(|stage| !Arc::ptr_eq(&stage.map, &replay.map)) {
        commands.insert_resource(ServersStage(stage.as_deref().cloned()));
        commands.insert_resource(Stage::new(replay.map.clone(), replay.rules.clone()));
    }
}

fn end(world: &mut World) {
    let replay = world.remove_resource::<Playback>().map(|playback| playback.replay);
    let set_aside = world.remove_resource::<ServersStage>().and_then(|stage| stage.0);
    let is_replays = |stage: &Stage| replay.is_some_and(|replay| Arc::ptr_eq(&stage.map, &replay.map));
    if world.get_resource::<Stage>().is_some_and(is_replays) {
        world.remove_resource::<Stage>();
        if let Some(stage) = set_aside.filter(|_| world.contains_resource::<State<Online>>()) {
            world.insert_resource(stage);
        }
    }
    // What was last seen may be on another map than the server's.
    world.insert_resource(Perception::default());
    world.trigger(Cut);
}
