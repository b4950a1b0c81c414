//! What the pointer does in the viewport. Each tool is a type behind [`Tool`], and is listed in a [`Toolbox`].
//!
//! Most tools differ only in what they make. Those implement [`Maker`] or [`Brush`], and a gesture makes a tool of them.

mod brushes;
mod building;
mod gestures;
mod ground;
mod play;
mod props;
mod select;

use bevy::math::Vec2;
use bevy_egui::egui::{Painter, Pos2, Ui};
use witch_draft::{AssetLibrary, shape};
use witch_map::format::{Object, Prop, Surface};

use self::gestures::{Brushed, Clicked, Dragged, Traced};
use crate::{action::ModifierKeys, block::PropShapes, projection::ScreenProjection, tab::Tab, workshop};

pub const SNAP_M: f32 = 0.5;
pub const SNAP_DEG: f32 = 15.0;
/// A press that moves less than this on screen is a click.
pub const CLICK_POINTS: f32 = 5.0;

/// A tool changes the draft in place. The viewport makes all from a press to its release one step to undo.
pub trait Tool: Send + Sync {
    fn info(&self) -> ToolInfo;

    /// At most two rows.
    fn show_settings(&mut self, _ui: &mut Ui, _choices: &mut Choices) {}

    fn press(&mut self, place: Pos2, cx: &mut ToolContext);

    /// Called only between a press and its release.
    fn drag(&mut self, _place: Pos2, _cx: &mut ToolContext) {}

    fn release(&mut self, _place: Pos2, _cx: &mut ToolContext) {}

    /// Enter has been pressed.
    fn finish(&mut self, _cx: &mut ToolContext) {}

    /// Takes back the last click of something that is not finished. Returns whether there was one.
    fn step_back(&mut self) -> bool {
        false
    }

    /// Forgets whatever it had begun. Returns whether there was anything.
    fn reset(&mut self) -> bool;

    /// Whether the scene is to stay as it is for now, with [`Self::preview`] drawn over it.
    fn holds_scene(&self) -> bool {
        false
    }

    /// The objects that are about to be placed, which are drawn as if they were there.
    fn preview(&self, _pointer: Pos2, _cx: &ToolContext) -> Vec<Object> {
        Vec::new()
    }

    fn paint(&self, _painter: &Painter, _pointer: Option<Pos2>, _cx: &mut ToolContext) {}
}

#[derive(Clone, Copy)]
pub struct ToolInfo {
    pub name: &'static str,
    /// How to use it, for the status line.
    pub hint: &'static str,
    pub prop_use: Option<PropUse>,
    /// Whether R turns what it is about to place.
    pub has_facing: bool,
}

impl ToolInfo {
    pub const fn new(name: &'static str, hint: &'static str) -> Self {
        Self { name, hint, prop_use: None, has_facing: false }
    }

    const fn using(self, prop_use: PropUse) -> Self {
        Self { prop_use: Some(prop_use), ..self }
    }

    const fn with_facing(self) -> Self {
        Self { has_facing: true, ..self }
    }
}

/// A tool that makes one object of some points.
trait Maker: Send + Sync {
    const INFO: ToolInfo;
    /// Whether a line that is closed has its first point again at the end.
    const REPEATS_FIRST: bool = false;

    fn show_settings(&mut self, _ui: &mut Ui, _choices: &mut Choices) {}

    /// There is at least one point. `None` if there are too few.
    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object>;

    fn add(&mut self, object: Object, cx: &mut ToolContext) {
        cx.tab.add_objects([object]);
    }
}

/// A tool that leaves ordinary objects along a stroke.
trait Brush: Send + Sync {
    const INFO: ToolInfo;

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices);

    /// How wide a mark it makes.
    fn size_m(&self) -> f32;

    /// How far on the next dab is, when the pointer has come so far from the last.
    fn step_m(&self, moved_m: f32) -> f32;

    fn dab(&self, at: Vec2, last: Option<Vec2>, objects: &mut Vec<Object>, choices: &Choices, held: ModifierKeys);
}

#[derive(Clone, Copy, PartialEq)]
pub enum PropUse {
    Any,
    Wall,
    Building,
}

/// What is chosen for all the tools alike.
pub struct Choices {
    /// The latest prop that was picked, of those that suit each [`PropUse`].
    props: [String; 3],
    pub surface: Surface,
    pub turn_deg: f32,
    pub snaps: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let props = ["builtin:pine", "builtin:stone_wall", "builtin:house_wall"].map(String::from);
        Self { props, surface: Surface::Dirt, turn_deg: 0.0, snaps: true }
    }
}

