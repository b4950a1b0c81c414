//! Draws and animates the witches and potions that are in the view.

use bevy::prelude::*;
use witch_art::{Catalogue, lift};
use witch_net::client::Stage;
use witch_sim::{Action, Gait, MAX_PLAYERS, Seat, Sighting, seconds};

use crate::{Frame, scene::Paint, shown::Shown};

/// Witches are drawn larger than life, to be read from a high camera.
pub(crate) const WITCH_SCALE: f32 = 1.1;
/// How fast a witch's parts move to a new posture, per second.
const POSTURE_RATE: f32 = 28.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_witches.run_if(resource_added::<Paint>), pose_witches, place_potions).chain().in_set(Frame::Draw),
    );
}

/// There is one for each seat, hidden while she is not seen.
#[derive(Component)]
struct Figure {
    seat: Seat,
    torso: Entity,
    staff: Entity,
    flask: Entity,
}

#[derive(Component)]
struct Potion;

fn spawn_witches(
    mut commands: Commands,
    paint: Res<Paint>,
    catalogue: Res<Catalogue>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let potion = meshes.add(catalogue.potion());
    for seat in Seat::all(MAX_PLAYERS) {
        let model = catalogue.witch(catalogue.robe(seat.index()));
        let staff = commands.spawn((paint.on(&meshes.add(model.staff)), Transform::from_translation(model.hand))).id();
        let at_her_lips = Transform::from_xyz(0.72, 1.42, 0.0).with_rotation(Quat::from_rotation_z(1.9));
        let flask = commands.spawn((paint.on(&potion), at_her_lips)).id();
        let torso = commands.spawn(paint.on(&meshes.add(model.body))).add_children(&[staff, flask]).id();
        commands
            .spawn((Figure { seat, torso, staff, flask }, Transform::default(), Visibility::Hidden))
            .add_child(torso);
    }
}

/// Angles are radians, forwards.
struct Posture {
    lean: f32,
    sway: f32,
    bounce_m: f32,
    height: f32,
    staff: f32,
}

fn posture(witch: &Sighting, time_s: f32) -> Posture {
    let (steps_per_s, lean, bounce_m) = match witch.gait {
        Gait::Still => (0.6, 0.0, 0.015),
        Gait::Sneak => (2.2, 0.3, 0.03),
        Gait::Walk => (3.6, 0.08, 0.08),
        Gait::Run => (5.4, 0.34, 0.15),
        Gait::Thrown => (0.0, -0.5, 0.0),
    };
    let stride = (time_s * steps_per_s * std::f32::consts::PI + f32::from(witch.seat.0)).sin();
    let walking = Posture {
        lean,
        sway: stride * bounce_m,
        bounce_m: stride.abs() * bounce_m,
        height: if witch.crouching { 0.68 } else { 1.0 },
        staff: 0.1 + stride * bounce_m * 2.0,
    };
    match witch.action {
        Action::Idle => walking,
        // The staff goes up and back, and comes down just before the blow lands.
        Action::Striking(left) if seconds(left) > 0.12 => Posture { lean: -0.2, staff: -1.0, ..walking },
        Action::Striking(_) => Posture { lean: 0.5, staff: 1.3, ..walking },
        Action::Drinking(_) => Posture { lean: -0.3, ..walking },
        Action::Stunned(_) => {
            Posture { lean: 0.25 * (time_s * 8.0).cos(), sway: 0.25 * (time_s * 8.0).sin(), staff: 0.9, ..walking }
        }
    }
}

fn pose_witches(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    mut figures: Query<(&Figure, &mut Transform, &mut Visibility)>,
    mut parts: Query<&mut Transform, Without<Figure>>,
) {
    let share = 1.0 - (-POSTURE_RATE * time.delta_secs()).exp();
    for (figure, mut transform, mut visibility) in &mut figures {
        let witch = shown.witches().find(|witch| witch.seat == figure.seat);
        visibility.set_if_neq(if witch.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(witch) = witch else { continue };
        *transform = Transform {
            translation: lift(witch.pose.at, &stage.map),
            rotation: Quat::from_rotation_y(-witch.pose.facing),
            scale: Vec3::splat(WITCH_SCALE),
        };
        let Ok([mut torso, mut staff, mut flask]) = parts.get_many_mut([figure.torso, figure.staff, figure.flask])
        else {
            continue;
        };
        let posture = posture(&witch, time.elapsed_secs_wrapped());
        torso.translation.y = posture.bounce_m;
        torso.scale.y = torso.scale.y.lerp(posture.height, share);
        torso.rotation =
            torso.rotation.slerp(Quat::from_rotation_z(-posture.lean) * Quat::from_rotation_x(posture.sway), share);
        staff.rotation = staff.rotation.slerp(Quat::from_rotation_z(-posture.staff), share);
        flask.scale = Vec3::splat(if matches!(witch.action, Action::Drinking(_)) { 0.7 } else { 0.001 });
    }
}

fn place_potions(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    paint: If<Res<Paint>>,
    shown: Res<Shown>,
    catalogue: Res<Catalogue>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut mesh: Local<Option<Handle<Mesh>>>,
    mut drawn: Query<(Entity, &mut Transform), With<Potion>>,
) {
    let time_s = time.elapsed_secs_wrapped();
    let hover = |&at| {
        Transform::from_translation(lift(at, &stage.map) + Vec3::Y * (0.25 + 0.1 * (time_s * 2.5).sin()))
            .with_rotation(Quat::from_rotation_y(time_s))
    };
    let mut wanted = shown.0.iter().flat_map(|view| &view.potions).map(hover);
    for (potion, mut transform) in &mut drawn {
        match wanted.next() {
            Some(place) => *transform = place,
            None => commands.entity(potion).despawn(),
        }
    }
    for place in wanted {
        commands.spawn((Potion, paint.on(mesh.get_or_insert_with(|| meshes.add(catalogue.potion()))), place));
    }
}
