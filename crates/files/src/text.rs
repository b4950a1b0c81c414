//! Text as people type and paste it.

use std::path::PathBuf;

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, general_security_profile::IdentifierType, skeleton};

/// Unicode classes it as a symbol like the other Braille patterns, though it has no dots.
const BRAILLE_BLANK: char = '\u{2800}';

/// Whether it is a control character, or a Unicode mark that breaks a line or turns round the text after it.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to show in a terminal, on one line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// One line, without what comes along when text is pasted: line breaks, tabs, direction marks and space at the ends.
pub fn pasted_line(text: &str) -> String {
    let is_direction_mark = |letter| matches!(letter, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_break = |letter: char| letter.is_whitespace() && is_control(letter);
    text.replace(is_direction_mark, "").replace("\r\n", " ").replace(is_break, " ").trim().to_owned()
}

/// Checks a name or a line, and trims it. What passes is safe to show anywhere.
pub fn short_text(what: &str, text: &str, most_characters: usize) -> Result<String, String> {
    let text = text.trim();
    if !(1..=most_characters).contains(&text.chars().count()) {
        return Err(format!("{what} has 1 to {most_characters} characters"));
    }
    if text.contains(is_control) {
        return Err(format!("{what} has no control characters"));
    }
    Ok(text.to_owned())
}

fn visible_letters(text: &str) -> String {
    let is_invisible = |letter: char| {
        letter.is_whitespace()
            || letter == BRAILLE_BLANK
            || get_general_category(letter) == GeneralCategory::Format
            || letter.identifier_type() == Some(IdentifierType::Default_Ignorable)
    };
    text.nfkc().filter(|&letter| !is_invisible(letter)).collect()
}

/// Whether a reader would see nothing, or only accents with no letter under them.
pub fn looks_blank(text: &str) -> bool {
    visible_letters(text).chars().all(unicode_normalization::char::is_combining_mark)
}

/// Whether a reader would take the two for one, by Unicode's table of confusable letters.
pub fn looks_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(visible_letters);
    // Both orders are needed: `I` looks like `l` only before it is made lower case, and equals `i` only after.
    let lower_first = |text: &str| String::from_iter(skeleton(&text.to_lowercase()));
    let lower_last = |text: &str| String::from_iter(skeleton(text)).to_lowercase();
    lower_first(&one) == lower_first(&other) || lower_last(&one) == lower_last(&other)
}

/// A path that no shell has read: `~` at its start is the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let path = PathBuf::from(text);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
