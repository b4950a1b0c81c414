//! From bytes to a checked value.

use std::{fs::File, io::Read, path::Path};

use ron::{Options, extensions::Extensions};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{FileError, Flaw, builtin, explain, tokens};

const MIB: usize = 1024 * 1024;

/// A kind of file. Its struct denies unknown fields and has `#[serde(default)] version: Version`.
pub trait Format: DeserializeOwned {
    /// What a person calls it, such as "block".
    const KIND: &'static str;
    /// The newest version that this build reads.
    const VERSION: Version = Version(1);
    const MAX_MIB: usize = 4;

    fn version(&self) -> Version;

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
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((T::MAX_MIB * MIB + 1) as u64).read_to_end(&mut bytes))
            .map_err(|error| FileError::whole(&name, format!("cannot read this {} file: {error}", T::KIND)))?;
        check_size::<T>(&name, bytes.len())?;
        Self::decode(name, &bytes)
    }

    /// A file that ships in the binary, by its path in the repository, such as `assets/rules.ron`.
    pub fn builtin(path: &str) -> Result<Self, FileError> {
        let bytes = builtin::bytes(path).ok_or_else(|| FileError::whole(path, "no such built-in file"))?;
        Self::decode(path.to_owned(), bytes)
    }

    /// Takes UTF-8 or UTF-16, with or without a byte-order mark, and any kind of line ending.
    pub(crate) fn decode(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes.as_chunks();
            let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
            String::from_utf16(&units).ok().filter(|_| odd.is_empty()).ok_or(None)
        };
        let text = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
            _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| Some(line_of(bytes, error.valid_up_to()))),
        };
        match text {
            Ok(text) => {
                Ok(Self::new(name, text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")))
            }
            Err(line) => {
                Err(FileError { file: name, line, cause: "this is not UTF-8 or UTF-16 text; save it as UTF-8".into() })
            }
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: Format>(&self) -> Result<T, FileError> {
        #[derive(Deserialize)]
        struct Header {
            version: Version,
        }

        check_size::<T>(&self.name, self.text.len())?;
        let mut text = tokens::normalise(&self.text).map_err(|(offset, cause)| self.error(Some(offset), cause))?;
        // The parser refuses a comment on the last line unless the line is ended.
        text.push('\n');
        match options().from_str::<T>(&text) {
            Ok(value) => {
                self.check_version::<T>(value.version())?;
                value.check().map_err(|flaw| self.blame(flaw))?;
                Ok(value)
            }
            Err(error) => {
                // What looks like a mistake may be a later version's feature.
                if let Ok(header) = options().from_str::<Header>(&text) {
                    self.check_version::<T>(header.version)?;
                }
                let line = error.span.end.line.min(self.text.lines().count()).max(1);
                let cause = explain::cause(&error.code, self.text.lines().nth(line - 1).unwrap_or_default());
                Err(FileError { file: self.name.clone(), line: Some(line), cause })
            }
        }
    }

    /// Finds the line of a flaw in a value that was parsed from this source.
    pub fn blame(&self, flaw: Flaw) -> FileError {
        self.error(tokens::locate(&self.text, flaw.field, &flaw.items), flaw.cause)
    }

    fn check_version<T: Format>(&self, Version(found): Version) -> Result<(), FileError> {
        let (kind, newest) = (T::KIND, T::VERSION.0);
        let cause = match found {
            0 => "format versions start at 1".to_owned(),
            _ if found > newest => {
                format!(
                    "this {kind} file has format version {found}, and this game reads up to {newest}; update the game"
                )
            }
            _ => return Ok(()),
        };
        Err(self.blame(Flaw::in_field("version", cause)))
    }

    fn error(&self, offset: Option<usize>, cause: String) -> FileError {
        FileError { file: self.name.clone(), line: offset.map(|at| line_of(self.text.as_bytes(), at)), cause }
    }
}

/// Compact text that [`Source::parse`] reads back as the same value.
pub fn to_text<T: Format + Serialize>(value: &T) -> Result<String, FileError> {
    let text = options().to_string(value).map_err(|error| FileError::whole(T::KIND, error.to_string()))?;
    check_size::<T>(T::KIND, text.len())?;
    Ok(text)
}

fn options() -> Options {
    // The parser counts several levels to a bracket. `tokens::normalise` sets the real limit.
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(256)
}

fn check_size<T: Format>(name: &str, bytes: usize) -> Result<(), FileError> {
    if bytes <= T::MAX_MIB * MIB {
        return Ok(());
    }
    Err(FileError::whole(name, format!("a {} file may be at most {} MiB", T::KIND, T::MAX_MIB)))
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    1 + bytes[..offset].iter().filter(|&&byte| byte == b'\n').count()
}
