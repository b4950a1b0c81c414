//! What a file holds, and the text that it is saved as.

use witch_files::{FileError, Source, to_lines};
use witch_map::{
    BUILTIN_PREFIX, Kind,
    format::{Block, MAX_AREAS, MapFile, Object, Part, Prop},
    is_packed,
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
    Prop(Prop),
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
        let document = match Kind::of(source) {
            Some(Kind::Prop) => Document::Prop(source.parse_unfinished()?),
            _ if is_packed(source) => {
                return Err(FileError::whole(source.name(), "this is a packed map; `map unpack` makes a copy to edit"));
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
                Document::Prop(prop) => to_lines(prop)?,
            })
    }

    /// It has no note.
    pub fn of(document: Document) -> Self {
        Self { note: String::new(), document }
    }

    pub fn kind(&self) -> Kind {
        match self.document {
            Document::Block(_) => Kind::Block,
            Document::Map(_) => Kind::Map,
            Document::Prop(_) => Kind::Prop,
        }
    }

    pub fn block(&self) -> Option<&Block> {
        if let Document::Block(block) = &self.document { Some(block) } else { None }
    }

    pub fn block_mut(&mut self) -> Option<&mut Block> {
        if let Document::Block(block) = &mut self.document { Some(block) } else { None }
    }

    pub fn prop(&self) -> Option<&Prop> {
        if let Document::Prop(prop) = &self.document { Some(prop) } else { None }
    }

    pub fn prop_mut(&mut self) -> Option<&mut Prop> {
        if let Document::Prop(prop) = &mut self.document { Some(prop) } else { None }
    }

    /// A block's objects. Nothing else has any.
    pub fn objects(&self) -> &[Object] {
        self.block().map_or(&[], |block| &block.objects)
    }

    pub fn objects_mut(&mut self) -> Option<&mut Vec<Object>> {
        self.block_mut().map(|block| &mut block.objects)
    }

    /// A prop's parts. Nothing else has any.
    pub fn parts(&self) -> &[Part] {
        self.prop().map_or(&[], |prop| &prop.parts)
    }

    /// Whether it names that block or prop itself.
    pub fn names(&self, kind: Kind, name: &str) -> bool {
        match (&self.document, kind) {
            (Document::Map(map), Kind::Block) => map.areas().any(|(_, area)| area.block == name),
            (Document::Map(map), Kind::Prop) => map.border.as_deref() == Some(name),
            (Document::Block(block), Kind::Prop) => block.objects.iter().any(|object| object.prop() == Some(name)),
            _ => false,
        }
    }

    /// Follows a block or a prop to its new name. The map that is built stays the same.
    pub fn rename(&mut self, kind: Kind, from: &str, to: &str) {
        match (&mut self.document, kind) {
            (Document::Map(map), Kind::Block) => {
                for area in map.rows.iter_mut().flatten().filter(|area| area.block == from) {
                    area.block = to.to_owned();
                }
            }
            (Document::Map(map), Kind::Prop) if map.border.as_deref() == Some(from) => map.border = Some(to.to_owned()),
            (Document::Block(block), Kind::Prop) => rename_prop(&mut block.objects, from, to),
            _ => {}
        }
    }

    /// A built-in file names other built-in files plainly, and a copy of it cannot.
    pub(crate) fn name_builtins(&mut self) {
        let names: Vec<&mut String> = match &mut self.document {
            Document::Block(block) => block.objects.iter_mut().filter_map(Object::prop_mut).collect(),
            Document::Map(map) => {
                map.rows.iter_mut().flatten().map(|area| &mut area.block).chain(&mut map.border).collect()
            }
            Document::Prop(_) => Vec::new(),
        };
        for name in names.into_iter().filter(|name| !name.is_empty() && !name.starts_with(BUILTIN_PREFIX)) {
            name.insert_str(0, BUILTIN_PREFIX);
        }
    }
}

pub(crate) fn rename_prop(objects: &mut [Object], from: &str, to: &str) {
    for object in objects.iter_mut().filter(|object| object.prop() == Some(from)) {
        object.rename_prop(to);
    }
}
