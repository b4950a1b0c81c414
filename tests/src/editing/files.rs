use std::fs;

use glam::Vec2;
use witch_draft::{AssetLibrary, Autosave, Draft, Motion, save_pack};
use witch_files::builtin_names;

use super::{add, barrel};
use crate::support::process::Sandbox;

const COMMENTED: &str = "// Mine.\n(\n    biome: Cave, // for now\n    objects: [],\n)\n";

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
fn a_copy_of_any_built_in_block_is_valid_and_moving_one_object_changes_one_line() {
    let sandbox = Sandbox::new();
    for name in builtin_names("maps/blocks") {
        let mut draft = Draft::open(name, &sandbox.path("maps")).unwrap();
        let path = draft.path_in(&draft.home, &draft.name);
        draft.save_as(&path).unwrap();
        sandbox.run(&format!("map check maps/blocks/my_{name}.ron")).succeeded();
        let before = fs::read_to_string(&path).unwrap();
        Motion { shift: Vec2::splat(0.5), ..Motion::NONE }.apply(&mut draft.content.objects_mut().unwrap()[9]);
        assert_eq!(draft.save_as(&path).unwrap(), None);
        let after = fs::read_to_string(&path).unwrap();
        assert_eq!(before.lines().zip(after.lines()).filter(|(old, new)| old != new).count(), 1, "{name}");
    }
}

#[test]
fn the_top_comment_is_kept_and_a_file_with_others_is_backed_up_once() {
    let sandbox = Sandbox::new();
    sandbox.write("own.ron", COMMENTED);
    let mut draft = Draft::open_file(&sandbox.path("own.ron")).unwrap();
    for backup in [Some(sandbox.path("own.ron.1.bak")), None] {
        add(&mut draft, barrel(1.0, 2.0));
        assert_eq!(draft.save_as(&sandbox.path("own.ron")).unwrap(), backup);
    }
    assert!(read(&sandbox, "own.ron").starts_with("// Mine.\n(") && read(&sandbox, "own.ron.1.bak") == COMMENTED);
}

#[test]
fn another_programs_change_is_noticed_can_be_loaded_and_undone_and_is_never_saved_over() {
    let sandbox = Sandbox::new();
    let theirs = "(biome: Snow)";
    sandbox.write("own.ron", "(biome: Cave)");
    let mut draft = Draft::open_file(&sandbox.path("own.ron")).unwrap();
    add(&mut draft, barrel(1.0, 2.0));
    assert!(!draft.has_changed_on_disk());
    sandbox.write("own.ron", "(biome: Ruins)");
    assert!(draft.has_changed_on_disk());
    draft.reload().unwrap();
    assert!(draft.content.objects().is_empty() && draft.undo() && draft.content.objects().len() == 1);
    sandbox.write("own.ron", theirs);
    assert_eq!(fs::read_to_string(draft.save_as(&sandbox.path("own.ron")).unwrap().unwrap()).unwrap(), theirs);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_neither_a_save_nor_a_pack_replaces_it() {
    let sandbox = Sandbox::new();
    let mut draft = Draft::open("hamlet", &sandbox.path("maps")).unwrap();
    add(&mut draft, barrel(1.0, 2.0));
    let pack = AssetLibrary::read(&draft.home).gather(&draft).pack;
    for (text, cause) in [
        ("(biome: Cave, objects: [", "bad.ron:1"),
        ("(version: 99, biome: Cave)", "update the game"),
        ("(biome: Cave, objects: [Potion(at: (NaN, 0))])", "NaN"),
        (r#"(name: "gift", map: (rows: []))"#, "packed map"),
    ] {
        sandbox.write("bad.ron", text);
        let error = Draft::open_file(&sandbox.path("bad.ron")).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(
            draft.save_as(&sandbox.path("bad.ron")).is_err() && save_pack(&pack, &sandbox.path("bad.ron")).is_err()
        );
        assert_eq!(read(&sandbox, "bad.ron"), text);
    }
    assert!(draft.save_as(&sandbox.path("bad.ron/under_a_file.ron")).is_err());
    assert!(draft.is_unsaved() && draft.path().is_none());
}

#[test]
fn unsaved_work_is_rescued_only_once_its_editor_has_gone_and_until_it_is_saved() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path("recovery");
    let mut draft = Draft::open("small", &sandbox.path("maps")).unwrap();
    draft.content.note = "Half done".into();
    let mut autosave = Autosave::new(&folder);
    autosave.keep(&draft).unwrap();
    assert!(Autosave::recover(&folder).is_empty());
    drop(autosave);
    // A process that another test is starting can hold the lock for a moment.
    let recover = crate::support::wait_for("the copy", || Autosave::recover(&folder).pop());
    let mut recovered = recover.draft.unwrap();
    let mut autosave = recover.autosave;
    assert!(recovered.is_unsaved() && recovered.content == draft.content && recovered.name == "my_small");
    recovered.save_as(&sandbox.path("maps/done.ron")).unwrap();
    autosave.keep(&recovered).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_saved_map_or_block_is_found_by_its_name_before_a_built_in_one() {
    let sandbox = Sandbox::new();
    let home = sandbox.path("data/maps");
    for (file, text) in [
        ("blocks/hamlet", "(biome: Snow)"),
        ("blocks/small", "(biome: Snow)"),
        ("ours", r#"(rows: [[(block: "hamlet")]])"#),
    ] {
        sandbox.write(&format!("data/maps/{file}.ron"), text);
    }
    let path = |name| Draft::open(name, &home).unwrap().path().map(std::path::Path::to_owned);
    assert_eq!([path("hamlet"), path("ours")], ["blocks/hamlet.ron", "ours.ron"].map(|file| Some(home.join(file))));
    // `auto` picks a built-in map by its plain name, so no block may take its place.
    assert_eq!([path("builtin:hamlet"), path("small")], [None, None]);
    assert!(sandbox.run("map check hamlet --json").stdout.contains("\"snow\""));
    sandbox.run("map check small").succeeded();
}
