use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::within;

use super::{
    Colour, Outline, Side, Surface, Zone, block::check_sides, is_default, is_one, limits, one, zone::check_point,
};

const MAX_LOOT: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Throwable {
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
}

impl Throwable {
    pub const ALL: [Self; 5] = [Self::Rock, Self::ExplodingEgg, Self::SlimeEgg, Self::TrapRune, Self::TeleportRune];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoofStyle {
    #[default]
    Gable,
    Hip,
    /// With battlements.
    Flat,
}

/// One line of a block file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Object {
    Prop {
        name: String,
        at: Vec2,
        /// Degrees, clockwise.
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        scale: f32,
    },
    Row {
        prop: String,
        from: Vec2,
        to: Vec2,
        count: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        #[serde(default = "one", skip_serializing_if = "is_one")]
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
        #[serde(default, skip_serializing_if = "is_default")]
        style: RoofStyle,
        #[serde(default = "boards")]
        floor: Surface,
    },
    Cliff {
        outline: Outline,
        #[serde(default = "cliff_height")]
        height: f32,
        #[serde(default = "grey_rock")]
        rock: Colour,
        #[serde(default = "dark_rock")]
        top: Colour,
    },
    Door {
        at: Vec2,
        /// Degrees, clockwise. Unturned, it fills a gap in a wall that runs east to west.
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
    },
    Books {
        at: Vec2,
    },
    Scatter {
        prop: String,
        zone: Zone,
        count: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        seed: u32,
        #[serde(default = "natural_sizes")]
        scale: (f32, f32),
        /// The only surfaces to use. Any will do when there are none.
        #[serde(default, skip_serializing_if = "is_default")]
        on: Vec<Surface>,
        /// On top of cliffs, and nowhere else.
        #[serde(default, skip_serializing_if = "is_default")]
        atop: bool,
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
    Fill {
        surface: Surface,
        outline: Outline,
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
        #[serde(default = "one", skip_serializing_if = "is_one")]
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

fn boards() -> Surface {
    Surface::Wood
}

fn cliff_height() -> f32 {
    2.6
}

fn grey_rock() -> Colour {
    Colour([0x8a, 0x84, 0xa0])
}

fn dark_rock() -> Colour {
    Colour([0x5c, 0x56, 0x78])
}

fn natural_sizes() -> (f32, f32) {
    (0.85, 1.2)
}

impl Object {
    /// Like [`Self::cliff`] and [`Self::scatter`], gives the fields that a file may leave out their defaults.
    pub fn building(wall: String, at: Vec2, size: Vec2) -> Self {
        Self::Building {
            wall,
            at,
            size,
            doors: vec![Side::South],
            roof: red_tiles(),
            style: RoofStyle::default(),
            floor: boards(),
        }
    }

    pub fn cliff(outline: Outline) -> Self {
        Self::Cliff { outline, height: cliff_height(), rock: grey_rock(), top: dark_rock() }
    }

    pub fn scatter(prop: String, zone: Zone, count: usize, seed: u32) -> Self {
        Self::Scatter { prop, zone, count, seed, scale: natural_sizes(), on: Vec::new(), atop: false }
    }

    /// The name of the prop that it places, if any.
    pub fn prop(&self) -> Option<&str> {
        match self {
            Self::Prop { name, .. } => Some(name),
            Self::Row { prop, .. }
            | Self::Wall { prop, .. }
            | Self::Scatter { prop, .. }
            | Self::Building { wall: prop, .. } => Some(prop),
            _ => None,
        }
    }

    pub fn prop_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Prop { name: prop, .. }
            | Self::Row { prop, .. }
            | Self::Wall { prop, .. }
            | Self::Scatter { prop, .. }
            | Self::Building { wall: prop, .. } => Some(prop),
            _ => None,
        }
    }

    /// The variant's name, as a file spells it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Prop { .. } => "Prop",
            Self::Row { .. } => "Row",
            Self::Wall { .. } => "Wall",
            Self::Building { .. } => "Building",
            Self::Cliff { .. } => "Cliff",
            Self::Door { .. } => "Door",
            Self::Books { .. } => "Books",
            Self::Scatter { .. } => "Scatter",
            Self::Path { .. } => "Path",
            Self::Patch { .. } => "Patch",
            Self::Fill { .. } => "Fill",
            Self::Hill { .. } => "Hill",
            Self::Spawn { .. } => "Spawn",
            Self::Potion { .. } => "Potion",
            Self::HidingSpot { .. } => "HidingSpot",
            Self::ItemZone { .. } => "ItemZone",
            Self::Generator { .. } => "Generator",
        }
    }

    /// What a message calls it, such as "the `Wall` of `fence`".
    pub fn title(&self) -> String {
        let kind = self.kind();
        match self {
            Self::Prop { name, .. } => format!("the `{name}`"),
            _ => self.prop().map_or_else(|| format!("the `{kind}`"), |prop| format!("the `{kind}` of `{prop}`")),
        }
    }

    pub(super) fn throwables(&self) -> usize {
        match self {
            Self::ItemZone { count, .. } => *count,
            Self::Generator { .. } => 1,
            _ => 0,
        }
    }

    pub fn check(&self) -> Result<(), String> {
        let check_scale = |scale| within("scale", scale, limits::SCALE);
        let check_turn = |turn| within("turn", turn, limits::TURN_DEG);
        match self {
            Self::Prop { at, turn, scale, .. } => check_point(*at).and(check_turn(*turn)).and(check_scale(*scale)),
            Self::Row { from, to, count, turn, scale, .. } => check_point(*from)
                .and(check_point(*to))
                .and(within("count", *count, limits::ROW_COUNT))
                .and(check_turn(*turn))
                .and(check_scale(*scale)),
            Self::Wall { along, .. } => check_line(along),
            Self::Cliff { outline, height, .. } => outline.check().and(within("height", *height, limits::CLIFF_HEIGHT)),
            Self::Fill { outline, .. } => outline.check(),
            Self::Building { at, size, doors, .. } => {
                Zone::Rect { at: *at, size: *size }.check()?;
                within("size", size.min_element(), limits::BUILDING_SIDE)?;
                if doors.is_empty() {
                    return Err("a building needs at least one door".into());
                }
                check_sides("doors", doors)
            }
            Self::Scatter { zone, count, scale: (least, most), on, atop, .. } => {
                zone.check()
                    .and(within("count", *count, limits::COUNT))
                    .and(check_scale(*least))
                    .and(check_scale(*most))?;
                if least > most {
                    return Err("`scale` is the smallest size and then the largest".into());
                }
                if *atop && !on.is_empty() {
                    return Err("the top of a cliff has no surface; give `on` or `atop`, and not both".into());
                }
                Ok(())
            }
            Self::Path { width, along, .. } => within("width", *width, limits::PATH_WIDTH).and(check_line(along)),
            Self::Patch { zone, .. } => zone.check(),
            Self::Hill { at, radius, height } => check_point(*at)
                .and(within("radius", *radius, limits::HILL_RADIUS))
                .and(within("height", *height, limits::HILL_HEIGHT)),
            Self::Spawn { points } if points.is_empty() => Err("a `Spawn` needs at least one point".into()),
            Self::Spawn { points } => points.iter().copied().try_for_each(check_point),
            Self::Potion { at } | Self::Books { at } => check_point(*at),
            Self::Door { at, turn } => check_point(*at).and(check_turn(*turn)),
            Self::HidingSpot { at, radius } => check_point(*at).and(within("radius", *radius, limits::HIDING_RADIUS)),
            Self::ItemZone { zone, count } => zone.check().and(within("count", *count, limits::COUNT)),
            Self::Generator { loot, .. } if loot.iter().all(|&(_, weight)| weight == 0) => {
                Err("`loot` needs an item with a weight above 0".into())
            }
            Self::Generator { loot, .. } if loot.len() > MAX_LOOT => {
                Err(format!("`loot` has at most {MAX_LOOT} entries"))
            }
            Self::Generator { at, loot } => check_point(*at)
                .and(loot.iter().try_for_each(|&(_, weight)| within("weight", weight, limits::LOOT_WEIGHT))),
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
