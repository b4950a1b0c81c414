//! From the bytes of a replay, which may be anyone's, to something that is safe to show.

use std::{io::Read, path::Path, sync::Arc};

use flate2::read::GzDecoder;
use witch_files::{FileError, Source, printable, storage};
use witch_map::Map;
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS, Preset};

use crate::{
    MAX_BYTES, Replay, Summary,
    format::{MAGIC, MAX_UNPACKED_BYTES, Record, VERSION},
    frames::Reader,
};

const MAX_SUMMARY_BYTES: usize = 16 * 1024;
const DAMAGED: &str = "this replay is damaged or cut short";

impl Summary {
    /// Reads no more of the file than it needs.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let start = read_at_most(path, MAX_SUMMARY_BYTES)?;
        split(&start).map(|(summary, _)| summary).map_err(|cause| FileError::whole(path.display().to_string(), cause))
    }
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::read(&path.display().to_string(), &read_at_most(path, MAX_BYTES + 1)?)
    }

    /// `name` is what an error calls the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        read(bytes).map_err(|cause| FileError::whole(name, cause))
    }
}

fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, FileError> {
    storage::read(path, most)
        .map_err(|error| FileError::whole(path.display().to_string(), format!("cannot read this replay: {error}")))
}

/// The summary, and what follows it.
fn split(bytes: &[u8]) -> Result<(Summary, &[u8]), String> {
    let (version, rest) =
        bytes.strip_prefix(MAGIC).ok_or("this is not a replay")?.split_first_chunk().ok_or(DAMAGED)?;
    match u32::from_le_bytes(*version) {
        1..=VERSION => {}
        0 => return Err(DAMAGED.into()),
        newer => {
            return Err(format!(
                "this replay has format version {newer}, and this game reads up to {VERSION}; update the game"
            ));
        }
    }
    let end = rest.iter().take(MAX_SUMMARY_BYTES).position(|&byte| byte == b'\n').ok_or(DAMAGED)?;
    let mut summary: Summary = serde_json::from_slice(&rest[..end]).map_err(|_| DAMAGED)?;
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&summary.players.len())
        || usize::from(summary.winner) >= summary.players.len()
    {
        return Err(DAMAGED.into());
    }
    for text in summary.players.iter_mut().map(|player| &mut player.name).chain([&mut summary.map]) {
        *text = printable(text);
    }
    Ok((summary, &rest[end + 1..]))
}

fn read(bytes: &[u8]) -> Result<Replay, String> {
    let too_large = |most: usize, how| format!("a replay may be at most {} MiB{how}", most / 1024 / 1024);
    let (summary, packed) = split(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large(MAX_BYTES, ""));
    }
    let mut body = Vec::new();
    GzDecoder::new(packed).take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut body).map_err(|_| DAMAGED)?;
    if body.len() > MAX_UNPACKED_BYTES {
        return Err(too_large(MAX_UNPACKED_BYTES, " unpacked"));
    }

    let mut rest = &body[..];
    let mut reader = Reader::new(&summary);
    let (rules, map, log) = loop {
        let (record, after) = postcard::take_from_bytes(rest).map_err(|_| DAMAGED)?;
        rest = after;
        match record {
            Record::Frame(frame) => reader.add(frame).ok_or(DAMAGED)?,
            Record::End { rules, map, log } => break (rules, map, log),
        }
    };
    let states = reader.states;
    // They name every figure that their release had.
    let rules =
        Preset::Classic.rules().changed_by(&Source::new("its rules", rules)).map_err(|error| error.to_string())?;
    let map = Source::new("its map", map).parse().and_then(Map::assemble).map_err(|error| error.to_string())?;
    let is_json = |line| serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
    let mut changes = states.chunk_by(|one, next| Arc::ptr_eq(&one.fixtures, &next.fixtures));
    if states.is_empty()
        || !states.iter().all(|state| state.layout.fits(&map))
        || !changes.all(|same| same[0].fixtures.fit(&map))
        || !log.lines().all(is_json)
    {
        return Err(DAMAGED.into());
    }
    let bodies = crate::playback::bodies_in(&states);
    Ok(Replay { summary, map: Arc::new(map), rules: Arc::new(rules), log: escape_controls(log), states, bodies })
}

/// JSON lets some characters through that a terminal would obey.
fn escape_controls(log: &str) -> String {
    let mut escaped = String::with_capacity(log.len());
    for letter in log.chars() {
        match letter {
            '\t' | '\r' => escaped.push(' '),
            '\u{7f}'..='\u{9f}' => escaped += &format!("\\u{:04x}", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}
