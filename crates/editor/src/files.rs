//! Saving, renaming and closing tabs, so that no work is lost.

use std::path::{Path, PathBuf};

use witch_client::Start;
use witch_draft::{Draft, Inspection, Transfer, save_pack, users};
use witch_files::FileError;
use witch_map::{Kind, free_name};

use crate::{
    Editor,
    dialogs::Dialog,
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
                .show_message("Not saved", format!("{} is open in another tab. Close that first.", path.display()));
        }
        self.notice.clear();
        if let Err(error) = self.save_with_assets(path) {
            return self
                .show_message("Not saved", format!("{error}\n\nYour work is still open, and that file is as it was."));
        }
        self.reload_assets();
        self.continue_after_save(then);
    }

    /// Work is no use without its blocks and props, so those that have no file yet get one beside it.
    fn save_with_assets(&mut self, path: &Path) -> Result<(), FileError> {
        self.reload_assets();
        let pack = self.assets.gather(&self.tab().draft).pack;
        let mut backups = Vec::new();
        for index in (0..self.tabs.len()).filter(|&index| index != self.current) {
            let (own, other) = (&self.tabs[self.current].draft, &self.tabs[index].draft);
            let is_needed = match other.kind() {
                Kind::Block => own.kind() == Kind::Map && pack.blocks.contains_key(&other.name),
                Kind::Prop => own.kind() != Kind::Prop && pack.props.contains_key(&other.name),
                Kind::Map => false,
            };
            if is_needed && other.path().is_none() && other.home == own.home && own.is_at_home(path) {
                let path = other.path_in(&other.home, &other.name);
                backups.extend(self.tabs[index].draft.save_as(&path)?);
                self.tabs[index].autosave.discard();
            }
        }
        let tab = &mut self.tabs[self.current];
        // New work's working name goes, so what names it follows it to its real one.
        let working_name = (tab.draft.path().is_none() && tab.draft.is_at_home(path)).then(|| tab.draft.name.clone());
        let (backup, transfer) = tab.draft.save_with_assets(path, &self.assets)?;
        tab.autosave.discard();
        tab.disk = Disk::AsRead;
        self.notice = format!("Saved {}", path.display());
        self.free_working_names();
        if let Some(name) = working_name.filter(|name| *name != self.tab().draft.name) {
            self.follow_rename(&name);
        }
        if !transfer.written.is_empty() || !transfer.renamed.is_empty() || !transfer.left_behind.is_empty() {
            self.show_message("Saved in another folder", format!("{}{}", path.display(), describe(&transfer)));
        }
        self.report_backups(backups.into_iter().chain(backup));
        Ok(())
    }

    fn report_backups(&mut self, backups: impl IntoIterator<Item = PathBuf>) {
        let lines: String = backups.into_iter().map(|backup| format!("\n{}", backup.display())).collect();
        let text = format!("The old file had comments or changes that this one does not. It is kept as{lines}");
        match &mut self.dialog {
            _ if lines.is_empty() => {}
            Some(Dialog::Message { text: earlier, .. }) => *earlier += &format!("\n\n{text}"),
            _ => self.show_message("Saved, with a backup", text),
        }
    }

    /// Work with no file gives up its name when a file takes it, so that it neither hides that file nor is saved over
    /// it. What was saved with that name in it means the file, and the rest follows the work.
    pub(crate) fn free_working_names(&mut self) {
        for index in 0..self.tabs.len() {
            let draft = &self.tabs[index].draft;
            if draft.path().is_some() || !draft.path_in(&draft.home, &draft.name).exists() {
                continue;
            }
            let (kind, from, home) = (draft.kind(), draft.name.clone(), draft.home.clone());
            let to = self.working_name(draft);
            for tab in self.tabs.iter_mut().filter(|tab| tab.draft.home == home && !tab.draft.saved_names(kind, &from))
            {
                tab.draft.follow_rename(kind, &from, &to);
            }
            self.tabs[index].draft.name = to;
        }
    }

    /// A name like the draft's that no file and no tab has.
    pub(crate) fn working_name(&self, draft: &Draft) -> String {
        let is_open = |name: &str| self.tabs.iter().any(|tab| tab.draft.name == name);
        free_name(&draft.name, draft.kind(), &draft.home, is_open, |_| false)
    }

    /// The open work follows the current tab from that name to the one that it now has.
    fn follow_rename(&mut self, from: &str) {
        let draft = &self.tab().draft;
        let (kind, to, home) = (draft.kind(), draft.name.clone(), draft.home.clone());
        for tab in self.tabs.iter_mut().filter(|tab| tab.draft.home == home) {
            tab.draft.follow_rename(kind, from, &to);
        }
        if kind == Kind::Prop {
            self.choices.follow_rename(from, &to);
        }
    }

    /// What names the current tab, saved or open, and then the maps that use it through those.
    pub(crate) fn users_of_current(&self) -> Vec<String> {
        let draft = &self.tab().draft;
        let mut files = draft.users();
        let is_block = |path: &PathBuf| path.parent() != Some(&draft.home);
        let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        files.extend(Vec::from_iter(
            files.iter().filter(|path| is_block(path)).flat_map(|block| users(&draft.home, Kind::Block, &stem(block))),
        ));
        let saved =
            files.iter().map(|path| format!("the {} {}", if is_block(path) { "block" } else { "map" }, stem(path)));
        let open = self
            .tabs
            .iter()
            .filter(|tab| uses(tab, draft))
            .map(|tab| format!("the {} {}", tab.draft.kind().name(), tab.draft.name));
        Vec::from_iter(std::collections::BTreeSet::from_iter(saved.chain(open)))
    }

    pub(crate) fn rename(&mut self, to: &str) {
        let from = self.tab().draft.name.clone();
        let renamed = self.tab_mut().draft.rename(to);
        // It may have been renamed, though not all that names it could be rewritten.
        if self.tab().draft.name != from && self.tab().draft.answers_to_name() {
            self.follow_rename(&from);
        }
        self.reload_assets();
        match renamed {
            Ok(backups) => {
                self.notice = format!("Renamed {from} to {to}.");
                self.report_backups(backups);
            }
            Err(error) => self.show_message("Cannot rename it", error),
        }
    }

    pub(crate) fn delete_file(&mut self) {
        match self.tab_mut().draft.delete_file() {
            Ok(backup) => {
                self.discard();
                self.notice =
                    backup.map(|backup| format!("Deleted. A copy is kept as {}", backup.display())).unwrap_or_default();
            }
            Err(error) => self.show_message("Not deleted", error),
        }
    }

    /// Asks about each tab that would be lost, and once none is left does what `then` says.
    pub(crate) fn continue_after_save(&mut self, then: AfterSave) {
        let is_at_risk =
            |&index: &usize| self.tabs[index].draft.is_unsaved() && (then != AfterSave::Close || index == self.current);
        // Props come first and maps last, as an answer can change what names them.
        let first = (0..self.tabs.len())
            .filter(is_at_risk)
            .min_by_key(|&index| std::cmp::Reverse(self.tabs[index].draft.kind() as u8));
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
                tab.draft.follow_rename(gone.draft.kind(), &gone.draft.name, builtin);
            }
        }
        self.current = self.current.saturating_sub(1);
        if !self.tabs.is_empty() {
            self.switch_to(self.current);
        }
    }

    pub(crate) fn ask_to_pack(&mut self) {
        match Inspection::of(self.assets.gather(&self.tab().draft)) {
            Ok(Inspection { issues, .. }) if issues.is_empty() => {
                let draft = &self.tab().draft;
                let path = draft.home.with_file_name("packs").join(format!("{}.ron", draft.name));
                self.dialog = Some(Dialog::Pack { path: path.display().to_string() });
            }
            Ok(_) => self.show_message(
                "Not packed",
                "A friend could not play it yet. Mend what is in the list of problems first.",
            ),
            Err(error) => self.show_message("Not packed", error),
        }
    }

    pub(crate) fn pack(&mut self, path: &Path) {
        match save_pack(&self.assets.gather(&self.tab().draft).pack, path) {
            Ok(backup) => {
                self.notice = format!("Packed as {}. A friend puts it in their maps folder.", path.display());
                self.report_backups(backup);
            }
            Err(error) => self.show_message("Not packed", error),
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

fn uses(tab: &Tab, other: &Draft) -> bool {
    other.home == tab.draft.home && other.answers_to_name() && tab.draft.content.names(other.kind(), &other.name)
}

/// Lines to follow a message.
pub fn describe(transfer: &Transfer) -> String {
    let renamed = transfer.renamed.iter().take(8).map(|(kind, from, to)| {
        format!("\nThe {} {} is called {to} there.", kind.name(), witch_files::printable(from))
    });
    let left = transfer
        .left_behind
        .iter()
        .take(8)
        .map(|name| format!("\n{} cannot be read, and was left behind.", witch_files::printable(name)));
    format!("\n\nFiles written for it: {}.{}", transfer.written.len(), String::from_iter(renamed.chain(left)))
}
