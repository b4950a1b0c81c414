//! The three classes of witch, as limbs that the client can pose.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use serde::Deserialize;
use witch_files::{Format, Version};
use witch_map::format::{Colour, Part};

use crate::mesh_builder::{MeshBuilder, MeshKind, linear};

/// The colours in a model that stand for its wearer's own, and for a darker shade of it.
const OWN_COLOUR: Colour = Colour([0xff, 0, 0xff]);
const OWN_SHADE: Colour = Colour([0x80, 0, 0x80]);

/// An outline keeps a witch distinct from any scenery.
const OUTLINE_M: f32 = 0.045;
const SMALLEST_OUTLINED_M: f32 = 0.35;
/// A hat is tipped back by so many radians, so that the high camera sees the witch's face.
const HAT_TILT: f32 = 0.35;

/// The classes differ in looks only.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Class {
    Druid,
    Pyromancer,
    Seer,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outfit {
    pub class: Class,
    pub robe: Colour,
    /// The keys of what the witch wears and holds. Of two for one limb the last shows, and one with no model does not.
    pub pieces: Vec<String>,
}

/// Each limb comes after the one that it hangs from.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Limb {
    LeftFoot,
    RightFoot,
    Body,
    Cape,
    Head,
    Hat,
    FreeArm,
    StaffArm,
    Staff,
}

impl Limb {
    pub fn hangs_from(self) -> Option<Self> {
        match self {
            Self::LeftFoot | Self::RightFoot | Self::Body => None,
            Self::Cape | Self::Head | Self::FreeArm | Self::StaffArm => Some(Self::Body),
            Self::Hat => Some(Self::Head),
            Self::Staff => Some(Self::StaffArm),
        }
    }
}

pub struct LimbMesh {
    pub limb: Limb,
    /// The mesh's origin is the limb's joint.
    pub mesh: Mesh,
    /// From the joint of the limb that it hangs from, or from the ground.
    pub joint: Vec3,
}

pub(crate) type Piece = BTreeMap<Limb, Vec<Part>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Witches {
    #[serde(default)]
    version: Version,
    pub robes: Vec<Colour>,
    pub joints: BTreeMap<Limb, Vec3>,
    shared: Piece,
    classes: BTreeMap<Class, Piece>,
}

impl Format for Witches {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

impl Witches {
    pub fn limbs(&self, outfit: &Outfit, pieces: &BTreeMap<String, Piece>) -> Vec<LimbMesh> {
        let limb = |(&limb, &joint): (&Limb, &Vec3)| {
            let from_ground = Affine3A::from_translation(-joint);
            let worn = outfit.pieces.iter().rev().find_map(|key| pieces.get(key)?.get(&limb));
            let placement = match (worn, limb) {
                (Some(_), Limb::Hat) => Affine3A::from_rotation_z(HAT_TILT),
                (Some(_), Limb::Staff) => Affine3A::IDENTITY,
                _ => from_ground,
            };
            let shared = self.shared.get(&limb).into_iter().flatten().map(|part| (part, from_ground));
            let own = worn.or(self.classes[&outfit.class].get(&limb)).into_iter().flatten();
            let mut builder = MeshBuilder::default();
            for (part, placement) in shared.chain(own.map(|part| (part, placement))) {
                let colour = match part.colour {
                    OWN_COLOUR => linear(outfit.robe),
                    OWN_SHADE => linear(outfit.robe) * 0.35,
                    other => linear(other),
                };
                builder.add_part(part, placement, colour, MeshKind::Figure);
                if !part.glow && part.size.max_element() > SMALLEST_OUTLINED_M {
                    builder.add_outline(part, placement, OUTLINE_M);
                }
            }
            let above = limb.hangs_from().map_or(Vec3::ZERO, |parent| self.joints[&parent]);
            LimbMesh { limb, mesh: builder.into_mesh(), joint: joint - above }
        };
        self.joints.iter().map(limb).collect()
    }
}
