//! Draws the footprints that the player has found.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use witch_art::decals::{self, Print};
use witch_net::client::{Perception, Stage};
use witch_sim::ticks;

use super::scene::SceneAssets;
use crate::{core::FrameSet, view::Focus};

/// The prints are one mesh, made anew this often from those near enough to be on screen.
const EVERY_S: f32 = 0.12;
const NEAR_M: f32 = 26.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Prints;

fn draw(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    perception: Res<Perception>,
    focus: Res<Focus>,
    drawn: Option<Single<(Entity, &Mesh3d), With<Prints>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut waited_s: Local<f32>,
) {
    *waited_s += time.delta_secs();
    if *waited_s < EVERY_S {
        return;
    }
    *waited_s = 0.0;
    let tick = perception.view.as_ref().map_or(0, |view| view.tick);
    let near =
        perception.last_seen.footprints().filter(|(print, _)| print.at.metres().distance(focus.at.xz()) < NEAR_M);
    let prints = near.map(|(print, found)| {
        let is_fresh = print.fresh && tick.saturating_sub(found) < ticks(stage.rules.fresh_footprint_s);
        let depth = match (print.own, is_fresh) {
            (true, _) => 0.25,
            (false, false) => 0.42,
            (false, true) => 0.72,
        };
        Print { at: print.at.metres(), toe: print.direction(), depth }
    });
    match (decals::footprints(prints, &stage.map), drawn) {
        (Some(mesh), Some(drawn)) => _ = meshes.insert(drawn.1, mesh),
        (Some(mesh), None) => _ = commands.spawn((Prints, assets.on(&meshes.add(mesh)), NoFrustumCulling)),
        (None, Some(drawn)) => commands.entity(drawn.0).despawn(),
        (None, None) => {}
    }
}
