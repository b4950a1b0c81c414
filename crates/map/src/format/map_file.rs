use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

const MAX_AREAS: usize = 64;

/// Which block lies where.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    #[serde(default)]
    pub version: Version,
    /// A prop that is laid round the map like a wall.
    #[serde(default)]
    pub border: Option<String>,
    /// From north to south, and each from west to east.
    pub rows: Vec<Vec<AreaEntry>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AreaEntry {
    pub block: String,
    /// Clockwise.
    #[serde(default)]
    pub quarter_turns: u8,
}

impl MapFile {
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
        let columns = self.rows.first().map_or(0, Vec::len);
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
