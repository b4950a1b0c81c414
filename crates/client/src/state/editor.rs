//! What the client knows of the editor, which is a plugin from another crate.

use bevy::prelude::*;

/// The editor's plugin inserts this, and the title screen then offers the editor.
#[derive(Resource, Default)]
pub struct EditorStatus {
    /// The window's close button is then the editor's to answer.
    pub has_unsaved_work: bool,
    /// Leaving a match or a replay then goes back to the editor, and not to the title screen.
    pub(crate) is_open: bool,
}

impl EditorStatus {
    /// Whether it is on screen, or a playtest of its work is.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}
