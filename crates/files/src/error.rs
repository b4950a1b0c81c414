use std::fmt;

use crate::printable;

/// A cause may quote the file, where one word can be megabytes long.
const MAX_CAUSE_CHARACTERS: usize = 500;

/// What is wrong with a file. It prints as one line: `file:line: cause`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub file: String,
    /// Counted from 1. Absent when the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn whole(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let cause = match self.cause.char_indices().nth(MAX_CAUSE_CHARACTERS) {
            Some((cut, _)) => format!("{}…", &self.cause[..cut]),
            None => self.cause.clone(),
        };
        write!(f, "{}{line}: {}", printable(&self.file), printable(&cause))
    }
}
