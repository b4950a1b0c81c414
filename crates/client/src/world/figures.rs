//! Draws and animates the witches that are in the view, and the bodies of the fallen.

use std::f32::consts::FRAC_PI_2;

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Catalogue, Limb, Thing, faded, flashing, lift};
use witch_net::client::{Session, Stage};
use witch_protocol::lobby::Persona;
use witch_sim::{Action, Seat};

use super::{
    posture::Posture,
    rig::{Limbs, Rig, outfit},
    scene::SceneAssets,
};
use crate::{
    core::{FrameSet, settings::Settings},
    view::{Cutscene, HitFeedback, RenderView, Shot},
};

/// Witches are drawn larger than life, to be read from a high camera.
pub(crate) const WITCH_SCALE: f32 = 1.15;
/// In a crowd she shrinks, to this with another witch at the first distance, from her usual size at the second.
const CROWDED_SCALE: f32 = 0.72;
const CROWDED_M: [f32; 2] = [0.7, 1.5];
const SHRINK_RATE: f32 = 6.0;
/// A witch fades in and out of sight over this long, but is half there in her first frame.
const FADE_S: f32 = 0.2;
const FIRST_FADE: f32 = 0.5;
/// A witch who stands in front of another is this faded, so that both can be seen.
const IN_FRONT_FADE: f32 = 0.3;
/// How far to either side of a witch, and how far north of her, her body hides another's.
const HIDES_M: Vec2 = Vec2::new(0.55, 1.1);
/// While the camera holds on the player's body, whoever stands this near to it is faded so far.
const OVER_BODY_M: f32 = 2.0;
const OVER_BODY_FADE: f32 = 0.7;
const TOPPLE_S: f32 = 0.5;
/// A body rests this high, on its cape.
const LYING_M: f32 = 0.3;
/// Where a witch holds a potion, from the shoulder of her free arm.
const FLASK_AT: Vec3 = Vec3::new(0.1, -0.62, -0.05);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_witches, pose_witches).chain().in_set(FrameSet::Draw));
}

/// A witch on screen. There is one for each seat, hidden while she is not seen.
#[derive(Component)]
pub(crate) struct Figure {
    pub seat: Seat,
    rig: Rig,
    flask: Entity,
    /// From 0 for solid to 1 for gone.
    fade: f32,
    /// From 0 for upright to 1 for lying.
    toppled: f32,
    facing: f32,
    scale: f32,
}

impl Figure {
    /// The hat's entity, while the witch can be seen.
    pub fn hat(&self) -> Option<Entity> {
        self.rig.limb(Limb::Hat).filter(|_| self.fade < 1.0)
    }
}

/// Spawns the figures anew whenever the players change.
fn spawn_witches(
    mut commands: Commands,
    assets: If<Res<SceneAssets>>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
    old: Query<Entity, With<Figure>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut spawned_for: Local<Vec<Persona>>,
) {
    let Some(playing) = session.playing.as_ref().filter(|playing| playing.players != *spawned_for) else { return };
    spawned_for.clone_from(&playing.players);
    for figure in &old {
        commands.entity(figure).despawn();
    }
    for (seat, persona) in Seat::all(spawned_for.len()).zip(&*spawned_for) {
        let root = commands.spawn((Transform::default(), Visibility::Hidden)).id();
        let limbs = catalogue.witch(&outfit(persona, &catalogue));
        let rig = Rig::spawn(&mut commands, root, limbs, |mesh| assets.on(&meshes.add(mesh)));
        let in_hand = Transform::from_translation(FLASK_AT).with_scale(Vec3::splat(0.7));
        let hand = ChildOf(rig.limb(Limb::FreeArm).unwrap_or(root));
        let flask = commands.spawn((assets.thing(Thing::Potion), faded(0.0), in_hand, hand)).id();
        commands.entity(root).insert(Figure {
            seat,
            rig,
            flask,
            fade: 1.0,
            toppled: 0.0,
            facing: f32::from(seat.0),
            scale: WITCH_SCALE,
        });
    }
}

