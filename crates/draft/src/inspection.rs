//! Makes a map of whatever is sound in some work, and lists what is wrong with it.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use witch_files::{FileError, Format, Step};
use witch_map::{
    Kind, Map, Pack,
    format::{Biome, Block, Colour, MAX_EXTRA_THROWABLES, Object, Part, Prop, Shape, Side, Surface, Terrain},
    validate::{self, Culprit, Problem},
};

use crate::{Fix, ResolvedDraft};

/// Past a limit every further object fails, and each failure costs a pass over the block.
const MOST_OVER_BUDGET: usize = 8;
/// Stands in for an object that cannot be built, so that the others keep their indices.
const PLACEHOLDER: Object = Object::Hill { at: Vec2::ZERO, radius: 1.0, height: 0.0, group: None };

pub struct Inspection {
    pub map: Arc<Map>,
    /// What the editor draws: the map without its hidden groups. For a prop it is bare ground in the prop's light, since
    /// the workshop draws the parts as they move.
    pub scene: Arc<Map>,
    pub issues: Vec<Issue>,
    /// Likely slips, which leave the work valid.
    pub warnings: Vec<Issue>,
    /// What was inspected. An issue's indices and its fix hold only for this.
    pub of: ResolvedDraft,
}

pub struct Issue {
    pub culprit: Culprit,
    /// Where on the map to look.
    pub at: Option<Vec2>,
    pub cause: String,
    /// What would fix the issue, in words.
    pub advice: String,
    pub fix: Option<Fix>,
}

impl Issue {
    fn new(culprit: Culprit, cause: impl Into<String>, fix: Option<Fix>) -> Self {
        Self { culprit, at: None, cause: cause.into(), advice: String::new(), fix }
    }
}

impl Inspection {
    pub fn of(resolved: ResolvedDraft) -> Result<Self, FileError> {
        if resolved.kind == Kind::Prop {
            return Self::of_prop(resolved);
        }
        let is_block = resolved.kind == Kind::Block;
        let mut pack = resolved.pack.clone();
        let mut issues = Vec::new();
        for (name, mut block) in std::mem::take(&mut pack.blocks) {
            repair_block(&name, &mut block, &pack, &resolved, &mut issues);
            pack.blocks.insert(name, block);
        }
        repair_map(&mut pack, &resolved, &mut issues);
        let map = Arc::new(Map::assemble(pack)?);
        let issue = |problem: Problem| {
            let fix = Fix::of(&problem, &map, is_block);
            Issue { culprit: problem.culprit, at: problem.at, cause: problem.cause, advice: problem.fix, fix }
        };
        let problems = if is_block { validate::block(&map) } else { validate::map(&map) };
        issues.extend(problems.into_iter().filter(|problem| !is_due_to_empty_area(problem, &map)).map(issue));
        let warnings = validate::warnings(&map).into_iter().map(issue).collect();
        let hides_some = is_block && map.pack().blocks.values().any(|block| !block.hidden.is_empty());
        let scene = if hides_some { Arc::new(Map::assemble_without_hidden(map.pack().clone())?) } else { map.clone() };
        Ok(Self { map, scene, issues, warnings, of: resolved })
    }

    /// An issue's culprit has the index of a part.
    fn of_prop(resolved: ResolvedDraft) -> Result<Self, FileError> {
        let name = &resolved.pack.name;
        let prop = &resolved.pack.props[name];
        let speck = Part { at: Vec3::NEG_Y, ..Part::new(Shape::Box, Vec3::splat(0.01), Colour::WHITE) };
        let lamp = Prop { light: prop.light, ..Prop::of_parts(vec![speck.clone()]) };
        let lamp = if lamp.check().is_ok() { lamp } else { Prop::of_parts(vec![speck]) };
        let scene = Arc::new(Map::assemble(Pack::of_prop(name, lamp))?);
        let (map, issues) = match prop.check_all() {
            Ok(()) => (Arc::new(Map::assemble(resolved.pack.clone())?), Vec::new()),
            Err(flaw) => {
                let part = if let [_, Step::Item(index)] = flaw.path[..] { Some(index) } else { None };
                (scene.clone(), vec![Issue::new(Culprit::Block(name.clone(), part), flaw.cause, None)])
            }
        };
        Ok(Self { map, scene, issues, warnings: Vec::new(), of: resolved })
    }
}

