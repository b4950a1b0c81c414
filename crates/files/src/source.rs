//! From bytes to a checked value.

use std::path::Path;

use ron::{Options, extensions::Extensions};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Excerpt, FileError, Flaw, Step, builtin,
    explain::{self, Mistake},
    storage, tokens,
};

const MIB: usize = 1024 * 1024;
/// The most further flaws that are reported. Each costs a pass over the file to find its line.
const MAX_FLAWS: usize = 50;

const NOT_TEXT: &str = "this is not UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8";

/// A kind of file. Its struct denies unknown fields and has `#[serde(default)] version: Version`.
pub trait Format: DeserializeOwned {
    /// What a person calls it, such as "block".
    const KIND: &'static str;
    /// The newest version that this build reads.
    const VERSION: Version = Version(1);
    const MAX_MIB: usize = 4;
    /// When it is saved, what lies deeper in brackets than this stays on one line.
    const LINES_DEEP: usize = 2;
    /// Whether it holds a key, which an error must not quote.
    const IS_SECRET: bool = false;

    fn version(&self) -> Version;

    /// Refuses a version that this build does not read, and then whatever [`Self::check`] does.
    fn check_all(&self) -> Result<(), Flaw> {
        self.version().check::<Self>().and_then(|()| self.check())
    }

    /// What else [`Self::check`] would find, were its first flaw mended.
    fn further_flaws(&self) -> Vec<Flaw> {
        Vec::new()
    }

    /// Looks for values that parse but make no sense.
    fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }
}

/// The version of a file's format. A file that states none has version 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version(pub u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

impl Version {
    fn check<T: Format>(self) -> Result<(), Flaw> {
        let Self(found) = self;
        let kind = T::KIND;
        let newest = T::VERSION.0;
        let cause = match found {
            0 => "format versions start at 1".to_owned(),
            _ if found > newest => {
                format!(
                    "this {kind} file has format version {found}, and this game reads up to {newest}; update the game"
                )
            }
            _ => return Ok(()),
        };
        Err(Flaw::in_field("version", cause))
    }
}

