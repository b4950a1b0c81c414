//! The tools, and the props, blocks and objects to choose from.

use std::collections::HashMap;

use bevy_egui::egui::{self, Color32, Pos2, Rect, Response, ScrollArea, Sense, TextEdit, TextureId, Ui};
use witch_art::theme;
use witch_draft::Document;
use witch_map::{Kind, format::Prop, is_own};

use super::{choice, heading, object_list, pictures::Pictures, plain};
use crate::{Editor, map_mode::Tile, tools::PropUse};

const CARD: egui::Vec2 = egui::vec2(70.0, 80.0);
const COLUMNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Category {
    #[default]
    Props,
    Lamps,
    Hiding,
    /// The objects that are already in the block.
    Objects,
    Blocks,
}

#[derive(Default)]
pub struct Palette {
    pub pictures: Pictures,
    category: Category,
    /// Each shelf has its own. The props that make walls are a shelf too, which `true` stands for.
    searches: HashMap<(Category, bool), String>,
}

impl Palette {
    /// Returns whether some words pass the search.
    fn search_box(&mut self, ui: &mut Ui, shelf: (Category, bool)) -> impl Fn(&str) -> bool + use<> {
        let search = self.searches.entry(shelf).or_default();
        ui.horizontal(|ui| {
            super::select_on_focus(
                TextEdit::singleline(search).id_salt(shelf).hint_text("Search").desired_width(200.0).show(ui),
                false,
            );
            if ui.small_button("×").clicked() {
                search.clear();
            }
        });
        let search = search.to_lowercase();
        move |words| search.split_whitespace().all(|word| words.to_lowercase().contains(word))
    }
}

impl Editor {
    pub(crate) fn show_tools(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        let kind = self.tab().draft.kind();
        if kind == Kind::Map {
            return self.show_blocks(ui);
        }
        ui.add_space(4.0);
        self.show_tool_buttons(ui, kind);
        if kind == Kind::Prop {
            return self.show_parts(ui);
        }
        // Of one height for every tool, so that the palette stays where it is.
        ui.vertical(|ui| {
            ui.set_min_height(46.0);
            self.viewport.toolbox(kind).tool_mut().show_settings(ui, &mut self.choices);
        });
        ui.separator();
        ui.horizontal(|ui| {
            for category in [Category::Props, Category::Lamps, Category::Hiding, Category::Objects] {
                ui.selectable_value(&mut self.palette.category, category, format!("{category:?}"));
            }
        });
        if self.palette.category != Category::Objects {
            return self.show_props(ui);
        }
        let finds = self.palette.search_box(ui, (Category::Objects, false));
        if object_list::show(ui, self.tab_mut(), finds) {
            self.viewport.toolbox(kind).take(0);
        }
    }

    fn show_tool_buttons(&mut self, ui: &mut Ui, kind: Kind) {
        let toolbox = self.viewport.toolbox(kind);
        let all: Vec<_> =
            toolbox.tools.iter().enumerate().map(|(index, (group, tool))| (*group, index, tool.info())).collect();
        for members in all.chunk_by(|one, next| one.0 == next.0) {
            for (line, row) in members.chunks(if members.len() > 5 { 4 } else { 5 }).enumerate() {
                ui.horizontal(|ui| {
                    let group = if line == 0 { row[0].0 } else { "" };
                    ui.add_sized([40.0, 18.0], egui::Label::new(egui::RichText::new(group).small().weak()));
                    ui.spacing_mut().button_padding.x = if row.len() == 5 { 3.0 } else { 4.0 };
                    for &(_, index, tool) in row {
                        if choice(ui, toolbox.current() == index, tool.name).on_hover_text(tool.hint).clicked() {
                            toolbox.take(index);
                        }
                    }
                });
            }
        }
        ui.separator();
    }