/// Whether a problem may go away when the empty areas are filled.
fn is_due_to_empty_area(problem: &Problem, map: &Map) -> bool {
    let is_beside = |at: Vec2| Side::ALL.into_iter().any(|side| map.area_at(at + side.outward()).block.is_empty());
    match &problem.culprit {
        Culprit::Map => map.areas().iter().any(|area| area.block.is_empty()),
        Culprit::Area(_) => problem.at.is_some_and(is_beside),
        Culprit::Block(name, _) => name.is_empty(),
    }
}

fn repair_block(name: &str, block: &mut Block, pack: &Pack, resolved: &ResolvedDraft, issues: &mut Vec<Issue>) {
    let mut blame = |object: Option<usize>, cause: String| {
        let fix = object.filter(|_| resolved.kind == Kind::Block).map(Fix::Remove);
        issues.push(Issue::new(Culprit::Block(name.to_owned(), object), cause, fix));
    };
    for (index, object) in block.objects.iter_mut().enumerate() {
        let missing =
            object.prop().filter(|&prop| !pack.props.contains_key(prop)).and_then(|prop| resolved.missing.get(prop));
        if let Some(cause) = missing.cloned().or(object.check().err()) {
            let left_out = std::mem::replace(object, PLACEHOLDER);
            blame(Some(index), format!("{} is left out: {cause}", left_out.title()));
        }
    }
    for failures in 0.. {
        let Err(flaw) = pack.check_block(block) else { break };
        match flaw.path[..] {
            [_, Step::Item(index)] if failures < MOST_OVER_BUDGET && block.objects[index] != PLACEHOLDER => {
                let left_out = std::mem::replace(&mut block.objects[index], PLACEHOLDER);
                blame(Some(index), format!("{} is left out: {}", left_out.title(), flaw.cause));
            }
            [_, Step::Item(index)] => {
                blame(None, format!("the last {} objects are left out: {}", block.objects.len() - index, flaw.cause));
                block.objects.truncate(index);
            }
            _ => {
                blame(None, flaw.cause);
                let gates = Side::ALL.into_iter().filter(|side| block.gates.contains(side)).collect();
                block.version = Default::default();
                block.terrain = Terrain::default();
                block.gates = gates;
            }
        }
    }
}

fn repair_map(pack: &mut Pack, resolved: &ResolvedDraft, issues: &mut Vec<Issue>) {
    let empty: Vec<_> = pack.map.areas().filter(|(_, area)| area.block.is_empty()).map(|(place, _)| place).collect();
    if let Some(&first) = empty.first() {
        let cause = if empty.len() == 1 {
            "one area has no block".into()
        } else {
            format!("{} areas have no block", empty.len())
        };
        issues.push(Issue::new(Culprit::Area(first), cause, Some(Fix::Fill)));
    }
    for (row, areas) in pack.map.rows.iter_mut().enumerate() {
        for (column, area) in areas.iter_mut().enumerate() {
            if area.quarter_turns > 3 {
                area.quarter_turns %= 4;
                let fix = Fix::Turn([row, column], area.quarter_turns);
                issues.push(Issue::new(Culprit::Area([row, column]), "`quarter_turns` is from 0 to 3", Some(fix)));
            }
            if !area.block.is_empty() && !pack.blocks.contains_key(&area.block) {
                let name = std::mem::take(&mut area.block);
                let cause = resolved.missing.get(&name).cloned().unwrap_or_default();
                issues.push(Issue::new(Culprit::Area([row, column]), cause, None));
            }
        }
    }
    if pack.map.areas().any(|(_, area)| area.block.is_empty()) {
        pack.blocks.insert(String::new(), Block::bare(Biome::Forest, Surface::Dirt));
    }
    if pack.map.extra_throwables > MAX_EXTRA_THROWABLES {
        pack.map.extra_throwables = MAX_EXTRA_THROWABLES;
        issues.push(Issue::new(
            Culprit::Map,
            "there are too many extra throwables",
            Some(Fix::Throwables(MAX_EXTRA_THROWABLES)),
        ));
    }
    if let Err(flaw) = pack.check_map() {
        pack.map.border = None;
        issues.push(Issue::new(Culprit::Map, flaw.cause, None));
    }
}
