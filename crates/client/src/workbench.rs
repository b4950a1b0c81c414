//! The editor's place in the client. The client has its screen and draws its `Stage`; `witch-editor` does the rest.

use bevy::prelude::*;

use crate::{Start, activity::Go, screens::Screen};

/// The editor's plugin inserts this, and the title screen then offers the editor.
#[derive(Resource, Default)]
pub struct EditorStatus {
    /// The window's close button is then the editor's to answer.
    pub has_unsaved_work: bool,
    /// What is left goes back to the editor, and not to the title screen.
    pub(crate) is_open: bool,
}

impl EditorStatus {
    /// Whether it is on screen, or a playtest of its work is.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}

/// Where the editor's camera is. It overrides the game's own.
#[derive(Resource, Clone, Copy)]
pub struct EditorCamera {
    pub eye: Transform,
    pub focus: Vec3,
    /// The ground to draw scenery on.
    pub ground: Rect,
    pub hides_roofs: bool,
}

/// A system set in egui's pass that runs while the editor is on screen.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct EditorScreen;

/// A command that takes the client somewhere else.
pub enum Departure {
    Playtest(Start),
    BackToEditor,
    Title,
    Quit,
}

impl Command for Departure {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let (Self::Title, Some(mut editor_status)) = (&self, world.get_resource_mut::<EditorStatus>()) {
            editor_status.is_open = false;
        }
        world.insert_resource(match self {
            Self::Playtest(start) => Go::Begin(start),
            Self::BackToEditor => Go::Begin(Start::Editor),
            Self::Title => Go::Title(Screen::Title),
            Self::Quit => Go::Quit,
        });
    }
}
