//! What the menus and the keys ask for.

use bevy::math::{Vec3, Vec3Swizzles};
use bevy_egui::egui::Key;
use witch_draft::{arrange, groups};
use witch_map::{
    Kind,
    format::{Object, Part},
};

use crate::{Editor, dialogs::Dialog, files::AfterSave, tools::SNAP_M};

/// What was last cut or copied.
#[derive(Default)]
pub struct Clipboard {
    objects: Vec<Object>,
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Save,
    SaveAs,
    Import,
    Rename,
    DeleteFile,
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
    MirrorEastWest,
    MirrorNorthSouth,
    Group,
    Ungroup,
    Lock,
    Hide,
    ReleaseAll,
    BreakUp,
    MakeProp,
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
    pub const MENUS: [(&str, &[Self]); 4] = {
        use Action::*;
        [
            ("File", &[Open, Import, Save, SaveAs, Rename, DeleteFile, Pack, Close, Title, Quit]),
            ("Edit", &[Undo, Redo, Cut, Copy, Paste, Duplicate, Delete, SelectAll, Fill]),
            (
                "Arrange",
                &[Turn, MirrorEastWest, MirrorNorthSouth, Group, Ungroup, Lock, Hide, ReleaseAll, BreakUp, MakeProp],
            ),
            ("View", &[Top, Frame, Roofs, Playtest]),
        ]
    };

