//! Changes to many of a block's objects at once.

use std::collections::BTreeMap;

use glam::Vec2;
use witch_map::{
    Area,
    format::{Block, Object},
};

use crate::{Motion, Selection, groups, shape};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Alignment {
    /// Brings together the edges that face this way, which is along an axis.
    Edge(Vec2),
    /// Brings the middles to one place along this axis.
    Middle(Vec2),
    /// Spaces the middles evenly along this axis, between the outermost two.
    Spread(Vec2),
}

pub fn bounds(block: &Block, selection: &Selection) -> Option<(Vec2, Vec2)> {
    shape::bounds(selection.iter().filter_map(|&index| block.objects.get(index)))
}

pub fn apply(block: &mut Block, selection: &Selection, motion: Motion) {
    for object in crate::selected_mut(&mut block.objects, selection) {
        motion.apply(object);
    }
}

/// A group moves as one, unless the selection holds nothing else.
pub fn align(block: &mut Block, selection: &Selection, alignment: Alignment) {
    let mut units = BTreeMap::<Result<&str, usize>, Selection>::new();
    for (&index, object) in selection.iter().filter_map(|index| Some((index, block.objects.get(*index)?))) {
        units.entry(object.group().ok_or(index)).or_default().insert(index);
    }
    let units: Vec<Selection> = if units.len() > 1 {
        units.into_values().collect()
    } else {
        selection.iter().map(|&index| [index].into()).collect()
    };
    let (Alignment::Edge(way) | Alignment::Middle(way) | Alignment::Spread(way)) = alignment;
    let measure = |(min, max): (Vec2, Vec2)| match alignment {
        Alignment::Edge(_) => way.dot(min).max(way.dot(max)),
        _ => way.dot(min.midpoint(max)),
    };
    let mut places: Vec<(f32, Selection)> =
        units.into_iter().filter_map(|unit| Some((measure(bounds(block, &unit)?), unit))).collect();
    places.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [(first, _), .., (last, _)] = places[..] else { return };
    for (rank, (place, unit)) in places.iter().enumerate() {
        let goal = match alignment {
            Alignment::Edge(_) => last,
            Alignment::Middle(_) => first.midpoint(last),
            Alignment::Spread(_) => first + (last - first) * rank as f32 / (places.len() - 1) as f32,
        };
        let shift = bounds(block, unit).map_or(Vec2::ZERO, |bounds| shape::shift_within(bounds, way * (goal - place)));
        apply(block, unit, Motion { shift, ..Motion::NONE });
    }
}

pub fn can_break_up(object: &Object) -> bool {
    matches!(object, Object::Scatter { .. } | Object::Row { .. })
}

/// Replaces each scatter and row in the selection with the single props that it placed in `area`, which must have been
/// built from the block as it now is. Returns the same selection, in the new indices.
pub fn break_up(block: &mut Block, selection: &Selection, area: &Area) -> Selection {
    let mut selected = Selection::new();
    for (index, object) in std::mem::take(&mut block.objects).into_iter().enumerate() {
        let first = block.objects.len();
        let is_chosen = selection.contains(&index);
        // One that could not be built has placed nothing, and stays as it is.
        match object.prop().filter(|_| is_chosen && can_break_up(&object) && area.props_of(index).next().is_some()) {
            Some(name) => block.objects.extend(area.props_of(index).map(|placed| Object::Prop {
                name: name.to_owned(),
                at: shape::inside(placed.at),
                turn: shape::round(placed.turn.to_degrees().rem_euclid(360.0)),
                scale: shape::round(placed.scale),
                group: object.group().map(str::to_owned),
            })),
            None => block.objects.push(object),
        }
        if is_chosen {
            selected.extend(first..block.objects.len());
        }
    }
    selected
}

pub fn remove(block: &mut Block, selection: &Selection) {
    crate::remove_selected(&mut block.objects, selection);
    groups::forget_empty(block);
}
