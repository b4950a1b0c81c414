//! Small changes that mostly leave a file readable, so that they get past its parser.

use rand::{RngExt, rngs::ChaCha12Rng, seq::IndexedRandom};

const NUMBERS: [&str; 22] = [
    "0",
    "-0",
    "1",
    "-1",
    "2",
    "0.01",
    "0.0001",
    "1e-30",
    "0.5",
    "3",
    "8",
    "12",
    "23.99",
    "24",
    "-24",
    "48",
    "90",
    "255",
    "360",
    "5000",
    "4294967295",
    "3e38",
];

/// Where each run of characters that pass a test lies.
fn runs(text: &str, passes: impl Fn(u8) -> bool) -> Vec<std::ops::Range<usize>> {
    let chunks = text.as_bytes().chunk_by(|&one, &next| passes(one) == passes(next));
    let placed = chunks.scan(0, |at, chunk| Some((std::mem::replace(at, *at + chunk.len()), chunk)));
    placed.filter(|(_, chunk)| passes(chunk[0])).map(|(at, chunk)| at..at + chunk.len()).collect()
}

/// Changes a number, swaps a word or a line for another of the file's, or drops or repeats a line.
pub fn text(text: &mut String, random: &mut ChaCha12Rng) {
    let kind = random.random_range(0..10);
    let spans = runs(text, |byte| match kind {
        0..6 => byte.is_ascii_digit() || b"-.".contains(&byte),
        6 => byte.is_ascii_alphabetic() || byte == b'_',
        _ => byte != b'\n',
    });
    let (Some(span), Some(other)) = (spans.choose(random).cloned(), spans.choose(random).cloned()) else { return };
    let new = match kind {
        0..5 => NUMBERS.choose(random).map_or("", |number| number).to_owned(),
        7 => String::new(),
        8 => text[span.clone()].repeat(*[2, 3, 40].choose(random).unwrap_or(&2)),
        _ => text[other].to_owned(),
    };
    text.replace_range(span, &new);
}

pub fn bytes(bytes: &mut Vec<u8>, random: &mut ChaCha12Rng) {
    let at = random.random_range(0..=bytes.len());
    let span = at..bytes.len().min(at + 1);
    let byte = [0, 1, 0x7f, 0x80, 0xff, random.random()][random.random_range(0..6)];
    let new = match random.random_range(0..10) {
        0 => Vec::new(),
        1 => vec![0xff, 0xff, 0xff, 0xff, byte & 0xf],
        _ => vec![byte],
    };
    bytes.splice(span, new);
}
