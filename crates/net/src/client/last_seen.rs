//! What a player has learnt from her views, and may no longer see.

use std::collections::BTreeMap;

use witch_sim::{Footprint, Notice, Place, View};

#[derive(Debug, Default, Clone)]
pub struct LastSeen {
    /// By index in the map, as she last saw them. A match begins with every door shut and every stack standing.
    open_doors: BTreeMap<usize, bool>,
    toppled_books: BTreeMap<usize, bool>,
    /// With the tick in which she found each.
    footprints: BTreeMap<Place, (Footprint, u32)>,
}

impl LastSeen {
    pub fn see(&mut self, view: &View) {
        // A ghost is sent all that are not as they began.
        if view.me.is_none() {
            self.open_doors.clear();
            self.toppled_books.clear();
        }
        self.open_doors.extend(view.fixtures.doors.iter().map(|door| (door.index, door.open)));
        self.toppled_books.extend(view.fixtures.book_stacks.iter().map(|stack| (stack.index, stack.toppled)));
    }

    pub fn notice(&mut self, notice: &Notice, tick: u32) {
        if let Notice::Tracks { found, gone } = notice {
            gone.iter().for_each(|at| _ = self.footprints.remove(at));
            self.footprints.extend(found.iter().map(|&print| (print.at, (print, tick))));
        }
    }

    pub fn is_open(&self, door: usize) -> bool {
        self.open_doors.get(&door) == Some(&true)
    }

    pub fn is_toppled(&self, book_stack: usize) -> bool {
        self.toppled_books.get(&book_stack) == Some(&true)
    }

    /// With the tick in which she found each.
    pub fn footprints(&self) -> impl Iterator<Item = (Footprint, u32)> {
        self.footprints.values().copied()
    }
}
