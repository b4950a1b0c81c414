//! The fields of a block's objects, under the names that its file gives them.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use witch_draft::{AssetLibrary, shape};
use witch_map::format::{Object, Prop, RoofStyle, Side, Surface, limits};

use super::{choice, fields::*};

const ROOF_STYLES: [RoofStyle; 3] = [RoofStyle::Gable, RoofStyle::Hip, RoofStyle::Flat];

/// No pattern here has `..`, so a new field does not compile until it can be edited.
pub fn one(ui: &mut Ui, object: &mut Object, assets: &AssetLibrary) {
    let any = props(assets, |_| true);
    let walls = props(assets, Prop::makes_walls);
    let turned = |ui: &mut Ui, turn: &mut f32| number(ui, "turn", turn, limits::TURN_DEG);
    let scaled = |ui: &mut Ui, scale: &mut f32| number(ui, "scale", scale, limits::SCALE);
    match object {
        Object::Prop { name: prop, at, turn, scale, group: _ } => {
            name(ui, "name", prop, any);
            point(ui, "at", at);
            turned(ui, turn);
            scaled(ui, scale);
        }
        Object::Row { prop, from, to, count, spacing, turn, scale, jitter, turn_jitter, seed, group: _ } => {
            name(ui, "prop", prop, any);
            point(ui, "from", from);
            point(ui, "to", to);
            row_length(ui, [*from, *to], count, spacing);
            turned(ui, turn);
            scaled(ui, scale);
            number(ui, "jitter", jitter, limits::ROW_JITTER);
            number(ui, "turn jitter", turn_jitter, limits::ROW_TURN_JITTER_DEG);
            number(ui, "seed", seed, 0..=u32::MAX);
        }
        Object::Wall { prop, along, group: _ } => {
            name(ui, "prop", prop, walls);
            points(ui, "along", along);
        }
        Object::Building { wall, at, size, turn, doors, roof, style, floor, group: _ } => {
            name(ui, "wall", wall, walls);
            point(ui, "at", at);
            pair(ui, "size", [&mut size.x, &mut size.y], limits::BUILDING_SIDE);
            turned(ui, turn);
            some_of(ui, "doors", doors, &Side::ALL);
            colour(ui, "roof", roof);
            one_of(ui, "style", style, &ROOF_STYLES);
            one_of(ui, "floor", floor, &Surface::ALL);
            if ui
                .button("Reshape it freely")
                .on_hover_text("Makes it a House, whose corners and doors go anywhere")
                .clicked()
            {
                shape::make_house(object);
            }
        }
        Object::House { wall, outline, doors, roof, style, floor, group: _ } => {
            name(ui, "wall", wall, walls);
            colour(ui, "roof", roof);
            one_of(ui, "style", style, &ROOF_STYLES);
            one_of(ui, "floor", floor, &Surface::ALL);
            let before = (outline.clone(), doors.len());
            points(ui, "doors", doors);
            points(ui, "outline", &mut outline.0);
            if before != (outline.clone(), doors.len()) {
                shape::settle_doors(object);
            }
        }
        Object::Cliff { outline, height, rock, top, group: _ } => {
            number(ui, "height", height, limits::CLIFF_HEIGHT);
            colour(ui, "rock", rock);
            colour(ui, "top", top);
            points(ui, "outline", &mut outline.0);
        }
        Object::Door { at, turn, group: _ } => {
            point(ui, "at", at);
            turned(ui, turn);
        }
        Object::Books { at, group: _ } | Object::Potion { at, group: _ } => point(ui, "at", at),
        Object::Scatter { prop, zone: own, count, at_most, seed, scale, on, atop, seeded_as: _, group: _ } => {
            name(ui, "prop", prop, any);
            number(ui, "count", count, limits::COUNT);
            flag(ui, "at most", at_most, "fewer will do");
            number(ui, "seed", seed, 0..=u32::MAX);
            pair(ui, "scale", [&mut scale.0, &mut scale.1], limits::SCALE);
            zone(ui, own);
            some_of(ui, "on", on, &Surface::ALL);
            flag(ui, "atop", atop, "only on cliffs");
        }
        Object::Path { surface, width, along, keeps_clear, group: _ } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            number(ui, "width", width, limits::PATH_WIDTH);
            flag(ui, "keeps clear", keeps_clear, "of scattered props");
            points(ui, "along", along);
        }
        Object::Patch { surface, zone: own, group: _ } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            zone(ui, own);
        }
        Object::Fill { surface, outline, group: _ } => {
            one_of(ui, "surface", surface, &Surface::ALL);
            points(ui, "outline", &mut outline.0);
        }
        Object::Hill { at, radius, height, group: _ } => {
            point(ui, "at", at);
            number(ui, "radius", radius, limits::HILL_RADIUS);
            number(ui, "height", height, limits::HILL_HEIGHT);
        }
        Object::Spawn { points: own, group: _ } => points(ui, "points", own),
        Object::HidingSpot { at, radius, group: _ } => {
            point(ui, "at", at);
            number(ui, "radius", radius, limits::HIDING_RADIUS);
        }
        Object::ItemZone { zone: own, count, group: _ } => {
            number(ui, "count", count, limits::COUNT);
            zone(ui, own);
        }
        Object::Generator { at, loot: own, group: _ } => {
            point(ui, "at", at);
            loot(ui, own);
        }
    }
}

