//! Opening, saving and closing tabs, so that no work is lost.

use std::path::{Path, PathBuf};

use witch_client::Start;
use witch_draft::{AssetLibrary, Autosave, Document, Draft, Inspection, save_pack};
use witch_files::FileError;
use witch_map::{is_own, map_folder, ron_file};

use crate::{
    Editor,
    panels::Dialog,
    tab::{Disk, Tab},
};

/// What is to happen once the work is safe.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterSave {
    Stay,
    Close,
    Title,
    Quit,
}

impl Editor {
    /// A file, or a copy of the built-in block or map of that name.
    pub fn open(&mut self, name_or_path: &str) -> Result<(), FileError> {
        Draft::open(name_or_path, &self.maps).map(|draft| self.add(draft))
    }

    pub(crate) fn add(&mut self, mut draft: Draft) {
        if let Some(open) = self.tabs.iter().position(|tab| draft.path().is_some() && tab.draft.path() == draft.path())
        {
            return self.switch_to(open);
        }
        self.drop_placeholder();
        if draft.path().is_none() {
            let is_free = |name: &String| {
                !draft.path_in(&draft.home, name).exists() && self.tabs.iter().all(|tab| tab.draft.name != *name)
            };
            let mut names =
                [draft.name.clone()].into_iter().chain((2..).map(|number| format!("{}_{number}", draft.name)));
            draft.name = names.find(is_free).unwrap_or_default();
        }
        self.tabs.push(Tab::new(draft, Autosave::new(&self.recovery)));
        self.switch_to(self.tabs.len() - 1);
    }

    /// The bare block that is there only so that there is a tab gives way to the first real one.
    pub(crate) fn drop_placeholder(&mut self) {
        if matches!(&self.tabs[..], [Tab { draft, .. }] if draft.content.is_block() && draft.content.objects().is_empty() && draft.path().is_none() && !draft.is_unsaved() && !draft.can_redo())
        {
            self.tabs.clear();
        }
    }

    pub(crate) fn switch_to(&mut self, index: usize) {
        if let Some(tab) = self.tabs.get_mut(self.current) {
            self.viewport.cancel_gesture_and_line(tab);
            tab.draft.commit();
        }
        self.current = index;
        self.notice.clear();
        self.reload_assets();
    }

    pub(crate) fn reload_assets(&mut self) {
        self.assets = AssetLibrary::read(&self.tab().draft.home);
        for tab in &self.tabs {
            self.assets.adopt(&tab.draft);
        }
        self.tab_mut().preview.invalidate();
    }

    pub(crate) fn save(&mut self, then: AfterSave) {
        match self.tab().draft.path().map(Path::to_owned) {
            Some(path) => self.save_as(&path, then),
            None => self.dialog = Some(Dialog::save_as(&self.tab().draft, then)),
        }
    }

    pub(crate) fn save_as(&mut self, path: &Path, then: AfterSave) {
        let is_open = |(index, tab): (usize, &Tab)| index != self.current && tab.draft.path() == Some(path);
        if self.tabs.iter().enumerate().any(is_open) {
            return self
                .show_error("Not saved", format!("{} is open in another tab. Close that first.", path.display()));
        }
        self.notice.clear();
        if let Err(error) = self.save_with_blocks(path) {
            return self
                .show_error("Not saved", format!("{error}\n\nYour work is still open, and that file is as it was."));
        }
        self.reload_assets();
        self.continue_after_save(then);
    }

    /// A map is no use without its blocks, so those that have no file yet get one beside it.
    fn save_with_blocks(&mut self, path: &Path) -> Result<(), FileError> {
        for index in 0..self.tabs.len() {
            let draft = &self.tabs[index].draft;
            if uses(self.tab(), draft) && draft.path().is_none() {
                self.write(index, &draft.path_in(&map_folder(path, ""), &draft.name))?;
            }
        }
        let before = self.tab().draft.name.clone();
        let was_new = self.tab().draft.path().is_none();
        let users: Vec<usize> =
            (0..self.tabs.len()).filter(|&index| uses(&self.tabs[index], &self.tab().draft)).collect();
        self.write(self.current, path)?;
        // A new block's working name is gone, so open maps follow it to its real one.
        let after = self.tab().draft.name.clone();
        for index in users.into_iter().filter(|_| was_new) {
            self.tabs[index].draft.content.rename_block(&before, &after);
        }
        Ok(())
    }

    fn write(&mut self, index: usize, path: &Path) -> Result<(), FileError> {
        let tab = &mut self.tabs[index];
        let backup = tab.draft.save_as(path)?;
        tab.autosave.discard();
        tab.disk = Disk::AsRead;
        self.notice = format!("Saved {}", path.display());
        self.report_backup(backup);
        Ok(())
    }

