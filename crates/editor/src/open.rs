//! Opening tabs: files, packs, models, and what a map or a block names.

use std::path::Path;

use witch_draft::{AssetLibrary, Autosave, Content, Document, Draft, read_pack, unpack};
use witch_files::FileError;
use witch_import::{Imported, Size, import, is_model};
use witch_map::{Kind, is_own, ron_file, saved_file};

use crate::{Editor, files::describe, tab::Tab};

impl Editor {
    /// A file, or else what has that name in the folder of maps, or else a copy of the built-in one.
    pub fn open(&mut self, name_or_path: &str) -> Result<(), FileError> {
        let file = Some(Path::new(name_or_path).to_owned())
            .filter(|path| path.is_file())
            .or_else(|| saved_file(name_or_path, &self.maps));
        match file {
            Some(path) => self.open_file(&path),
            None => Draft::open(name_or_path, &self.maps).map(|draft| self.add(draft)),
        }
    }

    /// A model opens as a new prop, and a pack as a copy in the folder of maps.
    pub(crate) fn open_file(&mut self, path: &Path) -> Result<(), FileError> {
        if is_model(path) {
            return self.import(path);
        }
        let Some(pack) = read_pack(path).transpose()? else {
            return Draft::open_file(path).map(|draft| self.add(draft));
        };
        let (map, transfer) = unpack(&pack, &self.maps)?;
        self.add(Draft::open_file(&map)?);
        self.show_message(
            "This is your own copy",
            format!("The pack is as it was. The copy is\n{}{}", map.display(), describe(&transfer)),
        );
        Ok(())
    }

    fn import(&mut self, path: &Path) -> Result<(), FileError> {
        let Imported { prop, notes } = import(path, Size::Scale(1.0))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let home = self.tabs.get(self.current).map_or(&self.maps, |tab| &tab.draft.home).clone();
        self.add(Draft::unsaved(Content::of(Document::Prop(prop)), name, &home));
        self.notice = "Imported. It is in the palette of your blocks, and Ctrl+S saves it.".into();
        if !notes.is_empty() {
            self.show_message(
                "Imported, with changes",
                Vec::from_iter(notes.iter().map(|note| format!("• {}", note.replace('`', "")))).join("\n"),
            );
        }
        Ok(())
    }

    pub(crate) fn add(&mut self, mut draft: Draft) {
        if let Some(open) = self.tabs.iter().position(|tab| draft.path().is_some() && tab.draft.path() == draft.path())
        {
            return self.switch_to(open);
        }
        self.drop_placeholder();
        if draft.path().is_none() {
            draft.name = self.working_name(&draft);
        }
        self.tabs.push(Tab::new(draft, Autosave::new(&self.recovery)));
        self.switch_to(self.tabs.len() - 1);
    }

    /// The bare block that is there only so that there is a tab gives way to the first real one.
    pub(crate) fn drop_placeholder(&mut self) {
        if let [Tab { draft, .. }] = &self.tabs[..]
            && draft.kind() == Kind::Block
            && draft.content.objects().is_empty()
            && draft.path().is_none()
            && !draft.is_unsaved()
            && !draft.can_redo()
        {
            self.tabs.clear();
        }
    }

    pub(crate) fn switch_to(&mut self, index: usize) {
        if let Some(tab) = self.tabs.get_mut(self.current) {
            self.viewport.cancel_all(tab);
            tab.draft.commit();
            // Whoever comes from the workshop means to place what they made there.
            if let Some(prop) = tab.draft.content.prop().filter(|_| index != self.current) {
                self.choices.pick(&tab.draft.name, prop, None);
            }
        }
        self.current = index;
        self.notice.clear();
        self.reload_assets();
    }

    pub(crate) fn reload_assets(&mut self) {
        self.free_working_names();
        self.assets = AssetLibrary::read(&self.tab().draft.home);
        for tab in &self.tabs {
            self.assets.adopt(&tab.draft);
        }
        self.tab_mut().preview.invalidate();
    }

    /// Opens a block or a prop that the current work can name. A built-in one opens as a copy. Returns whether it opened.
    pub(crate) fn open_asset(&mut self, kind: Kind, name: &str) -> bool {
        let home = self.tab().draft.home.clone();
        if let Some(open) = self
            .tabs
            .iter()
            .position(|tab| tab.draft.kind() == kind && tab.draft.home == home && tab.draft.name == name)
        {
            self.switch_to(open);
            return true;
        }
        let draft = if is_own(name) {
            Draft::open_file(&ron_file(&home.join(kind.subfolder()), name))
        } else {
            Draft::copy_of_builtin(kind, name, &home)
        };
        draft.map(|draft| self.add(draft)).map_err(|error| self.show_message("Cannot open it", error)).is_ok()
    }

    /// Like [`Self::open_asset`], and the current work then names the copy.
    pub(crate) fn enter(&mut self, kind: Kind, name: &str) {
        let user = self.current;
        if self.open_asset(kind, name) && !is_own(name) {
            self.tab_mut().replaces_builtin = Some(name.to_owned());
            self.tab_mut().draft.mark_unsaved();
            let copy = self.tab().draft.name.clone();
            let user = &mut self.tabs[user].draft;
            user.content.rename(kind, name, &copy);
            user.commit();
            self.notice = format!(
                "This is a copy of a built-in {}. The {} now uses it, as {copy}.",
                kind.name(),
                user.kind().name()
            );
        }
    }
}
