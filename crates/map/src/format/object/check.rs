//! What an object's figures must be, whatever its block holds besides.

use glam::Vec2;
use witch_files::{short_text, within};

use super::Object;
use crate::{
    format::{Outline, Zone, block::check_sides, limits, zone::check_point},
    walls,
};

const MAX_LOOT: usize = 64;
/// A door that is further than this from a wall was meant for somewhere else.
const DOOR_TO_WALL_M: f32 = 2.0;
const NO_DOOR: &str = "a building needs at least one door";

impl Object {
    pub fn check(&self) -> Result<(), String> {
        if let Some(group) = self.group() {
            short_text("a group's name", group, limits::GROUP_NAME_CHARACTERS)?;
        }
        let check_scale = |scale| within("scale", scale, limits::SCALE);
        let check_turn = |turn| within("turn", turn, limits::TURN_DEG);
        match self {
            Self::Prop { at, turn, scale, .. } => check_point(*at).and(check_turn(*turn)).and(check_scale(*scale)),
            Self::Row { from, to, count, spacing, turn, scale, jitter, turn_jitter, .. } => check_point(*from)
                .and(check_point(*to))
                .and(check_row_length(*count, *spacing))
                .and(within("jitter", *jitter, limits::ROW_JITTER))
                .and(within("turn_jitter", *turn_jitter, limits::ROW_TURN_JITTER_DEG))
                .and(check_turn(*turn))
                .and(check_scale(*scale)),
            Self::Wall { along, .. } => check_line(along),
            Self::Cliff { outline, height, .. } => outline.check().and(within("height", *height, limits::CLIFF_HEIGHT)),
            Self::Fill { outline, .. } => outline.check(),
            Self::House { outline, doors, .. } => check_house(outline, doors),
            Self::Building { at, size, turn, doors, .. } => {
                Zone::Rect { at: *at, size: *size, turn: *turn }.check()?;
                within("size", size.min_element(), limits::BUILDING_SIDE)?;
                if doors.is_empty() {
                    return Err(NO_DOOR.into());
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
            Self::Hill { at, radius, height, .. } => check_point(*at)
                .and(within("radius", *radius, limits::HILL_RADIUS))
                .and(within("height", *height, limits::HILL_HEIGHT)),
            Self::Spawn { points, .. } if points.is_empty() => Err("a `Spawn` needs at least one point".into()),
            Self::Spawn { points, .. } => points.iter().copied().try_for_each(check_point),
            Self::Potion { at, .. } | Self::Books { at, .. } => check_point(*at),
            Self::Door { at, turn, .. } => check_point(*at).and(check_turn(*turn)),
            Self::HidingSpot { at, radius, .. } => {
                check_point(*at).and(within("radius", *radius, limits::HIDING_RADIUS))
            }
            Self::ItemZone { zone, count, .. } => zone.check().and(within("count", *count, limits::COUNT)),
            Self::Generator { loot, .. } if loot.iter().all(|&(_, weight)| weight == 0) => {
                Err("`loot` needs an item with a weight above 0".into())
            }
            Self::Generator { loot, .. } if loot.len() > MAX_LOOT => {
                Err(format!("`loot` has at most {MAX_LOOT} entries"))
            }
            Self::Generator { at, loot, .. } => check_point(*at)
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

fn check_row_length(count: usize, spacing: f32) -> Result<(), String> {
    match (count, spacing) {
        (0, 0.0) => Err("`count` is 0 or missing, but a `Row` needs a `count` from 1, or else a `spacing`".into()),
        (_, 0.0) => within("count", count, limits::ROW_COUNT),
        (0, _) => within("spacing", spacing, limits::ROW_SPACING),
        _ => Err("give a `Row` a `count` or a `spacing`, and not both".into()),
    }
}

fn check_house(outline: &Outline, doors: &[Vec2]) -> Result<(), String> {
    outline.check()?;
    if doors.is_empty() {
        return Err(NO_DOOR.into());
    }
    for &at in doors {
        check_point(at)?;
        if walls::door_near(outline, at).is_none_or(|door| door.at.distance(at) > DOOR_TO_WALL_M) {
            let least_m = limits::BUILDING_SIDE.start();
            return Err(format!("the door at ({}, {}) is on no wall that is at least {least_m} m long", at.x, at.y));
        }
    }
    Ok(())
}