    fn report_backup(&mut self, backup: Option<PathBuf>) {
        if let Some(backup) = backup {
            let cause = format!(
                "The old file had comments or changes that this one does not. It is kept as\n{}",
                backup.display()
            );
            self.show_error("Saved, with a backup", cause);
        }
    }

    /// Asks about each tab that would be lost, and once none is left does what `then` says.
    pub(crate) fn continue_after_save(&mut self, then: AfterSave) {
        let is_at_risk =
            |&index: &usize| self.tabs[index].draft.is_unsaved() && (then != AfterSave::Close || index == self.current);
        // Blocks come first, as the answer can change a map.
        let first =
            (0..self.tabs.len()).filter(is_at_risk).min_by_key(|&index| !self.tabs[index].draft.content.is_block());
        match (then, first) {
            // A notice is to be read first.
            _ if then == AfterSave::Stay || self.dialog.is_some() => {}
            (_, Some(index)) => {
                self.switch_to(index);
                self.dialog = Some(Dialog::Discard(then));
            }
            (AfterSave::Title, None) => self.next = Some(Start::Title),
            (AfterSave::Quit, None) => self.wants_quit = true,
            (_, None) => self.discard(),
        }
    }

    pub(crate) fn discard(&mut self) {
        let mut gone = self.tabs.remove(self.current);
        gone.autosave.discard();
        if let (Some(builtin), None) = (&gone.replaces_builtin, gone.draft.path()) {
            for tab in self.tabs.iter_mut().filter(|tab| uses(tab, &gone.draft)) {
                tab.draft.content.rename_block(&gone.draft.name, builtin);
            }
        }
        if !self.tabs.is_empty() {
            self.switch_to(self.current.saturating_sub(1));
        }
    }

    /// Opens a block of the current map. A built-in one becomes a copy, which the map then names.
    pub(crate) fn enter_block(&mut self, name: &str) {
        let map = self.current;
        let home = self.tab().draft.home.clone();
        let is_it = |tab: &Tab| tab.draft.content.is_block() && tab.draft.home == home && tab.draft.name == name;
        if let Some(open) = self.tabs.iter().position(is_it) {
            return self.switch_to(open);
        }
        let draft = if is_own(name) {
            Draft::open_file(&ron_file(&home.join("blocks"), name))
        } else {
            Draft::open(name, &home)
        };
        match draft {
            Ok(draft) => self.add(draft),
            Err(error) => return self.show_error("Cannot open it", error),
        }
        if !is_own(name) {
            self.tab_mut().replaces_builtin = Some(name.to_owned());
            self.tab_mut().draft.mark_unsaved();
            let copy = self.tab().draft.name.clone();
            self.tabs[map].draft.content.rename_block(name, &copy);
            self.tabs[map].draft.commit();
            self.notice = format!("This is a copy of a built-in block. The map now uses it, as {copy}.");
        }
    }

    pub(crate) fn ask_to_pack(&mut self) {
        match Inspection::of(self.assets.gather(&self.tab().draft)) {
            Ok(Inspection { issues, .. }) if issues.is_empty() => {
                let draft = &self.tab().draft;
                let path = draft.home.with_file_name("packs").join(format!("{}.ron", draft.name));
                self.dialog = Some(Dialog::Pack { path: path.display().to_string() });
            }
            Ok(_) => self.show_error(
                "Not packed",
                "A friend could not play it yet. Mend what is in the list of problems first.",
            ),
            Err(error) => self.show_error("Not packed", error),
        }
    }

    pub(crate) fn pack(&mut self, path: &Path) {
        match save_pack(&self.assets.gather(&self.tab().draft).pack, path) {
            Ok(backup) => {
                self.notice = format!("Packed as {}. A friend puts it in their maps folder.", path.display());
                self.report_backup(backup);
            }
            Err(error) => self.show_error("Not packed", error),
        }
    }

    /// Keeps the recovery copies fresh, and notices what other programs have done.
    pub(crate) fn check_files(&mut self) {
        for tab in &mut self.tabs {
            if let Err(error) = tab.autosave.keep(&tab.draft) {
                self.notice = format!("Cannot autosave: {error}");
            }
            tab.disk = match (tab.draft.has_changed_on_disk(), tab.disk) {
                (false, _) => Disk::AsRead,
                (true, Disk::AsRead) => {
                    tab.draft.mark_unsaved();
                    Disk::Changed
                }
                (true, known) => known,
            };
        }
    }
}

fn uses(tab: &Tab, block: &Draft) -> bool {
    let Document::Map(map) = &tab.draft.content.document else { return false };
    block.content.is_block() && block.home == tab.draft.home && map.areas().any(|(_, area)| area.block == block.name)
}
