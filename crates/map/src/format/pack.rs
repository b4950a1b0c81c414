use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version};

use super::{AreaEntry, Biome, Block, Footprint, MapFile, Object, Prop, Surface, budget};

/// The length of the longest file name.
const MAX_NAME_CHARACTERS: usize = 255;

/// A map with every block and prop that it uses: all that a client needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    #[serde(default)]
    pub version: Version,
    pub name: String,
    pub map: MapFile,
    /// By the name that the map uses.
    pub blocks: BTreeMap<String, Block>,
    /// By the name that the blocks use.
    pub props: BTreeMap<String, Prop>,
}

impl Pack {
    /// A pack with no blocks or props yet.
    pub fn new(name: impl Into<String>, map: MapFile) -> Self {
        Self { version: Version::default(), name: name.into(), map, blocks: BTreeMap::new(), props: BTreeMap::new() }
    }

    /// A map of one area, which has the name of its block.
    pub fn of_block(name: &str, block: Block) -> Self {
        let area = AreaEntry { block: name.to_owned(), quarter_turns: 0 };
        Self { blocks: [(name.to_owned(), block)].into(), ..Self::new(name, MapFile::of_rows(vec![vec![area]])) }
    }

    /// A map of one area, in the middle of which the prop stands.
    pub fn of_prop(name: &str, prop: Prop) -> Self {
        let objects = vec![Object::placed(name, Vec2::ZERO)];
        let block = Block { gates: Vec::new(), objects, ..Block::bare(Biome::FloraPlain, Surface::default()) };
        Self { props: [(name.to_owned(), prop)].into(), ..Self::of_block(name, block) }
    }

    /// How many throwables lie on the map when a match begins.
    pub fn throwables(&self) -> usize {
        let blocks = self.map.areas().filter_map(|(_, area)| self.blocks.get(&area.block));
        self.map.extra_throwables + blocks.map(Block::throwables).sum::<usize>()
    }

    pub(super) fn prop(&self, name: &str) -> Result<&Prop, String> {
        self.props.get(name).ok_or_else(|| format!("the prop `{name}` is missing"))
    }

    /// The length of one piece of a wall that is made of this prop.
    pub(crate) fn piece_length(&self, name: &str) -> Result<f32, String> {
        let prop = self.prop(name)?;
        match prop.footprint {
            Some(Footprint::Rect(length, _)) if prop.makes_walls() => Ok(length),
            _ => Err(format!("`{name}` cannot make a wall: that takes a `Rect` footprint at least 0.5 m long")),
        }
    }

    /// Checks a block against the props and the limits. A flaw is in the block's file.
    pub fn check_block(&self, block: &Block) -> Result<(), Flaw> {
        block.check_all().and_then(|()| budget::check(block, self))
    }

    /// Checks the map against the blocks and props. A flaw is in the map's file.
    pub fn check_map(&self) -> Result<(), Flaw> {
        if let Some(border) = &self.map.border {
            self.check_border(border).map_err(|cause| Flaw::in_field("border", cause))?;
        }
        match self.map.areas().find(|(_, area)| !self.blocks.contains_key(&area.block)) {
            Some((place, area)) => Err(Flaw::in_item("rows", &place, format!("the block `{}` is missing", area.block))),
            None => Ok(()),
        }
    }

    fn check_border(&self, name: &str) -> Result<(), String> {
        self.piece_length(name)?;
        let prop = self.prop(name)?;
        let most = budget::MAX_BORDER_TRIANGLES;
        if prop.triangle_count() > most || prop.hides {
            return Err(format!("`{name}` cannot be a border, which has at most {most} triangles and hides nobody"));
        }
        Ok(())
    }
}

impl Format for Pack {
    const KIND: &'static str = "packed map";
    const MAX_MIB: usize = 16;
    const LINES_DEEP: usize = 4;

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        let inside = |field, name: &str, flaw: Flaw| {
            Flaw { cause: format!("in `{name}`: {}", flaw.cause), ..flaw }.inside(&[field, name])
        };
        if self.name.chars().count() > MAX_NAME_CHARACTERS {
            return Err(Flaw::in_field("name", format!("a map's name has at most {MAX_NAME_CHARACTERS} characters")));
        }
        for (name, prop) in &self.props {
            prop.check_all().map_err(|flaw| inside("props", name, flaw))?;
        }
        for (name, block) in &self.blocks {
            self.check_block(block).map_err(|flaw| inside("blocks", name, flaw))?;
        }
        self.map.check_all().and_then(|()| self.check_map()).map_err(|flaw| flaw.inside(&["map"]))
    }
}
