//! A light scan of RON text, for what the parser does not offer: forgiving the case of names,
//! limiting depth, refusing repeated keys, and finding where a parsed value stood.

use std::{collections::BTreeSet, ops::Range};

use crate::Step;

const MAX_DEPTH: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Open,
    Close,
    Comma,
    Colon,
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes.
    pub offset: usize,
}

impl Token<'_> {
    pub fn place(self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    pub fn is_text(self) -> bool {
        self.text.starts_with('"')
    }
}

/// The tokens of `text`, without white space and comments.
pub(crate) fn scan(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let offset = next;
            let rest = &text[offset..];
            let first = rest.chars().next()?;
            let run = |keep: fn(char) -> bool| rest.find(|c| !keep(c)).unwrap_or(rest.len());
            let (kind, length) = match first {
                '/' if rest.starts_with("//") => (None, run(|c| c != '\n')),
                '/' if rest.starts_with("/*") => (None, block_comment_length(rest)),
                '"' => (Some(Kind::Other), string_length(rest)),
                'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
                    (Some(Kind::Other), raw_string_length(rest))
                }
                '(' | '[' | '{' => (Some(Kind::Open), 1),
                ')' | ']' | '}' => (Some(Kind::Close), 1),
                ',' => (Some(Kind::Comma), 1),
                ':' => (Some(Kind::Colon), 1),
                // The `#![enable(...)]` line is the parser's own business.
                '#' if rest[1..].trim_start().starts_with('!') => {
                    (None, rest.find(']').map_or(rest.len(), |end| end + 1))
                }
                '0'..='9' => (Some(Kind::Other), run(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.')),
                'a'..='z' | 'A'..='Z' => (Some(Kind::Word), run(|c| c.is_alphanumeric() || c == '_')),
                c if c.is_alphabetic() => (Some(Kind::Other), run(|c| c.is_alphanumeric() || c == '_')),
                c if c.is_whitespace() => (None, run(char::is_whitespace)),
                c => (Some(Kind::Other), c.len_utf8()),
            };
            next += length;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &rest[..length], offset });
            }
        }
    })
}

fn block_comment_length(text: &str) -> usize {
    let mut depth = 0;
    let mut at = 0;
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" if depth == 1 => return at + 2,
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    text.len()
}

fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !escaped {
            return at + 1;
        }
        escaped = byte == b'\\' && !escaped;
    }
    text.len()
}

fn raw_string_length(text: &str) -> usize {
    let hashes = text[1..].bytes().take_while(|&byte| byte == b'#').count();
    let body = hashes + 2;
    let closer = format!("\"{}", "#".repeat(hashes));
    text[body..].find(&closer).map_or(text.len(), |end| body + end + closer.len())
}

/// Respells names as the parser wants them (`flora_plain` becomes `FloraPlain`), keeping every
/// offset. An error is a byte offset and a cause.
pub(crate) fn normalise(text: &str) -> Result<String, (usize, String)> {
    let mut normal = text.to_owned();
    // For each bracket that is open, the quoted keys met inside it.
    let mut open: Vec<BTreeSet<&str>> = Vec::new();
    let mut tokens = scan(text).peekable();
    if tokens.peek().is_none() {
        return Err((0, "the file is empty".into()));
    }
    while let Some(token) = tokens.next() {
        let names_a_field = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
        match token.kind {
            Kind::Open if open.len() == MAX_DEPTH => {
                return Err((token.offset, format!("brackets are nested more than {MAX_DEPTH} deep")));
            }
            Kind::Open => open.push(BTreeSet::new()),
            Kind::Close => {
                open.pop();
            }
            // Of a repeated key, the parser would keep the last value and drop the rest.
            Kind::Other if names_a_field => {
                let Some(keys) = open.last_mut() else { continue };
                let is_new = keys.insert(token.text);
                if !is_new {
                    return Err((token.offset, format!("{} is given twice", token.text)));
                }
            }
            Kind::Word if !names_a_field => {
                let lower = token.text.to_ascii_lowercase();
                let spelling = match lower.as_str() {
                    "nan" | "inf" => return Err((token.offset, format!("`{}` is not a usable number", token.text))),
                    "true" | "false" => lower,
                    _ => camel_case(token.text),
                };
                let padding = " ".repeat(token.text.len() - spelling.len());
                normal.replace_range(token.offset..token.offset + token.text.len(), &(spelling + &padding));
            }
            _ => {}
        }
    }
    Ok(normal)
}

fn camel_case(word: &str) -> String {
    let is_all_caps = !word.bytes().any(|byte| byte.is_ascii_lowercase());
    let mut camel = String::new();
    for piece in word.split('_').filter(|piece| !piece.is_empty()) {
        let (first, rest) = piece.split_at(piece.ceil_char_boundary(1));
        camel += &first.to_ascii_uppercase();
        camel += &if is_all_caps { rest.to_ascii_lowercase() } else { rest.to_owned() };
    }
    camel
}

/// One field, key or item inside a pair of brackets. Offsets are in bytes.
pub(crate) struct Entry<'a> {
    /// Without quotes. An item of a list has none.
    pub name: Option<&'a str>,
    pub offset: usize,
}

/// What the first pair of brackets at or after `offset` holds.
pub(crate) fn entries(text: &str, offset: usize) -> impl Iterator<Item = Entry<'_>> {
    let mut tokens = scan(&text[offset..]).skip_while(|token| token.kind != Kind::Open).skip(1).peekable();
    std::iter::from_fn(move || {
        let first = tokens.next_if(|token| token.kind != Kind::Close)?;
        let is_named = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
        let mut depth = nesting(first);
        while let Some(token) = tokens.next_if(|token| depth > 0 || token.kind != Kind::Close) {
            depth += nesting(token);
            if depth == 0 && token.kind == Kind::Comma {
                break;
            }
        }
        Some(Entry { name: is_named.then(|| first.text.trim_matches('"')), offset: offset + first.offset })
    })
}

/// The first token after a named entry's colon.
pub(crate) fn value_of<'a>(text: &'a str, entry: &Entry) -> Option<&'a str> {
    scan(&text[entry.offset..]).nth(2).map(|token| token.text)
}

/// The byte offset of the value that a path leads to, or of the last one on the way that is there.
pub(crate) fn locate(text: &str, path: &[Step]) -> Option<usize> {
    let mut found = None;
    for step in path {
        let mut entries = entries(text, found.unwrap_or(0));
        let entry = match step {
            Step::Name(name) => entries.find(|entry| entry.name == Some(name)),
            Step::Item(index) => entries.nth(*index),
        };
        let Some(entry) = entry else { break };
        found = Some(entry.offset);
    }
    found
}

fn nesting(token: Token) -> i32 {
    i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close)
}
