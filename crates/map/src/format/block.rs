use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Colour, Zone, check_each, one, zone::check_point};

/// The most that a block holds, counting each scattered prop and each piece of wall or path.
pub const MAX_OBJECTS: usize = 5_000;
const MAX_SPAWN_POINTS: usize = 5;
/// The rules look at each of these in every tick, so a block holds few of them.
const MAX_DOORS: usize = 32;
const MAX_BOOK_STACKS: usize = 32;
const MAX_THROWABLES: usize = 200;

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
    #[serde(default)]
    pub objects: Vec<Object>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Throwable {
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
}

/// One line of a block file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Object {
    Prop {
        name: String,
        at: Vec2,
        /// Degrees, clockwise.
        #[serde(default)]
        turn: f32,
        #[serde(default = "one")]
        scale: f32,
    },
    Wall {
        prop: String,
        along: Vec<Vec2>,
    },
    Building {
        wall: String,
        at: Vec2,
        size: Vec2,
        doors: Vec<Side>,
        #[serde(default = "red_tiles")]
        roof: Colour,
    },
    Door {
        at: Vec2,
        /// Degrees, clockwise. Unturned, it fills a gap in a wall that runs east to west.
        #[serde(default)]
        turn: f32,
    },
    Books {
        at: Vec2,
    },
    Scatter {
        prop: String,
        zone: Zone,
        count: usize,
        #[serde(default)]
        seed: u32,
        #[serde(default = "natural_sizes")]
        scale: (f32, f32),
    },
    Path {
        surface: Surface,
        width: f32,
        along: Vec<Vec2>,
    },
    Patch {
        surface: Surface,
        zone: Zone,
    },
    Hill {
        at: Vec2,
        radius: f32,
        height: f32,
    },
    Spawn {
        points: Vec<Vec2>,
    },
    Potion {
        at: Vec2,
    },
    HidingSpot {
        at: Vec2,
        #[serde(default = "one")]
        radius: f32,
    },
    ItemZone {
        zone: Zone,
        count: usize,
    },
    Generator {
        at: Vec2,
        loot: Vec<(Throwable, u32)>,
    },
}

fn red_tiles() -> Colour {
    Colour([0xc8, 0x58, 0x4c])
}

fn natural_sizes() -> (f32, f32) {
    (0.85, 1.2)
}

impl Object {
    /// The name of the prop that it places, if any.
    pub fn prop(&self) -> Option<&str> {
        match self {
            Self::Prop { name, .. } => Some(name),
            Self::Wall { prop, .. } | Self::Scatter { prop, .. } | Self::Building { wall: prop, .. } => Some(prop),
            _ => None,
        }
    }

    fn check(&self) -> Result<(), String> {
        let check_scale = |scale| within("scale", scale, 0.1..=5.0);
        match self {
            Self::Prop { at, turn, scale, .. } => {
                check_point(*at).and(within("turn", *turn, -360.0..=360.0)).and(check_scale(*scale))
            }
            Self::Wall { along, .. } => check_line(along),
            Self::Building { at, size, doors, .. } => {
                Zone::Rect { at: *at, size: *size }.check()?;
                within("size", size.min_element(), 3.0..=crate::BLOCK_M)?;
                if doors.is_empty() {
                    return Err("a building needs at least one door".into());
                }
                Ok(())
            }
            Self::Scatter { zone, count, scale: (least, most), .. } => {
                zone.check()
                    .and(within("count", *count, 0..=MAX_OBJECTS))
                    .and(check_scale(*least))
                    .and(check_scale(*most))?;
                if least > most {
                    return Err("`scale` is the smallest size and then the largest".into());
                }
                Ok(())
            }
            Self::Path { width, along, .. } => within("width", *width, 0.5..=12.0).and(check_line(along)),
            Self::Patch { zone, .. } => zone.check(),
            Self::Hill { at, radius, height } => check_point(*at)
                .and(within("radius", *radius, 1.0..=crate::BLOCK_M))
                .and(within("height", *height, -4.0..=4.0)),
            Self::Spawn { points } if !(1..=MAX_SPAWN_POINTS).contains(&points.len()) => {
                Err(format!("a spawn area has from 1 to {MAX_SPAWN_POINTS} points"))
            }
            Self::Spawn { points } => points.iter().copied().try_for_each(check_point),
            Self::Potion { at } | Self::Books { at } => check_point(*at),
            Self::Door { at, turn } => check_point(*at).and(within("turn", *turn, -360.0..=360.0)),
            Self::HidingSpot { at, radius } => check_point(*at).and(within("radius", *radius, 0.3..=6.0)),
            Self::ItemZone { zone, count } => zone.check().and(within("count", *count, 0..=MAX_THROWABLES)),
            Self::Generator { loot, .. } if loot.iter().all(|&(_, weight)| weight == 0) => {
                Err("`loot` needs an item with a weight above 0".into())
            }
            Self::Generator { at, .. } => check_point(*at),
        }
    }
}

fn check_line(points: &[Vec2]) -> Result<(), String> {
    if points.len() < 2 {
        return Err("`along` needs at least two points".into());
    }
    points.iter().copied().try_for_each(check_point)?;
    if points.windows(2).any(|ends| ends[0].distance(ends[1]) < 0.1) {
        return Err("`along` has the same point twice in a row".into());
    }
    Ok(())
}

impl Format for Block {
    const KIND: &'static str = "block";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        within("height", self.terrain.height, 0.0..=4.0)
            .and(within("wavelength", self.terrain.wavelength, 2.0..=200.0))
            .map_err(|cause| Flaw::in_field("terrain", cause))?;
        let (mut has_spawn, mut doors, mut book_stacks, mut throwables) = (false, 0, 0, 0);
        check_each("objects", &self.objects, |object| {
            if matches!(object, Object::Spawn { .. }) && std::mem::replace(&mut has_spawn, true) {
                return Err("a block has at most one `Spawn`".into());
            }
            object.check()?;
            let (count, added, most, what) = match object {
                Object::Building { doors: sides, .. } => (&mut doors, sides.len(), MAX_DOORS, "doors"),
                Object::Door { .. } => (&mut doors, 1, MAX_DOORS, "doors"),
                Object::Books { .. } => (&mut book_stacks, 1, MAX_BOOK_STACKS, "stacks of books"),
                Object::ItemZone { count, .. } => (&mut throwables, *count, MAX_THROWABLES, "throwables"),
                Object::Generator { .. } => (&mut throwables, 1, MAX_THROWABLES, "throwables"),
                _ => return Ok(()),
            };
            *count += added;
            if *count > most {
                return Err(format!("with this the block holds more than {most} {what}"));
            }
            Ok(())
        })
    }
}