    fn show_props(&mut self, ui: &mut Ui) {
        let toolbox = self.viewport.toolbox(Kind::Block);
        let in_hand = toolbox.tool().info().prop_use;
        let palette = &mut self.palette;
        let assets = &self.assets;
        let is_wall = palette.category == Category::Props && in_hand.is_some_and(|own| own != PropUse::Any);
        let finds = palette.search_box(ui, (palette.category, is_wall));
        let search = palette.searches[&(palette.category, is_wall)].trim().to_lowercase();
        let fits = |prop: &Prop| match palette.category {
            Category::Lamps => prop.light.is_some(),
            Category::Hiding => prop.hides,
            _ => !is_wall || !search.is_empty() || prop.makes_walls(),
        };
        let mut names: Vec<&String> = assets
            .props
            .keys()
            .filter(|name| finds(plain(name)) && assets.prop(name).is_none_or(|prop| fits(prop)))
            .collect();
        let is_made_for_it = |name: &str| {
            ["wall", "fence", "hedge", "palisade", "parapet", "battlement"].iter().any(|word| name.contains(word))
        };
        names.sort_by_key(|name| (!plain(name).starts_with(&search), !is_own(name), is_wall && !is_made_for_it(name)));
        let mut opened = None;
        cards(ui, &names, |ui, name| {
            let is_chosen = self.choices.prop(in_hand.unwrap_or(PropUse::Any)) == name;
            let response = card(ui, name, palette.pictures.of_prop(ui.ctx(), name, assets), is_chosen);
            response.context_menu(|ui| {
                if ui
                    .button(if is_own(name) { "Edit in the workshop" } else { "Edit a copy in the workshop" })
                    .clicked()
                {
                    opened = Some(name.clone());
                }
            });
            let prop = match &assets.props[name] {
                Ok(prop) => prop,
                Err(cause) => return drop(response.on_hover_text(cause)),
            };
            let traits = [
                (true, plain(name)),
                (prop.footprint.is_some(), "solid"),
                (prop.blocks_sight, "blocks sight"),
                (prop.hides, "hides a witch"),
                (prop.light.is_some(), "gives light"),
                (true, "Right-click to edit it"),
            ];
            let words: Vec<_> = traits.into_iter().filter(|one| one.0).map(|one| one.1).collect();
            if response.on_hover_text(words.join("\n")).clicked() {
                self.choices.pick(name, prop, in_hand);
                toolbox.take_one_for(prop);
            }
        });
        if let Some(name) = opened {
            self.open_asset(Kind::Prop, &name);
        }
    }

    fn show_blocks(&mut self, ui: &mut Ui) {
        heading(ui, "Blocks");
        let finds = self.palette.search_box(ui, (Category::Blocks, false));
        let palette = &mut self.palette;
        let assets = &self.assets;
        let tab = &mut self.tabs[self.current];
        let words =
            |name: &str| format!("{} {}", plain(name), assets.block(name).map_or("", |block| block.biome.name()));
        let mut names: Vec<&String> = assets.blocks.keys().filter(|name| finds(&words(name))).collect();
        names.sort_by_key(|name| !is_own(name));
        cards(ui, &names, |ui, name| {
            let response = card(ui, name, palette.pictures.of_block(ui.ctx(), name, assets), false);
            response.dnd_set_drag_payload(Tile::FromPalette(name.clone()));
            let response = response.on_hover_text(
                assets.blocks[name].as_ref().map_or_else(String::clone, |block| format!("{:?}", block.biome)),
            );
            if response.clicked()
                && let Document::Map(map) = &mut tab.draft.content.document
                && let Some(place) = tab.area
                && let Some(area) = map.area_mut(place)
            {
                area.block.clone_from(name);
            }
        });
    }
}

fn cards(ui: &mut Ui, names: &[&String], mut show: impl FnMut(&mut Ui, &String)) {
    if names.is_empty() {
        ui.weak("Nothing matches.");
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, CARD.y, names.len().div_ceil(COLUMNS), |ui, rows| {
        for row in names.chunks(COLUMNS).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                for name in row {
                    show(ui, name);
                }
            });
        }
    });
}

fn card(ui: &mut Ui, name: &str, picture: Option<TextureId>, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, plain(name)));
    let painter = ui.painter_at(rect);
    let edge = if is_chosen {
        theme::ORANGE
    } else if response.hovered() {
        theme::WHITE
    } else {
        Color32::TRANSPARENT
    };
    painter.rect(rect, 4, theme::VIOLET.gamma_multiply(0.45), egui::Stroke::new(2.0, edge), egui::StrokeKind::Inside);
    if let Some(picture) = picture {
        let square = Rect::from_min_size(rect.min, [CARD.x; 2].into()).shrink(4.0);
        painter.image(picture, square, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), Color32::WHITE);
    }
    let words = plain(name).replace('_', " ");
    let foot = rect.center_bottom() - egui::vec2(0.0, 2.0);
    let font = egui::FontId::proportional(if words.len() > 13 { 9.0 } else { 10.5 });
    painter.text(foot, egui::Align2::CENTER_BOTTOM, words, font, if is_own(name) { theme::GOLD } else { theme::WHITE });
    response
}
