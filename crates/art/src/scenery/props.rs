//! Props, and the halos round those that give light.

use bevy::prelude::*;
use witch_map::{Placed, format::Part};

use super::Site;
use crate::{
    glow::{Mote, Motes},
    noise::noise_at,
    sculpt::{Finish, Sculpt, linear},
};

/// How much lighter or darker one prop may be than another of its kind.
const VARIETY: f32 = 0.12;
const HALO_STRENGTH: f32 = 0.3;
const HALO_PER_LIGHT_M: f32 = 0.2;
const LARGEST_HALO_M: f32 = 2.4;
/// A light's other small glowing parts, such as lanterns on a string, have halos of this size if they are this far apart.
const LESSER_HALO_M: f32 = 0.7;
const MOST_HALOS: usize = 8;

pub(super) fn add(sculpt: &mut Sculpt, motes: &mut Motes, placed: &Placed, site: &Site) {
    let placement = placed.placement(site.map.height_at(placed.at));
    let brightness = 1.0 + VARIETY * noise_at(placed.at, 0);
    for part in &placed.prop.parts {
        sculpt.add_part(
            part,
            placement,
            linear(part.colour) * if part.glow { 1.0 } else { brightness },
            Finish::Scenery,
        );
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
    halos.into_iter().for_each(|halo| motes.add(halo));
}
