//! Casts the pointer's ray at the very triangles of the props, with Rapier.
//!
//! The colliders are not entities in Rapier's world. A click must be answered from the draft as it is in that frame,
//! and that world lists every pair of colliders that overlap, which on a heap of props exhausts memory.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use witch_draft::{AssetLibrary, shape::HALF_M};
use witch_map::{
    format::{Object, Part, Prop},
    placed_by_hand,
};

use crate::projection::ScreenProjection;

/// A collider for each kind of prop that has been pointed at, by its name.
#[derive(Default)]
pub struct PropShapes(HashMap<String, (Arc<Prop>, Option<Collider>)>);

impl PropShapes {
    /// How far along the ray it first meets a prop, a row, a wall or a building's walls.
    pub fn cast_ray(
        &mut self,
        object: &Object,
        assets: &AssetLibrary,
        projection: &ScreenProjection,
        (eye, direction): (Vec3, Vec3),
    ) -> Option<f32> {
        let name = object.prop().filter(|_| object.check().is_ok())?;
        let prop = assets.prop(name)?;
        let collider = self.collider(name, prop)?;
        let distances = placed_by_hand(object, prop).into_iter().filter_map(|placed| {
            // The ray goes into the prop's own coordinates, so one collider serves every size and stretch.
            let to_prop = placed.placement(projection.lift(placed.at).y).inverse();
            let origin = to_prop.transform_point3(eye - Vec3::new(HALF_M, 0.0, HALF_M));
            collider.cast_ray(Vec3::ZERO, Quat::IDENTITY, origin, to_prop.transform_vector3(direction), f32::MAX, true)
        });
        distances.reduce(f32::min)
    }

    fn collider(&mut self, name: &str, prop: &Arc<Prop>) -> Option<&Collider> {
        if self.0.get(name).is_none_or(|(known, _)| !Arc::ptr_eq(known, prop)) {
            self.0.insert(name.to_owned(), (prop.clone(), collider(&prop.parts)));
        }
        self.0[name].1.as_ref()
    }
}

/// The parts must have passed their checks.
pub fn collider(parts: &[Part]) -> Option<Collider> {
    let corners: Vec<Vec3> = parts.iter().flat_map(Part::triangles).flatten().collect();
    let triangles = (0..corners.len() as u32 / 3).map(|index| [0, 1, 2].map(|corner| 3 * index + corner)).collect();
    Collider::trimesh(corners, triangles).ok()
}
