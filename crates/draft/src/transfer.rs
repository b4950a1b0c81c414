//! Brings blocks and props into a folder of maps, for a pack that is unpacked or work that is saved somewhere new.
//!
//! No file there is replaced. One that holds the same is used, and anything else of that name makes the newcomer take
//! another.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use witch_files::{FileError, Source, save};
use witch_map::{Kind, Pack, free_name, is_own, is_packed, map_folder, ron_file};

use crate::{
    AssetLibrary, Content, Document, Draft, ResolvedDraft,
    disk::{OnDisk, source_at},
};

/// What bringing files in has done.
#[derive(Debug, Default)]
pub struct Transfer {
    pub written: Vec<PathBuf>,
    /// The old name and the new, of each that could not keep its own.
    pub renamed: Vec<(Kind, String, String)>,
    /// The names of those that could not be read, and so were not brought.
    pub left_behind: Vec<String>,
}

impl Transfer {
    /// Brings in the blocks and props of `pack` that `user` needs, and makes it name them. `origin` is the folder that
    /// they are from, if any, whose files are copied with their comments where that is possible.
    fn run(pack: &Pack, user: &mut Content, origin: Option<&Path>, home: &Path) -> Result<Self, FileError> {
        let blocks = pack.blocks.iter().filter(|(name, _)| user.names(Kind::Block, name));
        let mut blocks: BTreeMap<_, _> =
            blocks.map(|(name, block)| (name, Content::of(Document::Block(block.clone())))).collect();
        let objects = blocks.values().chain([&*user]).flat_map(Content::objects);
        let used: BTreeSet<&str> =
            objects.filter_map(|object| object.prop()).chain(pack.map.border.as_deref()).collect();
        let props = pack.props.iter().filter(|(name, _)| used.contains(name.as_str()));
        let props = props.map(|(name, prop)| (name, Content::of(Document::Prop(prop.clone())))).collect();

        let mut transfer = Self::default();
        transfer.bring(Kind::Prop, props, origin, home)?;
        for block in blocks.values_mut() {
            transfer.rename_in(block);
        }
        transfer.bring(Kind::Block, blocks, origin, home)?;
        transfer.rename_in(user);
        Ok(transfer)
    }

    fn rename_in(&self, content: &mut Content) {
        for (kind, from, to) in &self.renamed {
            content.rename(*kind, from, to);
        }
    }

    fn bring(
        &mut self,
        kind: Kind,
        mut files: BTreeMap<&String, Content>,
        origin: Option<&Path>,
        home: &Path,
    ) -> Result<(), FileError> {
        // A pack holds the built-in files as they were when it was made.
        let is_builtin = |name: &str, content: &Content| {
            !is_own(name)
                && Draft::copy_of_builtin(kind, name, home).is_ok_and(|own| own.content.document == content.document)
        };
        files.retain(|name, content| !is_builtin(name, content));
        let mut given = BTreeSet::new();
        let mut plan = Vec::new();
        for (&name, content) in &files {
            let text_at = |path: &Path| {
                OnDisk::read(path).ok().filter(|(_, own)| own.document == content.document).map(|(file, _)| file.text)
            };
            // A new name is none of the old ones, so that one renaming never feeds the next.
            let is_taken =
                |new: &str| given.contains(&new.to_lowercase()) || new != name && files.contains_key(&new.to_owned());
            let new = free_name(name, kind, home, is_taken, |path| text_at(path).is_some());
            let original = origin.and_then(|origin| text_at(&ron_file(&origin.join(kind.subfolder()), name)));
            plan.push((ron_file(&home.join(kind.subfolder()), &new), original.map_or_else(|| content.to_text(), Ok)?));
            given.insert(new.to_lowercase());
            if new != *name {
                self.renamed.push((kind, name.clone(), new));
            }
        }
        for (path, text) in plan.into_iter().filter(|(path, _)| !path.exists()) {
            save(&path, text.as_bytes())?;
            self.written.push(path);
        }
        Ok(())
    }
}

/// The pack in a file. `None` if it is some other kind of file.
pub fn read_pack(path: &Path) -> Option<Result<Pack, FileError>> {
    source_at(path).ok().filter(is_packed).as_ref().map(Source::parse)
}

/// Writes a pack out as a map with its blocks and props, and returns the map's file.
pub fn unpack(pack: &Pack, home: &Path) -> Result<(PathBuf, Transfer), FileError> {
    let mut map = Content::of(Document::Map(pack.map.clone()));
    let mut transfer = Transfer::run(pack, &mut map, None, home)?;
    let holds_it = |path: &Path| OnDisk::read(path).is_ok_and(|(_, own)| own.document == map.document);
    let path = ron_file(home, &free_name(&pack.name, Kind::Map, home, |_| false, holds_it));
    if !path.exists() {
        save(&path, map.to_text()?.as_bytes())?;
        transfer.written.push(path.clone());
    }
    Ok((path, transfer))
}

impl Draft {
    /// Whether a file at that path would find its blocks and props where the draft now does.
    pub fn is_at_home(&self, path: &Path) -> bool {
        let home = map_folder(path, self.kind().subfolder());
        home == self.home
            || fs::canonicalize(home).is_ok_and(|home| fs::canonicalize(&self.home).is_ok_and(|own| own == home))
    }

    /// Like [`Self::save_as`], and copies the blocks and props that the draft needs if that is in another folder.
    pub fn save_with_assets(
        &mut self,
        path: &Path,
        assets: &AssetLibrary,
    ) -> Result<(Option<PathBuf>, Transfer), FileError> {
        if self.is_at_home(path) || self.kind() == Kind::Prop {
            return Ok((self.save_as(path)?, Transfer::default()));
        }
        let before = self.content.clone();
        let ResolvedDraft { pack, missing, .. } = assets.gather(self);
        let home = map_folder(path, self.kind().subfolder());
        let transfer = Transfer::run(&pack, &mut self.content, Some(&self.home), &home)?;
        let backup = self.save_as(path).inspect_err(|_| self.content = before)?;
        for (kind, from, to) in &transfer.renamed {
            self.history.rename(*kind, from, to);
        }
        Ok((
            backup,
            Transfer { left_behind: missing.into_keys().filter(|name| !name.is_empty()).collect(), ..transfer },
        ))
    }
}
