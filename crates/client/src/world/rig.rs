//! A witch's limbs as entities, which move towards a posture.

use std::collections::BTreeMap;

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Catalogue, Class, Limb, LimbMesh, Outfit, faded};
use witch_protocol::lobby::{self, Persona};

use super::posture::Posture;

/// How fast the limbs move to a new posture, per second.
const POSTURE_RATE: f32 = 28.0;

pub(crate) type Limbs<'w, 's> = Query<'w, 's, (&'static mut Transform, &'static mut MeshTag), With<Limb>>;

/// Each limb, with where its joint rests.
#[derive(Default)]
pub(crate) struct Rig(BTreeMap<Limb, (Entity, Vec3)>);

pub(crate) fn outfit(persona: &Persona, catalogue: &Catalogue) -> Outfit {
    let class = match persona.class {
        lobby::Class::Druid => Class::Druid,
        lobby::Class::Pyromancer => Class::Pyromancer,
        lobby::Class::Seer => Class::Seer,
    };
    Outfit { class, robe: catalogue.robe(persona.robe.into()), pieces: persona.attire.keys().collect() }
}

impl Rig {
    /// `drawn` gives the components that draw a mesh.
    pub fn spawn<B: Bundle>(
        commands: &mut Commands,
        root: Entity,
        limbs: Vec<LimbMesh>,
        mut drawn: impl FnMut(Mesh) -> B,
    ) -> Self {
        let mut rig = Self::default();
        for LimbMesh { limb, mesh, joint } in limbs {
            let holder = ChildOf(limb.hangs_from().and_then(|above| rig.limb(above)).unwrap_or(root));
            let entity = commands.spawn((limb, drawn(mesh), faded(0.0), Transform::from_translation(joint), holder));
            rig.0.insert(limb, (entity.id(), joint));
        }
        rig
    }

    pub fn limb(&self, limb: Limb) -> Option<Entity> {
        self.0.get(&limb).map(|&(entity, _)| entity)
    }

    pub fn tag(&self, tag: &MeshTag, limbs: &mut Limbs) {
        for &(entity, _) in self.0.values() {
            if let Ok((_, mut limb_tag)) = limbs.get_mut(entity) {
                limb_tag.set_if_neq(tag.clone());
            }
        }
    }

    pub fn pose(&self, posture: Posture, delta_s: f32, limbs: &mut Limbs) {
        let share = 1.0 - (-POSTURE_RATE * delta_s).exp();
        for (&limb, &(entity, joint)) in &self.0 {
            let Ok((mut now, _)) = limbs.get_mut(entity) else { continue };
            let aim = posture.of_limb(limb);
            *now = Transform {
                translation: joint + aim.translation,
                rotation: now.rotation.slerp(aim.rotation, share),
                scale: now.scale.lerp(aim.scale, share),
            };
        }
    }
}
