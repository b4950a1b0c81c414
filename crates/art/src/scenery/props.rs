//! Props, and the halos round those that give light.

use bevy::prelude::*;
use witch_map::{
    Placed,
    format::{Motion, Part},
};

use super::ChunkContext;
use crate::{
    Quality,
    glow::{Mote, Motes},
    mesh_builder::{MeshBuilder, MeshKind, linear},
    noise::noise_at,
};

/// How much lighter or darker one prop may be than another of its kind.
const VARIETY: f32 = 0.12;
const HALO_STRENGTH: f32 = 0.3;
const HALO_PER_LIGHT_M: f32 = 0.2;
const LARGEST_HALO_M: f32 = 2.4;
/// A light's other small glowing parts, such as lanterns on a string, have halos of this size if they are this far apart.
const LESSER_HALO_M: f32 = 0.7;
const UNDERGROWTH_M: f32 = 1.2;
/// A part this thick is worth checking for the faces of others that it swallows.
const BULKY_M: f32 = 0.3;
const SPECK_M: f32 = 0.16;
/// A part gains a side for each this much of its width.
const SIDE_M: f32 = 0.5;
const MOST_HALOS: usize = 8;

pub(super) fn add(builder: &mut MeshBuilder, motes: &mut Motes, placed: &Placed, context: &ChunkContext) {
    if is_undergrowth(placed) && noise_at(placed.at, 1).abs() > context.quality.density() {
        return;
    }
    let placement = placed.placement(context.map.height_at(placed.at));
    let brightness = 1.0 + VARIETY * noise_at(placed.at, 0);
    let parts: Vec<Part> =
        placed.prop.parts.iter().filter_map(|part| at_quality(part, placed.scale, context.quality)).collect();
    let bulky =
        parts.iter().filter(|part| part.motion == Motion::Still && part.size.min_element() * placed.scale > BULKY_M);
    let bulky: Vec<_> = bulky.map(|part| (part, (placement * part.placement()).inverse())).collect();
    let is_covered = |corners: [Vec3; 3]| {
        bulky
            .iter()
            .any(|(part, to_unit)| corners.iter().all(|&corner| part.encloses(to_unit.transform_point3(corner))))
    };
    for part in &parts {
        let colour = linear(part.colour) * if part.glow { 1.0 } else { brightness };
        builder.add_part_unless(part, placement, colour, MeshKind::Scenery, is_covered);
    }
    let Some((light, flame)) = placed.prop.light.zip(placed.prop.largest_part(|part| part.glow)) else { return };
    let middle = |part: &Part| (placement * part.placement()).transform_point3(Vec3::Y * 0.5);
    let radius = (0.3 + light.radius * HALO_PER_LIGHT_M).min(LARGEST_HALO_M);
    let mut halos = vec![Mote::halo(middle(flame), radius, linear(light.colour) * HALO_STRENGTH)];
    for part in
        placed.prop.parts.iter().filter(|part| part.glow && (0.15..LESSER_HALO_M).contains(&part.size.min_element()))
    {
        if halos.len() < MOST_HALOS && halos.iter().all(|halo| halo.at.distance(middle(part)) > halo.radius) {
            halos.push(Mote::halo(middle(part), LESSER_HALO_M, linear(part.colour) * HALO_STRENGTH));
        }
    }
    for halo in halos {
        motes.add(halo);
    }
}

/// Whether a prop is small scattered decoration, which can be left out without affecting play.
fn is_undergrowth(placed: &Placed) -> bool {
    placed.is_scattered
        && placed.prop.footprint.is_none()
        && !placed.prop.hides
        && placed.prop.light.is_none()
        && placed.height() < UNDERGROWTH_M
}

/// At the lowest quality, small parts have fewer sides, and specks are left out.
fn at_quality(part: &Part, scale: f32, quality: Quality) -> Option<Part> {
    if quality > Quality::Low {
        return Some(part.clone());
    }
    let sides = part.sides.min(4 + (part.size.xz().max_element() * scale / SIDE_M) as u32);
    (part.glow || part.size.max_element() * scale > SPECK_M).then(|| Part { sides, ..part.clone() })
}
