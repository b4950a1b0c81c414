//! A light scan of RON text, for what the parser does not offer: forgiving the case of names,
//! limiting depth, and finding where a parsed value stood.

const MAX_DEPTH: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Open,
    Close,
    Comma,
    Colon,
    Other,
}

#[derive(Debug, Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    /// In bytes.
    offset: usize,
}

/// The tokens of `text`, without white space and comments.
fn scan(text: &str) -> impl Iterator<Item = Token<'_>> {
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
                '#' => (None, rest.find(']').map_or(rest.len(), |end| end + 1)),
                '0'..='9' => (Some(Kind::Other), run(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.')),
                'a'..='z' | 'A'..='Z' => (Some(Kind::Word), run(|c| c.is_ascii_alphanumeric() || c == '_')),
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
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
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
    let (body, closer) = (hashes + 2, format!("\"{}", "#".repeat(hashes)));
    text[body..].find(&closer).map_or(text.len(), |end| body + end + closer.len())
}

/// Respells names as the parser wants them (`flora_plain` becomes `FloraPlain`), keeping every
/// offset. An error is a byte offset and a cause.
pub(crate) fn normalise(text: &str) -> Result<String, (usize, String)> {
    let mut normal = text.to_owned();
    let mut depth = 0_usize;
    let mut tokens = scan(text).peekable();
    if tokens.peek().is_none() {
        return Err((0, "the file is empty".into()));
    }
    while let Some(token) = tokens.next() {
        let names_a_field = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
        match token.kind {
            Kind::Open if depth == MAX_DEPTH => {
                return Err((token.offset, format!("brackets are nested more than {MAX_DEPTH} deep")));
            }
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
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
    let shouted = !word.bytes().any(|byte| byte.is_ascii_lowercase());
    let mut camel = String::new();
    for piece in word.split('_').filter(|piece| !piece.is_empty()) {
        let (first, rest) = piece.split_at(1);
        camel += &first.to_ascii_uppercase();
        camel += &if shouted { rest.to_ascii_lowercase() } else { rest.to_owned() };
    }
    camel
}

/// The byte offset of a field of the outermost struct, or of an item in its nested lists.
pub(crate) fn locate(text: &str, field: &str, items: &[usize]) -> Option<usize> {
    let mut tokens = scan(text).peekable();
    let mut depth = 0;
    let mut offset = loop {
        let token = tokens.next()?;
        depth += nesting(token);
        if depth == 1 && token.text == field && tokens.next_if(|next| next.kind == Kind::Colon).is_some() {
            break token.offset;
        }
    };
    for &index in items {
        tokens.find(|token| token.kind == Kind::Open)?;
        let (mut depth, mut passed) = (0, 0);
        while passed < index {
            let token = tokens.next()?;
            depth += nesting(token);
            passed += usize::from(depth == 0 && token.kind == Kind::Comma);
        }
        offset = tokens.peek()?.offset;
    }
    Some(offset)
}

fn nesting(token: Token) -> i32 {
    i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close)
}
