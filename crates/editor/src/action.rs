//! What the menus and the keys ask for.

use bevy_egui::egui::Key;
use witch_draft::Document;

use crate::{Editor, files::AfterSave, panels::Dialog};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Save,
    SaveAs,
    Pack,
    Close,
    Title,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    Turn,
    SelectAll,
    Fill,
    Top,
    Frame,
    Roofs,
    Playtest,
}

/// The modifier keys.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ModifierKeys {
    pub ctrl: bool,
    pub shift: bool,
}

impl Action {
    pub const MENUS: [(&str, &[Self]); 3] = {
        use Action::*;
        [
            ("File", &[Open, Save, SaveAs, Pack, Close, Title, Quit]),
            ("Edit", &[Undo, Redo, Cut, Copy, Paste, Duplicate, Delete, Turn, SelectAll, Fill]),
            ("View", &[Top, Frame, Roofs, Playtest]),
        ]
    };

    /// The action's name in a menu, and its shortcut.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("New or open…", "Ctrl+O"),
            Self::Save => ("Save", "Ctrl+S"),
            Self::SaveAs => ("Save as…", "Ctrl+Shift+S"),
            Self::Pack => ("Pack for a friend…", ""),
            Self::Close => ("Close", "Ctrl+W"),
            Self::Title => ("Back to the title", ""),
            Self::Quit => ("Quit", "Ctrl+Q"),
            Self::Undo => ("Undo", "Ctrl+Z"),
            Self::Redo => ("Redo", "Ctrl+Y"),
            Self::Cut => ("Cut", "Ctrl+X"),
            Self::Copy => ("Copy", "Ctrl+C"),
            Self::Paste => ("Paste", "Ctrl+V"),
            Self::Duplicate => ("Duplicate", "Ctrl+D"),
            Self::Delete => ("Delete", "Delete"),
            Self::Turn => ("Turn a quarter", "R"),
            Self::SelectAll => ("Select all", "Ctrl+A"),
            Self::Fill => ("Fill the rest", ""),
            Self::Top => ("Top view", "T"),
            Self::Frame => ("Fly to the selection", "F"),
            Self::Roofs => ("Roofs on or off", "H"),
            Self::Playtest => ("Playtest", "F5"),
        }
    }

    pub fn of_key(key: Key, held: ModifierKeys) -> Option<Self> {
        let keys =
            format!("{}{}{}", if held.ctrl { "Ctrl+" } else { "" }, if held.shift { "Shift+" } else { "" }, key.name());
        let keys = match keys.as_str() {
            "Ctrl+Shift+Z" => "Ctrl+Y",
            "Ctrl+N" => "Ctrl+O",
            "Backspace" => "Delete",
            keys => keys,
        };
        Self::MENUS.into_iter().flat_map(|(_, actions)| actions).copied().find(|action| action.label().1 == keys)
    }
}

impl Editor {
    pub(crate) fn can(&self, action: Action) -> bool {
        let tab = self.tab();
        let is_block = self.tab().draft.content.is_block();
        match action {
            Action::Undo => tab.draft.can_undo() || tab.draft.committed() != &tab.draft.content,
            Action::Redo => tab.draft.can_redo(),
            Action::Cut | Action::Copy | Action::Duplicate => !tab.selection.is_empty(),
            Action::Delete => !tab.selection.is_empty() || tab.area.is_some(),
            Action::Paste => is_block && !self.clipboard.is_empty(),
            Action::SelectAll | Action::Top | Action::Frame | Action::Roofs => is_block,
            Action::Pack | Action::Fill => !is_block,
            _ => true,
        }
    }

    pub(crate) fn perform(&mut self, action: Action) {
        if matches!(action, Action::Undo | Action::Delete) {
            let has_cancelled = self.viewport.cancel_last_step(&mut self.tabs[self.current]);
            if has_cancelled {
                return;
            }
        }
        if !self.can(action) {
            return;
        }
        if !matches!(action, Action::Top | Action::Frame | Action::Roofs | Action::Save) {
            self.viewport.cancel_gesture(&mut self.tabs[self.current]);
            self.tab_mut().draft.commit();
        }
        let tab = &mut self.tabs[self.current];
        match action {
            Action::Open => self.dialog = Some(Dialog::open(&self.maps)),
            Action::Save => self.save(AfterSave::Stay),
            Action::SaveAs => self.dialog = Some(Dialog::save_as(&tab.draft, AfterSave::Stay)),
            Action::Pack => self.ask_to_pack(),
            Action::Close => self.continue_after_save(AfterSave::Close),
            Action::Title => self.continue_after_save(AfterSave::Title),
            Action::Quit => self.continue_after_save(AfterSave::Quit),
            Action::Undo | Action::Redo => {
                let count = tab.objects().len();
                _ = if action == Action::Undo { tab.draft.undo() } else { tab.draft.redo() };
                if tab.objects().len() != count {
                    tab.selection.clear();
                }
            }
            Action::Cut | Action::Copy => {
                self.clipboard = tab.copies();
                self.notice = format!("Copied {}. Ctrl+V pastes at the pointer, in any block.", self.clipboard.len());
                if action == Action::Cut {
                    tab.remove_selected();
                }
            }
            Action::Paste => {
                tab.add(self.clipboard.iter().cloned());
                let shift =
                    self.viewport.pointer.zip(tab.pivot()).map(|(pointer, pivot)| self.tools.snapped(pointer - pivot));
                tab.shift_selected(shift.unwrap_or_default());
            }
            Action::Duplicate => {
                tab.add(tab.copies());
                // Towards the middle, where there is room.
                tab.shift_selected(-tab.pivot().unwrap_or_default().signum());
            }
            Action::Delete | Action::Turn => match (&mut tab.draft.content.document, tab.area) {
                (Document::Map(map), Some(place)) => match map.area_mut(place) {
                    Some(area) if action == Action::Delete => *area = Default::default(),
                    Some(area) if !area.block.is_empty() => area.turn(),
                    _ => {}
                },
                _ if action == Action::Delete => tab.remove_selected(),
                _ => tab.turn_selected(),
            },
            Action::SelectAll => tab.selection = (0..tab.objects().len()).collect(),
            Action::Fill => self.fill_map(),
            Action::Top => tab.orbit.toggle_top(),
            Action::Frame => tab.orbit.fly_to(tab.pivot()),
            Action::Roofs => self.hides_roofs ^= true,
            Action::Playtest => self.wants_playtest = true,
        }
    }
}
