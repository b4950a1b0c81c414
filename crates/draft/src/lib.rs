//! All of the editor that needs no window: work with its history, saving and recovering it, what is
//! wrong with it, and how to move its objects and parts. Work may be unfinished and invalid at any time.

pub mod arrange;
mod assets;
mod content;
mod disk;
mod draft;
mod fix;
mod ground;
pub mod groups;
mod history;
mod inspection;
mod motion;
pub mod parts;
pub mod playtest;
mod recovery;
pub mod shape;
mod transfer;
mod usage;

use std::collections::BTreeSet;

pub use assets::{AssetLibrary, ResolvedDraft};
pub use content::{Content, Document};
pub use disk::save_pack;
pub use draft::{Draft, templates};
pub use fix::Fix;
pub use ground::hub;
pub use inspection::{Inspection, Issue};
pub use motion::Motion;
pub use recovery::{Autosave, RecoveredDraft};
pub use transfer::{Transfer, read_pack, unpack};
pub use usage::users;

/// Indices of a block's objects, or of a prop's parts. Any may be past the end.
pub type Selection = BTreeSet<usize>;

pub fn remove_selected<T>(items: &mut Vec<T>, selection: &Selection) {
    let mut indices = 0..;
    items.retain(|_| indices.next().is_some_and(|index| !selection.contains(&index)));
}

pub fn selected_mut<'a, T>(items: &'a mut [T], selection: &Selection) -> impl Iterator<Item = &'a mut T> {
    items.iter_mut().enumerate().filter(|(index, _)| selection.contains(index)).map(|(_, item)| item)
}
