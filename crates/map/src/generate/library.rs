//! The blocks that the generator may use.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use witch_files::{FileError, builtin_names};

use crate::{
    Kind, LoadErrors,
    format::{Block, MapFile, Object, Pack, Prop},
    load,
    load::{BLOCKS, BUILTIN_PREFIX, Defaults, Gatherer, SearchRoot, find, is_plain_name},
    ron_names,
};

pub struct Library {
    /// By the name that a map would use.
    pub(super) blocks: BTreeMap<String, Block>,
    props: BTreeMap<String, Prop>,
    pub(super) border: String,
}

impl Library {
    pub fn builtin() -> Result<Self, LoadErrors> {
        let border = Defaults::read().border;
        let mut gatherer = Gatherer::new(Pack::new("", MapFile::of_rows(Vec::new())), SearchRoot::Builtin);
        gatherer.add_prop(&border, |error| error.blame_name(&border));
        for name in builtin_names(BLOCKS.builtin) {
            let source = find::<Block>(name, &BLOCKS, &SearchRoot::Builtin).map_err(|error| error.blame_name(name))?;
            gatherer.add_block(&format!("{BUILTIN_PREFIX}{name}"), source);
        }
        let Pack { blocks, props, .. } = gatherer.finish()?.pack;
        Ok(Self { blocks, props, border })
    }

    /// Adds the blocks in a folder of maps. Returns what is wrong with each that had to be left out.
    pub fn add_own(&mut self, maps: &Path) -> Vec<LoadErrors> {
        let folder = maps.join(BLOCKS.subfolder);
        ron_names(&folder)
            .into_iter()
            .filter_map(|name| self.add_file(&crate::ron_file(&folder, &name), name).err())
            .collect()
    }

    fn add_file(&mut self, path: &Path, name: String) -> Result<(), LoadErrors> {
        let path = path.to_string_lossy();
        let refuse = |cause| Err(FileError::whole(&*path, cause).into());
        let loaded = load(&path, None)?;
        if loaded.kind != Kind::Block {
            return refuse("this is not a block");
        }
        if !is_plain_name(&name) {
            return refuse("a map cannot name this block: use letters, digits, `_` and `-`");
        }
        loaded.check()?;
        let Pack { blocks, props, .. } = loaded.map.pack().clone();
        // An exported block takes the place of the one that it is a copy of.
        self.blocks.remove(&format!("{BUILTIN_PREFIX}{name}"));
        self.blocks.extend(blocks);
        self.props.extend(props);
        Ok(())
    }

    /// Adds the blocks and props of a pack, valid or not.
    pub fn add_pack(&mut self, pack: &Pack) {
        self.blocks.extend(pack.blocks.clone().into_iter().filter(|(name, _)| !name.is_empty()));
        self.props.extend(pack.props.clone());
    }

    /// A map of these blocks, with just the blocks and props that it uses.
    pub(super) fn pack(&self, name: &str, map: MapFile) -> Pack {
        let mut pack = Pack::new(name, map);
        pack.blocks =
            pack.map.areas().map(|(_, area)| (area.block.clone(), self.blocks[&area.block].clone())).collect();
        let used = pack.blocks.values().flat_map(|block| &block.objects).filter_map(Object::prop);
        let used: BTreeSet<&str> = used.chain(pack.map.border.as_deref()).collect();
        pack.props =
            used.into_iter().filter_map(|name| Some((name.to_owned(), self.props.get(name)?.clone()))).collect();
        pack
    }
}

/// Whether a name is that of a user's file, and not of a built-in one.
pub fn is_own(block: &str) -> bool {
    !block.starts_with(BUILTIN_PREFIX)
}
