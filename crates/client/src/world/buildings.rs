//! Doors as the player last saw them, and roofs that lift when the camera's focus goes in.

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Thing, faded, lift};
use witch_map::{Building, Floor, Map, format::Zone};
use witch_net::client::{Perception, Stage};

use super::scene::{MapEntity, SceneAssets};
use crate::{
    core::FrameSet,
    view::{EditorCamera, Focus, Indoors, RenderView},
};

/// How fast a door or a roof moves to its new place, per second.
const DOOR_RATE: f32 = 12.0;
const ROOF_RATE: f32 = 7.0;
/// In radians.
const DOOR_SWING: f32 = 1.9;
const ROOF_LIFT_M: f32 = 5.0;
/// A witch is looking into a room when she sees the floor this far inside a door.
const THRESHOLD_M: f32 = 0.6;

pub(crate) fn plugin(app: &mut App) {
    let systems = (spawn.run_if(resource_exists_and_changed::<SceneAssets>), swing_doors, lift_roofs);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Leaf {
    door: usize,
    shut: Quat,
    open: Quat,
}

#[derive(Component)]
struct Roof {
    floor: Floor,
    frame: Zone,
    /// Where the mesh's origin is while the roof is on.
    rest: Vec3,
    /// The floor just inside each of its doors.
    thresholds: Vec<Vec2>,
    /// From 0 on its walls to 1 out of sight.
    lifted: f32,
}

impl Roof {
    fn on(building: &Building, map: &Map) -> Self {
        let floor = building.floor.clone();
        let frame = floor.frame();
        let doors = map.contents().doors.iter();
        let doorsteps =
            doors.flat_map(|door| [-1.0, 1.0].map(|side| door.at + door.across.perp() * side * THRESHOLD_M));
        let thresholds = doorsteps.filter(|&at| floor.contains(at)).collect();
        Self { floor, frame, rest: lift(frame.centre(), map) + Vec3::Y * building.eaves_m, thresholds, lifted: 0.0 }
    }
}

fn spawn(mut commands: Commands, stage: If<Res<Stage>>, assets: Res<SceneAssets>, mut meshes: ResMut<Assets<Mesh>>) {
    let map = &stage.map;
    let contents = stage.map.contents();
    for (index, door) in contents.doors.iter().enumerate() {
        for (hinge, swing) in door.jambs().into_iter().zip([DOOR_SWING, -DOOR_SWING]) {
            let [shut, open] = [0.0, swing].map(|swing| Quat::from_rotation_y(swing - (door.at - hinge).to_angle()));
            let place = Transform::from_translation(lift(hinge, map)).with_rotation(shut);
            commands.spawn((MapEntity, Leaf { door: index, shut, open }, assets.thing(Thing::DoorLeaf), place));
        }
    }

    for building in &contents.buildings {
        commands.spawn((
            MapEntity,
            Roof::on(building, map),
            assets.on(&meshes.add(witch_art::roof(building))),
            faded(0.0),
        ));
    }
}

fn swing_doors(time: Res<Time>, perception: Res<Perception>, mut leaves: Query<(&Leaf, &mut Transform)>) {
    for (leaf, mut transform) in &mut leaves {
        let target = if perception.last_seen.is_open(leaf.door) { leaf.open } else { leaf.shut };
        if !transform.rotation.abs_diff_eq(target, 0.001) {
            transform.rotation.smooth_nudge(&target, DOOR_RATE, time.delta_secs());
        }
    }
}

fn lift_roofs(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    editor_camera: Option<Res<EditorCamera>>,
    mut indoors: ResMut<Indoors>,
    mut roofs: Query<(&mut Roof, &mut Transform, &mut MeshTag, &mut Visibility)>,
) {
    let mut is_indoors = false;
    let sight = shown.sight(&stage);
    for (mut roof, mut transform, mut tag, mut visibility) in &mut roofs {
        let roof = &mut *roof;
        let floor = &roof.floor;
        let is_within = shown.0.is_some() && floor.contains(focus.at.xz());
        if is_within && focus.on_witch {
            is_indoors = true;
            indoors.room = Some(roof.frame);
        }
        roof.lifted.smooth_nudge(&f32::from(is_within), ROOF_RATE, time.delta_secs());
        if let Some(editor_camera) = &editor_camera {
            roof.lifted = editor_camera.hides_roofs.into();
        }
        // A roof never hides what the player sees through a door.

        let hides_something = shown.witches().any(|witch| floor.contains(witch.pose.at))
            || sight.is_some_and(|sight| roof.thresholds.iter().any(|&at| sight.sees(at)));
        transform.set_if_neq(Transform::from_translation(roof.rest + Vec3::Y * ROOF_LIFT_M * roof.lifted));
        tag.set_if_neq(faded(roof.lifted.max(0.7 * f32::from(hides_something))));
        visibility.set_if_neq(if roof.lifted > 0.9 { Visibility::Hidden } else { Visibility::Inherited });
    }
    indoors.share.smooth_nudge(&f32::from(is_indoors), ROOF_RATE / 2.0, time.delta_secs());
}
