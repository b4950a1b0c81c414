//! The tools, and the objects that they make.

use bevy::math::Vec2;
use witch_draft::shape;
use witch_map::format::{Object, Outline, Surface, Throwable, Zone, limits};

pub const SNAP_M: f32 = 0.5;
pub const SNAP_DEG: f32 = 15.0;
/// The side of what a click makes, where a drag would give a size.
const CLICKED_M: f32 = 8.0;
const ROW_SPACING_M: f32 = 2.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    Select,
    Prop,
    Row,
    Scatter,
    Wall,
    Building,
    Door,
    Cliff,
    Path,
    Patch,
    Fill,
    Hill,
    Raise,
    Paint,
    Sow,
    Spawn,
    Potion,
    Hide,
    Items,
    Generator,
    Books,
}

/// How a tool is used.
#[derive(Clone, Copy, PartialEq)]
pub enum ToolKind {
    Select,
    Click,
    Drag,
    Line,
    Brush,
}

impl Tool {
    pub const GROUPS: [(&str, &[Self]); 5] = {
        use Tool::*;
        [
            ("Place", &[Select, Prop, Row, Scatter]),
            ("Build", &[Wall, Building, Door, Cliff]),
            ("Ground", &[Path, Patch, Fill, Hill]),
            ("Brush", &[Raise, Paint, Sow]),
            ("Play", &[Spawn, Potion, Hide, Items, Generator, Books]),
        ]
    };

    pub fn kind(self) -> ToolKind {
        use Tool::*;
        match self {
            Select => ToolKind::Select,
            Prop | Door | Spawn | Potion | Hide | Generator | Books | Hill => ToolKind::Click,
            Row | Scatter | Building | Patch | Items => ToolKind::Drag,
            Wall | Cliff | Path | Fill => ToolKind::Line,
            Raise | Paint | Sow => ToolKind::Brush,
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Select => "Click or box to select; Shift adds. Right-drag orbits, middle-drag pans, the wheel zooms.",
            Self::Prop => "Click to place the prop, or drag to point it. R turns it. Esc goes back to Select.",
            Self::Row => "Drag from one end of a row of the prop to the other.",
            Self::Scatter => "Drag a rectangle to scatter the prop in. It keeps off paths and out of the way.",
            Self::Wall => "Click each corner of a wall. Click the last again, or press Enter, to end it.",
            Self::Building => "Drag a rectangle for a building with a roof. Its doors are in the inspector.",
            Self::Door => "Click in a gap between walls to hang a door. R turns it.",
            Self::Cliff => "Click round a cliff. Click the first point again, or press Enter, to end it.",
            Self::Path => "Click along a path. Click the last point again, or press Enter, to end it.",
            Self::Patch => "Drag a rectangle of the surface.",
            Self::Fill => "Click round a shape of the surface. Click the first point again, or press Enter.",
            Self::Hill => "Click to raise a round hill, or drag from its top to its foot.",
            Self::Raise => "Drag to raise the ground. Hold Shift to lower it.",
            Self::Paint => "Drag to paint the surface.",
            Self::Sow => "Drag to sow the prop. Hold Shift to weed it out.",
            Self::Spawn => "Click to add a point to the block's spawn area.",
            Self::Potion => "Click where a potion may appear.",
            Self::Hide => "Click to mark a hiding spot. Bushes and the other hiding props are spots already.",
            Self::Items => "Drag a rectangle for throwables to lie in.",
            Self::Generator => "Click to place a generator of throwables. Its loot is in the inspector.",
            Self::Books => "Click to place a pile of books.",
        }
    }

    pub fn has_a_facing(self) -> bool {
        matches!(self, Self::Prop | Self::Door | Self::Row)
    }

    pub fn uses_walls(self) -> bool {
        matches!(self, Self::Wall | Self::Building)
    }

    pub fn uses_props(self) -> bool {
        matches!(self, Self::Prop | Self::Row | Self::Scatter | Self::Sow)
    }

    pub fn uses_surfaces(self) -> bool {
        matches!(self, Self::Path | Self::Patch | Self::Fill | Self::Paint)
    }
}

