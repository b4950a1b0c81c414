//! The panel on the right: what is selected, or else the whole work, and what can be done with it.

use bevy::math::Vec2;
use bevy_egui::egui::{TextEdit, Ui};
use witch_draft::{
    AssetLibrary, Document, Selection,
    arrange::{self, Alignment},
    groups, selected_mut,
};
use witch_files::short_text;
use witch_map::{
    Kind,
    format::{AreaEntry, Biome, Block, MAX_AREAS, MAX_EXTRA_THROWABLES, MapFile, Prop, Side, Surface, limits},
};

use super::{fields::*, heading, object_fields, title};
use crate::{Editor, action::Action};

impl Editor {
    pub(crate) fn show_inspector(&mut self, ui: &mut Ui) {
        let tab = &mut self.tabs[self.current];
        let assets = &self.assets;
        let mut entered = None;
        match &mut tab.draft.content.document {
            Document::Block(own) if tab.selection.is_empty() => block(ui, own),
            Document::Block(own) => entered = objects(ui, own, &tab.selection, assets).map(|prop| (Kind::Prop, prop)),
            Document::Map(own) => {
                map(ui, own, assets);
                entered =
                    tab.area.and_then(|place| area(ui, own.area_mut(place)?, assets)).map(|block| (Kind::Block, block));
            }
            Document::Prop(_) => self.show_prop_fields(ui),
        }
        let tab = self.tab_mut();
        if tab.selection.is_empty() {
            ui.add(
                TextEdit::multiline(&mut tab.draft.content.note)
                    .hint_text("A note for the top of the file")
                    .desired_rows(2),
            );
        }
        ui.add_space(6.0);
        let actions = {
            use Action::*;
            [
                Fill,
                Pack,
                Duplicate,
                Turn,
                Delete,
                MirrorEastWest,
                MirrorNorthSouth,
                Lock,
                Hide,
                Ungroup,
                BreakUp,
                MakeProp,
            ]
        };
        ui.horizontal_wrapped(|ui| {
            for action in actions {
                let (words, keys) = action.label();
                if self.can(action)
                    && ui.button(words).on_hover_text(if keys.is_empty() { words } else { keys }).clicked()
                {
                    self.perform(action);
                }
            }
        });
        if let Some((kind, name)) = entered {
            self.enter(kind, &name);
        }
    }
}

/// Returns the name of a prop to open in the workshop.
fn objects(ui: &mut Ui, block: &mut Block, selection: &Selection, assets: &AssetLibrary) -> Option<String> {
    let first = *selection.first().filter(|&&first| first < block.objects.len())?;
    heading(
        ui,
        if selection.len() == 1 { title(&block.objects[first]) } else { format!("{} objects", selection.len()) },
    );
    let name = groups::whole(block, selection).unwrap_or_default().to_owned();
    let typed = row(ui, "group", |ui| text(ui, "group", &name, "type a name", 140.0));
    match typed.map(|typed| short_text("", &typed, limits::GROUP_NAME_CHARACTERS)) {
        Some(Ok(name)) => _ = groups::group(block, selection, &name),
        Some(Err(_)) => groups::ungroup(block, selection),
        None => {}
    }
    if selection.len() == 1 {
        ui.push_id(first, |ui| object_fields::one(ui, &mut block.objects[first], assets));
        return block.objects[first].prop().filter(|_| ui.button("Edit this prop").clicked()).map(str::to_owned);
    }
    object_fields::many(ui, &mut Vec::from_iter(selected_mut(&mut block.objects, selection)), assets);
    for (way, [first, last]) in [(Vec2::X, ["West", "East"]), (Vec2::Y, ["North", "South"])] {
        let choices = [
            (first, Alignment::Edge(-way)),
            ("Middle", Alignment::Middle(way)),
            (last, Alignment::Edge(way)),
            ("Spread", Alignment::Spread(way)),
        ];
        ui.weak(format!("Align, {} to {}", first.to_lowercase(), last.to_lowercase()));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (words, alignment) in choices {
                if ui.button(words).clicked() {
                    arrange::align(block, selection, alignment);
                }
            }
        });
    }
    None
}

/// Returns the name of a block to open.
fn area(ui: &mut Ui, area: &mut AreaEntry, assets: &AssetLibrary) -> Option<String> {
    heading(ui, "This area");
    name(ui, "block", &mut area.block, [""].into_iter().chain(assets.blocks.keys().map(String::as_str)));
    number(ui, "turns", &mut area.quarter_turns, 0..=3);
    (!area.block.is_empty() && ui.button("Edit this block").clicked()).then(|| area.block.clone())
}

fn block(
    ui: &mut Ui,
    Block { version: _, biome, ground, gates, terrain, locked: _, hidden: _, objects: _ }: &mut Block,
) {
    heading(ui, "The block");
    one_of(ui, "biome", biome, &Biome::ALL);
    one_of(ui, "ground", ground, &Surface::ALL);
    some_of(ui, "gates", gates, &Side::ALL);
    heading(ui, "Rolling ground");
    number(ui, "height", &mut terrain.height, limits::TERRAIN_HEIGHT);
    number(ui, "wavelength", &mut terrain.wavelength, limits::TERRAIN_WAVELENGTH);
    number(ui, "seed", &mut terrain.seed, 0..=u32::MAX);
}

fn map(ui: &mut Ui, map: &mut MapFile, assets: &AssetLibrary) {
    heading(ui, "The map");
    let [mut columns, mut rows] = map.size();
    for (label, is_rows) in [("columns", false), ("rows", true)] {
        let (count, other) = if is_rows { (&mut rows, columns) } else { (&mut columns, rows) };
        // Not dragged, since a count that dipped on the way would drop areas.
        row(ui, label, |ui| {
            *count -= usize::from(ui.button("−").clicked() && *count > 1);
            ui.label(count.to_string());
            *count += usize::from(ui.button("+").clicked() && (*count + 1) * other <= MAX_AREAS);
        });
    }
    map.rows.resize(rows, Vec::new());
    for areas in &mut map.rows {
        areas.resize(columns, AreaEntry::default());
    }
    let before = map.border.clone().unwrap_or_default();
    let mut border = before.clone();
    name(ui, "border", &mut border, [""].into_iter().chain(props(assets, Prop::makes_walls)));
    if border != before {
        map.border = Some(border).filter(|border| !border.is_empty());
    }
    number(ui, "extra throwables", &mut map.extra_throwables, 0..=MAX_EXTRA_THROWABLES);
}
