//! Named groups of a block's objects, which the editor selects, locks and hides as one.

use std::collections::{BTreeMap, BTreeSet};

use witch_map::format::{Block, Object, limits};

use crate::Selection;

pub fn names(block: &Block) -> BTreeSet<&str> {
    block.objects.iter().filter_map(Object::group).collect()
}

pub fn members(block: &Block, name: &str) -> Selection {
    (0..block.objects.len()).filter(|&index| block.objects[index].group() == Some(name)).collect()
}

/// The selection, with the rest of every group that it touches.
pub fn widen(block: &Block, selection: &Selection) -> Selection {
    let touched: BTreeSet<&str> = selection.iter().filter_map(|&index| block.objects.get(index)?.group()).collect();
    let is_in = |&index: &usize| {
        selection.contains(&index) || block.objects[index].group().is_some_and(|group| touched.contains(group))
    };
    (0..block.objects.len()).filter(is_in).collect()
}

/// The name of the group that the selection is the whole of.
pub fn whole<'a>(block: &'a Block, selection: &Selection) -> Option<&'a str> {
    block.objects.get(*selection.first()?)?.group().filter(|name| members(block, name) == *selection)
}

fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
    // With room for a number.
    let stem = String::from_iter(stem.chars().take(limits::GROUP_NAME_CHARACTERS - 6));
    let mut names = [wanted.to_owned()].into_iter().chain((2_u32..).map(|number| format!("{stem} {number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// Makes one new group of the selection, and returns its name: `wanted`, with a number if that is taken.
pub fn group(block: &mut Block, selection: &Selection, wanted: &str) -> String {
    ungroup(block, selection);
    let taken = names(block);
    let name = free_name(wanted, |name| taken.contains(name));
    set_group(block, selection, Some(&name));
    name
}

pub fn ungroup(block: &mut Block, selection: &Selection) {
    set_group(block, selection, None);
}

fn set_group(block: &mut Block, selection: &Selection, name: Option<&str>) {
    for object in crate::selected_mut(&mut block.objects, selection) {
        *object.group_mut() = name.map(str::to_owned);
    }
    forget_empty(block);
}

/// The groups that make up the selection: those that are wholly in it, and a new one of whatever else is.
pub fn ensure(block: &mut Block, selection: &Selection, wanted: &str) -> Vec<String> {
    let whole = names(block).into_iter().filter(|name| members(block, name).is_subset(selection));
    let mut all: Vec<String> = whole.map(str::to_owned).collect();
    let rest = all.iter().fold(selection.clone(), |rest, name| &rest - &members(block, name));
    if rest.first().is_some_and(|&index| index < block.objects.len()) {
        all.push(group(block, &rest, wanted));
    }
    all
}

/// So that a later group of the same name is not locked or hidden from the start.
pub fn forget_empty(block: &mut Block) {
    let Block { locked, hidden, objects, .. } = block;
    for marked in [locked, hidden] {
        marked.retain(|name| objects.iter().any(|object| object.group() == Some(name)));
    }
}

/// Adds copies, whose groups get names of their own. Returns where they are.
pub fn paste(block: &mut Block, copies: impl IntoIterator<Item = Object>) -> Selection {
    let mut taken: BTreeSet<String> = names(block).into_iter().map(str::to_owned).collect();
    let mut new_names = BTreeMap::new();
    let first = block.objects.len();
    for mut copy in copies {
        if let Some(group) = copy.group_mut() {
            let new = new_names.entry(group.clone()).or_insert_with(|| free_name(group, |name| taken.contains(name)));
            taken.insert(new.clone());
            group.clone_from(new);
        }
        block.objects.push(copy);
    }
    (first..block.objects.len()).collect()
}