pub struct ToolSettings {
    pub tool: Tool,
    pub prop: String,
    pub wall: String,
    pub surface: Surface,
    pub turn_deg: f32,
    /// Whether each prop that is placed gets a turn and a size of its own.
    pub varies: bool,
    /// A brush's radius, and half the width of a path.
    pub radius_m: f32,
    /// Props to 100 square metres.
    pub density: f32,
    pub snaps: bool,
    /// From 0 to 1, and new for each object.
    variation: Vec2,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            tool: Tool::Select,
            prop: "builtin:pine".into(),
            wall: "builtin:house_wall".into(),
            surface: Surface::Dirt,
            turn_deg: 0.0,
            varies: false,
            radius_m: 1.5,
            density: 5.0,
            snaps: true,
            variation: Vec2::splat(0.5),
        }
    }
}

pub fn snap(point: Vec2) -> Vec2 {
    (point / SNAP_M).round() * SNAP_M
}

impl ToolSettings {
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        if self.snaps { snap(point) } else { point }
    }

    /// The prop that the tool would use.
    pub fn active_prop(&self) -> Option<&str> {
        self.tool.uses_walls().then_some(&*self.wall).or(self.tool.uses_props().then_some(&self.prop))
    }

    pub fn reroll_variation(&mut self) {
        self.variation = Vec2::new(rand::random(), rand::random());
    }

    pub fn scatter(&self, zone: Zone) -> Object {
        let area = match zone {
            Zone::Rect { size, .. } => size.element_product(),
            Zone::Circle { radius, .. } => std::f32::consts::PI * radius * radius,
        };
        Object::scatter(
            self.prop.clone(),
            zone,
            (area * self.density / 100.0).ceil() as usize,
            (self.variation.x * 1000.0) as u32,
        )
    }

    /// The tool's object on these points, if there are enough of them.
    pub fn make(&self, points: &[Vec2], snaps: bool) -> Option<Object> {
        let at = *points.first()?;
        let to = *points.last()?;
        let surface = self.surface;
        let rect = |least_m: f32| {
            shape::fit(Zone::Rect {
                at: at.midpoint(to),
                size: if at == to { Vec2::splat(CLICKED_M) } else { (to - at).abs().max(Vec2::splat(least_m)) },
            })
        };
        let is_varied = self.varies && self.tool == Tool::Prop;
        let step = if snaps { SNAP_DEG } else { 1.0 };
        let turn = match (at == to, is_varied) {
            // A prop's front is its south.
            (false, _) => (((to - at).to_angle().to_degrees() - 90.0) / step).round() * step,
            (true, true) => (self.variation.x * 360.0).round(),
            (true, false) => self.turn_deg,
        };
        let turn = shape::round(turn.rem_euclid(360.0));
        let radius = |usual: f32, range| {
            if at == to { usual } else { shape::round(limits::clamp(at.distance(to), range)) }
        };
        let line = (points.len() > 1).then(|| points.to_vec());
        let outline = (points.len() > 2).then(|| Outline(points.to_vec()));
        Some(match self.tool {
            Tool::Prop => Object::Prop {
                name: self.prop.clone(),
                at,
                turn,
                scale: if is_varied { shape::round(0.85 + 0.35 * self.variation.y) } else { 1.0 },
            },
            Tool::Row => {
                let count = (at.distance(line?[1]) / ROW_SPACING_M) as usize + 2;
                Object::Row { prop: self.prop.clone(), from: at, to, count, turn: self.turn_deg, scale: 1.0 }
            }
            Tool::Scatter => self.scatter(rect(1.0)),
            Tool::Wall => Object::Wall { prop: self.wall.clone(), along: line? },
            Tool::Building => Object::building(
                self.wall.clone(),
                rect(3.0).centre(),
                shape::tidy(rect(3.0).bounds().1 - rect(3.0).bounds().0),
            ),
            Tool::Door => Object::Door { at, turn },
            Tool::Cliff => Object::cliff(outline?),
            Tool::Path => Object::Path { surface, width: shape::round(2.0 * self.radius_m), along: line? },
            Tool::Patch => Object::Patch { surface, zone: rect(0.5) },
            Tool::Fill => Object::Fill { surface, outline: outline? },
            Tool::Hill => Object::Hill { at, radius: radius(7.0, limits::HILL_RADIUS), height: 1.5 },
            Tool::Spawn => Object::Spawn { points: vec![at] },
            Tool::Potion => Object::Potion { at },
            Tool::Hide => Object::HidingSpot { at, radius: radius(1.0, limits::HIDING_RADIUS) },
            Tool::Items => Object::ItemZone { zone: rect(1.0), count: 2 },
            Tool::Generator => Object::Generator { at, loot: Throwable::ALL.map(|item| (item, 1)).into() },
            Tool::Books => Object::Books { at },
            Tool::Select | Tool::Raise | Tool::Paint | Tool::Sow => return None,
        })
    }
}
