//! Props, and the halos round those that give light.

use bevy::prelude::*;
use witch_map::Placed;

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
    if let Some((light, flame)) = placed.prop.light.zip(placed.prop.largest_part(|part| part.glow)) {
        let at = (placement * flame.placement()).transform_point3(Vec3::Y * 0.5);
        let radius = (0.3 + light.radius * HALO_PER_LIGHT_M).min(LARGEST_HALO_M);
        motes.add(Mote::halo(at, radius, linear(light.colour) * HALO_STRENGTH));
    }
}
