//! Something to say, in no language yet.

use std::borrow::Cow;

use crate::Language;

#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub(crate) key: Cow<'static, str>,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    /// It is shown as it is, and never read as Fluent.
    Text(String),
    /// Only this can choose a plural.
    Whole(i64),
    /// Digits with a point, which the language may write as a comma.
    Decimal(String),
    Message(Message),
}

/// A number that is shown with one decimal.
pub struct Tenths(pub f32);

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// The message of a family for something with an id, such as `biome-flora-plain` for `flora_plain` or `FloraPlain`.
    pub fn named(family: &str, id: &str) -> Self {
        let mut key = format!("{family}-");
        for (index, letter) in id.char_indices() {
            if letter.is_ascii_uppercase() && index > 0 {
                key.push('-');
            }
            key.push(if letter == '_' { '-' } else { letter.to_ascii_lowercase() });
        }
        Self::new(key)
    }

    /// Words that are not ours to translate, such as the system's reason for a failure.
    pub fn verbatim(text: impl ToString) -> Self {
        crate::msg!("verbatim", text = text.to_string())
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// In the language that is in use on this thread.
    pub fn words(&self) -> String {
        Language::in_use().format(self)
    }

    /// Whether there are words for it.
    pub fn is_known(&self) -> bool {
        Language::english().has(&self.key)
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => $make:expr;)*) => {$($(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $make(value)
            }
        }
    )+)*};
}

arguments! {
    &str, &String => |text| Self::Text(String::from(text));
    String => Self::Text;
    u8, u16, u32 => |count| Self::Whole(i64::from(count));
    u64, usize => |count| Self::Whole(i64::try_from(count).unwrap_or(i64::MAX));
    f32, f64 => |number| Self::Decimal(format!("{number}"));
    Tenths => |Tenths(number)| Self::Decimal(format!("{number:.1}"));
    Message => Self::Message;
}
