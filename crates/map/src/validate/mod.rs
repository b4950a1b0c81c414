//! The rules that make a map fit for a match, a topic to a file. The command line, the server and the
//! generator all ask here.

mod biomes;
mod doors;
mod gates;
mod items;
mod names;
mod reach;
mod scatters;
mod shelter;
mod spawns;
mod walls;

use std::{collections::BTreeSet, fmt};

use glam::Vec2;
use serde::Serialize;

pub(crate) use self::biomes::LEAST_BIOMES;
pub use self::{items::LEAST_THROWABLES, spawns::MOST_IN_AN_AREA};
use crate::{
    Area, Map,
    format::{Block, Object},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Biomes,
    Shelter,
    Throwables,
    PotionPoints,
    SpawnPoints,
    SpawnArea,
    SpawnSight,
    GatesMatch,
    GatesClear,
    Reachable,
    DoorClear,
    DoorOverlap,
    WallOverlap,
    ScatterCount,
    NameCase,
}

/// What has to change.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Culprit {
    Map,
    /// The entry of the map at this `[row, column]`.
    Area([usize; 2]),
    /// A block by its name, and the index of one of its objects.
    Block(String, Option<usize>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub rule: Rule,
    pub culprit: Culprit,
    /// Where on the map to look.
    pub at: Option<Vec2>,
    pub cause: String,
    pub fix: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Culprit::Block(name, _) = &self.culprit {
            write!(f, "in `{name}`, ")?;
        }
        write!(f, "{}; {}", self.cause, self.fix)
    }
}

impl Problem {
    fn of_map(rule: Rule, cause: String, fix: impl Into<String>) -> Self {
        Self { rule, culprit: Culprit::Map, at: None, cause, fix: fix.into() }
    }

    /// `at` is in the block's own coordinates.
    fn of_object(rule: Rule, area: &Area, object: usize, at: Vec2, cause: String, fix: impl Into<String>) -> Self {
        let culprit = Culprit::Block(area.block.clone(), Some(object));
        Self { rule, culprit, at: Some(area.to_map(at)), cause, fix: fix.into() }
    }
}

type Validator = fn(&Map) -> Vec<Problem>;

/// The validators that apply to a block by itself too.
const FOR_BLOCKS: [Validator; 5] =
    [shelter::check, spawns::check_areas, spawns::check_sight, gates::check_clear, reach::check];
const FOR_MAPS: [Validator; 5] =
    [biomes::check, items::check_throwables, items::check_potions, spawns::check_count, gates::check_match];
const WARNINGS: [Validator; 5] =
    [doors::check_clear, doors::check_overlap, walls::check, names::check, scatters::check];

/// Every problem of a map. It is valid when there is none.
pub fn map(map: &Map) -> Vec<Problem> {
    run(map, FOR_MAPS.iter().chain(&FOR_BLOCKS))
}

/// Every problem of a block, given a map that holds only it.
pub fn block(map: &Map) -> Vec<Problem> {
    run(map, FOR_BLOCKS.iter())
}

/// What is likely a slip. A map or a block is valid all the same.
pub fn warnings(map: &Map) -> Vec<Problem> {
    run(map, WARNINGS.iter())
}

fn run<'a>(map: &Map, validators: impl Iterator<Item = &'a Validator>) -> Vec<Problem> {
    // A block may lie in many areas, and its fault is reported once.
    let mut reported = BTreeSet::new();
    let mut problems = Vec::new();
    for problem in validators.flat_map(|validator| validator(map)) {
        let is_new = reported.insert((problem.culprit.clone(), problem.cause.clone()));
        if is_new {
            problems.push(problem);
        }
    }
    problems
}

fn block_of<'a>(area: &Area, map: &'a Map) -> &'a Block {
    &map.pack().blocks[&area.block]
}

/// Each different block of the map, with the first area that it lies in.
fn blocks(map: &Map) -> impl Iterator<Item = (&Area, &Block)> {
    let first_area = |name| map.areas().iter().find(|area| &area.block == name);
    map.pack().blocks.iter().filter_map(move |(name, block)| Some((first_area(name)?, block)))
}

/// Every object on the map, with its area and its index in its block.
fn objects(map: &Map) -> impl Iterator<Item = (&Area, usize, &Object)> {
    map.areas()
        .iter()
        .flat_map(|area| (0..).zip(&block_of(area, map).objects).map(move |(index, object)| (area, index, object)))
}

/// A position as a block file has it.
fn written(at: Vec2) -> String {
    // Adding 0 turns -0 into 0.
    let at = (at * 100.0).round() / 100.0 + 0.0;
    format!("({}, {})", at.x, at.y)
}

/// An area as a person counts it.
fn area_title(area: &Area) -> String {
    format!("`{}` (row {}, column {})", area.block, area.place[0] + 1, area.place[1] + 1)
}
