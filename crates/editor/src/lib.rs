//! The editor of maps, blocks and props. `witch-draft` holds the work and the client draws the scene; this crate
//! is the panels and tools between them. `docs/editor.md` is its manual.
//!
//! A tool changes a draft's content in place. All that changes in one drag or one bout of typing is one undo step.

mod action;
mod block;
mod convert;
mod dialogs;
mod files;
mod keys;
mod map_mode;
mod open;
mod orbit;
mod overlay;
mod panels;
mod placement;
mod playtest;
mod preview;
mod projection;
mod screen;
mod tab;
mod tools;
mod viewport;
mod workshop;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use witch_client::{AppState, EditorStatus, Start, UiSet};
use witch_draft::{AssetLibrary, RecoveredDraft};

use crate::{
    action::Clipboard, block::PropShapes, dialogs::Dialog, overlay::MapOverlay, panels::Palette, tab::Tab,
    tools::Choices, viewport::Viewport,
};

#[derive(Resource)]
pub struct Editor {
    /// Where new work is saved, which is where the host's menu looks.
    maps: PathBuf,
    recovery: PathBuf,
    /// Where the file dialog begins: at the last file, or else where a friend's pack is likely to be.
    browsed: PathBuf,
    /// There is at least one while the editor is on screen.
    tabs: Vec<Tab>,
    current: usize,
    /// The props and blocks that the current tab can use.
    assets: AssetLibrary,
    choices: Choices,
    prop_shapes: PropShapes,
    viewport: Viewport,
    palette: Palette,
    overlay: MapOverlay,
    hides_roofs: bool,
    clipboard: Clipboard,
    dialog: Option<Dialog>,
    recovered_drafts: Vec<RecoveredDraft>,
    /// What was last done, for the status line.
    notice: String,
    /// Whether a menu was open as the frame began. The click that shuts one does nothing else.
    had_open_popup: bool,
    /// Whether a field had the keyboard as the frame began. The key that leaves one does nothing else.
    was_typing: bool,
    wants_playtest: bool,
    wants_quit: bool,
    /// Where the client goes once the work is safe.
    next: Option<Start>,
}

impl Editor {
    /// Without a data folder it works in the current one.
    pub fn new(data_dir: Option<&Path>) -> Self {
        let folder = data_dir.unwrap_or(Path::new("."));
        let folder = std::path::absolute(folder).unwrap_or(folder.to_owned());
        Self {
            maps: folder.join("maps"),
            recovery: folder.join("recovery"),
            browsed: std::env::home_dir().unwrap_or_default().join("Downloads"),
            tabs: Vec::new(),
            current: 0,
            assets: AssetLibrary::default(),
            choices: Choices::default(),
            prop_shapes: PropShapes::default(),
            viewport: Viewport::default(),
            palette: Palette::default(),
            overlay: MapOverlay::default(),
            hides_roofs: false,
            clipboard: Clipboard::default(),
            dialog: None,
            recovered_drafts: Vec::new(),
            notice: String::new(),
            had_open_popup: false,
            was_typing: false,
            wants_playtest: false,
            wants_quit: false,
            next: None,
        }
    }

    pub fn add_to(self, app: &mut App) {
        app.insert_resource(self)
            .init_resource::<EditorStatus>()
            .add_systems(EguiPrimaryContextPass, screen::draw.run_if(in_state(AppState::Editor)).in_set(UiSet::Screens))
            .add_systems(EguiPrimaryContextPass, playtest::banner.in_set(UiSet::Screens))
            .add_systems(Last, autosave_on_exit.run_if(on_message::<AppExit>))
            .add_systems(Update, (playtest::return_to_editor, placement::show, workshop::scene::show));
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.current]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.current]
    }

    fn show_message(&mut self, headline: &'static str, text: impl ToString) {
        self.dialog = Some(Dialog::Message { headline, text: text.to_string() });
    }
}

/// Ctrl-C asks no question, so the latest edits must be among those that can be recovered.
fn autosave_on_exit(mut editor: ResMut<Editor>) {
    editor.check_files();
}
