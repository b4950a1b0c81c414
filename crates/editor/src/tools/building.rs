//! The tools that make walls, buildings and doors.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use witch_draft::shape;
use witch_map::{
    Floor, door_near,
    format::{Object, Outline, limits},
};

use super::{
    Choices, Maker, PropUse, ToolContext, ToolInfo,
    gestures::rect,
    props::{facing, show_turn},
};

/// A click this near to a building's wall puts the door in that wall.
const TO_WALL_M: f32 = 1.5;

pub struct Wall;

impl Maker for Wall {
    const INFO: ToolInfo =
        ToolInfo::new("Wall", "Click each corner of a wall. Click the last again, or press Enter, to end it.")
            .using(PropUse::Wall);
    const REPEATS_FIRST: bool = true;

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        (points.len() > 1).then(|| Object::Wall { prop: cx.prop(PropUse::Wall), along: points.to_vec(), group: None })
    }
}

pub struct Building;

impl Maker for Building {
    const INFO: ToolInfo =
        ToolInfo::new("Building", "Drag a rectangle for a building with a roof. Select turns it, and Door adds doors.")
            .using(PropUse::Building);

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let floor = rect(points, *limits::BUILDING_SIDE.start());
        Some(Object::building(cx.prop(PropUse::Building), floor.centre(), floor.size()))
    }
}

pub struct House;

impl Maker for House {
    const INFO: ToolInfo = ToolInfo::new(
        "House",
        "Click round a building of any shape. Click the first point again, or press Enter, to end it.",
    )
    .using(PropUse::Building);

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let outline = (points.len() > 2).then(|| Outline(points.to_vec()))?;
        // In the longest wall that the camera sees, which runs to the west.
        let front = outline.clockwise().edges().max_by(|[a, b], [c, d]| (a.x - b.x).total_cmp(&(c.x - d.x)))?;
        let mut house =
            Object::house(cx.prop(PropUse::Building), outline, vec![shape::tidy(front[0].midpoint(front[1]))]);
        shape::settle_doors(&mut house);
        Some(house)
    }
}

pub struct Door;

/// The building whose wall is nearest to a point, if any is near, and the door that would go there.
fn in_wall(at: Vec2, cx: &ToolContext) -> Option<(usize, witch_map::Door)> {
    let doors =
        cx.tab.editable().filter_map(|(index, object)| Some((index, door_near(&Floor::of(object)?.outline(), at)?)));
    doors
        .filter(|(_, door)| door.at.distance(at) < TO_WALL_M)
        .min_by(|one, other| one.1.at.distance(at).total_cmp(&other.1.at.distance(at)))
}

impl Maker for Door {
    const INFO: ToolInfo =
        ToolInfo::new("Door", "Click anywhere along a building's wall, or in a gap between walls, to hang a door.")
            .with_facing();

    fn show_settings(&mut self, ui: &mut Ui, choices: &mut Choices) {
        show_turn(ui, choices);
    }

    fn make(&self, points: &[Vec2], cx: &ToolContext) -> Option<Object> {
        let (at, turn) = match in_wall(points[0], cx) {
            Some((_, door)) => (shape::tidy(door.at), door.across.to_angle().to_degrees()),
            None => (points[0], facing(points, cx.choices.turn_deg, cx)),
        };
        Some(Object::Door { at, turn, group: None })
    }

    fn add(&mut self, object: Object, cx: &mut ToolContext) {
        let wall = in_wall(shape::points(&object)[0], cx);
        let (Some((index, door)), Some(objects)) = (wall, cx.tab.draft.content.objects_mut()) else {
            return cx.tab.add_objects([object]);
        };
        shape::make_house(&mut objects[index]);
        if let Object::House { doors, .. } = &mut objects[index] {
            doors.push(shape::tidy(door.at));
        }
        cx.tab.selection = [index].into();
    }
}
