//! What a file holds, and the text that it is saved as.

use witch_files::{FileError, Source, to_lines};
use witch_map::{
    BUILTIN_PREFIX, Kind,
    format::{Block, MAX_AREAS, MapFile, Object},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Content {
    /// The comment at the top of the file, without its slashes.
    pub note: String,
    pub document: Document,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Document {
    Block(Block),
    /// The map's rows are of one length, and it has from 1 to [`MAX_AREAS`] areas.
    Map(MapFile),
}

fn split_note(text: &str) -> (Vec<&str>, usize) {
    let note: Vec<_> = text.lines().map_while(|line| line.strip_prefix("//")).collect();
    let length = text.split_inclusive('\n').take(note.len()).map(str::len).sum();
    (note.into_iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect(), length)
}

/// Whether a file's text may have a comment that saving would not keep.
pub(crate) fn has_inner_comments(text: &str) -> bool {
    let rest = &text[split_note(text).1..];
    rest.contains("//") || rest.contains("/*")
}

impl Content {
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        let refuse = |cause: &str| Err(FileError::whole(source.name(), cause));
        let document = match Kind::of(source) {
            Some(Kind::Prop) => return refuse("this is a prop, and the editor opens blocks and maps"),
            Some(Kind::Map) if source.fields().all(|field| field != "rows") => {
                return refuse("this is a packed map, which is for playing; edit the map that it was packed from");
            }
            Some(Kind::Map) => {
                let map: MapFile = source.parse_unfinished()?;
                let [columns, rows] = map.size();
                if map.rows.iter().any(|row| row.len() != columns) || !(1..=MAX_AREAS).contains(&(columns * rows)) {
                    source.parse::<MapFile>()?;
                }
                Document::Map(map)
            }
            Some(Kind::Block) | None => Document::Block(source.parse_unfinished()?),
        };
        Ok(Self { note: split_note(source.text()).0.join("\n"), document })
    }

    /// One object a line, and the same text for the same content.
    pub fn to_text(&self) -> Result<String, FileError> {
        let lines = self.note.split(['\n', '\r']).filter(|_| !self.note.is_empty());
        let note: String =
            lines.map(|line| if line.is_empty() { "//\n".to_owned() } else { format!("// {line}\n") }).collect();
        Ok(note
            + &match &self.document {
                Document::Block(block) => to_lines(block)?,
                Document::Map(map) => to_lines(map)?,
            })
    }

    pub fn is_block(&self) -> bool {
        matches!(self.document, Document::Block(_))
    }

    /// A block's objects. A map has none.
    pub fn objects(&self) -> &[Object] {
        if let Document::Block(block) = &self.document { &block.objects } else { &[] }
    }

    pub fn objects_mut(&mut self) -> Option<&mut Vec<Object>> {
        if let Document::Block(block) = &mut self.document { Some(&mut block.objects) } else { None }
    }

    /// Renames a block in every area of a map that uses it.
    pub fn rename_block(&mut self, from: &str, to: &str) {
        if let Document::Map(map) = &mut self.document {
            for area in map.rows.iter_mut().flatten().filter(|area| area.block == from) {
                area.block = to.to_owned();
            }
        }
    }

    /// A built-in file names other built-in files plainly, and a copy of it cannot.
    pub(crate) fn name_builtins(&mut self) {
        let names: Vec<&mut String> = match &mut self.document {
            Document::Block(block) => block.objects.iter_mut().filter_map(Object::prop_mut).collect(),
            Document::Map(map) => {
                map.rows.iter_mut().flatten().map(|area| &mut area.block).chain(&mut map.border).collect()
            }
        };
        for name in names.into_iter().filter(|name| !name.is_empty() && !name.starts_with(BUILTIN_PREFIX)) {
            name.insert_str(0, BUILTIN_PREFIX);
        }
    }
}
