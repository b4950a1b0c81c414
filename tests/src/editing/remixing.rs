//! Work that comes from someone else, moves to another folder, or is renamed.

use std::fs;

use witch_draft::{AssetLibrary, Autosave, Draft, unpack, users};
use witch_map::{Kind, Map, keep_map, load, ron_names};

use super::{add, barrel};
use crate::support::process::Sandbox;

const TOTEM: &str = r##"(footprint: Circle(0.4), parts: [(shape: Box, size: (1, 2, 1), colour: "#aa8855")])"##;
const GLADE: &str = r#"(biome: Forest, objects: [
    Scatter(prop: "totem", zone: Circle(at: (0, 0), radius: 15), count: 9), // by the gate
    Prop(name: "builtin:barrel", at: (20, 20)),
])"#;

fn friend(sandbox: &Sandbox) -> Map {
    sandbox.write("friend/isle.ron", r#"(rows: [[(block: "glade"), (block: "builtin:hamlet")]])"#);
    sandbox.write("friend/blocks/glade.ron", GLADE);
    sandbox.write("friend/props/totem.ron", TOTEM);
    built(sandbox, "friend/isle.ron")
}

fn built(sandbox: &Sandbox, file: &str) -> Map {
    load(sandbox.path(file).to_str().unwrap(), None).unwrap().map
}

#[track_caller]
fn assert_looks_alike(one: &Map, other: &Map) {
    let looks = |map: &Map| Vec::from_iter(map.contents().props.iter().map(|placed| (placed.at, placed.prop.clone())));
    assert!(looks(one) == looks(other));
}

#[test]
fn a_pack_unpacks_to_files_that_pack_the_same_and_a_second_time_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("map pack small -o gift.ron").succeeded();
    let pack = witch_map::Pack { name: "gift".into(), ..built(&sandbox, "gift.ron").pack().clone() };
    sandbox.write("gift.ron", &witch_files::to_lines(&pack).unwrap());
    assert_eq!(sandbox.run("map unpack gift.ron mine").succeeded().stdout.lines().count(), 1 + pack.blocks.len());
    assert_eq!(*built(&sandbox, "mine/gift.ron").pack(), pack);
    assert_eq!(sandbox.run("map unpack gift.ron mine").succeeded().stdout.lines().count(), 1);
    assert_eq!(ron_names(&sandbox.path("mine")), ["gift"]);
    sandbox.run("map unpack hamlet mine").failed_with("this is a block");
}

#[test]
fn unpacking_replaces_nothing_and_builds_the_same_map_under_other_names() {
    let sandbox = Sandbox::new();
    let theirs = friend(&sandbox);
    let own = [("isle", "(rows: [])"), ("blocks/Glade", "(biome: Snow)"), ("props/totem", "not even RON")];
    for (file, text) in own {
        sandbox.write(&format!("mine/{file}.ron"), text);
    }
    let (path, transfer) = unpack(theirs.pack(), &sandbox.path("mine")).unwrap();
    assert_eq!((path, transfer.renamed.len(), transfer.written.len()), (sandbox.path("mine/isle_2.ron"), 2, 3));
    assert_looks_alike(&built(&sandbox, "mine/isle_2.ron"), &theirs);
    for (file, text) in own {
        assert_eq!(fs::read_to_string(sandbox.path(&format!("mine/{file}.ron"))).unwrap(), text);
    }
}

#[test]
fn no_name_in_a_pack_leads_out_of_the_folder_or_hides_a_built_in_map() {
    let sandbox = Sandbox::new();
    let text = witch_files::to_lines(friend(&sandbox).pack()).unwrap();
    for (index, name) in
        ["../../out", "/out", "NUL", "", "builtin:crate", "standard", &"é".repeat(200)].into_iter().enumerate()
    {
        sandbox.write(
            "gift.ron",
            &["isle", "glade", "totem"]
                .iter()
                .fold(text.clone(), |text, old| text.replace(&format!("\"{old}\""), &format!("\"{name}\""))),
        );
        let theirs = built(&sandbox, "gift.ron");
        let home = sandbox.path(&format!("deep/down/{index}"));
        let (path, transfer) = unpack(theirs.pack(), &home).unwrap();
        let kept = keep_map(theirs.pack(), &home).unwrap();
        for file in transfer.written.iter().chain([&kept]) {
            let stem = file.file_stem().unwrap().to_str().unwrap();
            assert!(file.starts_with(&home) && witch_map::is_plain_name(stem) && stem != "NUL", "{file:?}");
        }
        assert!(!home.join("standard.ron").exists() && keep_map(theirs.pack(), &home).unwrap() == kept);
        for file in [path, kept] {
            assert_looks_alike(&built(&sandbox, file.to_str().unwrap()), &theirs);
        }
    }
}

