use glam::Vec2;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use witch_draft::{
    Content, Document, Draft,
    shape::{self, Motion},
};
use witch_files::builtin_names;
use witch_map::format::{AreaEntry, Biome, Side, Zone};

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
    let edit = (0..9u8, any::<Index>(), -40.0..40.0f32, -40.0..40.0f32, -400.0..400.0f32);
    prop_oneof![
        8 => edit.prop_map(|(kind, index, east, south, amount)| Step::Edit(kind, index, Vec2::new(east, south), amount)),
        1 => "[ -~é魔\n]{0,24}".prop_map(Step::Note),
        6 => Just(Step::Settle),
        2 => Just(Step::Undo),
        1 => Just(Step::Redo),
    ]
}

fn edit(content: &mut Content, kind: u8, index: Index, at: Vec2, amount: f32) {
    let block = match &mut content.document {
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
    let objects = &mut block.objects;
    match kind {
        0 => objects.insert(chosen, barrel(at.x, at.y)),
        1 => _ = objects.remove(chosen),
        2 => objects.extend_from_within(chosen..(chosen + 3).min(objects.len())),
        3 => Motion { shift: at, ..Motion::NONE }.apply(&mut objects[chosen]),
        4 => {
            for object in objects.iter_mut().step_by(chosen + 1) {
                Motion { pivot: at, scale: 1.3, turn_deg: amount, shift: at }.apply(object);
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
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edits_undo_to_the_start_redo_to_the_end_and_survive_a_save(start: Index, steps in prop::collection::vec(step(), 0..40)) {
        let sandbox = Sandbox::new();
        let names = [builtin_names("maps/blocks"), vec!["small"; 4]].concat();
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
                Step::Edit(kind, index, at, amount) => edit(&mut draft.content, kind, index, at, amount),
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
