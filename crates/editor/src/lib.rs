//! The editor of blocks and maps. `witch-draft` holds the work and the client draws the scene; this crate
//! is the panels and tools between them. `docs/editor.md` is its manual.
//!
//! A tool changes a draft's content in place. Whatever has changed once the hands are off is one step to undo.

mod action;
mod block;
mod board;
mod files;
mod orbit;
mod overlay;
mod panels;
mod placement;
mod playtest;
mod preview;
mod projection;
mod screen;
mod tab;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use witch_client::editor_status::{Departure, EditorScreen, EditorStatus};
use witch_draft::{AssetLibrary, RecoveredDraft};
use witch_map::format::Object;

use crate::{
    block::{ToolSettings, Viewport},
    overlay::Overlay,
    panels::{Dialog, Palette},
    tab::Tab,
};

#[derive(Resource)]
pub struct Editor {
    /// Where new work is saved, which is where the host's menu looks.
    maps: PathBuf,
    recovery: PathBuf,
    /// There is at least one while the editor is on screen.
    tabs: Vec<Tab>,
    current: usize,
    /// That of the current tab.
    assets: AssetLibrary,
    tools: ToolSettings,
    viewport: Viewport,
    palette: Palette,
    overlay: Overlay,
    hides_roofs: bool,
    clipboard: Vec<Object>,
    dialog: Option<Dialog>,
    recovered_drafts: Vec<RecoveredDraft>,
    /// What was last done, for the status line.
    notice: String,
    /// Whether a menu was open as the frame began. The click that shuts one does nothing else.
    was_covered: bool,
    wants_playtest: bool,
    departure: Option<Departure>,
}

impl Editor {
    /// Without a data folder it works in the current one.
    pub fn new(data_dir: Option<&Path>) -> Self {
        let folder = data_dir.unwrap_or(Path::new("."));
        let folder = std::path::absolute(folder).unwrap_or(folder.to_owned());
        Self {
            maps: folder.join("maps"),
            recovery: folder.join("recovery"),
            tabs: Vec::new(),
            current: 0,
            assets: AssetLibrary::default(),
            tools: ToolSettings::default(),
            viewport: Viewport::default(),
            palette: Palette::default(),
            overlay: Overlay::default(),
            hides_roofs: false,
            clipboard: Vec::new(),
            dialog: None,
            recovered_drafts: Vec::new(),
            notice: String::new(),
            was_covered: false,
            wants_playtest: false,
            departure: None,
        }
    }

    pub fn add_to(self, app: &mut App) {
        app.insert_resource(self)
            .init_resource::<EditorStatus>()
            .add_systems(EguiPrimaryContextPass, screen::draw.in_set(EditorScreen))
            .add_systems(EguiPrimaryContextPass, playtest::banner.after(EditorScreen))
            .add_systems(Update, (playtest::come_back, placement::show));
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.current]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.current]
    }

    fn fail(&mut self, headline: &'static str, cause: impl ToString) {
        self.dialog = Some(Dialog::Failure { headline, cause: cause.to_string() });
    }
}
