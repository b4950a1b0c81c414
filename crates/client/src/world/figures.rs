//! Draws and animates the witches that are in the view.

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
    core::FrameSet,
    view::{HitFeedback, RenderView},
};

/// Witches are drawn larger than life, to be read from a high camera.
pub(crate) const WITCH_SCALE: f32 = 1.15;
/// A witch fades in and out of sight over this long, but is half there in her first frame.
const FADE_S: f32 = 0.2;
const FIRST_FADE: f32 = 0.5;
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
        commands.entity(root).insert(Figure { seat, rig, flask, fade: 1.0 });
    }
}

pub(crate) fn pose_witches(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    feedback: Res<HitFeedback>,
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility), Without<Limb>>,
    mut limbs: Limbs,
    mut flasks: Query<(&mut MeshTag, &mut Visibility), (Without<Figure>, Without<Limb>)>,
) {
    let hidden_seat = shown.me().filter(|me| me.hidden).map(|me| me.seat);
    for (mut figure, mut transform, mut visibility) in &mut figures {
        let witch = shown.witch(figure.seat);
        let step = time.delta_secs() / FADE_S;
        figure.fade = match witch {
            Some(_) if hidden_seat == Some(figure.seat) => FIRST_FADE,
            Some(_) => (figure.fade - step).clamp(0.0, FIRST_FADE),
            None => (figure.fade + step).min(1.0),
        };
        visibility.set_if_neq(if figure.fade < 1.0 { Visibility::Inherited } else { Visibility::Hidden });
        let tag = flashing(figure.fade, feedback.flash(figure.seat));
        figure.rig.tag(&tag, &mut limbs);
        if let Ok((mut flask_tag, mut flask)) = flasks.get_mut(figure.flask) {
            let is_drinking = witch.is_some_and(|witch| matches!(witch.action, Action::Drinking(_)));
            flask.set_if_neq(if is_drinking { Visibility::Inherited } else { Visibility::Hidden });
            flask_tag.set_if_neq(tag);
        }
        let Some(witch) = witch else { continue };
        *transform = Transform {
            translation: lift(witch.pose.at, &stage.map),
            rotation: Quat::from_rotation_y(-witch.pose.facing),
            scale: Vec3::splat(WITCH_SCALE),
        };
        figure.rig.pose(Posture::of(&witch, time.elapsed_secs_wrapped()), time.delta_secs(), &mut limbs);
    }
}
