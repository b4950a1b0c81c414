//! Every word that a player reads comes from a Fluent file in `locales/`.
//!
//! Code that draws calls [`t!`], which gives the words in the language that is in use on its thread. Code that decides
//! what is to be said makes a [`Message`] with [`msg!`], and compares only those.

mod language;
mod library;
mod message;

pub use self::{
    language::Language,
    library::{BUILT_IN, Library},
    message::{Argument, Message, Tenths},
};

/// A [`Message`]: `msg!("lobby-starts-in", seconds = 3)`. A name by itself stands for `name = name`.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $crate::msg!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

/// The words of [`msg!`], as a `String`.
#[macro_export]
macro_rules! t {
    ($($message:tt)*) => { $crate::msg!($($message)*).words() };
}
