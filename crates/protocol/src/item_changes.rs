//! The items in a view seldom change, and a ghost sees more than fit a packet. So they travel
//! apart from the snapshots: reliably, and only as they come and go.

use serde::{Deserialize, Serialize};
use witch_sim::Loot;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemChanges {
    appeared: Vec<Loot>,
    vanished: Vec<Loot>,
}

impl ItemChanges {
    pub fn between(before: &[Loot], after: &[Loot]) -> Self {
        let without = |all: &[Loot], some: &[Loot]| {
            let mut rest = all.to_vec();
            remove_each(&mut rest, some);
            rest
        };
        Self { appeared: without(after, before), vanished: without(before, after) }
    }

    /// Turns what came before into what came after, in the order of a view.
    pub fn apply(&self, items: &mut Vec<Loot>) {
        remove_each(items, &self.vanished);
        items.extend(&self.appeared);
        items.sort_unstable();
    }
}

/// Two items can be alike in everything, so each of `some` removes just one.
fn remove_each(items: &mut Vec<Loot>, some: &[Loot]) {
    for loot in some {
        if let Some(index) = items.iter().position(|item| item == loot) {
            items.remove(index);
        }
    }
}