pub(crate) fn pose_witches(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    feedback: Res<HitFeedback>,
    cutscene: Res<Cutscene>,
    settings: Res<Settings>,
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility), Without<Limb>>,
    mut limbs: Limbs,
    mut flasks: Query<(&mut MeshTag, &mut Visibility), (Without<Figure>, Without<Limb>)>,
) {
    let own_seat = session.playing.as_ref().and_then(|playing| playing.seat);
    let hidden_seat = shown.me().filter(|me| me.hidden).map(|me| me.seat);
    for (mut figure, mut transform, mut visibility) in &mut figures {
        let witch = shown.witch(figure.seat);
        let mut bodies = shown.0.iter().flat_map(|view| &view.fixtures.bodies);
        let lies_at = match cutscene.shot {
            // Her familiar may already be too far off to see her.
            Some(Shot::Fallen(at)) if own_seat == Some(figure.seat) => Some(at),
            _ => bodies.find(|body| body.seat == figure.seat && witch.is_none()).map(|body| body.at.metres()),
        };
        let hides =
            |at: Vec2, other: Vec2| (other.x - at.x).abs() < HIDES_M.x && (0.1..HIDES_M.y).contains(&(at.y - other.y));
        let step = time.delta_secs() / FADE_S;
        let was_gone = figure.fade == 1.0;
        figure.fade = match witch {
            Some(_) if hidden_seat == Some(figure.seat) => FIRST_FADE,
            Some(witch) if matches!(cutscene.shot, Some(Shot::Fallen(at)) if at.distance(witch.pose.at) < OVER_BODY_M) => {
                (figure.fade + step).min(OVER_BODY_FADE)
            }
            Some(witch) if shown.witches().any(|other| hides(witch.pose.at, other.pose.at)) => {
                (figure.fade + step).min(IN_FRONT_FADE)
            }
            None if lies_at.is_none() => (figure.fade + step).min(1.0),
            _ => (figure.fade - step).clamp(0.0, FIRST_FADE),
        };
        visibility.set_if_neq(if figure.fade < 1.0 { Visibility::Inherited } else { Visibility::Hidden });
        let tag = flashing(figure.fade, feedback.flash(figure.seat));
        figure.rig.tag(&tag, &mut limbs);
        // A hat falls off by itself.
        if let Some((_, mut hat)) = figure
            .rig
            .limb(Limb::Hat)
            .and_then(|hat| limbs.get_mut(hat).ok())
            .filter(|_| witch.is_none() && figure.toppled > 0.0)
        {
            *hat = faded(1.0);
        }
        if let Ok((mut flask_tag, mut flask)) = flasks.get_mut(figure.flask) {
            let is_drinking = witch.is_some_and(|witch| matches!(witch.action, Action::Drinking(_)));
            flask.set_if_neq(if is_drinking { Visibility::Inherited } else { Visibility::Hidden });
            flask_tag.set_if_neq(tag);
        }
        let time_s = time.elapsed_secs_wrapped();
        let (at, posture) = match (witch, lies_at) {
            (Some(witch), _) if cutscene.shot == Some(Shot::Victory(witch.seat)) => {
                // She turns to the camera.
                figure.facing = FRAC_PI_2;
                (witch.pose.at, Posture::cheering(if settings.reduced_motion { 0.0 } else { time_s }))
            }
            (Some(witch), _) => {
                figure.facing = witch.pose.facing;
                (witch.pose.at, Posture::of(&witch, time_s))
            }
            (None, Some(at)) => (at, Posture::limp()),
            (None, None) => continue,
        };
        figure.toppled = match witch {
            Some(_) => 0.0,
            None if was_gone => 1.0,
            None => (figure.toppled + time.delta_secs() / TOPPLE_S).min(1.0),
        };
        let others = shown.witches().filter(|other| witch.is_some() && other.seat != figure.seat);
        let nearest_m = others.map(|other| other.pose.at.distance(at)).fold(CROWDED_M[1], f32::min);
        let scale = nearest_m.max(CROWDED_M[0]).remap(CROWDED_M[0], CROWDED_M[1], CROWDED_SCALE, WITCH_SCALE);
        figure.scale.smooth_nudge(&scale, SHRINK_RATE, time.delta_secs());
        let toppled = figure.toppled.powi(2);
        // She falls backwards, and comes to lie with her middle where she stood.
        let feet = at + Vec2::from_angle(figure.facing) * toppled * 0.8;
        *transform = Transform {
            translation: lift(feet, &stage.map) + Vec3::Y * LYING_M * toppled,
            rotation: Quat::from_rotation_y(-figure.facing) * Quat::from_rotation_z(FRAC_PI_2 * toppled),
            scale: Vec3::splat(figure.scale),
        };
        figure.rig.pose(posture, time.delta_secs(), &mut limbs);
    }
}
