//! One draft, and where its maker is in it.

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};
use witch_draft::{
    Autosave, Document, Draft, Motion, Selection, arrange, groups, parts, remove_selected, selected_mut, shape,
};
use witch_map::format::{Object, Part};

use crate::{orbit::Orbit, preview::Preview};

pub struct Tab {
    pub draft: Draft,
    pub autosave: Autosave,
    pub selection: Selection,
    /// The `[row, column]` that is picked on a map.
    pub area: Option<[usize; 2]>,
    pub orbit: Orbit,
    pub preview: Preview,
    pub disk: Disk,
    /// The built-in block or prop that this copy has replaced in a map or a block.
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
        let mut tab = Self {
            draft,
            autosave,
            selection: Selection::new(),
            area: None,
            orbit: Orbit::default(),
            preview: Preview::default(),
            disk: Disk::AsRead,
            replaces_builtin: None,
        };
        if tab.draft.content.prop().is_some() {
            tab.frame_selection();
        }
        tab
    }

    pub fn objects(&self) -> &[Object] {
        self.draft.content.objects()
    }

    /// How many objects or parts there are.
    pub fn item_count(&self) -> usize {
        self.objects().len() + self.draft.content.parts().len()
    }

    /// The objects that are not hidden.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Object)> {
        self.draft
            .content
            .block()
            .into_iter()
            .flat_map(|block| block.objects.iter().enumerate().filter(|(_, object)| !block.hides(object)))
    }

    /// The objects that are neither hidden nor locked.
    pub fn editable(&self) -> impl Iterator<Item = (usize, &Object)> {
        self.draft
            .content
            .block()
            .into_iter()
            .flat_map(|block| block.objects.iter().enumerate().filter(|(_, object)| !block.protects(object)))
    }

    /// Drops from the selection what has gone, or has been locked or hidden.
    pub fn prune_selection(&mut self) {
        let content = &self.draft.content;
        let is_editable = |index: usize| {
            content.block().is_some_and(|block| block.objects.get(index).is_some_and(|object| !block.protects(object)))
        };
        self.selection.retain(|&index| index < content.parts().len() || is_editable(index));
    }

    pub fn selected(&self) -> impl Iterator<Item = (usize, &Object)> {
        self.selection.iter().filter_map(|&index| Some((index, self.objects().get(index)?)))
    }

    pub fn only_selected(&self) -> Option<(usize, &Object)> {
        self.selected().next().filter(|_| self.selection.len() == 1)
    }

    pub fn selected_objects(&self) -> Vec<Object> {
        self.selected().map(|(_, object)| object.clone()).collect()
    }

    pub fn selected_parts(&self) -> Vec<Part> {
        self.selection.iter().filter_map(|&index| self.draft.content.parts().get(index)).cloned().collect()
    }

    /// With `adds`, they join the selection, or leave it if they were in it.
    pub fn click_in_list(&mut self, indices: Selection, adds: bool) {
        self.selection = match adds {
            true if indices.is_subset(&self.selection) => &self.selection - &indices,
            true => &self.selection | &indices,
            false => indices,
        };
    }

    pub fn bounds(&self) -> Option<(Vec2, Vec2)> {
        arrange::bounds(self.draft.content.block()?, &self.selection)
    }

    pub fn pivot(&self) -> Option<Vec2> {
        self.bounds().map(|(min, max)| min.midpoint(max))
    }

    /// Shows the selection, or else everything.
    pub fn frame_selection(&mut self) {
        match self.draft.content.prop() {
            Some(prop) => {
                self.orbit = Orbit::round(
                    parts::bounds(&self.selected_parts()).or(parts::bounds(&prop.parts)).unwrap_or_default(),
                )
            }
            None => self.orbit.fly_to(self.pivot()),
        }
    }

    /// The new objects become the selection.
    pub fn add_objects(&mut self, new: impl IntoIterator<Item = Object>) {
        if let Some(block) = self.draft.content.block_mut() {
            self.selection = groups::paste(block, new);
        }
    }

    /// The new parts become the selection.
    pub fn add_parts(&mut self, new: impl IntoIterator<Item = Part>) {
        let Some(prop) = self.draft.content.prop_mut() else { return };
        let first = prop.parts.len();
        prop.parts.extend(new);
        self.selection = (first..prop.parts.len()).collect();
    }

    pub fn remove_selected(&mut self) {
        let selection = std::mem::take(&mut self.selection);
        match &mut self.draft.content.document {
            Document::Block(block) => arrange::remove(block, &selection),
            Document::Prop(prop) => remove_selected(&mut prop.parts, &selection),
            Document::Map(map) => {
                if let Some(area) = self.area.and_then(|place| map.area_mut(place)) {
                    *area = Default::default();
                }
            }
        }
    }

    /// An object goes as far as the block's edge lets it, and never up.
    pub fn shift_selected(&mut self, shift: Vec3) {
        let within = self.bounds().map(|bounds| shape::shift_within(bounds, shift.xz())).unwrap_or_default();
        self.change_selected(Motion { shift: within, ..Motion::NONE }, |part| parts::shift(part, shift));
    }

    /// A quarter turn clockwise. Parts turn about the prop's own middle, so that copies of one go round it.
    pub fn turn_selected(&mut self) {
        if let (Document::Map(map), Some(place)) = (&mut self.draft.content.document, self.area)
            && let Some(area) = map.area_mut(place).filter(|area| !area.block.is_empty())
        {
            area.turn();
        }
        let quarter = Quat::from_rotation_y(-std::f32::consts::FRAC_PI_2);
        let motion = Motion { pivot: self.pivot().unwrap_or_default(), turn_deg: 90.0, ..Motion::NONE };
        self.change_selected(motion, |part| parts::turn(part, Vec3::ZERO, quarter));
    }

    /// `axis` is east or south. Parts cross to the other side of the prop, and objects stay where they are.
    pub fn mirror_selected(&mut self, axis: Vec3) {
        let turn_deg = if axis == Vec3::X { 0.0 } else { 180.0 };
        let motion = Motion { pivot: self.pivot().unwrap_or_default(), mirrors: true, turn_deg, ..Motion::NONE };
        self.change_selected(motion, |part| parts::mirror(part, axis));
    }

    fn change_selected(&mut self, motion: Motion, change: impl Fn(&mut Part)) {
        match &mut self.draft.content.document {
            Document::Block(block) => arrange::apply(block, &self.selection, motion),
            Document::Prop(prop) => {
                for part in selected_mut(&mut prop.parts, &self.selection) {
                    change(part);
                }
            }
            Document::Map(_) => {}
        }
    }
}
