//! The props and blocks that work in one folder can name.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use witch_files::builtin_names;
use witch_map::{
    BUILTIN_PREFIX, Pack, block_source,
    format::{AreaEntry, Block, MapFile, Object, Prop},
    prop_source, ron_names,
};

use crate::{Document, Draft};

/// Each prop and block by the name that a file would use, or else why it cannot be read.
#[derive(Default)]
pub struct AssetLibrary {
    pub home: PathBuf,
    pub props: BTreeMap<String, Result<Arc<Prop>, String>>,
    pub blocks: BTreeMap<String, Result<Block, String>>,
}

/// A draft with all that it names. None of it has been checked.
#[derive(Clone, PartialEq)]
pub struct ResolvedDraft {
    pub pack: Pack,
    pub is_block: bool,
    /// Why each name that the pack lacks is missing.
    pub missing: BTreeMap<String, String>,
}

fn names(builtin: &str, own: &Path) -> impl Iterator<Item = String> + use<> {
    builtin_names(builtin).into_iter().map(|name| format!("{BUILTIN_PREFIX}{name}")).chain(ron_names(own))
}

impl AssetLibrary {
    pub fn read(home: &Path) -> Self {
        let prop = |name: &str| prop_source(name, home)?.parse().map(Arc::new);
        let block = |name: &str| block_source(name, home)?.parse_unfinished();
        let props = names("assets/props", &home.join("props"))
            .map(|name| (name.clone(), prop(&name).map_err(|error| error.to_string())));
        let blocks = names("maps/blocks", &home.join("blocks"))
            .map(|name| (name.clone(), block(&name).map_err(|error| error.to_string())));
        Self { home: home.to_owned(), props: props.collect(), blocks: blocks.collect() }
    }

    pub fn prop(&self, name: &str) -> Option<&Arc<Prop>> {
        self.props.get(name)?.as_ref().ok()
    }

    /// An open block stands in for its file, saved or not.
    pub fn adopt(&mut self, draft: &Draft) {
        if let (Document::Block(block), true) = (&draft.content.document, draft.home == self.home) {
            self.blocks.insert(draft.name.clone(), Ok(block.clone()));
        }
    }

    pub fn block(&self, name: &str) -> Option<&Block> {
        self.blocks.get(name)?.as_ref().ok()
    }

    pub fn gather(&self, draft: &Draft) -> ResolvedDraft {
        match &draft.content.document {
            Document::Block(block) => self.gather_block(&draft.name, block),
            Document::Map(map) => {
                let mut pack = Pack::new(&draft.name, map.clone());
                let mut missing = BTreeMap::new();
                for (_, AreaEntry { block: name, .. }) in map.areas() {
                    match self.blocks.get(name) {
                        Some(Ok(block)) => _ = pack.blocks.insert(name.clone(), block.clone()),
                        Some(Err(cause)) => _ = missing.insert(name.clone(), cause.clone()),
                        None => _ = missing.insert(name.clone(), format!("there is no block `{name}`")),
                    }
                }
                self.add_props(ResolvedDraft { pack, is_block: false, missing })
            }
        }
    }

    /// Gathers a block as a map of one area.
    pub fn gather_block(&self, name: &str, block: &Block) -> ResolvedDraft {
        let mut pack =
            Pack::new(name, MapFile::of_rows(vec![vec![AreaEntry { block: name.to_owned(), quarter_turns: 0 }]]));
        pack.blocks.insert(name.to_owned(), block.clone());
        self.add_props(ResolvedDraft { pack, is_block: true, missing: BTreeMap::new() })
    }

    fn add_props(&self, mut resolved: ResolvedDraft) -> ResolvedDraft {
        let ResolvedDraft { pack, missing, .. } = &mut resolved;
        let used = pack.blocks.values().flat_map(|block| &block.objects).filter_map(Object::prop);
        for name in used.chain(pack.map.border.as_deref()).collect::<BTreeSet<_>>() {
            match self.props.get(name) {
                Some(Ok(prop)) => _ = pack.props.insert(name.to_owned(), Prop::clone(prop)),
                Some(Err(cause)) => _ = missing.insert(name.to_owned(), cause.clone()),
                None => _ = missing.insert(name.to_owned(), format!("there is no prop `{name}`")),
            }
        }
        resolved
    }
}
