//! Things that tumble, moved by `bevy_rapier3d`. They are only for looks: no rule reads them, and each client has its
//! own. None may show what the view does not, so each begins from something that the player has seen happen.

mod body;
mod books;
mod debris;
mod drops;
mod ground;
mod hats;

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

pub(super) use self::drops::DroppedItem;
use super::scene::SceneAssets;
use crate::{
    core::{FrameSet, per_match},
    world::figures,
};

/// Physics slows down below this many frames a second.
const LEAST_FRAMES_PER_S: f32 = 10.0;
const SUBSTEPS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let spawn_bodies = (
        // A hat is taken from the figure as it stood in the last frame.
        hats::knock_off.before(figures::pose_witches),
        (books::spawn_stacks.run_if(resource_exists_and_changed::<SceneAssets>), books::topple).chain(),
        drops::spawn_dropped,
        debris::scatter,
    );
    // Once a frame, and not in `FixedUpdate`, which a rollback runs many times over.
    app.insert_resource(TimestepMode::Variable {
        max_dt: 1.0 / LEAST_FRAMES_PER_S,
        time_scale: 1.0,
        substeps: SUBSTEPS,
    })
    .add_plugins(RapierPhysicsPlugin::<NoUserData>::default())
    .add_plugins(per_match::plugin::<drops::RecentViews>)
    .add_observer(body::clear)
    .add_systems(
        Update,
        (spawn_bodies, body::age, body::hide_in_last_seconds, ground::follow_bodies).chain().in_set(FrameSet::Draw),
    );
}
