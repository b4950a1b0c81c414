//! No two blocks or props would share a file on Windows or macOS.

use std::collections::BTreeMap;

use super::{Problem, Rule};
use crate::Map;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let pack = map.pack();
    [clashes("block", pack.blocks.keys()), clashes("prop", pack.props.keys())].concat()
}

/// A problem for each name that differs from an earlier one only by case.
fn clashes<'a>(kind: &str, names: impl IntoIterator<Item = &'a String>) -> Vec<Problem> {
    let mut seen = BTreeMap::new();
    let mut problems = Vec::new();
    for name in names {
        let first = *seen.entry(name.to_lowercase()).or_insert(name);
        if first != name {
            let cause = format!("the {kind}s `{first}` and `{name}` differ only by case");
            problems.push(Problem::of_map(
                Rule::NameCase,
                cause,
                "rename one, since Windows and macOS take them for one file",
            ));
        }
    }
    problems
}