    /// The action's name in a menu, and its shortcut.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("New or open…", "Ctrl+O"),
            Self::Save => ("Save", "Ctrl+S"),
            Self::SaveAs => ("Save as…", "Ctrl+Shift+S"),
            Self::Import => ("Import a model…", "Ctrl+I"),
            Self::Rename => ("Rename…", "F2"),
            Self::DeleteFile => ("Delete the file…", ""),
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
            Self::MirrorEastWest => ("Mirror east to west", "M"),
            Self::MirrorNorthSouth => ("Mirror north to south", "Shift+M"),
            Self::Group => ("Group", "Ctrl+G"),
            Self::Ungroup => ("Ungroup", "Ctrl+Shift+G"),
            Self::Lock => ("Lock", "Ctrl+L"),
            Self::Hide => ("Hide from view", "Ctrl+H"),
            Self::ReleaseAll => ("Unlock and show all", "Ctrl+Shift+H"),
            Self::BreakUp => ("Break into props", "Ctrl+B"),
            Self::MakeProp => ("Make a prop of it", ""),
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
        use Action::*;
        let tab = self.tab();
        let kind = tab.draft.kind();
        let any_selected = |passes: fn(&Object) -> bool| tab.selected().any(|(_, object)| passes(object));
        match action {
            Undo => tab.draft.can_undo() || tab.draft.committed() != &tab.draft.content,
            Redo => tab.draft.can_redo(),
            Cut | Copy | Duplicate | MirrorEastWest | MirrorNorthSouth => !tab.selection.is_empty(),
            Delete | Turn => !tab.selection.is_empty() || tab.area.is_some(),
            Paste if kind == Kind::Prop => !self.clipboard.parts.is_empty(),
            Paste => kind == Kind::Block && !self.clipboard.objects.is_empty(),
            SelectAll | Top | Frame => kind != Kind::Map,
            Roofs => kind == Kind::Block,
            Pack | Fill => kind == Kind::Map,
            Group | Lock | Hide => any_selected(|_| true),
            Ungroup => any_selected(|object| object.group().is_some()),
            ReleaseAll => {
                tab.draft.content.block().is_some_and(|block| !block.locked.is_empty() || !block.hidden.is_empty())
            }
            BreakUp => any_selected(arrange::can_break_up),
            MakeProp => any_selected(|object| object.prop().is_some()),
            DeleteFile => tab.draft.path().is_some(),
            Open | Import | Save | SaveAs | Rename | Close | Title | Quit | Playtest => true,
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
            self.viewport.cancel_drag(&mut self.tabs[self.current]);
            self.tab_mut().draft.commit();
        }
        let tab = &mut self.tabs[self.current];
        match action {
            Action::Open => self.dialog = Some(Dialog::open(&self.maps)),
            Action::Import => self.dialog = Some(Dialog::import(&self.browsed)),
            Action::Save => self.save(AfterSave::Stay),
            Action::SaveAs => self.dialog = Some(Dialog::save_as(&tab.draft, AfterSave::Stay)),
            Action::Rename => {
                self.dialog = Some(Dialog::Rename { name: tab.draft.name.clone(), users: self.users_of_current() })
            }
            Action::DeleteFile => self.dialog = Some(Dialog::Delete { users: self.users_of_current() }),
            Action::Pack => self.ask_to_pack(),
            Action::Close => self.continue_after_save(AfterSave::Close),
            Action::Title => self.continue_after_save(AfterSave::Title),
            Action::Quit => self.continue_after_save(AfterSave::Quit),
            Action::Undo | Action::Redo => {
                let count = tab.item_count();
                _ = if action == Action::Undo { tab.draft.undo() } else { tab.draft.redo() };
                if tab.item_count() != count {
                    tab.selection.clear();
                }
            }
            Action::Cut | Action::Copy => {
                self.clipboard = Clipboard { objects: tab.selected_objects(), parts: tab.selected_parts() };
                self.notice =
                    format!("Copied {}. Ctrl+V pastes, in any {}.", tab.selection.len(), tab.draft.kind().name());
                if action == Action::Cut {
                    tab.remove_selected();
                }
            }
            Action::Paste => {
                tab.add_objects(self.clipboard.objects.iter().cloned());
                tab.add_parts(self.clipboard.parts.iter().cloned());
                let shift =
                    self.viewport.pointer.zip(tab.pivot()).map(|(pointer, pivot)| pointer - pivot).unwrap_or_default();
                let shift = if self.choices.snaps { (shift / SNAP_M).round() * SNAP_M } else { shift };
                tab.shift_selected(shift.extend(0.0).xzy());
            }
            Action::Duplicate => {
                tab.add_objects(tab.selected_objects());
                tab.add_parts(tab.selected_parts());
                // Objects go towards the middle, where there is room. Parts stay, to be mirrored or turned.
                tab.shift_selected(tab.pivot().map(|pivot| -pivot.signum()).unwrap_or_default().extend(0.0).xzy());
            }
            Action::Delete => tab.remove_selected(),
            Action::Turn => tab.turn_selected(),
            Action::MirrorEastWest => tab.mirror_selected(Vec3::X),
            Action::MirrorNorthSouth => tab.mirror_selected(Vec3::Z),
            Action::SelectAll => tab.selection = (0..tab.item_count()).collect(),
            Action::Group | Action::Ungroup | Action::Lock | Action::Hide | Action::ReleaseAll => {
                self.change_groups(action)
            }
            Action::BreakUp => self.break_up(),
            Action::MakeProp => self.make_prop(),
            Action::Fill => self.fill_map(),
            Action::Top => tab.orbit.toggle_top(),
            Action::Frame => tab.frame_selection(),
            Action::Roofs => self.hides_roofs ^= true,
            Action::Playtest => self.wants_playtest = true,
        }
        if let Some(tab) = self.tabs.get_mut(self.current) {
            tab.prune_selection();
        }
    }

    fn change_groups(&mut self, action: Action) {
        let tab = &mut self.tabs[self.current];
        let wanted = tab.only_selected().map_or("Group".into(), |(_, object)| {
            crate::panels::plain(object.prop().unwrap_or(object.kind())).chars().take(40).collect::<String>()
        });
        let Some(block) = tab.draft.content.block_mut() else { return };
        match action {
            Action::Group => _ = groups::group(block, &tab.selection, &wanted),
            Action::Ungroup => groups::ungroup(block, &tab.selection),
            Action::ReleaseAll => {
                block.locked.clear();
                block.hidden.clear();
            }
            _ => {
                let names = groups::ensure(block, &tab.selection, &wanted);
                (if action == Action::Lock { &mut block.locked } else { &mut block.hidden }).extend(names);
                self.notice = "The Objects shelf unlocks and shows groups again.".into();
            }
        }
    }
}
