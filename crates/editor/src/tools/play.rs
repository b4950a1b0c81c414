//! The tools that place what a match needs.

use bevy::math::Vec2;
use witch_map::format::{Object, Throwable, limits};

use super::{Maker, ToolContext, ToolInfo, gestures::rect, ground::radius};

pub struct Spawn;

impl Maker for Spawn {
    const INFO: ToolInfo = ToolInfo::new("Spawn", "Click to add a point to the block's spawn area.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::Spawn { points: vec![points[0]], group: None })
    }

    /// A block has one spawn area.
    fn add(&mut self, object: Object, cx: &mut ToolContext) {
        let mut objects = cx.tab.draft.content.objects_mut().into_iter().flatten().enumerate();
        match (object, objects.find(|(_, object)| matches!(object, Object::Spawn { .. }))) {
            (Object::Spawn { points: new, .. }, Some((index, Object::Spawn { points, .. }))) => {
                points.extend(new);
                cx.tab.selection = [index].into();
            }
            (object, _) => cx.tab.add_objects([object]),
        }
    }
}

pub struct Potion;

impl Maker for Potion {
    const INFO: ToolInfo = ToolInfo::new("Potion", "Click where a potion may appear.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::Potion { at: points[0], group: None })
    }
}

pub struct Hide;

impl Maker for Hide {
    const INFO: ToolInfo =
        ToolInfo::new("Hide", "Click to mark a hiding spot. Bushes and the other hiding props are spots already.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::HidingSpot { at: points[0], radius: radius(points, 1.0, limits::HIDING_RADIUS), group: None })
    }
}

pub struct Items;

impl Maker for Items {
    const INFO: ToolInfo = ToolInfo::new("Items", "Drag a rectangle for throwables to lie in.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::ItemZone { zone: rect(points, 1.0), count: 2, group: None })
    }
}

pub struct Generator;

impl Maker for Generator {
    const INFO: ToolInfo =
        ToolInfo::new("Generator", "Click to place a generator of throwables. Its loot is in the inspector.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::Generator { at: points[0], loot: Throwable::ALL.map(|item| (item, 1)).into(), group: None })
    }
}

pub struct Books;

impl Maker for Books {
    const INFO: ToolInfo = ToolInfo::new("Books", "Click to place a pile of books.");

    fn make(&self, points: &[Vec2], _: &ToolContext) -> Option<Object> {
        Some(Object::Books { at: points[0], group: None })
    }
}
