//! Draws and animates the witches that are in the view.

use std::collections::BTreeMap;

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Catalogue, Class, Limb, LimbMesh, Outfit, Thing, faded, flashing, lift};
use witch_net::{
    client::{Session, Stage},
    lobby::{self, Persona},
};
use witch_sim::{Action, Seat};

use crate::{Frame, feel::Jolt, posture::Posture, scene::Paint, shown::Shown};

/// Witches are drawn larger than life, to be read from a high camera.
pub(crate) const WITCH_SCALE: f32 = 1.15;
/// How fast a witch's parts move to a new posture, per second.
const POSTURE_RATE: f32 = 28.0;
/// A witch fades in and out of sight over this long, but is half there in her first frame.
const FADE_S: f32 = 0.2;
const FIRST_FADE: f32 = 0.5;
/// From the shoulder of her free arm.
const FLASK_AT: Vec3 = Vec3::new(0.1, -0.62, -0.05);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_witches, pose_witches).chain().in_set(Frame::Draw));
}

/// There is one for each seat, hidden while she is not seen.
#[derive(Component)]
pub(crate) struct Figure {
    pub seat: Seat,
    /// Each with where its joint rests.
    limbs: BTreeMap<Limb, (Entity, Vec3)>,
    flask: Entity,
    /// From 0 for solid to 1 for gone.
    fade: f32,
}

impl Figure {
    /// While she can be seen.
    pub fn hat(&self) -> Option<Entity> {
        self.limbs.get(&Limb::Hat).map(|&(hat, _)| hat).filter(|_| self.fade < 1.0)
    }
}

fn outfit(persona: &Persona, catalogue: &Catalogue) -> Outfit {
    let class = match persona.class {
        lobby::Class::Druid => Class::Druid,
        lobby::Class::Pyromancer => Class::Pyromancer,
        lobby::Class::Seer => Class::Seer,
    };
    Outfit { class, robe: catalogue.robe(persona.robe.into()) }
}

/// Whenever the players change.
fn spawn_witches(
    mut commands: Commands,
    paint: If<Res<Paint>>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
    old: Query<Entity, With<Figure>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut dressed: Local<Vec<Persona>>,
) {
    let Some(playing) = session.playing.as_ref().filter(|playing| playing.players != *dressed) else { return };
    dressed.clone_from(&playing.players);
    old.iter().for_each(|figure| commands.entity(figure).despawn());
    for (seat, persona) in Seat::all(dressed.len()).zip(&*dressed) {
        let (root, mut limbs) = (commands.spawn((Transform::default(), Visibility::Hidden)).id(), BTreeMap::new());
        let holder = |limbs: &BTreeMap<Limb, (Entity, Vec3)>, limb: Option<Limb>| {
            ChildOf(limb.and_then(|limb| limbs.get(&limb)).map_or(root, |held| held.0))
        };
        for LimbMesh { limb, mesh, joint } in catalogue.witch(outfit(persona, &catalogue)) {
            let bundle = (
                paint.on(&meshes.add(mesh)),
                faded(0.0),
                Transform::from_translation(joint),
                holder(&limbs, limb.hangs_from()),
            );
            limbs.insert(limb, (commands.spawn(bundle).id(), joint));
        }
        let in_hand = Transform::from_translation(FLASK_AT).with_scale(Vec3::splat(0.7));
        let flask =
            commands.spawn((paint.thing(Thing::Potion), faded(0.0), in_hand, holder(&limbs, Some(Limb::FreeArm)))).id();
        commands.entity(root).insert(Figure { seat, limbs, flask, fade: 1.0 });
    }
}

pub(crate) fn pose_witches(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    jolt: Res<Jolt>,
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility)>,
    mut parts: Query<(&mut Transform, &mut MeshTag, &mut Visibility), Without<Figure>>,
) {
    let share = 1.0 - (-POSTURE_RATE * time.delta_secs()).exp();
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
        for part in figure.limbs.values().map(|&(entity, _)| entity).chain([figure.flask]) {
            _ = parts
                .get_mut(part)
                .map(|(_, mut tag, _)| tag.set_if_neq(flashing(figure.fade, jolt.flash(figure.seat))));
        }
        let Some(witch) = witch else { continue };
        *transform = Transform {
            translation: lift(witch.pose.at, &stage.map),
            rotation: Quat::from_rotation_y(-witch.pose.facing),
            scale: Vec3::splat(WITCH_SCALE),
        };
        let posture = Posture::of(&witch, time.elapsed_secs_wrapped());
        for (&limb, &(entity, joint)) in &figure.limbs {
            let (Ok((mut now, ..)), aim) = (parts.get_mut(entity), posture.of_limb(limb)) else { continue };
            *now = Transform {
                translation: joint + aim.translation,
                rotation: now.rotation.slerp(aim.rotation, share),
                scale: now.scale.lerp(aim.scale, share),
            };
        }
        if let Ok((.., mut flask)) = parts.get_mut(figure.flask) {
            flask.set_if_neq(if matches!(witch.action, Action::Drinking(_)) {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