/// A file's text, and the name to blame in errors.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads a file of kind `T` from disk, and no more of it than the kind's limit.
    pub fn open<T: Format>(path: &Path) -> Result<Self, FileError> {
        Self::open_as::<T>(path, T::KIND)
    }

    /// Like [`Self::open`], for a file that may be of several kinds, of which `T` has the highest limit.
    pub fn open_as<T: Format>(path: &Path, kind: &str) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let bytes = storage::read(path, T::MAX_MIB * MIB + 1)
            .map_err(|error| FileError::whole(&name, format!("cannot read this {kind} file: {error}")))?;
        Self::of_bytes::<T>(name, &bytes)
    }

    /// A file of kind `T` that has been read already.
    pub fn of_bytes<T: Format>(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        check_size::<T>(&name, bytes.len())?;
        Self::decode(name, bytes)
    }

    /// A file that ships in the binary, by its path in the repository, such as `assets/rules.ron`.
    pub fn builtin(path: &str) -> Result<Self, FileError> {
        let bytes = builtin::bytes(path).ok_or_else(|| FileError::whole(path, "no such built-in file"))?;
        Self::decode(path.to_owned(), bytes)
    }

    /// The value of a built-in file that the game cannot do without.
    ///
    /// # Panics
    /// If the file is missing or wrong, which the tests rule out.
    pub fn parse_builtin<T: Format>(path: &str) -> T {
        Self::builtin(path).and_then(|source| source.parse()).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Takes UTF-8, or UTF-16 with its byte-order mark, and any kind of line ending.
    pub(crate) fn decode(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        // No text begins with a zero byte or has one second, and the parser would not say what is wrong.
        if is_malformed || text.chars().take(2).any(|letter| letter == '\0') {
            let is_bad = |line: &str| line.contains([char::REPLACEMENT_CHARACTER, '\0']);
            let line = text.lines().position(is_bad).map(|index| index + 1);
            return Err(FileError { file: name, line, cause: NOT_TEXT.into(), excerpt: None });
        }
        Ok(Self::new(name, text))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The fields of its outermost struct, which tell what kind of file it is.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        tokens::entries(&self.text, 0).filter_map(|entry| entry.name)
    }

    pub fn parse<T: Format>(&self) -> Result<T, FileError> {
        let value: T = self.parse_unchecked()?;
        value.check_all().map(|()| value).map_err(|flaw| self.blame(flaw))
    }

    /// Like [`Self::parse`], with as many of the file's faults as one reading can find.
    pub fn parse_thoroughly<T: Format>(&self) -> Result<T, Vec<FileError>> {
        let value: T = self.parse_unchecked().map_err(|fault| vec![fault])?;
        let Err(first) = value.check_all() else { return Ok(value) };
        let further = value
            .further_flaws()
            .into_iter()
            .filter(|flaw| *flaw != first && value.version() == T::VERSION)
            .take(MAX_FLAWS);
        Err([first.clone()].into_iter().chain(further).map(|flaw| self.blame(flaw)).collect())
    }

    /// Like [`Self::parse`], for unfinished work, whose values need make no sense yet.
    pub fn parse_unfinished<T: Format>(&self) -> Result<T, FileError> {
        self.check_version::<T>().and_then(|()| self.parse_unchecked())
    }

    fn parse_unchecked<T: Format>(&self) -> Result<T, FileError> {
        check_size::<T>(&self.name, self.text.len())?;
        self.deserialize().or_else(|mistake| {
            // What looks like a mistake may be a later version's feature.
            self.check_version::<T>()?;
            let error = self.error(mistake);
            Err(if T::IS_SECRET { FileError { excerpt: None, ..error } } else { error })
        })
    }

    fn deserialize<T: Format>(&self) -> Result<T, Mistake> {
        let mut normal = tokens::normalise(&self.text).map_err(|(offset, cause)| {
            explain::foreign_syntax(&self.text, offset).unwrap_or_else(|| self.mistake_at(offset, cause))
        })?;
        // The parser refuses a comment on the last line unless the line is ended.
        normal.push('\n');
        options().from_str(&normal).map_err(|error| {
            let stop = offset_of(&self.text, error.span.end);
            explain::foreign_syntax(&self.text, stop).unwrap_or_else(|| explain::mistake(&error.code, &self.text, stop))
        })
    }

    /// Finds the line of a flaw in a value that was parsed from this source.
    pub fn blame(&self, flaw: Flaw) -> FileError {
        match tokens::locate(&self.text, &flaw.path) {
            Some(offset) => self.error(self.mistake_at(offset, flaw.cause)),
            None => FileError::whole(&self.name, flaw.cause),
        }
    }

    /// A line, counted from 1, with its first word marked.
    pub fn excerpt(&self, line: usize) -> Option<Box<Excerpt>> {
        let text = self.text.lines().nth(line.checked_sub(1)?)?;
        Excerpt::of(text, tokens::scan(text).next()?.place())
    }

    /// The line of the value that a path leads to.
    pub fn line(&self, path: &[Step]) -> Option<usize> {
        tokens::locate(&self.text, path).map(|offset| line_of(self.text.as_bytes(), offset))
    }

    /// The line of each item of the list that a path leads to.
    pub fn item_lines(&self, path: &[Step]) -> Vec<usize> {
        let items = tokens::locate(&self.text, path).into_iter().flat_map(|list| tokens::entries(&self.text, list));
        let mut line = 1;
        let mut counted = 0;
        let advance = |item: tokens::Entry| {
            line += line_of(&self.text.as_bytes()[counted..], item.offset - counted) - 1;
            counted = item.offset;
            line
        };
        items.map(advance).collect()
    }

    /// Refuses a file that states a version which this build does not read, whatever else it holds.
    pub fn check_version<T: Format>(&self) -> Result<(), FileError> {
        let stated = tokens::entries(&self.text, 0).find(|entry| entry.name == Some("version"));
        let version = stated.and_then(|entry| tokens::value_of(&self.text, &entry)?.parse().ok());
        version.map_or(Ok(()), |found| Version(found).check::<T>()).map_err(|flaw| self.blame(flaw))
    }

    fn mistake_at(&self, offset: usize, cause: String) -> Mistake {
        let length = tokens::scan(&self.text[offset..]).next().map_or(0, |token| token.text.len());
        Mistake { place: offset..offset + length, cause }
    }

    fn error(&self, Mistake { place, cause }: Mistake) -> FileError {
        let line = Some(line_of(self.text.as_bytes(), place.start));
        FileError { file: self.name.clone(), line, cause, excerpt: Excerpt::of(&self.text, place) }
    }
}

pub(crate) fn options() -> Options {
    // The parser counts several levels to a bracket. `tokens::normalise` sets the real limit.
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(256)
}

pub(crate) fn check_size<T: Format>(name: &str, bytes: usize) -> Result<(), FileError> {
    if bytes <= T::MAX_MIB * MIB {
        return Ok(());
    }
    Err(FileError::whole(name, format!("a {} file may be at most {} MiB", T::KIND, T::MAX_MIB)))
}

/// The parser counts lines and characters from 1.
fn offset_of(text: &str, position: ron::error::Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let mut letters = text[line_start..].char_indices();
    letters.nth(position.col.saturating_sub(1)).map_or(text.len(), |(offset, _)| line_start + offset)
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    1 + bytes[..offset].iter().filter(|&&byte| byte == b'\n').count()
}
