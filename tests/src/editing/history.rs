use glam::{Quat, Vec2, Vec3};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use witch_draft::{
    Document, Draft, Motion, Selection,
    arrange::{self, Alignment},
    groups, parts, shape,
};
use witch_files::builtin_names;
use witch_map::{
    Kind,
    format::{AreaEntry, Biome, Block, Colour, Face, Light, Object, Outline, Part, Prop, Shape, Side, Zone},
};

use super::{add, barrel, inspect};
use crate::support::process::Sandbox;

#[derive(Debug, Clone)]
enum Step {
    /// Each thing that a tool or a field can do, by number, with something to do it to.
    Edit(u8, Index, Vec2, f32),
    Note(String),
    Settle,
    Undo,
    Redo,
}

fn step() -> impl Strategy<Value = Step> {
    let edit = (0..20u8, any::<Index>(), -40.0..40.0f32, -40.0..40.0f32, -400.0..400.0f32);
    prop_oneof![
        8 => edit.prop_map(|(kind, index, east, south, amount)| Step::Edit(kind, index, Vec2::new(east, south), amount)),
        1 => "[ -~é魔\n]{0,24}".prop_map(Step::Note),
        6 => Just(Step::Settle),
        2 => Just(Step::Undo),
        1 => Just(Step::Redo),
    ]
}

fn edit_prop(prop: &mut Prop, kind: u8, index: Index, at: Vec3, amount: f32) {
    if kind == 0 || prop.parts.is_empty() {
        return prop
            .parts
            .push(Part { at, ..Part::new(index.get(&Shape::PRIMITIVES).clone(), Vec3::ONE, Colour::WHITE) });
    }
    let chosen = index.index(prop.parts.len());
    let part = &mut prop.parts[chosen];
    match kind % 10 {
        1 => parts::shift(part, at),
        2 => parts::turn(part, at, Quat::from_axis_angle(at.normalize_or(Vec3::Y), amount)),
        3 => parts::scale(part, at, amount / 100.0),
        4 => parts::pull_face(part, *index.get(&[Vec3::X, Vec3::NEG_Y, Vec3::NEG_Z]), amount / 100.0),
        5 => parts::mirror(part, *index.get(&[Vec3::X, Vec3::Z])),
        6 if part.check().is_ok() => {
            *part = Part::of_faces(&part.faces().collect::<Vec<Face>>()).unwrap_or(part.clone())
        }
        7 => part.sides = amount as u32,
        8 => _ = prop.parts.remove(chosen),
        _ => {
            prop.footprint = prop.fitted_footprint();
            prop.light = Some(Light { radius: amount / 20.0, colour: Colour::WHITE });
        }
    }
}

fn edit_many(block: &mut Block, kind: u8, selection: &Selection, at: Vec2, amount: f32) {
    match kind {
        9 => _ = groups::group(block, selection, "Inn \"2\""),
        10 => groups::ungroup(block, selection),
        11 => {
            let names = groups::ensure(block, selection, "Yard");
            block.locked.extend(names)
        }
        12 => {
            let names = groups::ensure(block, selection, "Yard");
            block.hidden.extend(names)
        }
        13 => arrange::apply(
            block,
            selection,
            Motion { pivot: at / 8.0, mirrors: true, turn_deg: amount, ..Motion::NONE },
        ),
        14 => arrange::align(
            block,
            selection,
            if amount < 0.0 { Alignment::Edge(Vec2::X) } else { Alignment::Spread(Vec2::Y) },
        ),
        15 => {
            _ = groups::paste(
                block,
                Vec::from_iter(selection.iter().take(5).map(|&index| block.objects[index].clone())),
            )
        }
        16 => {
            for object in &mut block.objects {
                shape::make_house(object);
            }
            let outline = Outline(vec![Vec2::ZERO, at / 2.0, Vec2::new(amount / 20.0, 9.0)]);
            block.objects.push(Object::house("builtin:house_wall".into(), outline, vec![at / 4.0]));
        }
        17 => block.objects.push(Object::row("builtin:barrel".into(), [Vec2::ZERO, at / 2.0], amount / 50.0)),
        _ => arrange::remove(block, selection),
    }
}

