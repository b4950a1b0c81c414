//! Every field of what is selected, under the name that its file gives it.

use bevy_egui::egui::{TextEdit, Ui};
use witch_draft::{AssetLibrary, Document};
use witch_map::format::{
    AreaEntry, Biome, Block, MAX_AREAS, MAX_EXTRA_THROWABLES, MapFile, Object, Prop, RoofStyle, Side, Surface, limits,
};

use super::{fields::*, heading, title};
use crate::{Editor, action::Action};

impl Editor {
    pub(crate) fn show_inspector(&mut self, ui: &mut Ui) {
        let tab = &mut self.tabs[self.current];
        let assets = &self.assets;
        let only = tab.only_selected().map(|(index, _)| index);
        let count = tab.selected().count();
        let mut actions: &[Action] = &[];
        let mut entered: Option<String> = None;
        match (&mut tab.draft.content.document, only) {
            (Document::Block(block), Some(index)) => {
                heading(ui, title(&block.objects[index]));
                ui.push_id(index, |ui| object(ui, &mut block.objects[index], assets));
            }
            (Document::Block(_), None) if count > 0 => heading(ui, format!("{count} objects")),
            (Document::Block(own), None) => block(ui, own),
            (Document::Map(own), _) => {
                map(ui, own, assets);
                actions = &[Action::Fill, Action::Pack];
                if let Some(area) = tab.area.and_then(|place| own.area_mut(place)) {
                    heading(ui, "This area");
                    name(
                        ui,
                        "block",
                        &mut area.block,
                        [""].into_iter().chain(assets.blocks.keys().map(String::as_str)),
                    );
                    number(ui, "turns", &mut area.quarter_turns, 0..=3);
                    entered =
                        (!area.block.is_empty() && ui.button("Edit this block").clicked()).then(|| area.block.clone());
                }
            }
        }
        if count > 0 {
            actions = &[Action::Duplicate, Action::Turn, Action::Delete];
        } else {
            ui.add(
                TextEdit::multiline(&mut tab.draft.content.note)
                    .hint_text("A note for the top of the file")
                    .desired_rows(2),
            );
        }
        ui.add_space(6.0);
        let mut requested = Vec::new();
        ui.horizontal_wrapped(|ui| {
            for &action in actions {
                if ui.button(action.label().0).clicked() {
                    requested.push(action);
                }
            }
        });
        for action in requested {
            self.perform(action);
        }
        if let Some(block) = &entered {
            self.enter_block(block);
        }
    }
}

fn block(ui: &mut Ui, Block { version: _, biome, ground, gates, terrain, objects: _ }: &mut Block) {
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

/// No pattern here has `..`, so a new field does not compile until it can be edited.
fn object(ui: &mut Ui, object: &mut Object, assets: &AssetLibrary) {
    let any = props(assets, |_| true);
    let walls = props(assets, Prop::makes_walls);
    let turned = |ui: &mut Ui, turn: &mut f32| number(ui, "turn", turn, limits::TURN_DEG);
    let scaled = |ui: &mut Ui, scale: &mut f32| number(ui, "scale", scale, limits::SCALE);
    match object {
        Object::Prop { name: prop, at, turn, scale } => {
            name(ui, "name", prop, any);
            point(ui, "at", at);
            turned(ui, turn);
            scaled(ui, scale);
        }
        Object::Row { prop, from, to, count, turn, scale } => {
            name(ui, "prop", prop, any);
            point(ui, "from", from);
            point(ui, "to", to);
            number(ui, "count", count, limits::ROW_COUNT);
            turned(ui, turn);
            scaled(ui, scale);
        }
        Object::Wall { prop, along } => {
            name(ui, "prop", prop, walls);
            points(ui, "along", along);
        }
        Object::Building { wall, at, size, doors, roof, style, floor } => {
            name(ui, "wall", wall, walls);
            point(ui, "at", at);
            pair(ui, "size", [&mut size.x, &mut size.y], limits::BUILDING_SIDE);
            some_of(ui, "doors", doors, &Side::ALL);
            colour(ui, "roof", roof);
            one_of(ui, "style", style, &[RoofStyle::Gable, RoofStyle::Hip, RoofStyle::Flat]);
            one_of(ui, "floor", floor, &Surface::ALL);
        }
        Object::Cliff { outline, height, rock, top } => {
            number(ui, "height", height, limits::CLIFF_HEIGHT);
            colour(ui, "rock", rock);
            colour(ui, "top", top);
            points(ui, "outline", &mut outline.0);
        }
        Object::Door { at, turn } => {
            point(ui, "at", at);
            turned(ui, turn);
        }
        Object::Books { at } | Object::Potion { at } => point(ui, "at", at),
        Object::Scatter { prop, zone: own, count, seed, scale, on, atop } => {
            name(ui, "prop", prop, any);
            number(ui, "count", count, limits::COUNT);
            number(ui, "seed", seed, 0..=u32::MAX);
            pair(ui, "scale", [&mut scale.0, &mut scale.1], limits::SCALE);
            zone(ui, own);
            some_of(ui, "on", on, &Surface::ALL);
            row(ui, "atop", |ui| ui.checkbox(atop, "only on cliffs"));
        }
        Object::Path { surface, width, along } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            number(ui, "width", width, limits::PATH_WIDTH);
            points(ui, "along", along);
        }
        Object::Patch { surface, zone: own } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            zone(ui, own);
        }
        Object::Fill { surface, outline } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            points(ui, "outline", &mut outline.0);
        }
        Object::Hill { at, radius, height } => {
            point(ui, "at", at);
            number(ui, "radius", radius, limits::HILL_RADIUS);
            number(ui, "height", height, limits::HILL_HEIGHT);
        }
        Object::Spawn { points: own } => points(ui, "points", own),
        Object::HidingSpot { at, radius } => {
            point(ui, "at", at);
            number(ui, "radius", radius, limits::HIDING_RADIUS);
        }
        Object::ItemZone { zone: own, count } => {
            number(ui, "count", count, limits::COUNT);
            zone(ui, own);
        }
        Object::Generator { at, loot: own } => {
            point(ui, "at", at);
            loot(ui, own);
        }
    }
}