#[test]
fn saving_in_another_folder_brings_the_blocks_and_props_along() {
    let sandbox = Sandbox::new();
    let before = friend(&sandbox);
    sandbox.write("crowded/props/totem.ron", &TOTEM.replace("aa8855", "000000"));
    for (from, to) in [("isle", "bare/isle"), ("isle", "crowded/isle"), ("blocks/glade", "third/blocks/glade")] {
        let mut draft = Draft::open_file(&sandbox.path(&format!("friend/{from}.ron"))).unwrap();
        draft.save_with_assets(&sandbox.path(&format!("{to}.ron")), &AssetLibrary::read(&draft.home)).unwrap();
        assert!(!draft.is_unsaved());
    }
    assert_looks_alike(&built(&sandbox, "bare/isle.ron"), &before);
    assert_looks_alike(&built(&sandbox, "crowded/isle.ron"), &before);
    assert_looks_alike(&built(&sandbox, "third/blocks/glade.ron"), &built(&sandbox, "friend/blocks/glade.ron"));
    assert_eq!(fs::read_to_string(sandbox.path("bare/blocks/glade.ron")).unwrap(), GLADE);
}

#[test]
fn what_uses_a_block_or_a_prop_follows_it_to_a_new_name_with_its_history() {
    let sandbox = Sandbox::new();
    let before = friend(&sandbox);
    let home = sandbox.path("friend");
    assert_eq!(users(&home, Kind::Block, "glade"), [home.join("isle.ron")]);
    let mut block = Draft::open("glade", &home).unwrap();
    block.content.objects_mut().unwrap().remove(0);
    add(&mut block, barrel(1.0, 1.0));

    let mut prop = Draft::open("totem", &home).unwrap();
    assert_eq!(prop.rename("pole").unwrap(), [home.join("blocks/glade.ron.1.bak")]);
    block.follow_rename(Kind::Prop, "totem", "pole");
    assert!(!block.has_changed_on_disk() && block.is_unsaved() && block.undo() && !block.is_unsaved());
    block.rename("Glade").unwrap();
    assert_looks_alike(&built(&sandbox, "friend/isle.ron"), &before);
    assert_eq!([ron_names(&home.join("blocks")), ron_names(&home.join("props"))], [["Glade"], ["pole"]]);

    sandbox.write("friend/props/taken.ron", TOTEM);
    assert!(prop.rename("Taken").unwrap_err().cause.contains("taken already"));
    sandbox.write("friend/blocks/broken.ron", r#"(biome: Cave, objects: [Prop(name: "pole""#);
    assert!(prop.rename("post").unwrap_err().file.ends_with("broken.ron") && home.join("props/pole.ron").exists());
    assert_eq!(fs::read_to_string(prop.delete_file().unwrap().unwrap()).unwrap(), TOTEM);
    assert_eq!(ron_names(&home.join("props")), ["taken"]);
}

#[test]
fn a_loose_file_takes_no_users_with_it_and_a_link_is_deleted_without_its_target() {
    let sandbox = Sandbox::new();
    let before = friend(&sandbox);
    sandbox.write("friend/totem.ron", TOTEM);
    Draft::open_file(&sandbox.path("friend/totem.ron")).unwrap().rename("stray").unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("totem.ron", sandbox.path("friend/props/link.ron")).unwrap();
        Draft::open("link", &sandbox.path("friend")).unwrap().delete_file().unwrap();
    }
    assert_eq!(built(&sandbox, "friend/isle.ron").pack(), before.pack());
}

#[test]
fn the_recovery_copy_follows_a_renaming_and_what_cannot_be_brought_along_is_named() {
    let sandbox = Sandbox::new();
    friend(&sandbox);
    sandbox.write("friend/props/totem.ron", "(parts: [])");
    let mut draft = Draft::open("glade", &sandbox.path("friend")).unwrap();
    add(&mut draft, barrel(1.0, 1.0));
    let mut autosave = Autosave::new(&sandbox.path("recovery"));
    autosave.keep(&draft).unwrap();
    draft.rename("dell").unwrap();
    autosave.keep(&draft).unwrap();
    drop(autosave);
    let recovered = crate::support::wait_for("the copy", || Autosave::recover(&sandbox.path("recovery")).pop());
    assert_eq!(recovered.draft.unwrap().path(), draft.path());
    let (_, transfer) =
        draft.save_with_assets(&sandbox.path("other/blocks/dell.ron"), &AssetLibrary::read(&draft.home)).unwrap();
    assert_eq!(transfer.left_behind, ["totem"]);
}