fn edit(draft: &mut Draft, kind: u8, index: Index, at: Vec2, amount: f32) {
    let built = (kind == 18 && draft.kind() == Kind::Block).then(|| inspect(draft).map);
    let block = match &mut draft.content.document {
        Document::Prop(prop) => return edit_prop(prop, kind, index, at.extend(amount / 40.0), amount),
        Document::Block(block) if block.objects.is_empty() => return block.objects.push(barrel(at.x, at.y)),
        Document::Block(block) => block,
        Document::Map(map) => {
            let area = index.get_mut(index.get_mut(&mut map.rows).as_mut_slice());
            return match kind {
                0 | 1 => *area = AreaEntry::default(),
                2 | 3 => area.block = "not_made_yet".into(),
                4 | 5 => area.quarter_turns = amount as u8,
                _ => map.extra_throwables = amount as usize,
            };
        }
    };
    let chosen = index.index(block.objects.len());
    let selection = (0..block.objects.len()).step_by(chosen + 1).collect();
    match built {
        Some(map) => return drop(arrange::break_up(block, &selection, &map.areas()[0])),
        None if kind >= 9 => return edit_many(block, kind, &selection, at, amount),
        None => {}
    }
    let objects = &mut block.objects;
    match kind {
        0 => objects.insert(chosen, barrel(at.x, at.y)),
        1 => _ = objects.remove(chosen),
        2 => objects.extend_from_within(chosen..(chosen + 3).min(objects.len())),
        3 => Motion { shift: at, ..Motion::NONE }.apply(&mut objects[chosen]),
        4 => {
            for object in objects.iter_mut().step_by(chosen + 1) {
                Motion { pivot: at, scale: 1.3, turn_deg: amount, shift: at, mirrors: false }.apply(object);
            }
        }
        5 => shape::set_zone(&mut objects[chosen], Zone::Circle { at, radius: amount }),
        6 => {
            if let Some(points) = objects.iter_mut().skip(chosen).find_map(shape::list_mut) {
                points.truncate(amount as usize % 3);
            }
        }
        7 => objects.retain(|object| shape::points(object).iter().all(|point| point.distance(at) > 15.0)),
        _ => {
            (block.biome, block.terrain.height, block.gates) =
                (*index.get(&Biome::ALL), amount, vec![*index.get(&Side::ALL)])
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 160, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edits_undo_to_the_start_redo_to_the_end_and_survive_a_save(start: Index, steps in prop::collection::vec(step(), 0..40)) {
        let sandbox = Sandbox::new();
        let names = [builtin_names("maps/blocks"), vec!["small"; 4], vec!["lookout"; 4], vec!["barrel"; 4]].concat();
        let mut draft = Draft::open(names[start.index(names.len())], &sandbox.path("maps")).unwrap();
        // Every settled state is kept whole here, to hold the history's differences to.
        let mut states = vec![draft.content.clone()];
        let mut now = 0;
        for step in steps.into_iter().chain([Step::Settle]) {
            if matches!(step, Step::Settle | Step::Undo | Step::Redo) && draft.content != states[now] {
                now += 1;
                states.splice(now.., [draft.content.clone()]);
            }
            match step {
                Step::Edit(kind, index, at, amount) => edit(&mut draft, kind, index, at, amount),
                Step::Note(note) => draft.content.note = note,
                Step::Settle => draft.commit(),
                Step::Undo => now -= usize::from(draft.undo()),
                Step::Redo => now += usize::from(draft.redo()),
            }
            prop_assert_eq!(draft.committed(), &states[now]);
        }
        let path = draft.path_in(&draft.home, "work");
        draft.save_as(&path).unwrap();
        prop_assert_eq!(&Draft::open_file(&path).unwrap().content, &draft.content);
        // However broken it is, it can still be shown.
        inspect(&draft);
        while draft.undo() {}
        prop_assert_eq!(&draft.content, &states[0]);
        while draft.redo() {}
        prop_assert_eq!(Some(&draft.content), states.last());
    }
}

#[test]
fn a_block_of_5000_objects_is_edited_checked_saved_and_undone() {
    let sandbox = Sandbox::new();
    sandbox.write("full.ron", &crate::support::crowded_block());
    let mut draft = Draft::open_file(&sandbox.path("full.ron")).unwrap();
    let start = draft.content.clone();
    assert_eq!((start.objects().len(), inspect(&draft).map.contents().props.len()), (5000, 5000));
    for index in (0..5000).step_by(25) {
        Motion { shift: Vec2::X, ..Motion::NONE }.apply(&mut draft.content.objects_mut().unwrap()[index]);
        draft.commit();
    }
    for _ in 0..1000 {
        draft.content.objects_mut().unwrap().push(barrel(1.0, 1.0));
    }
    add(&mut draft, barrel(1.0, 1.0));
    assert!(inspect(&draft).issues.iter().any(|issue| issue.cause.contains("left out")));
    draft.save_as(&sandbox.path("full.ron")).unwrap();
    assert_eq!(Draft::open_file(&sandbox.path("full.ron")).unwrap().content, draft.content);
    assert_eq!(std::iter::from_fn(|| draft.undo().then_some(())).count(), 201);
    assert_eq!(draft.content, start);
}
