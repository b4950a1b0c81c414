use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version};

use super::{Block, Footprint, MAX_OBJECTS, MapFile, Object, Prop, Side, check_each};
use crate::{BLOCK_M, layout};

/// Assembling and lighting a block take time in proportion to this.
const MAX_LAYERS: f32 = 40.0;

/// A map with every block and prop that it uses: all that a guest needs.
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
    fn prop(&self, name: &str) -> Result<&Prop, String> {
        self.props.get(name).ok_or_else(|| format!("the prop `{name}` is missing"))
    }

    /// The length of one piece of a wall that is made of this prop.
    pub(crate) fn piece_length(&self, name: &str) -> Result<f32, String> {
        match self.prop(name)?.footprint {
            Some(Footprint::Rect(length, _)) if length >= 0.5 => Ok(length),
            _ => Err(format!("`{name}` cannot make a wall: that takes a `Rect` footprint at least 0.5 m long")),
        }
    }

    /// Checks a block against the props. A flaw is in the block's file.
    pub(crate) fn check_block(&self, block: &Block) -> Result<(), Flaw> {
        let (mut total, mut layers) = (0, 0.0);
        check_each("objects", &block.objects, |object| {
            object.prop().map(|name| self.prop(name)).transpose()?;
            total += match object {
                Object::Wall { prop, .. } | Object::Building { wall: prop, .. } => self.wall_pieces(object, prop)?,
                Object::Path { along, .. } => along.len() - 1,
                Object::Scatter { count, .. } => (*count).max(1),
                _ => 1,
            };
            if total > MAX_OBJECTS {
                return Err(format!("with this the block holds more than {MAX_OBJECTS} objects"));
            }
            layers += self.ground_covered(object)? / BLOCK_M.powi(2);
            if layers > MAX_LAYERS {
                return Err(format!(
                    "with this, footprints, light and surfaces cover the block more than {MAX_LAYERS} times over"
                ));
            }
            Ok(())
        })
    }

    /// The square metres in the boxes round whatever an object lays on the ground.
    fn ground_covered(&self, object: &Object) -> Result<f32, String> {
        let by_prop = |name: &str, scale: f32| {
            let prop = self.prop(name)?;
            let reaches =
                [prop.footprint.map(|footprint| footprint.reach() * scale), prop.light.map(|light| light.radius)];
            Ok::<f32, String>(reaches.into_iter().flatten().map(|reach| (2.0 * reach).powi(2)).sum())
        };
        Ok(match object {
            Object::Prop { name, scale, .. } => by_prop(name, *scale)?,
            Object::Scatter { prop, count, scale: (_, most), .. } => by_prop(prop, *most)? * *count as f32,
            Object::Wall { prop, .. } | Object::Building { wall: prop, .. } => {
                by_prop(prop, 1.0)? * self.wall_pieces(object, prop)? as f32
            }
            Object::Path { width, along, .. } => {
                along.array_windows().map(|[from, to]| ((to - from).abs() + width).element_product()).sum()
            }
            Object::Patch { zone, .. } => (zone.bounds().1 - zone.bounds().0).element_product(),
            _ => 0.0,
        })
    }

    fn wall_pieces(&self, object: &Object, prop: &str) -> Result<usize, String> {
        let length = self.piece_length(prop)?;
        Ok(layout::wall_runs(object).into_iter().map(|run| layout::piece_count(run, length)).sum())
    }

    /// Checks the map against the blocks. A flaw is in the map's file.
    pub(crate) fn check_map(&self) -> Result<(), Flaw> {
        if let Some(border) = &self.map.border {
            self.piece_length(border).map_err(|cause| Flaw::in_field("border", cause))?;
        }
        let has_gate = |[row, column]: [usize; 2], side: Side| {
            let area = self.map.rows.get(row)?.get(column)?;
            Some(self.blocks.get(&area.block)?.gates.iter().any(|gate| gate.turned(area.quarter_turns) == side))
        };
        for (place @ [row, column], area) in self.map.areas() {
            let blame = |cause| Err(Flaw::in_item("rows", &place, cause));
            if !self.blocks.contains_key(&area.block) {
                return blame(format!("the block `{}` is missing", area.block));
            }
            for (side, neighbour) in [(Side::East, [row, column + 1]), (Side::South, [row + 1, column])] {
                if has_gate(neighbour, side.turned(2)).is_some_and(|theirs| Some(theirs) != has_gate(place, side)) {
                    return blame(format!(
                        "only one of `{}` and its neighbour to the {side:?} has a gate where they meet; turn one of them",
                        area.block
                    ));
                }
            }
        }
        Ok(())
    }
}

impl Format for Pack {
    const KIND: &'static str = "packed map";
    const MAX_MIB: usize = 16;

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        let inside = |field, name: &str, flaw: Flaw| Flaw::in_field(field, format!("in `{name}`: {}", flaw.cause));
        for (name, prop) in &self.props {
            prop.check().map_err(|flaw| inside("props", name, flaw))?;
        }
        for (name, block) in &self.blocks {
            block.check().and_then(|()| self.check_block(block)).map_err(|flaw| inside("blocks", name, flaw))?;
        }
        self.map.check().and_then(|()| self.check_map()).map_err(|flaw| inside("map", &self.name, flaw))
    }
}
