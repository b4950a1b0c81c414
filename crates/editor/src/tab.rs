//! One draft, and where its maker is in it.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use witch_draft::{
    Autosave, Draft,
    shape::{self, Motion},
};
use witch_map::format::Object;

use crate::{orbit::Orbit, preview::Preview};

pub struct Tab {
    pub draft: Draft,
    pub autosave: Autosave,
    /// Indices of a block's objects. Any may be past the end.
    pub selection: BTreeSet<usize>,
    /// The `[row, column]` that is picked on a map.
    pub area: Option<[usize; 2]>,
    pub orbit: Orbit,
    pub preview: Preview,
    pub disk: Disk,
    /// The built-in block that this copy has replaced on a map.
    pub replaces_builtin: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Disk {
    AsRead,
    Changed,
    /// The file has changed, and the map maker keeps the editor's version.
    Ignored,
}

impl Tab {
    pub fn new(draft: Draft, autosave: Autosave) -> Self {
        Self {
            draft,
            autosave,
            selection: BTreeSet::new(),
            area: None,
            orbit: Orbit::default(),
            preview: Preview::default(),
            disk: Disk::AsRead,
            replaces_builtin: None,
        }
    }

    pub fn objects(&self) -> &[Object] {
        self.draft.content.objects()
    }

    pub fn selected(&self) -> impl Iterator<Item = (usize, &Object)> {
        self.selection.iter().filter_map(|&index| Some((index, self.objects().get(index)?)))
    }

    pub fn only_selected(&self) -> Option<(usize, &Object)> {
        self.selected().next().filter(|_| self.selection.len() == 1)
    }

    pub fn copies(&self) -> Vec<Object> {
        self.selected().map(|(_, object)| object.clone()).collect()
    }

    pub fn bounds(&self) -> Option<(Vec2, Vec2)> {
        shape::bounds(self.selected().map(|(_, object)| object))
    }

    pub fn pivot(&self) -> Option<Vec2> {
        self.bounds().map(|(min, max)| min.midpoint(max))
    }

    /// The new objects become the selection.
    pub fn add(&mut self, new: impl IntoIterator<Item = Object>) {
        let Some(objects) = self.draft.content.objects_mut() else { return };
        let first = objects.len();
        objects.extend(new);
        self.selection = (first..objects.len()).collect();
    }

    pub fn remove_selected(&mut self) {
        let selection = std::mem::take(&mut self.selection);
        let mut index = 0..;
        if let Some(objects) = self.draft.content.objects_mut() {
            objects.retain(|_| index.next().is_some_and(|index| !selection.contains(&index)));
        }
    }

    /// As far as the block's edge lets it go.
    pub fn shift_selected(&mut self, shift: Vec2) {
        let Some(bounds) = self.bounds() else { return };
        self.move_selected(Motion { shift: shape::shift_within(bounds, shift), ..Motion::NONE });
    }

    pub fn turn_selected(&mut self) {
        self.move_selected(Motion { pivot: self.pivot().unwrap_or_default(), turn_deg: 90.0, ..Motion::NONE });
    }

    fn move_selected(&mut self, motion: Motion) {
        let objects = self.draft.content.objects_mut().into_iter().flatten().enumerate();
        for (index, object) in objects {
            if self.selection.contains(&index) {
                motion.apply(object);
            }
        }
    }
}
