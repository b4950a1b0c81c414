//! Problems that one click can fix.

use glam::Vec2;
use witch_map::{
    BLOCK_M, Map,
    format::{AreaEntry, Object, Side},
    validate::{Culprit, LEAST_THROWABLES, MOST_IN_AN_AREA, Problem, Rule},
};

use crate::{
    Content, Document,
    ground::{farthest, open_ground},
    shape,
};

/// Places are in the block's own coordinates.
#[derive(Debug, Clone, PartialEq)]
pub enum Fix {
    Remove(usize),
    Add(Vec<Object>),
    /// Moves an object, or the point of it that is at `from`.
    Move {
        object: usize,
        from: Vec2,
        to: Vec2,
    },
    RemoveSpawnPoint {
        object: usize,
        at: Vec2,
    },
    MergeSpawns,
    /// Lets a scatter place fewer than its count. A lower count would also try fewer places, and so move the props.
    AcceptFewer(usize),
    ShutGate(Side),
    Turn([usize; 2], u8),
    Throwables(usize),
    /// Fills a map's empty areas with the generator, which the editor runs.
    Fill,
}

impl Fix {
    pub(crate) fn of(problem: &Problem, map: &Map, is_block: bool) -> Option<Self> {
        let pack = map.pack();
        match (problem.rule, &problem.culprit) {
            (Rule::Throwables, _) => {
                Some(Self::Throwables(pack.map.extra_throwables + LEAST_THROWABLES - pack.throwables()))
            }
            (Rule::GatesMatch, &Culprit::Area(place)) => {
                let has_gate = |area: &AreaEntry, side, turns| pack.blocks[&area.block].has_gate(side, turns);
                let fits = |&turns: &u8| {
                    Side::ALL.into_iter().all(|side| {
                        let own = has_gate(&pack.map.rows[place[0]][place[1]], side, turns);
                        pack.map
                            .neighbour(place, side)
                            .is_none_or(|other| has_gate(other, side.turned(2), other.quarter_turns) == own)
                    })
                };
                (0..4).find(fits).map(|turns| Self::Turn(place, turns))
            }
            // A map does not hold its blocks.
            (rule, Culprit::Block(name, object)) if is_block => {
                Self::of_block(rule, *object, problem.at? - BLOCK_M / 2.0, &pack.blocks[name].objects, map)
            }
            _ => None,
        }
    }

    fn of_block(rule: Rule, index: Option<usize>, at: Vec2, objects: &[Object], map: &Map) -> Option<Self> {
        let open = || open_ground(map).into_iter().map(|at| shape::tidy(at - BLOCK_M / 2.0));
        let gate = Side::ALL.into_iter().max_by(|one, other| one.outward().dot(at).total_cmp(&other.outward().dot(at)));
        match (rule, index.map(|index| (index, &objects[index]))) {
            (Rule::Shelter, _) => {
                let mut taken: Vec<Vec2> =
                    map.contents().hiding_spots.iter().map(|spot| spot.centre() - BLOCK_M / 2.0).collect();
                let open: Vec<Vec2> = open().filter(|at| at.abs().max_element() < BLOCK_M / 3.0).collect();
                let at = farthest(&open, &mut taken, 1).pop()?;
                Some(Self::Add(vec![Object::HidingSpot { at, radius: 1.0, group: None }]))
            }
            (Rule::GatesClear, Some((index, Object::Prop { .. }))) => Some(Self::Remove(index)),
            (Rule::GatesClear, _) | (Rule::Reachable, None) => gate.map(Self::ShutGate),
            (Rule::ScatterCount, Some((object, _))) => match map.areas()[0].props_of(object).count() {
                0 => Some(Self::Remove(object)),
                _ => Some(Self::AcceptFewer(object)),
            },
            (Rule::SpawnArea, _) => Some(Self::MergeSpawns),
            (Rule::SpawnSight, Some((object, _))) => Some(Self::RemoveSpawnPoint { object, at }),
            (
                Rule::Reachable,
                Some((
                    object,
                    Object::Spawn { .. }
                    | Object::Potion { .. }
                    | Object::Generator { .. }
                    | Object::HidingSpot { .. }
                    | Object::Prop { .. },
                )),
            ) => {
                let to = open().min_by(|one, other| one.distance(at).total_cmp(&other.distance(at)))?;
                Some(Self::Move { object, from: at, to })
            }
            _ => None,
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Remove(_) => "Remove it".into(),
            Self::Add(_) => "Add a hiding spot".into(),
            Self::Move { .. } => "Move it to open ground".into(),
            Self::RemoveSpawnPoint { .. } => "Remove that point".into(),
            Self::MergeSpawns => format!("Keep the first {MOST_IN_AN_AREA} points"),
            Self::AcceptFewer(_) => "That is enough".into(),
            Self::ShutGate(side) => format!("Have no {} gate", side.name()),
            Self::Turn(..) => "Turn it".into(),
            Self::Throwables(count) => format!("Scatter {count} extra"),
            Self::Fill => "Fill the rest".into(),
        }
    }

    /// A fix does nothing to content that it does not fit.
    pub fn apply(&self, content: &mut Content) {
        match (self, &mut content.document) {
            (&Self::Remove(index), Document::Block(block)) if index < block.objects.len() => {
                _ = block.objects.remove(index)
            }
            (Self::Add(objects), Document::Block(block)) => block.objects.extend(objects.iter().cloned()),
            (&Self::Move { object, from, to }, Document::Block(block)) => {
                let points = block.objects.get_mut(object).map(shape::points_mut).unwrap_or_default();
                if let Some(point) = points.into_iter().find(|point| point.distance(from) < 0.01) {
                    *point = to;
                }
            }
            (&Self::RemoveSpawnPoint { object, at }, Document::Block(block)) => {
                if let Some(Object::Spawn { points, .. }) = block.objects.get_mut(object) {
                    if let Some(index) = points.iter().rposition(|point| point.distance(at) < 0.01) {
                        points.remove(index);
                    }
                    if points.is_empty() {
                        block.objects.remove(object);
                    }
                }
            }
            (Self::MergeSpawns, Document::Block(block)) => {
                let spawns = block.objects.extract_if(.., |object| matches!(object, Object::Spawn { .. }));
                let all: Vec<Vec2> = spawns.flat_map(|spawn| shape::points(&spawn)).collect();
                block
                    .objects
                    .push(Object::Spawn { points: all.into_iter().take(MOST_IN_AN_AREA).collect(), group: None });
            }
            (&Self::AcceptFewer(object), Document::Block(block)) => {
                if let Some(Object::Scatter { at_most, .. }) = block.objects.get_mut(object) {
                    *at_most = true;
                }
            }
            (Self::ShutGate(side), Document::Block(block)) => block.gates.retain(|gate| gate != side),
            (&Self::Turn(place, turns), Document::Map(map)) => {
                if let Some(area) = map.area_mut(place) {
                    area.quarter_turns = turns;
                }
            }
            (&Self::Throwables(count), Document::Map(map)) => map.extra_throwables = count,
            _ => {}
        }
    }
}
