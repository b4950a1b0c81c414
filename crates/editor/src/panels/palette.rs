//! The tools, and the props, blocks and objects to choose from.

use bevy_egui::egui::{self, Color32, Pos2, Rect, Response, ScrollArea, Sense, TextEdit, TextureId, Ui};
use witch_art::theme;
use witch_draft::Document;
use witch_map::{
    format::{Prop, Surface},
    is_own,
};

use super::{choice, fields, heading, pictures::Pictures, plain, title};
use crate::{
    Editor,
    block::{Tool, ToolKind},
    map_mode::Tile,
};

const CARD: egui::Vec2 = egui::vec2(70.0, 80.0);
const COLUMNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Category {
    #[default]
    Props,
    Lamps,
    Hiding,
    /// The objects that are already in the block.
    Objects,
}

#[derive(Default)]
pub struct Palette {
    pub pictures: Pictures,
    category: Category,
    search: String,
}

impl Palette {
    fn search_box(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            super::select_on_focus(
                TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(200.0).show(ui),
                false,
            );
            if ui.small_button("×").clicked() {
                self.search.clear();
            }
        });
    }

    fn finds(&self, words: &str) -> bool {
        self.search.split_whitespace().all(|word| words.to_lowercase().contains(&word.to_lowercase()))
    }
}

impl Editor {
    pub(crate) fn show_tools(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        if !self.tab().draft.content.is_block() {
            return self.show_blocks(ui);
        }
        ui.add_space(4.0);
        self.show_tool_buttons(ui);
        ui.separator();
        ui.horizontal(|ui| {
            for category in [Category::Props, Category::Lamps, Category::Hiding, Category::Objects] {
                ui.selectable_value(&mut self.palette.category, category, format!("{category:?}"));
            }
        });
        self.palette.search_box(ui);
        if self.palette.category == Category::Objects { self.show_objects(ui) } else { self.show_props(ui) }
    }

    fn show_tool_buttons(&mut self, ui: &mut Ui) {
        let tools = &mut self.tools;
        for (group, members) in Tool::GROUPS {
            for (line, row) in members.chunks(4).enumerate() {
                ui.horizontal(|ui| {
                    ui.add_sized(
                        [40.0, 18.0],
                        egui::Label::new(egui::RichText::new(if line == 0 { group } else { "" }).small().weak()),
                    );
                    ui.spacing_mut().button_padding.x = 4.0;
                    for &tool in row {
                        if choice(ui, tools.tool == tool, &format!("{tool:?}")).on_hover_text(tool.hint()).clicked() {
                            tools.tool = tool;
                        }
                    }
                });
            }
        }
        ui.separator();
        // Of one height for every tool, so that the palette stays where it is.
        ui.vertical(|ui| {
            ui.set_min_height(46.0);
            if tools.tool.uses_surfaces() {
                fields::one_of(ui, "surface", &mut tools.surface, &Surface::ALL);
            }
            if tools.tool.kind() == ToolKind::Brush || tools.tool == Tool::Path {
                fields::number(ui, "size", &mut tools.radius_m, 0.5..=6.0);
            }
            if matches!(tools.tool, Tool::Sow | Tool::Scatter) {
                fields::number(ui, "per 100 m²", &mut tools.density, 0.1..=60.0);
            }
            if tools.tool.has_a_facing() {
                fields::number(ui, "turn", &mut tools.turn_deg, 0.0..=360.0);
            }
            if tools.tool == Tool::Prop {
                ui.checkbox(&mut tools.varies, "Vary turn and size");
            }
        });
    }

    fn show_props(&mut self, ui: &mut Ui) {
        let tools = &mut self.tools;
        let palette = &mut self.palette;
        let assets = &self.assets;
        let is_wall = tools.tool.uses_walls();
        let fits = |prop: &Prop| match palette.category {
            Category::Lamps => prop.light.is_some(),
            Category::Hiding => prop.hides,
            _ => !is_wall || prop.makes_walls(),
        };
        let mut names: Vec<&String> = assets
            .props
            .keys()
            .filter(|name| palette.finds(plain(name)) && assets.prop(name).is_none_or(|prop| fits(prop)))
            .collect();
        let is_made_for_it = |name: &str| {
            ["wall", "fence", "hedge", "palisade", "parapet", "battlement"].iter().any(|word| name.contains(word))
        };
        names.sort_by_key(|name| (!is_own(name), is_wall && !is_made_for_it(name)));
        cards(ui, &names, |ui, name| {
            let is_chosen = tools.active_prop() == Some(name);
            let response = card(ui, name, palette.pictures.of_prop(ui.ctx(), name, assets), is_chosen);
            let prop = match &assets.props[name] {
                Ok(prop) => prop,
                Err(cause) => return drop(response.on_hover_text(cause)),
            };
            let traits = [
                (prop.footprint.is_some(), "solid"),
                (prop.blocks_sight, "blocks sight"),
                (prop.hides, "hides a witch"),
                (prop.light.is_some(), "gives light"),
            ];
            let words: Vec<_> =
                [plain(name)].into_iter().chain(traits.into_iter().filter(|one| one.0).map(|one| one.1)).collect();
            match response.on_hover_text(words.join("\n")).clicked() {
                true if is_wall && prop.makes_walls() => tools.wall.clone_from(name),
                true => {
                    tools.prop = name.clone();
                    if !tools.tool.uses_props() {
                        tools.tool = Tool::Prop;
                    }
                }
                false => {}
            }
        });
    }

    fn show_objects(&mut self, ui: &mut Ui) {
        let tab = &mut self.tabs[self.current];
        let is_found =
            |&index: &usize| self.palette.search.is_empty() || self.palette.finds(&title(&tab.objects()[index]));
        let found: Vec<usize> = (0..tab.objects().len()).filter(is_found).collect();
        if ui.button(format!("Select these {}", found.len())).clicked() {
            tab.selection = found.iter().copied().collect();
            self.tools.tool = Tool::Select;
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, 19.0, found.len(), |ui, rows| {
            for &index in &found[rows] {
                let response = ui.selectable_label(tab.selection.contains(&index), title(&tab.objects()[index]));
                if response.clicked() {
                    tab.selection = [index].into();
                    self.tools.tool = Tool::Select;
                }
                if response.double_clicked() {
                    tab.orbit.fly_to(tab.pivot());
                }
            }
        });
    }

    fn show_blocks(&mut self, ui: &mut Ui) {
        heading(ui, "Blocks");
        self.palette.search_box(ui);
        let palette = &mut self.palette;
        let assets = &self.assets;
        let tab = &mut self.tabs[self.current];
        let words =
            |name: &str| format!("{} {}", plain(name), assets.block(name).map_or("", |block| block.biome.name()));
        let mut names: Vec<&String> = assets.blocks.keys().filter(|name| palette.finds(&words(name))).collect();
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
