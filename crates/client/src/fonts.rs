//! Finds a font on the system for each letter on screen that the built-in fonts lack.

use std::{
    collections::HashSet,
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{
        FontData, FontFamily, FontId, LayerId, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::UiSet;

/// Each stays in memory, and a chat line can ask for any script.
const MAX_FONTS: usize = 16;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, fill_gaps.in_set(UiSet::Review));
}

/// The thread that searches. It starts when a letter is first missing.
struct Finder {
    wanted: Sender<char>,
    found: Mutex<Receiver<FontInsert>>,
}

fn fill_gaps(mut contexts: EguiContexts, mut met: Local<HashSet<char>>, mut finder: Local<Option<Finder>>) -> Result {
    let (context, mut new) = (contexts.ctx_mut()?, Vec::new());
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
    context.graphics(|graphics| {
        for shape in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &shape.shape {
                new.extend(text.galley.text().chars().filter(|&letter| !letter.is_ascii() && met.insert(letter)));
            }
        }
    });
    for letter in
        new.into_iter().filter(|&letter| !context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter)))
    {
        let finder = finder.get_or_insert_with(|| {
            let ((wanted, asked), (deliver, found)) = (mpsc::channel(), mpsc::channel());
            std::thread::spawn(move || search(&asked, &deliver));
            Finder { wanted, found: Mutex::new(found) }
        });
        _ = finder.wanted.send(letter);
    }
    if let Some(Ok(found)) = finder.as_mut().map(|finder| finder.found.get_mut()) {
        found.try_iter().for_each(|font| context.add_font(font));
    }
    Ok(())
}

fn search(asked: &Receiver<char>, deliver: &Sender<FontInsert>) {
    let (mut system, mut taken) = (Database::new(), Vec::new());
    system.load_system_fonts();
    // Those most like the game's own come first.
    let mut faces: Vec<&FaceInfo> = system.faces().collect();
    faces.sort_by_key(|face| {
        let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal && !face.monospaced;
        (
            !is_plain,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            !face.post_script_name.contains("Sans"),
            &face.post_script_name,
        )
    });
    for letter in asked {
        // egui draws outlines, and not the pictures of a colour font.
        let has_it = |face: &&FaceInfo| {
            let check = |data: &[u8], index| {
                let font = FontRef::from_index(data, index).ok()?;
                font.outline_glyphs().get(font.charmap().map(letter)?).map(drop)
            };
            system.with_face_data(face.id, check).flatten().is_some()
        };
        if taken.len() == MAX_FONTS || taken.iter().any(has_it) {
            continue;
        }
        let Some(face) = faces.iter().copied().find(has_it) else { continue };
        taken.push(face);
        if let Some(data) =
            system.with_face_data(face.id, |data, index| FontData { index, ..FontData::from_owned(data.to_vec()) })
        {
            let family = InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
            _ = deliver.send(FontInsert::new(&face.post_script_name, data, vec![family]));
        }
    }
}
