//! Draws the round's crystals. One lies low and dim until it wakes, and flashes while it is tended.

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Thing, faded, flashing, lift};
use witch_net::client::Stage;
use witch_sim::Action;

use super::scene::{MapEntity, SceneAssets};
use crate::{
    core::{FrameSet, settings::Settings},
    view::RenderView,
};

const ASLEEP_M: f32 = 1.2;
/// Above the hats of those who tend it.
const AWAKE_M: f32 = 2.6;
/// How fast it rises, per second.
const RISE_RATE: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn, animate).chain().in_set(FrameSet::Draw));
}

/// On its bed, with where that is.
#[derive(Component)]
struct Crystal(Vec2);

#[derive(Component)]
struct Gem(Vec2);

fn spawn(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    drawn: Query<(Entity, &Crystal)>,
) {
    let wanted = || shown.0.iter().flat_map(|view| view.fixtures.layout.crystals());
    for (entity, _) in drawn.iter().filter(|(_, crystal)| wanted().all(|at| at != crystal.0)) {
        commands.entity(entity).despawn();
    }
    for at in wanted().filter(|&at| drawn.iter().all(|(_, crystal)| crystal.0 != at)) {
        let place = Transform::from_translation(lift(at, &stage.map));
        commands
            .spawn((MapEntity, Crystal(at), assets.thing(Thing::CrystalBed), place))
            .with_child((assets.thing(Thing::Beam), faded(0.5)))
            .with_child((Gem(at), assets.thing(Thing::Crystal), faded(0.0), Transform::from_xyz(0.0, -2.0, 0.0)));
    }
}

fn animate(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    settings: Res<Settings>,
    shown: Res<RenderView>,
    mut gems: Query<(&Gem, &mut Transform, &mut MeshTag)>,
) {
    let Some(view) = &shown.0 else { return };
    let is_awake = view.tick >= view.fixtures.layout.wake_tick(&stage.rules);
    let motion = f32::from(!settings.reduced_motion);
    for (gem, mut transform, mut tag) in &mut gems {
        let is_tended = shown.witches().any(|witch| {
            witch.action == Action::Tending && view.fixtures.layout.nearest_crystal(witch.pose.at) == Some(gem.0)
        });
        let wave = motion * (time.elapsed_secs_wrapped() * 4.0).sin();
        let (height_m, size, turn) = if is_awake { (AWAKE_M + 0.1 * wave, 1.0, 1.5) } else { (ASLEEP_M, 0.7, 0.2) };
        transform.translation.y.smooth_nudge(&height_m, RISE_RATE, time.delta_secs());
        transform.scale.smooth_nudge(&Vec3::splat(size), RISE_RATE, time.delta_secs());
        transform.rotate_y(motion * turn * time.delta_secs());
        tag.set_if_neq(flashing(0.0, if is_tended { 0.3 + 0.2 * wave } else { 0.0 }));
    }
}