fn row_length(ui: &mut Ui, [from, to]: [Vec2; 2], count: &mut usize, spacing: &mut f32) {
    let is_spaced = *spacing != 0.0;
    row(ui, "set by", |ui| {
        if choice(ui, !is_spaced, "count").clicked() && is_spaced {
            *count = ((from.distance(to) / std::mem::take(spacing)).round() as usize)
                .saturating_add(1)
                .min(*limits::ROW_COUNT.end());
        }
        if choice(ui, is_spaced, "spacing").clicked() && !is_spaced {
            let gaps = std::mem::take(count).saturating_sub(1).max(1);
            *spacing = shape::round(limits::clamp(from.distance(to) / gaps as f32, limits::ROW_SPACING));
        }
    });
    if *spacing == 0.0 {
        number(ui, "count", count, limits::ROW_COUNT);
    } else {
        number(ui, "spacing", spacing, limits::ROW_SPACING);
    }
}

/// Each field that can be the same for many objects, if any of these has it.
pub fn many(ui: &mut Ui, all: &mut [&mut Object], assets: &AssetLibrary) {
    use Object::*;
    macro_rules! field {
        ($pattern:pat => $field:expr) => {
            |object| match object {
                $pattern => Some($field),
                _ => None,
            }
        };
    }
    shared(
        ui,
        "prop",
        all,
        field!(Prop { name: own, .. } | Row { prop: own, .. } | Scatter { prop: own, .. } => own),
        |ui, label, own| name(ui, label, own, props(assets, |_| true)),
    );
    shared(
        ui,
        "wall",
        all,
        field!(Wall { prop: own, .. } | Building { wall: own, .. } | House { wall: own, .. } => own),
        |ui, label, own| name(ui, label, own, props(assets, |prop| prop.makes_walls())),
    );
    shared(
        ui,
        "turn",
        all,
        field!(Prop { turn, .. } | Row { turn, .. } | Door { turn, .. } => turn),
        |ui, label, own| number(ui, label, own, limits::TURN_DEG),
    );
    shared(ui, "scale", all, field!(Prop { scale, .. } | Row { scale, .. } => scale), |ui, label, own| {
        number(ui, label, own, limits::SCALE)
    });
    shared(ui, "jitter", all, field!(Row { jitter, .. } => jitter), |ui, label, own| {
        number(ui, label, own, limits::ROW_JITTER)
    });
    shared(ui, "count", all, field!(Scatter { count, .. } | ItemZone { count, .. } => count), |ui, label, own| {
        number(ui, label, own, limits::COUNT)
    });
    shared(ui, "on", all, field!(Scatter { on, .. } => on), |ui, label, own| some_of(ui, label, own, &Surface::ALL));
    shared(
        ui,
        "surface",
        all,
        field!(Path { surface, .. } | Patch { surface, .. } | Fill { surface, .. } => surface),
        |ui, label, own| one_of(ui, label, own, &Surface::ALL),
    );
    shared(ui, "width", all, field!(Path { width, .. } => width), |ui, label, own| {
        number(ui, label, own, limits::PATH_WIDTH)
    });
    shared(ui, "roof", all, field!(Building { roof, .. } | House { roof, .. } => roof), colour);
    shared(ui, "style", all, field!(Building { style, .. } | House { style, .. } => style), |ui, label, own| {
        one_of(ui, label, own, &ROOF_STYLES)
    });
    shared(ui, "floor", all, field!(Building { floor, .. } | House { floor, .. } => floor), |ui, label, own| {
        one_of(ui, label, own, &Surface::ALL)
    });
    shared(ui, "hill height", all, field!(Hill { height, .. } => height), |ui, label, own| {
        number(ui, label, own, limits::HILL_HEIGHT)
    });
    shared(ui, "cliff height", all, field!(Cliff { height, .. } => height), |ui, label, own| {
        number(ui, label, own, limits::CLIFF_HEIGHT)
    });
    shared(ui, "rock", all, field!(Cliff { rock, .. } => rock), colour);
    shared(ui, "top", all, field!(Cliff { top, .. } => top), colour);
}
