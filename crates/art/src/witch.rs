//! The three classes of witch, as limbs that the client can pose.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use serde::Deserialize;
use witch_files::{Format, Version};
use witch_map::format::{Colour, Part};

use crate::sculpt::{Finish, Sculpt, linear};

/// The colours in a model that stand for its wearer's own, and for a darker shade of it.
const OWN_COLOUR: Colour = Colour([0xff, 0, 0xff]);
const OWN_SHADE: Colour = Colour([0x80, 0, 0x80]);

/// An outline keeps her distinct from any scenery.
const OUTLINE_M: f32 = 0.045;
const SMALLEST_OUTLINED_M: f32 = 0.35;

/// They differ in looks only.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Class {
    Druid,
    Pyromancer,
    Seer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outfit {
    pub class: Class,
    pub robe: Colour,
}

/// Each comes after the one that it hangs from.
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
    /// Its origin is its joint.
    pub mesh: Mesh,
    /// From the joint of the limb that it hangs from, or from the ground.
    pub joint: Vec3,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Witches {
    #[serde(default)]
    version: Version,
    pub robes: Vec<Colour>,
    joints: BTreeMap<Limb, Vec3>,
    shared: BTreeMap<Limb, Vec<Part>>,
    classes: BTreeMap<Class, BTreeMap<Limb, Vec<Part>>>,
}

impl Format for Witches {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

impl Witches {
    pub fn limbs(&self, outfit: Outfit) -> Vec<LimbMesh> {
        let limb = |(&limb, &joint): (&Limb, &Vec3)| {
            let mut sculpt = Sculpt::default();
            for part in
                [&self.shared, &self.classes[&outfit.class]].into_iter().filter_map(|limbs| limbs.get(&limb)).flatten()
            {
                let colour = match part.colour {
                    OWN_COLOUR => linear(outfit.robe),
                    OWN_SHADE => linear(outfit.robe) * 0.35,
                    other => linear(other),
                };
                sculpt.add_part(part, Affine3A::from_translation(-joint), colour, Finish::Figure);
                if !part.glow && part.size.max_element() > SMALLEST_OUTLINED_M {
                    sculpt.add_outline(part, Affine3A::from_translation(-joint), OUTLINE_M);
                }
            }
            let above = limb.hangs_from().map_or(Vec3::ZERO, |parent| self.joints[&parent]);
            LimbMesh { limb, mesh: sculpt.into_mesh(), joint: joint - above }
        };
        self.joints.iter().map(limb).collect()
    }
}
