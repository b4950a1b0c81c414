//! Draws and animates the witches that are in the view.

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Catalogue, Thing, faded, lift};
use witch_net::client::Stage;
use witch_sim::{Action, Gait, MAX_PLAYERS, Seat, Sighting, seconds};

use crate::{Frame, scene::Paint, shown::Shown};

/// Witches are drawn larger than life, to be read from a high camera.
pub(crate) const WITCH_SCALE: f32 = 1.1;
/// How fast a witch's parts move to a new posture, per second.
const POSTURE_RATE: f32 = 28.0;
/// A witch fades in and out of sight over this long, but is half there in her first frame.
const FADE_S: f32 = 0.2;
const FIRST_FADE: f32 = 0.5;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_witches.run_if(resource_added::<Paint>), pose_witches).chain().in_set(Frame::Draw));
}

/// There is one for each seat, hidden while she is not seen.
#[derive(Component)]
struct Figure {
    seat: Seat,
    torso: Entity,
    staff: Entity,
    flask: Entity,
    /// From 0 for solid to 1 for gone.
    fade: f32,
}

fn spawn_witches(
    mut commands: Commands,
    paint: Res<Paint>,
    catalogue: Res<Catalogue>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for seat in Seat::all(MAX_PLAYERS) {
        let model = catalogue.witch(catalogue.robe(seat.index()));
        let staff = commands
            .spawn((paint.on(&meshes.add(model.staff)), faded(0.0), Transform::from_translation(model.hand)))
            .id();
        let at_her_lips = Transform::from_xyz(0.72, 1.42, 0.0).with_rotation(Quat::from_rotation_z(1.9));
        let flask = commands.spawn((paint.thing(Thing::Potion), faded(0.0), at_her_lips)).id();
        let torso = commands.spawn((paint.on(&meshes.add(model.body)), faded(0.0))).add_children(&[staff, flask]).id();
        commands
            .spawn((Figure { seat, torso, staff, flask, fade: 1.0 }, Transform::default(), Visibility::Hidden))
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
        Action::Throwing(_) => Posture { lean: 0.4, staff: -0.6, ..walking },
        Action::Stunned(_) => {
            Posture { lean: 0.25 * (time_s * 8.0).cos(), sway: 0.25 * (time_s * 8.0).sin(), staff: 0.9, ..walking }
        }
    }
}

fn pose_witches(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility)>,
    mut parts: Query<(&mut Transform, &mut MeshTag), Without<Figure>>,
) {
    let share = 1.0 - (-POSTURE_RATE * time.delta_secs()).exp();
    let hidden_seat = shown.0.as_ref().and_then(|view| view.me).filter(|me| me.hidden).map(|me| me.seat);
    for (mut figure, mut transform, mut visibility) in &mut figures {
        let witch = shown.witches().find(|witch| witch.seat == figure.seat);
        let step = time.delta_secs() / FADE_S;
        figure.fade = match witch {
            Some(_) if hidden_seat == Some(figure.seat) => FIRST_FADE,
            Some(_) => (figure.fade - step).clamp(0.0, FIRST_FADE),
            None => (figure.fade + step).min(1.0),
        };
        visibility.set_if_neq(if figure.fade < 1.0 { Visibility::Inherited } else { Visibility::Hidden });
        let Ok(mut parts) = parts.get_many_mut([figure.torso, figure.staff, figure.flask]) else { continue };
        parts.iter_mut().for_each(|(_, tag)| _ = tag.set_if_neq(faded(figure.fade)));
        let (Some(witch), [(mut torso, _), (mut staff, _), (mut flask, _)]) = (witch, parts) else { continue };
        *transform = Transform {
            translation: lift(witch.pose.at, &stage.map),
            rotation: Quat::from_rotation_y(-witch.pose.facing),
            scale: Vec3::splat(WITCH_SCALE),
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
