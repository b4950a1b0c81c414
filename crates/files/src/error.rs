use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::printable;

/// A cause may quote the file, where one word can be megabytes long.
const MAX_CAUSE_CHARACTERS: usize = 500;
/// The most of a line that is shown before the mark, in it, and after it.
const MAX_EXCERPT_CHARACTERS: usize = 100;

/// What is wrong with a file. It prints as one line, `file:line: cause`, and then the excerpt. With `{:#}` the excerpt
/// has lines of its own, for a terminal.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub file: String,
    /// Counted from 1. Absent when the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: String,
    pub excerpt: Option<Box<Excerpt>>,
}

/// A line as it was typed, in three parts that are safe to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    /// The line of `text` on which `place` begins.
    pub(crate) fn of(text: &str, place: Range<usize>) -> Option<Box<Self>> {
        let before = text[..place.start].rsplit('\n').next().unwrap_or_default().trim_start();
        let rest = text[place.start..].split('\n').next().unwrap_or_default().trim_end();
        let (marked, after) = rest.split_at(place.len().min(rest.len()));
        let before = match before.char_indices().rev().nth(MAX_EXCERPT_CHARACTERS) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.to_owned(),
        };
        let [before, marked, after] =
            [before, shorten(marked, MAX_EXCERPT_CHARACTERS), shorten(after, MAX_EXCERPT_CHARACTERS)]
                .map(|part| printable(&part.replace('\t', " ")));
        (!marked.is_empty()).then(|| Box::new(Self { before, marked, after }))
    }

    fn snippet(&self, line: usize) -> String {
        let mark = self.before.len()..self.before.len() + self.marked.len();
        let text = format!("{}{}{}", self.before, self.marked, self.after);
        let snippet = Snippet::source(&text).line_start(line).annotation(AnnotationKind::Primary.span(mark));
        Renderer::plain()
            .term_width(4 * MAX_EXCERPT_CHARACTERS)
            .render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

fn shorten(text: &str, most_characters: usize) -> String {
    match text.char_indices().nth(most_characters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn whole(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into(), excerpt: None }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", printable(&self.file), printable(&shorten(&self.cause, MAX_CAUSE_CHARACTERS)))?;
        match (self.excerpt.as_deref(), self.line) {
            (Some(excerpt), Some(line)) if f.alternate() => write!(f, "\n{}", excerpt.snippet(line)),
            (Some(Excerpt { before, marked, after }), _) => write!(f, " — in: {before}»{marked}«{after}"),
            _ => Ok(()),
        }
    }
}
