//! Slips that leave a block valid.

use witch_map::validate::Rule;

use super::{ONE_GLADE, TOTEM, folder, load_from, sound_glade_with};

const HUT: &str = r#"Building(wall: "totem", at: (0, 0), size: (8, 8), doors: [South])"#;

fn warnings(objects: &str) -> Vec<(Rule, String)> {
    let folder = folder(ONE_GLADE, &sound_glade_with(objects));
    folder.write("props/Totem.ron", TOTEM);
    let loaded = load_from(&folder, "blocks/glade.ron").unwrap();
    loaded.check().unwrap_or_else(|faults| panic!("{objects}: {faults}"));
    loaded.warnings().into_iter().map(|found| (found.problem.rule, found.problem.cause)).collect()
}

#[test]
fn each_slip_has_its_warning() {
    let house =
        |doors| format!(r#"House(wall: "totem", outline: [(0, 0), (12, 0), (12, 9), (0, 9)], doors: [{doors}])"#);
    for (objects, rule, cause) in [
        (house("(4, 9), (5, 9)"), Rule::DoorOverlap, "the door at (5, 9) overlaps the one at (4, 9)"),
        (format!("{HUT}, Door(at: (0, 4))"), Rule::DoorOverlap, "overlaps the one at (0, 4)"),
        (
            format!(r#"{}, Wall(prop: "totem", along: [(0, -1), (8, -1)])"#, house("(4, 9), (4, 0)")),
            Rule::DoorClear,
            "(4, 0) opens onto",
        ),
        (
            format!(r#"{HUT}, Wall(prop: "totem", along: [(2, -4), (12, -4)])"#),
            Rule::WallOverlap,
            "overlaps the `Building` of `totem` at (3, -4)",
        ),
        (
            format!("{HUT}, {}", HUT.replace("(0, 0)", "(6, -5), turn: 45").replace("South", "East")),
            Rule::WallOverlap,
            "overlaps the `Building`",
        ),
        (
            format!(r#"{HUT}, Scatter(prop: "totem", zone: Circle(at: (0, 0), radius: 3), count: 6)"#),
            Rule::ScatterCount,
            "0 of 6 fit",
        ),
        (
            r#"Prop(name: "totem", at: (0, 0)), Prop(name: "Totem", at: (9, 0))"#.into(),
            Rule::NameCase,
            "`Totem` and `totem` differ only by case",
        ),
    ] {
        let found = warnings(&objects);
        assert!(matches!(&found[..], [(own, words)] if *own == rule && words.contains(cause)), "{objects}: {found:?}");
    }
}

#[test]
fn walls_that_meet_or_cross_and_doors_side_by_side_are_no_slip() {
    let objects = r#"House(wall: "totem", outline: [(0, 0), (12, 0), (12, 9), (0, 9)], doors: [(4, 9), (6, 9)]),
        Wall(prop: "totem", along: [(12, 0), (18, 0)]), Wall(prop: "totem", along: [(15, -4), (15, 4)])"#;
    assert_eq!(warnings(objects), []);
}
