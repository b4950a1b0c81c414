//! What a player has learnt from earlier views, and may no longer see.

use std::collections::BTreeMap;

use witch_sim::{Footprint, Notice, Place, View};

#[derive(Debug, Default, Clone)]
pub struct LastSeen {
    /// By index in the map, as last seen. A match begins with every door shut and every stack standing.
    open_doors: BTreeMap<usize, bool>,
    toppled_books: BTreeMap<usize, bool>,
    /// With the tick in which each was found.
    footprints: BTreeMap<Place, (Footprint, u32)>,
    was_familiar: bool,
}

impl LastSeen {
    pub fn see(&mut self, view: &View) {
        // A familiar is shown no footprints, and is not told when her old ones fade.
        if view.familiar.is_some() && !std::mem::replace(&mut self.was_familiar, true) {
            self.footprints.clear();
        }
        // Whoever sees everything is sent every door and stack that is not as it began.
        if !view.is_local() {
            self.open_doors.clear();
            self.toppled_books.clear();
        }
        self.open_doors.extend(view.fixtures.doors.iter().map(|door| (door.index, door.open)));
        self.toppled_books.extend(view.fixtures.book_stacks.iter().map(|stack| (stack.index, stack.toppled)));
    }

    pub fn notice(&mut self, notice: &Notice, tick: u32) {
        if let Notice::Tracks { found, gone } = notice {
            for at in gone.iter() {
                self.footprints.remove(at);
            }
            self.footprints.extend(found.iter().map(|&print| (print.at, (print, tick))));
        }
    }

    pub(super) fn forget_footprints(&mut self) {
        self.footprints.clear();
    }

    pub fn is_open(&self, door: usize) -> bool {
        self.open_doors.get(&door) == Some(&true)
    }

    pub fn is_toppled(&self, book_stack: usize) -> bool {
        self.toppled_books.get(&book_stack) == Some(&true)
    }

    /// With the tick in which each was found.
    pub fn footprints(&self) -> impl Iterator<Item = (Footprint, u32)> {
        self.footprints.values().copied()
    }
}
