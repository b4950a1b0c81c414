//! Cosmetics as the game's camera sees them.

use std::collections::{BTreeMap, HashMap};

use bevy::{mesh::VertexAttributeValues, prelude::*};
use witch_art::{Catalogue, Class, Outfit};
use witch_career::{Career, Slot};
use witch_duel::Armoury;
use witch_map::format::Colour;

const CLASSES: [Class; 3] = [Class::Druid, Class::Pyromancer, Class::Seer];
const CELL_M: f32 = 0.04;

/// How many cells a witch covers from eight sides in all, and how many of those show her own colour.
fn showing(catalogue: &Catalogue, class: Class, pieces: &[&str]) -> [usize; 2] {
    // No model has a pure blue of its own.
    let outfit = Outfit { class, robe: Colour([0, 0, 255]), pieces: pieces.iter().map(|&key| key.into()).collect() };
    let mut joints = BTreeMap::new();
    let mut nearest = HashMap::new();
    for limb in catalogue.witch(&outfit) {
        let joint = limb.joint + limb.limb.hangs_from().map_or(Vec3::ZERO, |above| joints[&above]);
        joints.insert(limb.limb, joint);
        let Some(VertexAttributeValues::Float32x4(colours)) = limb.mesh.attribute(Mesh::ATTRIBUTE_COLOR) else {
            panic!()
        };
        let firsts = limb.mesh.indices().unwrap().iter().step_by(3);
        for (triangle, first) in limb.mesh.triangles().unwrap().zip(firsts) {
            let is_own = matches!(colours[first], [0.0, 0.0, ..]);
            for side in 0..8_u8 {
                let view = Quat::from_rotation_x(52_f32.to_radians())
                    * Quat::from_rotation_y((f32::from(side) * 45.0).to_radians());
                let [a, b, c] = triangle.vertices.map(|corner| view * (corner + joint) / CELL_M);
                let area = (b - a).xy().perp_dot((c - a).xy());
                let (least, most) = (a.min(b).min(c).ceil().as_ivec3(), a.max(b).max(c).floor().as_ivec3());
                let cells = (least.x..=most.x).flat_map(|x| (least.y..=most.y).map(move |y| IVec2::new(x, y)));
                for cell in cells.filter(|_| area > 0.0) {
                    let edge = |from: Vec3, to: Vec3| (to - from).xy().perp_dot(cell.as_vec2() - from.xy()) / area;
                    let shares = Vec3::new(edge(b, c), edge(c, a), edge(a, b));
                    let depth = shares.dot(Vec3::new(a.z, b.z, c.z));
                    if shares.min_element() >= 0.0 && nearest.get(&(side, cell)).is_none_or(|&(other, _)| depth > other)
                    {
                        nearest.insert((side, cell), (depth, is_own));
                    }
                }
            }
        }
    }
    [nearest.len(), nearest.values().filter(|&&(_, is_own)| is_own).count()]
}

#[test]
fn every_cosmetic_and_weapon_has_a_model_and_none_makes_a_witch_harder_to_see_or_to_tell_by_her_colour() {
    let catalogue = Catalogue::default();
    let career = Career::builtin();
    let plain = CLASSES.map(|class| showing(&catalogue, class, &[]));
    let least = [0, 1].map(|figure| plain.iter().map(|class| class[figure]).min().unwrap() as f32);
    let mut faults = Vec::new();
    for cosmetic in career.cosmetics.iter().filter(|cosmetic| cosmetic.slot != Slot::Footprints) {
        for (class, plain) in CLASSES.into_iter().zip(plain) {
            let shown = showing(&catalogue, class, &[&cosmetic.key]);
            let [size, colour] = [0, 1].map(|figure| shown[figure] as f32 / least[figure]);
            if shown == plain || size < 0.95 || colour < 0.6 {
                faults.push(format!("{} on a {class:?}: size {size:.2}, colour {colour:.2}", cosmetic.key));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(career.in_slot(Slot::Footprints).all(|footprints| catalogue.stamp(&footprints.key).is_some()));
    assert!(Armoury::builtin().weapons.iter().all(|it| showing(&catalogue, CLASSES[0], &[&it.key()]) != plain[0]));
}
