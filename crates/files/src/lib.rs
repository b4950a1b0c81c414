//! The one reader and writer of users' files. It knows RON, versions and limits, and nothing about the game.
//!
//! Every file, whether on disk, built in or sent by a server, becomes a [`Source`] and is parsed as
//! a [`Format`]. Whatever is wrong with it comes back as a [`FileError`] with file, line, cause and excerpt.

mod builtin;
#[cfg(not(target_family = "wasm"))]
mod crash;
mod error;
mod explain;
mod figures;
mod flaw;
mod keep;
mod save;
mod source;
pub mod storage;
mod text;
mod tokens;

pub use builtin::builtin_names;
#[cfg(not(target_family = "wasm"))]
pub use crash::save_crash_report;
pub use error::{Excerpt, FileError};
pub use explain::{BACKSLASH, suggestion};
pub use figures::{check_given, given};
pub use flaw::{Flaw, Step, within};
pub use keep::{Unreadable, open_or_set_aside};
pub use save::{remove_with_backup, save, save_secret, save_with_backup, to_lines, to_text};
pub use source::{Format, Source, Version};
pub use text::{looks_alike, looks_blank, pasted_line, printable, short_text, typed_path};

#[cfg(test)]
mod tests;
