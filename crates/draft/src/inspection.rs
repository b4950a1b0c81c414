//! Makes a map of whatever is sound in some work, and lists what is wrong with it.

use std::sync::Arc;

use glam::Vec2;
use witch_files::{FileError, Step};
use witch_map::{
    Map, Pack,
    format::{Biome, Block, MAX_EXTRA_THROWABLES, Object, Side, Surface, Terrain},
    validate::{self, Culprit, Problem},
};

use crate::{Fix, ResolvedDraft};

/// Past a limit every further object fails, and each failure costs a pass over the block.
const MOST_OVER_BUDGET: usize = 8;
/// Stands in for an object that cannot be built, so that the others keep their indices.
const PLACEHOLDER: Object = Object::Hill { at: Vec2::ZERO, radius: 1.0, height: 0.0 };

pub struct Inspection {
    pub map: Arc<Map>,
    pub issues: Vec<Issue>,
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
        let mut pack = resolved.pack.clone();
        let mut issues = Vec::new();
        for (name, mut block) in std::mem::take(&mut pack.blocks) {
            repair_block(&name, &mut block, &pack, &resolved, &mut issues);
            pack.blocks.insert(name, block);
        }
        repair_map(&mut pack, &resolved, &mut issues);
        let map = Map::assemble(pack)?;
        let problems = if resolved.is_block { validate::block(&map) } else { validate::map(&map) };
        for problem in problems.into_iter().filter(|problem| !is_due_to_empty_area(problem, &map)) {
            let fix = Fix::of(&problem, &map, resolved.is_block);
            issues.push(Issue {
                culprit: problem.culprit,
                at: problem.at,
                cause: problem.cause,
                advice: problem.fix,
                fix,
            });
        }
        Ok(Self { map: Arc::new(map), issues, of: resolved })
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
        let fix = object.filter(|_| resolved.is_block).map(Fix::Remove);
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
        let gates = Side::ALL.into();
        let terrain = Terrain::default();
        let bare = Block {
            version: Default::default(),
            biome: Biome::Forest,
            ground: Surface::Dirt,
            gates,
            terrain,
            objects: Vec::new(),
        };
        pack.blocks.insert(String::new(), bare);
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
