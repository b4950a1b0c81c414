//! Spoilt glTF models. Whatever the importer accepts must come back from its file as a prop that a map can hold.

use std::path::Path;

use anyhow::{Context, Result};
use rand::{RngExt, rngs::ChaCha12Rng};
use serde_json::Value;
use witch_files::{Source, to_lines};
use witch_import::{Size, import};
use witch_map::{Map, Pack, format::Prop};

use super::spoil;

const MODEL: &[u8] = include_bytes!("../../../../tests/models/mill.glb");
/// The file's header and that of its first chunk, which ends with the chunk's length and its kind.
const HEADER_BYTES: usize = 20;

/// The model's description is spoilt as text, and its points and pictures as bytes.
pub fn spoilt(random: &mut ChaCha12Rng) -> Result<Vec<u8>> {
    let length = u32::from_le_bytes(*MODEL[HEADER_BYTES - 8..].first_chunk().context("no header")?);
    let (json, rest) = MODEL[HEADER_BYTES..].split_at(length as usize);
    // With a line to each value, for `spoil::text` to drop or repeat.
    let mut json = serde_json::to_string_pretty(&serde_json::from_slice::<Value>(json)?)?;
    let (chunk_header, data) = rest.split_at(8);
    let mut data = data.to_vec();
    for _ in 0..random.random_range(1..=4) {
        if random.random_bool(0.7) {
            spoil::text(&mut json, random);
        } else {
            spoil::bytes(&mut data, random);
        }
    }
    let chunk = |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let chunks = [chunk(b"JSON", json.as_bytes()), chunk(&chunk_header[4..], &data)].concat();
    let mut file = [&MODEL[..8], &(12 + chunks.len() as u32).to_le_bytes(), &chunks].concat();
    if random.random_bool(0.05) {
        let mut rest = file.split_off(HEADER_BYTES);
        spoil::bytes(&mut file, random);
        file.append(&mut rest);
    }
    Ok(file)
}

/// Returns whether the model was accepted.
pub fn try_on(path: &Path) -> bool {
    let Ok(imported) = import(path, Size::Scale(1.0)) else { return false };
    let text = to_lines(&imported.prop).expect("an imported prop can be saved");
    let prop: Prop = Source::new("prop", text).parse().expect("a saved prop can be read");
    assert_eq!(prop, imported.prop);
    Map::assemble(Pack::of_prop("prop", prop)).expect("a map can hold the prop");
    true
}
