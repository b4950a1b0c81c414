use std::collections::BTreeSet;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Object, check_each, is_default, limits};

/// A 48 × 48 m piece of one biome. Its positions are measured from its centre.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    #[serde(default)]
    pub version: Version,
    pub biome: Biome,
    #[serde(default)]
    pub ground: Surface,
    #[serde(default = "all_sides")]
    pub gates: Vec<Side>,
    #[serde(default)]
    pub terrain: Terrain,
    /// The groups that the editor does not let be changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: BTreeSet<String>,
    /// The groups that the editor does not draw. A match has them all the same.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: BTreeSet<String>,
    #[serde(default)]
    pub objects: Vec<Object>,
}

impl Block {
    /// Flat and empty, with a gate on every side.
    pub fn bare(biome: Biome, ground: Surface) -> Self {
        Self {
            version: Version::default(),
            biome,
            ground,
            gates: all_sides(),
            terrain: Terrain::default(),
            locked: BTreeSet::new(),
            hidden: BTreeSet::new(),
            objects: Vec::new(),
        }
    }

    pub fn hides(&self, object: &Object) -> bool {
        object.group().is_some_and(|group| self.hidden.contains(group))
    }

    /// Whether the editor's pointer passes over an object.
    pub fn protects(&self, object: &Object) -> bool {
        self.hides(object) || object.group().is_some_and(|group| self.locked.contains(group))
    }

    /// Whether it has a gate on that side of the map, once it is turned.
    pub fn has_gate(&self, side: Side, quarter_turns: u8) -> bool {
        self.gates.iter().any(|gate| gate.turned(quarter_turns) == side)
    }

    /// How many throwables lie in the block when a match begins.
    pub fn throwables(&self) -> usize {
        self.objects.iter().map(Object::throwables).sum()
    }
}

fn all_sides() -> Vec<Side> {
    Side::ALL.to_vec()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Biome {
    Forest,
    FloraPlain,
    Campsite,
    Village,
    Cave,
    Castle,
    Ruins,
    Swamp,
    Snow,
}

impl Biome {
    pub const ALL: [Self; 9] = {
        use Biome::*;
        [Forest, FloraPlain, Campsite, Village, Cave, Castle, Ruins, Swamp, Snow]
    };

    /// The name in JSON. A file may spell it this way too.
    pub fn name(self) -> &'static str {
        ["forest", "flora_plain", "campsite", "village", "cave", "castle", "ruins", "swamp", "snow"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Surface {
    #[default]
    Grass,
    Dirt,
    Stone,
    Wood,
    Mud,
    ShallowWater,
    Snow,
    DryLeaves,
}

impl Surface {
    pub const ALL: [Self; 8] = {
        use Surface::*;
        [Grass, Dirt, Stone, Wood, Mud, ShallowWater, Snow, DryLeaves]
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    /// In clockwise order.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn outward(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Where this side faces once its block is turned clockwise.
    pub fn turned(self, quarter_turns: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarter_turns)) % 4]
    }
}

/// Rolling ground, from noise.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    pub seed: u32,
    pub height: f32,
    pub wavelength: f32,
}

impl Default for Terrain {
    fn default() -> Self {
        Self { seed: 0, height: 0.0, wavelength: 18.0 }
    }
}

impl Format for Block {
    const KIND: &'static str = "block";

    fn version(&self) -> Version {
        self.version
    }

    fn further_flaws(&self) -> Vec<Flaw> {
        let flaw = |(index, object): (usize, &Object)| Some(Flaw::in_item("objects", &[index], object.check().err()?));
        self.objects.iter().enumerate().filter_map(flaw).collect()
    }

    fn check(&self) -> Result<(), Flaw> {
        within("height", self.terrain.height, limits::TERRAIN_HEIGHT)
            .and(within("wavelength", self.terrain.wavelength, limits::TERRAIN_WAVELENGTH))
            .map_err(|cause| Flaw::in_field("terrain", cause))?;
        check_sides("gates", &self.gates).map_err(|cause| Flaw::in_field("gates", cause))?;
        check_each("objects", &self.objects, Object::check)
    }
}

pub(super) fn check_sides(field: &str, sides: &[Side]) -> Result<(), String> {
    let repeated = Side::ALL.into_iter().find(|side| sides.iter().filter(|&other| other == side).count() > 1);
    repeated.map_or(Ok(()), |side| Err(format!("`{field}` has `{side:?}` twice")))
}
