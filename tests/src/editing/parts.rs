//! What the workshop does to a prop's parts.

use glam::{Quat, Vec2, Vec3};
use witch_draft::{Autosave, Draft, parts};
use witch_map::format::{Colour, Face, Part, Shape};

use super::{block_of, inspect};
use crate::support::{process::Sandbox, wait_for};

fn corners<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Vec<Vec3> {
    parts.into_iter().flat_map(Part::triangles).flatten().collect()
}

#[track_caller]
fn assert_same_shape(expected: impl IntoIterator<Item = Vec3>, found: &[Vec3]) {
    let expected = Vec::from_iter(expected);
    for (these, those) in [(&expected[..], found), (found, &expected)] {
        for at in these {
            assert!(those.iter().any(|other| other.distance(*at) < 0.02), "only one has a corner at {at}");
        }
    }
}

/// It is negative for a part that is inside out.
fn volume(part: &Part) -> f32 {
    part.triangles().map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[test]
fn every_shape_mirrors_and_turns_exactly() {
    let leaning = |shape| Part {
        at: Vec3::new(1.0, 0.5, -2.0),
        turn: Vec3::new(20.0, 50.0, -70.0),
        sides: 5,
        ..Part::new(shape, Vec3::new(1.0, 2.0, 3.0), Colour::WHITE)
    };
    let mesh = Part::of_faces(&leaning(Shape::Cone).faces().collect::<Vec<Face>>()).unwrap();
    for part in Shape::PRIMITIVES.into_iter().chain([mesh.shape]).map(leaning) {
        for axis in [Vec3::X, Vec3::Z] {
            let mut mirrored = part.clone();
            parts::mirror(&mut mirrored, axis);
            assert_same_shape(corners([&part]).into_iter().map(|at| at * (1.0 - 2.0 * axis)), &corners([&mirrored]));
            assert!(volume(&mirrored) > 0.0);
            for turn in (1..8).map(|step| Quat::from_axis_angle(axis, step as f32 * 0.8)) {
                let mut turned = part.clone();
                parts::turn(&mut turned, Vec3::Y, turn);
                assert_same_shape(
                    corners([&part]).into_iter().map(|at| Vec3::Y + turn * (at - Vec3::Y)),
                    &corners([&turned]),
                );
            }
        }
    }
}

#[test]
fn pulling_a_face_leaves_the_opposite_one() {
    let cube = Part::new(Shape::Box, Vec3::ONE, Colour::WHITE);
    let (min, max) = parts::bounds([&cube]).unwrap();
    for face in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let mut part = cube.clone();
        parts::pull_face(&mut part, face, 2.0);
        assert_eq!(parts::bounds([&part]), Some((min.min(min + 2.0 * face), max.max(max + 2.0 * face))));
    }
}

#[test]
fn placed_props_merge_into_one_that_looks_the_same_however_many_parts_they_have() {
    let sandbox = Sandbox::new();
    for (count, is_meshes) in [(1, false), (20, true)] {
        let draft = block_of(
            &sandbox,
            &format!(
                r#"Row(prop: "builtin:barrel", from: (2, 3), to: (8, 3), count: {count}, turn: 40, scale: 1.5), Prop(name: "builtin:lamp_post", at: (5, 5))"#
            ),
        );
        let map = inspect(&draft).map;
        let placed = Vec::from_iter(&map.areas()[0].contents().props);
        let prop = parts::merge(&placed, Vec2::new(5.0, 4.0)).unwrap();
        let in_place = placed.iter().flat_map(|placed| {
            corners(&placed.prop.parts)
                .into_iter()
                .map(|at| placed.placement(0.0).transform_point3(at) - Vec3::new(5.0, 0.0, 4.0))
        });
        assert_same_shape(in_place, &corners(&prop.parts));
        assert!(prop.parts.iter().all(|part| part.is_mesh() == is_meshes));
        assert!(prop.light.is_some() && prop.footprint.is_some() && prop.parts.iter().any(|part| part.glow));
    }
}

#[test]
fn an_unfinished_prop_is_reported_recovered_and_never_saved_over_a_block() {
    let sandbox = Sandbox::new();
    let mut draft = Draft::open("lookout", &sandbox.path("maps")).unwrap();
    draft.content.prop_mut().unwrap().parts[2].sides = 0;
    assert!(inspect(&draft).issues[0].cause.contains("`sides` is 0"));
    Autosave::new(&sandbox.path("recovery")).keep(&draft).unwrap();
    let recovered = wait_for("the copy", || Autosave::recover(&sandbox.path("recovery")).pop());
    assert_eq!(recovered.draft.unwrap().content, draft.content);
    let block = block_of(&sandbox, "");
    assert!(draft.save_as(block.path().unwrap()).unwrap_err().cause.contains("another kind"));
}
