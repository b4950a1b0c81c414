//! Follows the names in a map to its blocks, and in those to their props.

use std::collections::{BTreeMap, BTreeSet};

use witch_files::{FileError, Source};

use super::{
    LoadErrors,
    search_path::{BLOCKS, LookupError, PROPS, SearchRoot, find},
};
use crate::format::{Block, Pack, Prop, budget};

/// Past this many faults the gatherer stops looking, because each costs a pass over its file.
const MAX_FAULTS: usize = 50;

/// Fills a pack. It carries on past a fault, so that one run tells of them all.
pub(crate) struct Gatherer {
    pub pack: Pack,
    /// Each block's file, by the name that the map uses.
    pub block_sources: BTreeMap<String, Source>,
    /// The files that were read.
    pub files: Vec<String>,
    root: SearchRoot,
    faults: Vec<FileError>,
    /// Names that have been tried, each with the subfolder that it was looked for in.
    tried: BTreeSet<(&'static str, String)>,
}

impl Gatherer {
    pub fn new(pack: Pack, root: SearchRoot) -> Self {
        Self {
            pack,
            root,
            block_sources: BTreeMap::new(),
            files: Vec::new(),
            faults: Vec::new(),
            tried: BTreeSet::new(),
        }
    }

    /// Adds all that the pack's map names. `source` is the map's file.
    pub fn follow_map(&mut self, source: &Source) {
        let map = self.pack.map.clone();
        if let Some(border) = &map.border {
            self.add_prop(border, |error| error.blame(source, "border", &[]));
        }
        for (place, area) in map.areas() {
            if self.tried.insert((BLOCKS.subfolder, area.block.clone())) {
                match find::<Block>(&area.block, &BLOCKS, &self.root) {
                    Ok(file) => self.add_block(&area.block, file),
                    Err(error) => self.faults.push(error.blame(source, "rows", &place)),
                }
            }
        }
        if self.faults.is_empty() {
            self.faults.extend(self.pack.check_map().map_err(|flaw| source.blame(flaw)).err());
        }
    }

    pub fn add_block(&mut self, name: &str, source: Source) {
        let block: Block = match source.parse_thoroughly() {
            Ok(block) => block,
            Err(faults) => return self.faults.extend(faults),
        };
        let mut has_props = true;
        for (index, prop) in
            block.objects.iter().enumerate().filter_map(|(index, object)| Some((index, object.prop()?)))
        {
            has_props &= self.add_prop(prop, |error| error.blame(&source, "objects", &[index]));
        }
        if has_props {
            self.faults.extend(budget::check(&block, &self.pack).map_err(|flaw| source.blame(flaw)).err());
        }
        self.pack.blocks.insert(name.to_owned(), block);
        self.files.push(source.name().to_owned());
        self.block_sources.insert(name.to_owned(), source);
    }

    /// Returns whether the pack has the prop. A fault is reported only where the name first comes up.
    pub fn add_prop(&mut self, name: &str, blame: impl FnOnce(LookupError) -> FileError) -> bool {
        if self.faults.len() < MAX_FAULTS && self.tried.insert((PROPS.subfolder, name.to_owned())) {
            let prop = find::<Prop>(name, &PROPS, &self.root).map_err(blame).and_then(|source| {
                self.files.push(source.name().to_owned());
                source.parse()
            });
            match prop {
                Ok(prop) => {
                    self.pack.props.insert(name.to_owned(), prop);
                }
                Err(fault) => self.faults.push(fault),
            }
        }
        self.pack.props.contains_key(name)
    }

    pub fn finish(self) -> Result<Self, LoadErrors> {
        if self.faults.is_empty() { Ok(self) } else { Err(LoadErrors(self.faults)) }
    }
}
