use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Side, is_default};

pub const MAX_AREAS: usize = 64;
pub const MAX_EXTRA_THROWABLES: usize = 500;

/// Which block lies where.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    #[serde(default)]
    pub version: Version,
    /// A prop that is laid round the map like a wall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub border: Option<String>,
    /// Throwables that lie anywhere on the map, besides those of the blocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_throwables: usize,
    /// From north to south, and each from west to east.
    pub rows: Vec<Vec<AreaEntry>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AreaEntry {
    /// Empty in an unfinished map, where none has been chosen.
    pub block: String,
    /// Clockwise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quarter_turns: u8,
}

impl AreaEntry {
    /// A quarter turn clockwise, from any number of them.
    pub fn turn(&mut self) {
        self.quarter_turns = (self.quarter_turns % 4 + 1) % 4;
    }
}

/// The `[row, column]` next to a place, unless that is north or west of every map.
pub(crate) fn beside([row, column]: [usize; 2], side: Side) -> Option<[usize; 2]> {
    let step = side.outward().as_ivec2();
    Some([row.checked_add_signed(step.y as isize)?, column.checked_add_signed(step.x as isize)?])
}

impl MapFile {
    pub fn of_rows(rows: Vec<Vec<AreaEntry>>) -> Self {
        Self { version: Version::default(), border: None, extra_throwables: 0, rows }
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> [usize; 2] {
        [self.rows.first().map_or(0, Vec::len), self.rows.len()]
    }

    pub fn neighbour(&self, place: [usize; 2], side: Side) -> Option<&AreaEntry> {
        let [row, column] = beside(place, side)?;
        self.rows.get(row)?.get(column)
    }

    pub fn area_mut(&mut self, [row, column]: [usize; 2]) -> Option<&mut AreaEntry> {
        self.rows.get_mut(row)?.get_mut(column)
    }

    /// Every area with its `[row, column]`.
    pub fn areas(&self) -> impl Iterator<Item = ([usize; 2], &AreaEntry)> {
        (0..).zip(&self.rows).flat_map(|(row, areas)| (0..).zip(areas).map(move |(column, area)| ([row, column], area)))
    }
}

impl Format for MapFile {
    const KIND: &'static str = "map";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        within("extra_throwables", self.extra_throwables, 0..=MAX_EXTRA_THROWABLES)
            .map_err(|cause| Flaw::in_field("extra_throwables", cause))?;
        let [columns, _] = self.size();
        super::check_each("rows", &self.rows, |row| {
            if row.len() == columns {
                return Ok(());
            }
            Err(format!("this row has {} areas, but the first has {columns}", row.len()))
        })?;
        let count = columns * self.rows.len();
        if !(1..=MAX_AREAS).contains(&count) {
            return Err(Flaw::in_field("rows", format!("a map has from 1 to {MAX_AREAS} areas, and this has {count}")));
        }
        self.areas().try_for_each(|(place, area)| {
            within("quarter_turns", area.quarter_turns, 0..=3).map_err(|cause| Flaw::in_item("rows", &place, cause))
        })
    }
}
