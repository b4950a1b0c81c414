//! The built-in looks and models.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use serde::Deserialize;
use witch_files::{Format, Source, Version};
use witch_map::{
    Map,
    format::{Colour, Part, Prop, Shape},
};

use crate::{
    Class, LimbMesh, Outfit, Sky,
    biomes::Biomes,
    mesh_builder::{MeshBuilder, MeshKind, linear},
    witch::{Piece, Witches},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Thing {
    Potion,
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
    Marker,
    DoorLeaf,
    Books,
    ToppledBooks,
    Plinth,
    Hearth,
    Flame,
    Bubble,
    CageBar,
    Wisp,
    Dais,
    Crystal,
    CrystalBed,
    Beam,
    Familiar,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Things {
    #[serde(default)]
    version: Version,
    things: BTreeMap<Thing, Vec<Part>>,
}

impl Format for Things {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

/// What a witch may wear or hold, and what her steps may leave, by key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attire {
    #[serde(default)]
    version: Version,
    pieces: BTreeMap<String, Piece>,
    #[serde(default)]
    stamps: BTreeMap<String, Vec<Part>>,
}

impl Format for Attire {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Resource)]
pub struct Catalogue {
    pub(crate) biomes: Biomes,
    witches: Witches,
    attire: Attire,
    things: Things,
}

impl Default for Catalogue {
    fn default() -> Self {
        let mut attire: Attire = Source::parse_builtin("assets/models/attire.ron");
        attire.pieces.extend(Source::parse_builtin::<Attire>("assets/models/weapons.ron").pieces);
        Self {
            attire,
            biomes: Source::parse_builtin("assets/biomes.ron"),
            witches: Source::parse_builtin("assets/models/witches.ron"),
            things: Source::parse_builtin("assets/models/things.ron"),
        }
    }
}

impl Catalogue {
    /// The sky's light, which changes smoothly from one biome to the next.
    pub fn sky_at(&self, point: Vec2, map: &Map) -> Sky {
        self.biomes.sky_at(point, map)
    }

    /// [`Self::robe`] as a colour for the interface.
    pub fn robe_colour(&self, index: usize) -> bevy_egui::egui::Color32 {
        crate::theme::colour(self.robe(index))
    }

    /// A player's robe colour. The index wraps round after the last.
    pub fn robe(&self, index: usize) -> Colour {
        self.witches.robes[index % self.witches.robes.len()]
    }

    /// A witch's model, facing along +X. Each limb comes after the one that it hangs from.
    pub fn witch(&self, outfit: &Outfit) -> Vec<LimbMesh> {
        self.witches.limbs(outfit, &self.attire.pieces)
    }

    /// A witch who stands still, to compare sizes with: each limb's mesh, and its place from the ground.
    pub fn standing_witch(&self) -> Vec<(Mesh, Vec3)> {
        let outfit = Outfit { class: Class::Druid, robe: self.robe(0), pieces: Vec::new() };
        self.witch(&outfit).into_iter().map(|limb| (limb.mesh, self.witches.joints[&limb.limb])).collect()
    }

    /// The mark that one step leaves with the footprints cosmetic `key`. It points along +X.
    pub fn stamp(&self, key: &str) -> Option<Mesh> {
        self.attire.stamps.get(key).map(|parts| model(parts, MeshKind::Figure))
    }

    pub fn things(&self) -> impl Iterator<Item = (Thing, Mesh)> {
        self.things.things.keys().map(|&thing| (thing, self.thing(thing)))
    }

    pub fn thing(&self, thing: Thing) -> Mesh {
        let is_scenery = matches!(thing, Thing::DoorLeaf | Thing::Books | Thing::ToppledBooks | Thing::Plinth);
        model(self.parts(thing), if is_scenery { MeshKind::Scenery } else { MeshKind::Figure })
    }

    /// What a thing is made of.
    pub fn parts(&self, thing: Thing) -> &[Part] {
        self.things.things.get(&thing).map_or(&[], Vec::as_slice)
    }

    /// One part of the scenery, upright and centred on the origin, so that it can tumble.
    pub fn loose_part(part: &Part) -> Mesh {
        let centred = Part { at: Vec3::NEG_Y * part.size.y / 2.0, turn: Vec3::ZERO, ..part.clone() };
        model(&[centred], MeshKind::Scenery)
    }

    /// The mesh of one prop by itself, for the editor to hold.
    pub fn prop(prop: &Prop) -> Mesh {
        model(&prop.parts, MeshKind::Figure)
    }

    /// A small glowing shard, for sparks.
    pub fn spark(colour: Colour) -> Mesh {
        model(&[Part { sides: 4, glow: true, ..Part::new(Shape::Ball, Vec3::splat(0.2), colour) }], MeshKind::Figure)
    }
}

fn model(parts: &[Part], kind: MeshKind) -> Mesh {
    let mut builder = MeshBuilder::default();
    for part in parts {
        builder.add_part(part, Affine3A::IDENTITY, linear(part.colour), kind);
    }
    builder.into_mesh()
}
