//! All of the editor that needs no window: work with its history, saving and recovering it, what is
//! wrong with it, and how to move its objects. Work may be unfinished and invalid at any time.

mod assets;
mod content;
mod disk;
mod draft;
mod fix;
mod ground;
mod history;
mod inspection;
pub mod playtest;
mod recovery;
pub mod shape;

pub use assets::{AssetLibrary, ResolvedDraft};
pub use content::{Content, Document};
pub use disk::save_pack;
pub use draft::{Draft, templates};
pub use fix::Fix;
pub use ground::hub;
pub use inspection::{Inspection, Issue};
pub use recovery::{Autosave, RecoveredDraft};
