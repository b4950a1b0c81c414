//! Faults found after parsing, which the reader traces back to a line.

use std::{fmt::Display, ops::RangeInclusive};

/// A value that parsed but makes no sense, and where in its file it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    /// A field of the file's outermost struct.
    pub field: &'static str,
    /// The way down through the field's nested lists, each index counted from 0.
    pub items: Vec<usize>,
    pub cause: String,
}

impl Flaw {
    pub fn in_field(field: &'static str, cause: impl Into<String>) -> Self {
        Self::in_item(field, &[], cause)
    }

    pub fn in_item(field: &'static str, items: &[usize], cause: impl Into<String>) -> Self {
        Self { field, items: items.to_vec(), cause: cause.into() }
    }
}

/// Checks a figure against its range. NaN is in no range.
pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("`{name}` is {value}, but must be from {} to {}", range.start(), range.end()))
}

/// Checks a name or a line that someone typed, and trims it. What passes is safe to show anywhere.
pub fn short_text(what: &str, text: &str, most_characters: usize) -> Result<String, String> {
    let text = text.trim();
    if !(1..=most_characters).contains(&text.chars().count()) {
        return Err(format!("{what} has 1 to {most_characters} characters"));
    }
    if text.contains(char::is_control) {
        return Err(format!("{what} has no control characters"));
    }
    Ok(text.to_owned())
}
