//! What the client knows of the editor, which is a plugin from another crate.

use bevy::prelude::*;

/// The editor's plugin inserts this, and the title screen then offers the editor.
#[derive(Resource, Default)]
pub struct EditorStatus {
    /// While this is set, the editor handles the window's close button.
    pub has_unsaved_work: bool,
    /// While this is set, leaving a match or a replay goes back to the editor, and not to the title screen.
    pub(crate) is_open: bool,
}

impl EditorStatus {
    /// Whether the editor is on screen, or a playtest of its work is.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}
