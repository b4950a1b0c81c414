//! Faults found after parsing, which the reader traces back to a line.

use std::{fmt::Display, ops::RangeInclusive};

/// One step of the way down to a value in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// A field of a struct, or a key of a map.
    Name(String),
    /// An item of a list, counted from 0.
    Item(usize),
}

impl From<&str> for Step {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

/// A value that parsed but makes no sense, and where in its file it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub path: Vec<Step>,
    pub cause: String,
}

impl Flaw {
    pub fn in_field(field: &str, cause: impl Into<String>) -> Self {
        Self::in_item(field, &[], cause)
    }

    /// `items` lead down through the field's nested lists.
    pub fn in_item(field: &str, items: &[usize], cause: impl Into<String>) -> Self {
        Self {
            path: [field.into()].into_iter().chain(items.iter().copied().map(Step::Item)).collect(),
            cause: cause.into(),
        }
    }

    /// The same flaw, in a file that holds the flawed value under these names.
    pub fn inside(mut self, names: &[&str]) -> Self {
        self.path.splice(..0, names.iter().copied().map(Step::from));
        self
    }
}

/// Checks a figure against its range. NaN is in no range.
pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("`{name}` is {value}, but must be from {} to {}", range.start(), range.end()))
}
