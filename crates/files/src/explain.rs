//! Wording that tells a person how to fix a file.

use ron::Error;

const MAX_NAMES_LISTED: usize = 12;

/// Whether it is a control character, or a Unicode mark that breaks a line or turns round the text after it.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to show in a terminal, on one line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// The end of a sentence about an unknown name: the nearest valid one, or else the choices.
pub fn suggestion<S: AsRef<str>>(found: &str, valid: &[S]) -> String {
    let found: String = found.to_lowercase().chars().take(100).collect();
    let likeness = |name: &&str| strsim::jaro_winkler(&found, &name.to_lowercase());
    let names = valid.iter().map(AsRef::as_ref);
    match names.clone().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        None => String::new(),
        Some(nearest) if likeness(&nearest) > 0.75 || valid.len() > MAX_NAMES_LISTED => {
            format!("; did you mean `{nearest}`?")
        }
        Some(_) => format!("; the choices are `{}`", names.collect::<Vec<_>>().join("`, `")),
    }
}

/// Says what the parser met. `near` is the text where it stopped.
pub(crate) fn cause(error: &Error, near: &str) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field `{found}`{}", suggestion(found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown name `{found}`{}", suggestion(found, expected))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::Eof => "the file ends too soon; is a closing bracket missing?".into(),
        Error::Message(message) => message.clone(),
        Error::ExpectedFloat => "expected a number, such as 30 or 2.5".into(),
        Error::ExpectedInteger | Error::IntegerOutOfBounds => {
            "expected a whole number that is neither negative nor huge".into()
        }
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected `(` and then fields, as in `(name: value)`".into()
        }
        _ if has_pair(near, b',') => "this comma is out of place; write decimals with a point, as in 2.5".into(),
        Error::ExpectedComma if has_pair(near, b'.') && !near.contains(' ') => {
            "expected a whole number, or a comma".into()
        }
        other => {
            let mut said = other.to_string();
            if let Some(first) = said.get_mut(..1) {
                first.make_ascii_lowercase();
            }
            said
        }
    }
}

/// Whether `mark` stands between two digits.
fn has_pair(text: &str, mark: u8) -> bool {
    text.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && w[1] == mark && w[2].is_ascii_digit())
}