impl Choices {
    pub fn prop(&self, prop_use: PropUse) -> &str {
        &self.props[prop_use as usize]
    }

    /// Every tool that can use the prop takes it up. A building takes a fence or a crate only if it is asked to.
    pub fn pick(&mut self, name: &str, prop: &Prop, in_hand: Option<PropUse>) {
        let suits_building = prop.blocks_sight && name.contains("wall") || in_hand == Some(PropUse::Building);
        let suits = [true, prop.makes_walls(), prop.makes_walls() && suits_building];
        for (own, _) in self.props.iter_mut().zip(suits).filter(|&(_, suits)| suits) {
            *own = name.to_owned();
        }
    }

    pub fn follow_rename(&mut self, from: &str, to: &str) {
        for own in self.props.iter_mut().filter(|own| *own == from) {
            *own = to.to_owned();
        }
    }
}

/// All that a tool works with. Points are in the block's or the prop's own coordinates.
pub struct ToolContext<'a> {
    pub tab: &'a mut Tab,
    pub choices: &'a Choices,
    pub assets: &'a AssetLibrary,
    pub prop_shapes: &'a mut PropShapes,
    pub projection: &'a ScreenProjection,
    pub held: ModifierKeys,
    pub hides_roofs: bool,
}

impl ToolContext<'_> {
    pub fn snaps(&self) -> bool {
        self.choices.snaps != self.held.ctrl
    }

    /// A figure, in whole steps while snapping is on.
    pub fn stepped(&self, figure: f32, step: f32) -> f32 {
        if self.snaps() { (figure / step).round() * step } else { figure }
    }

    /// The ground under a place on screen, snapped, and inside the block.
    pub fn point(&self, place: Pos2) -> Vec2 {
        shape::inside(self.projection.ground(place).map(|metres| self.stepped(metres, SNAP_M)))
    }

    fn prop(&self, prop_use: PropUse) -> String {
        self.choices.prop(prop_use).to_owned()
    }
}

pub struct Toolbox {
    /// Each with the name of its row. Esc goes back to the first.
    pub tools: Vec<(&'static str, Box<dyn Tool>)>,
    current: usize,
}

impl Toolbox {
    pub fn for_blocks() -> Self {
        let tools: Vec<(_, Box<dyn Tool>)> = vec![
            ("Place", Box::new(select::Select::default())),
            ("Place", Clicked::boxed(props::Single::default())),
            ("Place", Dragged::boxed(props::Row::default())),
            ("Place", Dragged::boxed(props::Scatter::default())),
            ("Build", Traced::boxed(building::Wall)),
            ("Build", Dragged::boxed(building::Building)),
            ("Build", Traced::boxed(building::House)),
            ("Build", Clicked::boxed(building::Door)),
            ("Ground", Traced::boxed(ground::Path::default())),
            ("Ground", Dragged::boxed(ground::Patch)),
            ("Ground", Traced::boxed(ground::Fill)),
            ("Ground", Clicked::boxed(ground::Hill)),
            ("Ground", Traced::boxed(ground::Cliff)),
            ("Brush", Brushed::boxed(brushes::Raise::default())),
            ("Brush", Brushed::boxed(brushes::Paint::default())),
            ("Brush", Brushed::boxed(brushes::Sow::default())),
            ("Play", Clicked::boxed(play::Spawn)),
            ("Play", Clicked::boxed(play::Potion)),
            ("Play", Clicked::boxed(play::Hide)),
            ("Play", Dragged::boxed(play::Items)),
            ("Play", Clicked::boxed(play::Generator)),
            ("Play", Clicked::boxed(play::Books)),
        ];
        Self { tools, current: 0 }
    }

    pub fn for_props() -> Self {
        Self { tools: workshop::tools().map(|tool| ("Tools", tool)).into(), current: 0 }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn tool(&self) -> &dyn Tool {
        &*self.tools[self.current].1
    }

    pub fn tool_mut(&mut self) -> &mut dyn Tool {
        &mut *self.tools[self.current].1
    }

    pub fn take(&mut self, index: usize) {
        if index < self.tools.len() && index != self.current {
            self.tool_mut().reset();
            self.current = index;
        }
    }

    /// Takes the first tool that places any prop, unless the one in hand can use this one.
    pub fn take_one_for(&mut self, prop: &Prop) {
        let suits = |tool: &dyn Tool| tool.info().prop_use.is_some_and(|own| own == PropUse::Any || prop.makes_walls());
        if !suits(self.tool()) {
            self.take(self.tools.iter().position(|(_, tool)| suits(&**tool)).unwrap_or(self.current));
        }
    }
}
