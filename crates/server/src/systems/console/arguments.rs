//! Whom and how long a command means. Guests choose their names, so a word that could mean two of them is refused.

use jiff::{Span, Timestamp, tz::TimeZone};
use witch_files::suggestion;

use crate::{
    state::{Member, Roster},
    transport::{AdmissionState, PendingAuth, tag},
};

/// A name has at most this many words.
const MAX_NAME_WORDS: usize = 12;
const MAX_REASON_CHARACTERS: usize = 200;

pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub(super) fn describe(guest: &PendingAuth) -> String {
    format!("{} ({}) {}", guest.name, guest.origin, tag(guest.person))
}

pub(super) fn is_called(guest: &PendingAuth, typed: &str) -> bool {
    guest.name.is_like(typed) || tag(guest.person) == typed
}

/// Those who are there, and then those who were lately.
pub(super) fn known_guests(roster: &Roster, admission: &AdmissionState) -> Vec<PendingAuth> {
    let mut guests: Vec<_> = roster.members.iter().map(Member::identity).collect();
    let is_gone = |guest: &PendingAuth| roster.members.iter().all(|member| member.auth.claim != guest.claim);
    guests.extend(admission.recent().into_iter().filter(is_gone));
    guests
}

pub(super) fn find_guest<'a>(guests: &'a [PendingAuth], typed: &str) -> Result<&'a PendingAuth, String> {
    // A tag comes first, so that there is always a word for one guest. Nobody on the roster has one for a name.
    let is_tag = guests.iter().any(|guest| tag(guest.person) == typed);
    let is_meant = |guest: &&PendingAuth| if is_tag { tag(guest.person) == typed } else { is_called(guest, typed) };
    let found: Vec<_> = guests.iter().filter(is_meant).collect();
    match found[..] {
        [] => {
            let names: Vec<_> = guests.iter().map(|guest| guest.name.as_str()).collect();
            Err(format!("nobody here is called `{typed:.40}`{}", suggestion(typed, &names)))
        }
        [first, ..] if found.iter().all(|guest| guest.person == first.person) => Ok(first),
        _ => Err(ambiguous(typed, found.into_iter().map(describe))),
    }
}

pub(super) fn ambiguous(typed: &str, meanings: impl Iterator<Item = String>) -> String {
    let meanings: Vec<_> = meanings.take(20).collect();
    format!("`{typed:.40}` could mean {}; give the #tag of one", meanings.join(", or "))
}

/// Someone on the roster.
pub(super) fn find_member<'a>(roster: &'a Roster, typed: &str) -> Result<&'a Member, String> {
    let guests: Vec<_> = roster.members.iter().map(Member::identity).collect();
    let claim = find_guest(&guests, typed)?.claim;
    roster.members.iter().find(|member| member.auth.claim == claim).ok_or_else(String::new)
}

/// What follows a name or an address: `[TIME] [REASON]`.
#[derive(Default)]
pub(super) struct Terms {
    pub until: Option<Timestamp>,
    pub reason: String,
}

impl Terms {
    /// A slip in a time would make a ban for ever, so one that is misplaced or only looks like one is refused.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (word, rest) = first_word(text);
        if word.starts_with(|letter: char| letter.is_ascii_digit()) {
            let until = end_of(word).ok_or_else(|| format!("`{word:.40}` is not a time; write it as 30m, 2h or 7d"))?;
            return Ok(Self { until: Some(until), reason: rest.chars().take(MAX_REASON_CHARACTERS).collect() });
        }
        match rest.split_whitespace().find(|word| end_of(word).is_some()) {
            Some(time) => Err(format!("the time `{time:.40}` goes straight after the name or the address")),
            None => Ok(Self { until: None, reason: text.chars().take(MAX_REASON_CHARACTERS).collect() }),
        }
    }
}

/// When a time such as `2h` will have passed.
fn end_of(time: &str) -> Option<Timestamp> {
    let span = time.to_lowercase().parse::<Span>().ok().filter(|span| span.is_positive())?;
    Some(Timestamp::now().to_zoned_datetime(TimeZone::UTC).checked_add(span).ok()?.timestamp())
}

/// Takes `NAME [TIME] [REASON]` apart. A name may have spaces, so the longest that is known is taken.
pub(super) fn guest_and_terms<'a>(guests: &'a [PendingAuth], text: &str) -> Result<(&'a PendingAuth, Terms), String> {
    let ends = text.match_indices(' ').map(|(end, _)| end).take(MAX_NAME_WORDS).chain([text.len()]);
    let splits = ends.map(|end| (&text[..end], text[end..].trim()));
    let known: Vec<_> = splits.filter(|(name, _)| guests.iter().any(|guest| is_called(guest, name))).collect();
    let (name, rest) = known.last().copied().unwrap_or((first_word(text).0, ""));
    let guest = find_guest(guests, name)?;
    // Someone called `Ada 2h` must not take a ban that is meant for Ada.
    for (shorter, rest) in &known {
        let other = find_guest(guests, shorter).ok().filter(|other| other.person != guest.person);
        if let Some(other) = other.filter(|_| Terms::parse(rest).is_ok_and(|terms| terms.until.is_some())) {
            return Err(ambiguous(text, [other, guest].into_iter().map(describe)));
        }
    }
    Ok((guest, Terms::parse(rest)?))
}
