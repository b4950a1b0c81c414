//! Finds a font on the system for each letter on screen that the built-in fonts lack.

use std::collections::HashSet;

use bevy::{prelude::*, tasks::Task};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{
        Context, FontData, FontId, LayerId, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider};
use witch_net::task::{self, Crashed};

use super::world_painter::label_layer;
use crate::core::UiSet;

/// Each font stays in memory, and a chat line can ask for any script.
const MAX_FONTS: usize = 16;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, add_fallback_fonts.in_set(UiSet::Review));
}

/// One search at a time, which has the system's fonts for as long as it runs.
#[derive(Default)]
struct FontFinder {
    /// Every letter that has been on screen, apart from ASCII.
    seen: HashSet<char>,
    missing: Vec<char>,
    fonts: Option<SystemFonts>,
    task: Option<Task<Result<(SystemFonts, Vec<FontInsert>), Crashed>>>,
}

struct SystemFonts {
    database: Database,
    /// The faces that egui has been given.
    taken: Vec<ID>,
}

fn add_fallback_fonts(mut contexts: EguiContexts, mut finder: Local<FontFinder>) -> Result {
    let context = contexts.ctx_mut()?;
    for letter in non_ascii_on_screen(context) {
        let is_new = finder.seen.insert(letter);
        if is_new && !context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter)) {
            finder.missing.push(letter);
        }
    }
    if let Some(Ok((fonts, found))) = task::take_finished(&mut finder.task) {
        finder.fonts = Some(fonts);
        for font in found {
            context.add_font(font);
        }
    }
    if finder.task.is_none() && !finder.missing.is_empty() {
        let letters = std::mem::take(&mut finder.missing);
        let fonts = finder.fonts.take();
        finder.task = Some(task::compute(move || {
            let mut fonts = fonts.unwrap_or_else(load_system_fonts);
            let found = search(&mut fonts, &letters);
            (fonts, found)
        }));
    }
    Ok(())
}

fn non_ascii_on_screen(context: &Context) -> Vec<char> {
    let layers: Vec<LayerId> =
        context.memory(|memory| memory.layer_ids().chain([LayerId::background(), label_layer()]).collect());
    let mut letters = Vec::new();
    context.graphics(|graphics| {
        for shape in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &shape.shape {
                letters.extend(text.galley.text().chars().filter(|letter| !letter.is_ascii()));
            }
        }
    });
    letters
}

fn load_system_fonts() -> SystemFonts {
    let mut database = Database::new();
    database.load_system_fonts();
    SystemFonts { database, taken: Vec::new() }
}

fn search(fonts: &mut SystemFonts, letters: &[char]) -> Vec<FontInsert> {
    let SystemFonts { database: system, taken } = fonts;
    let mut found = Vec::new();
    // The faces most like the game's own come first.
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
    for &letter in letters {
        // egui draws outlines, and not the pictures of a colour font.
        let has_it = |face: ID| {
            let check = |data: &[u8], index| {
                let font = FontRef::from_index(data, index).ok()?;
                font.outline_glyphs().get(font.charmap().map(letter)?).map(drop)
            };
            system.with_face_data(face, check).flatten().is_some()
        };
        if taken.len() == MAX_FONTS || taken.iter().copied().any(has_it) {
            continue;
        }
        let Some(face) = faces.iter().find(|face| has_it(face.id)) else { continue };
        taken.push(face.id);
        if let Some(data) =
            system.with_face_data(face.id, |data, index| FontData { index, ..FontData::from_owned(data.to_vec()) })
        {
            let families = witch_art::fonts::text_families()
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            found.push(FontInsert::new(&face.post_script_name, data, families.into()));
        }
    }
    found
}
