//! The workshop's list of parts, and the fields of a part and of the prop.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, ScrollArea, Ui};
use witch_art::theme;
use witch_draft::{parts, selected_mut, shape};
use witch_map::format::{Colour, Footprint, Light, MAX_PARTS, Motion, Part, Prop, Shape, limits};

use crate::{
    Editor,
    panels::{choice, fields::*, heading},
    tab::Tab,
};

const STONE: Colour = Colour([0xb8, 0xa8, 0x90]);
const LAMPLIGHT: Light = Light { radius: 7.0, colour: Colour([0xff, 0xb3, 0x5c]) };

impl Editor {
    pub(crate) fn show_parts(&mut self, ui: &mut Ui) {
        let tab = self.tab_mut();
        let count = tab.draft.content.parts().len();
        heading(ui, "Add a part");
        ui.horizontal_wrapped(|ui| {
            for shape in Shape::PRIMITIVES {
                if ui
                    .add_enabled(count < MAX_PARTS, Button::new(shape.kind()))
                    .on_hover_text("On top of the selection")
                    .clicked()
                {
                    add_part(tab, shape);
                }
            }
        });
        let triangles: usize =
            tab.draft.content.parts().iter().filter(|part| part.check().is_ok()).map(Part::triangle_count).sum();
        heading(ui, format!("Parts: {count} of {MAX_PARTS}"));
        ui.weak(format!("{triangles} triangles"));
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, 19.0, count, |ui, rows| {
            for index in rows {
                let part = &tab.draft.content.parts()[index];
                let words = format!("{} {}", part.shape.kind(), index + 1);
                let line = ui.horizontal(|ui| {
                    egui::color_picker::show_color(
                        ui,
                        theme::colour(part.colour.times(part.tints().next().unwrap_or(Colour::WHITE))),
                        egui::vec2(16.0, 16.0),
                    );
                    ui.selectable_label(tab.selection.contains(&index), words).clicked()
                });
                if line.inner {
                    tab.click_in_list([index].into(), ui.input(|input| input.modifiers.shift));
                }
            }
        });
    }

    pub(crate) fn show_prop_fields(&mut self, ui: &mut Ui) {
        let tab = self.tab_mut();
        let Some(prop) = tab.draft.content.prop_mut() else { return };
        let mut selected: Vec<&mut Part> = selected_mut(&mut prop.parts, &tab.selection).collect();
        match &mut selected[..] {
            [] => return whole(ui, prop),
            [part] => {
                heading(ui, part.shape.kind());
                triple(ui, "size", &mut part.size, limits::PART_SIZE);
                triple(ui, "at", &mut part.at, limits::PART_AT);
                triple(ui, "turn", &mut part.turn, limits::TURN_DEG);
            }
            all => heading(ui, format!("{} parts", all.len())),
        }
        looks(ui, &mut selected);
    }
}

fn add_part(tab: &mut Tab, shape: Shape) {
    let below = tab.selected_parts();
    let (at, width_m) = match parts::bounds(&below) {
        Some((min, max)) => {
            (parts::tidy(min.midpoint(max).with_y(max.y)), shape::round((max - min).xz().min_element().clamp(0.2, 4.0)))
        }
        None => (Vec3::ZERO, 1.0),
    };
    let size = Vec3::new(width_m, width_m.min(1.0), width_m);
    tab.add_parts([Part { at, ..Part::new(shape, size, below.last().map_or(STONE, |part| part.colour)) }]);
}

fn looks(ui: &mut Ui, parts: &mut [&mut Part]) {
    shared(ui, "colour", parts, |part| Some(&mut part.colour), colour);
    shared(
        ui,
        "shape",
        parts,
        |part| (!part.is_mesh()).then_some(&mut part.shape),
        |ui, label, own| {
            row(ui, label, |ui| {
                for shape in Shape::PRIMITIVES {
                    if choice(ui, *own == shape, shape.kind()).clicked() {
                        *own = shape;
                    }
                }
            });
        },
    );
    shared(
        ui,
        "sides",
        parts,
        |part| matches!(part.shape, Shape::Cylinder | Shape::Cone | Shape::Ball).then_some(&mut part.sides),
        |ui, label, sides| number(ui, label, sides, limits::PART_SIDES),
    );
    shared(
        ui,
        "taper",
        parts,
        |part| matches!(part.shape, Shape::Box | Shape::Cylinder).then_some(&mut part.taper),
        |ui, label, taper| number(ui, label, taper, limits::PART_TAPER),
    );
    shared(
        ui,
        "glow",
        parts,
        |part| Some(&mut part.glow),
        |ui, label, glow| flag(ui, label, glow, "shines in the dark"),
    );
    shared(
        ui,
        "motion",
        parts,
        |part| Some(&mut part.motion),
        |ui, label, motion| one_of(ui, label, motion, &[Motion::Still, Motion::Sway, Motion::Flicker, Motion::Bob]),
    );
}

fn whole(ui: &mut Ui, prop: &mut Prop) {
    heading(ui, "The prop");
    let reach_m = prop.footprint.or_else(|| prop.fitted_footprint()).map_or(0.5, |own| match own {
        Footprint::Circle(radius) => radius,
        Footprint::Rect(east, south) => shape::round(east.max(south) / 2.0),
    });
    row(ui, "footprint", |ui| {
        let kinds = [
            ("None", None),
            ("Circle", Some(Footprint::Circle(reach_m))),
            ("Rect", Some(Footprint::Rect(2.0 * reach_m, 2.0 * reach_m))),
        ];
        let kind = |footprint: Option<Footprint>| footprint.as_ref().map(std::mem::discriminant);
        let before = prop.footprint;
        for (words, new) in kinds {
            let is_chosen = kind(prop.footprint) == kind(new);
            if choice(ui, is_chosen, words).clicked() && !is_chosen {
                prop.footprint = new;
            }
        }
        if ui.button("Fit").on_hover_text("Round all that a witch would walk into").clicked() {
            prop.footprint = prop.fitted_footprint();
        }
        if prop.footprint != before {
            prop.blocks_sight &= prop.footprint.is_some();
        }
    });
    match &mut prop.footprint {
        Some(Footprint::Circle(radius)) => number(ui, "radius", radius, limits::FOOTPRINT_RADIUS),
        Some(Footprint::Rect(east, south)) => pair(ui, "size", [east, south], limits::FOOTPRINT_SIDE),
        None => {}
    }
    ui.add_enabled_ui(prop.footprint.is_some() || prop.blocks_sight, |ui| {
        flag(ui, "sight", &mut prop.blocks_sight, "blocks sight")
    });
    flag(ui, "hides", &mut prop.hides, "is a hiding spot");
    let mut has_light = prop.light.is_some();
    flag(ui, "light", &mut has_light, "gives light");
    prop.light = has_light.then(|| prop.light.unwrap_or(LAMPLIGHT));
    if let Some(light) = &mut prop.light {
        number(ui, "radius", &mut light.radius, limits::LIGHT_RADIUS);
        colour(ui, "colour", &mut light.colour);
    }
    ui.weak(format!("It is {:.1} m tall.", prop.height()));
}
