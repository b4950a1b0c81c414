//! Wording that tells a person how to fix a file.

use std::ops::Range;

use ron::Error;

use crate::tokens::{Kind, Token, scan};

const MAX_NAMES_LISTED: usize = 12;

pub const BACKSLASH: &str = r"a `\` in quotes begins an escape; a path needs `/` or `\\`";
const UNCLOSED: &str = "this text has no closing quote; the quotes must be straight double ones: \"";
const COLON: &str = "a `:` goes after the name";
const DECIMAL_COMMA: &str = "this comma is out of place; write decimals with a point, as in 2.5";
const FIELDS: &str = "expected `(` and then the values, each as a name, a `:` and a value";
const NO_UNIT: &str = "write the number alone, with no unit";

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

/// What is wrong, and the bytes of the file to mark.
pub(crate) struct Mistake {
    pub place: Range<usize>,
    pub cause: String,
}

impl Mistake {
    pub fn at(token: Token, cause: impl Into<String>) -> Self {
        Self { place: token.place(), cause: cause.into() }
    }
}

/// The first sign from another kind of file, up to the token at byte `stop`. The parser would blame something near it.
pub(crate) fn foreign_syntax(text: &str, stop: usize) -> Option<Mistake> {
    let mut previous: Option<Token> = None;
    for token in scan(text) {
        if previous.is_some_and(|previous| previous.offset >= stop) {
            break;
        }
        let is_value = previous.is_some_and(|previous| previous.kind == Kind::Colon);
        let cause = match token.text {
            "=" => Some("a `:` goes after the name, in place of this `=`"),
            "#" if is_value => Some("a colour goes in quotes, and a comment starts with `//`"),
            "#" => Some("a comment starts with `//`, and not with `#`"),
            ";" => Some("a `,` goes between values, in place of this `;`; a comment starts with `//`"),
            "“" | "”" | "„" | "‘" | "’" | "«" | "»" | "'" | "`" => {
                Some("the quotes must be straight double ones: \"")
            }
            "−" | "–" | "—" => Some("a minus sign must be the plain `-`"),
            _ => None,
        };
        // Text that lacks its closing quote takes in all up to the next opening one.
        let runs_on = |token: &Token| token.is_text() && token.text.contains('\n');
        let stops_here = cause.is_some() || token.place().end >= stop;
        if let Some(text) = previous.filter(runs_on).filter(|_| stops_here) {
            return Some(Mistake::at(text, UNCLOSED));
        }
        if let Some(cause) = cause {
            return Some(Mistake::at(token, cause));
        }
        previous = Some(token);
    }
    None
}

/// Explains an error at which the parser had read `text` up to byte `stop`. It quotes words as they were typed.
pub(crate) fn mistake(error: &Error, text: &str, stop: usize) -> Mistake {
    let nothing = Token { kind: Kind::Other, text: "", offset: stop };
    let mut read = [nothing; 4];
    let mut next = None;
    for token in scan(text) {
        if token.offset >= stop {
            next = Some(token);
            break;
        }
        read.rotate_left(1);
        read[3] = token;
    }
    let [.., before_last, last] = read;
    let is_at_end = next.is_none();
    let next = next.unwrap_or(last);
    let is_number = |token: Token| token.text.starts_with(|letter: char| letter.is_ascii_digit());
    let splits_a_number = |before: Token, comma: Token| {
        comma.kind == Kind::Comma && is_number(before) && text[comma.offset + 1..].starts_with(char::is_numeric)
    };
    let (token, cause): (Token, String) = match error {
        Error::NoSuchStructField { expected, .. } if expected.contains(&last.text) => (last, COLON.into()),
        Error::NoSuchStructField { expected, .. } => {
            (last, format!("unknown field `{}`{}", last.text, suggestion(last.text, expected)))
        }
        Error::NoSuchEnumVariant { expected, .. } => {
            (last, format!("unknown name `{}`{}", last.text, suggestion(last.text, expected)))
        }
        Error::MissingStructField { field, .. } => (next, format!("the field `{field}` is missing")),
        Error::DuplicateStructField { field, .. } => (last, format!("the field `{field}` is given twice")),
        Error::Message(message) => (last, message.clone()),
        Error::InvalidEscape(_) => (last, BACKSLASH.into()),
        Error::ExpectedStringEnd => (if next.is_text() { next } else { last }, UNCLOSED.into()),
        Error::UnclosedBlockComment => (nothing, "a comment that starts with `/*` must end with `*/`".into()),
        Error::IntegerOutOfBounds => (last, "expected a whole number that is neither negative nor huge".into()),
        Error::InvalidValueForType { expected, .. } => (last, format!("expected {expected}")),
        Error::ExpectedDifferentLength { expected, found } => (next, format!("expected {expected}, and not {found}")),
        _ if is_at_end => (last, "the file ends too soon; is a closing bracket missing?".into()),
        _ if splits_a_number(before_last, last) => (last, DECIMAL_COMMA.into()),
        // In a pair, it is the value after the split one that is too many.
        _ if last.kind == Kind::Comma && splits_a_number(read[0], read[1]) => (read[1], DECIMAL_COMMA.into()),
        _ if splits_a_number(last, next) => (next, DECIMAL_COMMA.into()),
        Error::ExpectedFloat | Error::ExpectedInteger if next.is_text() => (next, "a number takes no quotes".into()),
        Error::ExpectedFloat => (next, "expected a number, such as 30 or 2.5".into()),
        Error::ExpectedInteger => (next, "expected a whole number that is neither negative nor huge".into()),
        Error::ExpectedBoolean => (next, "expected true or false, with no quotes".into()),
        Error::ExpectedString => (next, "text goes in straight double quotes".into()),
        Error::ExpectedIdentifier if next.is_text() => (next, "this name takes no quotes".into()),
        Error::ExpectedIdentifier if next.kind == Kind::Comma => (next, "this comma is one too many".into()),
        Error::ExpectedIdentifier => (next, "expected a name; is a value or a bracket missing before this?".into()),
        Error::ExpectedArray => (next, "expected a list, which goes between `[` and `]`".into()),
        Error::ExpectedMap => (next, "expected a table, which goes between `{` and `}`".into()),
        Error::ExpectedMapColon => (last, COLON.into()),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedStructLike => (next, FIELDS.into()),
        Error::ExpectedDifferentStructName { .. } => (last, FIELDS.into()),
        Error::TrailingCharacters => (next, "this is after the last closing bracket; is one too early?".into()),
        Error::ExpectedComma | Error::ExpectedArrayEnd | Error::ExpectedMapEnd | Error::ExpectedStructLikeEnd => {
            match text[stop..].chars().next() {
                Some('.') if is_number(last) => (last, "expected a whole number, or a comma".into()),
                Some(letter) if letter.is_alphabetic() && last.place().end > stop => (last, NO_UNIT.into()),
                _ if next.kind == Kind::Close => (next, "this bracket does not match the one that is open".into()),
                _ => (last, "a comma or a closing bracket is missing after this".into()),
            }
        }
        Error::InvalidIntegerDigit { .. } => (if last.place().end > stop { last } else { next }, NO_UNIT.into()),
        _ => (next, "this does not belong here".into()),
    };
    Mistake::at(token, cause)
}
