mod check;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Colour, Outline, Side, Surface, Zone, is_default, is_one, is_yes, one, yes};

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

/// One line of a block file. Objects with the same `group` are edited as one, and a match takes no notice of it.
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
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Row {
        prop: String,
        from: Vec2,
        to: Vec2,
        /// A row has a `count` or a `spacing`, and the other is 0.
        #[serde(default, skip_serializing_if = "is_default")]
        count: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        spacing: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        scale: f32,
        /// How far each prop may stray from its place.
        #[serde(default, skip_serializing_if = "is_default")]
        jitter: f32,
        /// How many degrees each may turn, either way.
        #[serde(default, skip_serializing_if = "is_default")]
        turn_jitter: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        seed: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Wall {
        prop: String,
        along: Vec<Vec2>,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Building {
        wall: String,
        at: Vec2,
        size: Vec2,
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        /// The sides as they are before it is turned.
        doors: Vec<Side>,
        #[serde(default = "red_tiles")]
        roof: Colour,
        #[serde(default, skip_serializing_if = "is_default")]
        style: RoofStyle,
        #[serde(default = "boards")]
        floor: Surface,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    /// A building of any shape.
    House {
        wall: String,
        outline: Outline,
        /// Each door goes at the nearest place on the outline that has room for one.
        doors: Vec<Vec2>,
        #[serde(default = "red_tiles")]
        roof: Colour,
        #[serde(default, skip_serializing_if = "is_default")]
        style: RoofStyle,
        #[serde(default = "boards")]
        floor: Surface,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Cliff {
        outline: Outline,
        #[serde(default = "cliff_height")]
        height: f32,
        #[serde(default = "grey_rock")]
        rock: Colour,
        #[serde(default = "dark_rock")]
        top: Colour,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Door {
        at: Vec2,
        /// Degrees, clockwise. Unturned, it fills a gap in a wall that runs east to west.
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Books {
        at: Vec2,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Scatter {
        prop: String,
        zone: Zone,
        count: usize,
        /// Whether it is meant to fill what room there is, so that placing fewer is no cause for a warning.
        #[serde(default, skip_serializing_if = "is_default")]
        at_most: bool,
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
        /// The name that the prop had. A prop's name is part of the seed, so this keeps the places through a renaming.
        #[serde(default, skip_serializing_if = "is_default")]
        seeded_as: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Path {
        surface: Surface,
        width: f32,
        along: Vec<Vec2>,
        /// Whether scattered props keep off it.
        #[serde(default = "yes", skip_serializing_if = "is_yes")]
        keeps_clear: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Patch {
        surface: Surface,
        zone: Zone,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Fill {
        surface: Surface,
        outline: Outline,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Hill {
        at: Vec2,
        radius: f32,
        height: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Spawn {
        points: Vec<Vec2>,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Potion {
        at: Vec2,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    HidingSpot {
        at: Vec2,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        radius: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    ItemZone {
        zone: Zone,
        count: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
    Generator {
        at: Vec2,
        loot: Vec<(Throwable, u32)>,
        #[serde(default, skip_serializing_if = "is_default")]
        group: Option<String>,
    },
}

/// Borrows an object's `group` in the way that the object is borrowed.
macro_rules! group_of {
    ($object:expr) => {
        match $object {
            Self::Prop { group, .. }
            | Self::Row { group, .. }
            | Self::Wall { group, .. }
            | Self::Building { group, .. }
            | Self::House { group, .. }
            | Self::Cliff { group, .. }
            | Self::Door { group, .. }
            | Self::Books { group, .. }
            | Self::Scatter { group, .. }
            | Self::Path { group, .. }
            | Self::Patch { group, .. }
            | Self::Fill { group, .. }
            | Self::Hill { group, .. }
            | Self::Spawn { group, .. }
            | Self::Potion { group, .. }
            | Self::HidingSpot { group, .. }
            | Self::ItemZone { group, .. }
            | Self::Generator { group, .. } => group,
        }
    };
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
    /// Like the five functions after it, gives the fields that a file may leave out their defaults.
    pub fn placed(name: impl Into<String>, at: Vec2) -> Self {
        Self::Prop { name: name.into(), at, turn: 0.0, scale: 1.0, group: None }
    }

    pub fn row(prop: String, [from, to]: [Vec2; 2], spacing: f32) -> Self {
        Self::Row {
            prop,
            from,
            to,
            count: 0,
            spacing,
            turn: 0.0,
            scale: 1.0,
            jitter: 0.0,
            turn_jitter: 0.0,
            seed: 0,
            group: None,
        }
    }

    pub fn building(wall: String, at: Vec2, size: Vec2) -> Self {
        Self::Building {
            wall,
            at,
            size,
            turn: 0.0,
            doors: vec![Side::South],
            roof: red_tiles(),
            style: RoofStyle::default(),
            floor: boards(),
            group: None,
        }
    }

    pub fn house(wall: String, outline: Outline, doors: Vec<Vec2>) -> Self {
        Self::House {
            wall,
            outline,
            doors,
            roof: red_tiles(),
            style: RoofStyle::default(),
            floor: boards(),
            group: None,
        }
    }

    pub fn cliff(outline: Outline) -> Self {
        Self::Cliff { outline, height: cliff_height(), rock: grey_rock(), top: dark_rock(), group: None }
    }

    pub fn scatter(prop: String, zone: Zone, count: usize, seed: u32) -> Self {
        Self::Scatter {
            prop,
            zone,
            count,
            at_most: false,
            seed,
            scale: natural_sizes(),
            on: Vec::new(),
            atop: false,
            seeded_as: None,
            group: None,
        }
    }

    pub fn group(&self) -> Option<&str> {
        group_of!(self).as_deref()
    }

    pub fn group_mut(&mut self) -> &mut Option<String> {
        group_of!(self)
    }

    /// Gives its prop a new name, and leaves each scattered one where it is.
    pub fn rename_prop(&mut self, to: &str) {
        if let Self::Scatter { prop, seeded_as, .. } = self {
            *seeded_as = seeded_as.take().or(Some(prop.clone())).filter(|first| first != to);
        }
        if let Some(prop) = self.prop_mut() {
            *prop = to.to_owned();
        }
    }

    /// The name of the prop that it places, if any.
    pub fn prop(&self) -> Option<&str> {
        match self {
            Self::Prop { name, .. } => Some(name),
            Self::Row { prop, .. }
            | Self::Wall { prop, .. }
            | Self::Scatter { prop, .. }
            | Self::Building { wall: prop, .. }
            | Self::House { wall: prop, .. } => Some(prop),
            _ => None,
        }
    }

    pub fn prop_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Prop { name: prop, .. }
            | Self::Row { prop, .. }
            | Self::Wall { prop, .. }
            | Self::Scatter { prop, .. }
            | Self::Building { wall: prop, .. }
            | Self::House { wall: prop, .. } => Some(prop),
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
            Self::House { .. } => "House",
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
}
