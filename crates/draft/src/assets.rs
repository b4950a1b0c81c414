//! The props and blocks that work in one folder can name.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use witch_files::{Format, builtin_names};
use witch_map::{
    BUILTIN_PREFIX, Kind, Pack, block_source,
    format::{AreaEntry, Block, Object, Prop},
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
    pub kind: Kind,
    /// Why each name that the pack lacks is missing.
    pub missing: BTreeMap<String, String>,
}

fn names(kind: Kind, home: &Path) -> impl Iterator<Item = String> + use<> {
    let builtin = builtin_names(kind.builtin_folder()).into_iter().map(|name| format!("{BUILTIN_PREFIX}{name}"));
    builtin.chain(ron_names(&home.join(kind.subfolder())))
}

impl AssetLibrary {
    pub fn read(home: &Path) -> Self {
        let prop = |name: &str| prop_source(name, home)?.parse().map(Arc::new);
        let block = |name: &str| block_source(name, home)?.parse_unfinished();
        let props = names(Kind::Prop, home).map(|name| (name.clone(), prop(&name).map_err(|error| error.to_string())));
        let blocks =
            names(Kind::Block, home).map(|name| (name.clone(), block(&name).map_err(|error| error.to_string())));
        Self { home: home.to_owned(), props: props.collect(), blocks: blocks.collect() }
    }

    pub fn prop(&self, name: &str) -> Option<&Arc<Prop>> {
        self.props.get(name)?.as_ref().ok()
    }

    /// An open block or prop stands in for its file, saved or not.
    pub fn adopt(&mut self, draft: &Draft) {
        match &draft.content.document {
            _ if draft.home != self.home || !draft.answers_to_name() => {}
            Document::Block(block) => _ = self.blocks.insert(draft.name.clone(), Ok(block.clone())),
            Document::Prop(prop) => {
                let checked = prop.check_all().map(|()| Arc::new(prop.clone())).map_err(|flaw| flaw.cause);
                self.props.insert(draft.name.clone(), checked);
            }
            Document::Map(_) => {}
        }
    }

    pub fn block(&self, name: &str) -> Option<&Block> {
        self.blocks.get(name)?.as_ref().ok()
    }

    pub fn gather(&self, draft: &Draft) -> ResolvedDraft {
        match &draft.content.document {
            Document::Block(block) => self.gather_block(&draft.name, block),
            Document::Prop(prop) => ResolvedDraft {
                pack: Pack::of_prop(&draft.name, prop.clone()),
                kind: Kind::Prop,
                missing: BTreeMap::new(),
            },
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
                self.add_props(ResolvedDraft { pack, kind: Kind::Map, missing })
            }
        }
    }

    /// Gathers a block as a map of one area.
    pub fn gather_block(&self, name: &str, block: &Block) -> ResolvedDraft {
        let pack = Pack::of_block(name, block.clone());
        self.add_props(ResolvedDraft { pack, kind: Kind::Block, missing: BTreeMap::new() })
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
