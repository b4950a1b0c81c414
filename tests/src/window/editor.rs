use std::fs;

use glam::Vec2;
use witch_draft::{Draft, shape};
use witch_map::ron_names;

use super::click_on_title;
use crate::support::{
    crowded_block,
    process::{Process, Sandbox},
    virtual_display::VirtualDisplay,
    wait_for,
};

const FILE: &str = "data/maps/blocks/own.ron";
const BARREL_CARD: (usize, usize) = (92, 250);

fn is_orange(pixel: [u32; 3]) -> bool {
    pixel == [0xff, 0xa2, 0x3c]
}

/// Its Playtest button is orange unless a dialog dims it.
pub(super) fn wait_for_editor(display: &VirtualDisplay, game: &Process) {
    wait_for("the editor", || {
        (game.showing() == "Editor" && display.frame().count(880..960, 0..24, is_orange) > 300).then_some(())
    });
}

fn wait_for_dialog(display: &VirtualDisplay) {
    let is_dimmed = |[red, _, blue]: [u32; 3]| (120..230).contains(&red) && blue < 60;
    wait_for("a dialog", || (display.frame().count(880..960, 0..24, is_dimmed) > 300).then_some(()));
}

fn place_barrel(display: &VirtualDisplay) {
    display.click(BARREL_CARD.0, BARREL_CARD.1);
    wait_for("the prop tool", || (display.frame().count(74..100, 44..60, is_orange) > 100).then_some(()));
    display.click(480, 270);
    wait_for("the barrel's ring", || (display.frame().count(460..500, 255..285, is_orange) > 3).then_some(()));
}

/// Saves, and waits until the place of the last of so many objects in the file passes a test.
#[track_caller]
fn save(display: &VirtualDisplay, sandbox: &Sandbox, count: usize, passes: impl Fn(Vec2) -> bool) -> Vec2 {
    wait_for("the change in the file", || {
        display.xdotool("key ctrl+s sleep 0.5");
        let content = Draft::open_file(&sandbox.path(FILE)).unwrap().content;
        content
            .objects()
            .last()
            .filter(|_| content.objects().len() == count)
            .map(|last| shape::points(last)[0])
            .filter(|&at| passes(at))
    })
}

#[test]
fn a_prop_is_placed_dragged_undone_in_one_step_and_saved_in_a_block_of_5000_objects_too() {
    let display = VirtualDisplay::new();
    for (text, count) in [("(biome: Forest)".to_owned(), 1), (crowded_block(), 5001)] {
        let sandbox = Sandbox::new();
        sandbox.write(FILE, &text);
        let game = display.open(&sandbox, &format!("edit {FILE}"));
        wait_for_editor(&display, &game);
        place_barrel(&display);
        let placed = save(&display, &sandbox, count, |at| at.distance(Vec2::new(0.0, 5.0)) < 1.0);
        assert!(fs::read_to_string(sandbox.path(FILE)).unwrap().contains("Prop(name: \"builtin:barrel\""));
        display.xdotool("key Escape sleep 0.5 mousedown 1 sleep 0.3 mousemove 520 270 sleep 0.3 mousemove 560 270 sleep 0.3 mouseup 1 sleep 1");
        save(&display, &sandbox, count, |at| at.x > placed.x + 8.0);
        display.xdotool("key ctrl+z");
        save(&display, &sandbox, count, |at| at == placed);
    }
}

#[test]
fn unsaved_work_outlasts_a_playtest_a_kill_and_a_question_before_quitting() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    sandbox.write(FILE, "(biome: Forest)");
    let game = display.open(&sandbox, &format!("edit {FILE}"));
    wait_for_editor(&display, &game);
    place_barrel(&display);
    display.xdotool("key F5");
    wait_for("the playtest", || (game.showing() == "Match").then_some(()));
    display.xdotool("key F5");
    wait_for_editor(&display, &game);
    assert_eq!(ron_names(&sandbox.path("data/recovery")).len(), 1);
    drop(game);
    assert_eq!(fs::read_to_string(sandbox.path(FILE)).unwrap(), "(biome: Forest)");

    let game = display.open(&sandbox, "");
    click_on_title(&display, &game, "editor");
    wait_for_dialog(&display);
    display.xdotool("key Return");
    wait_for_editor(&display, &game);
    display.xdotool("key ctrl+q");
    wait_for_dialog(&display);
    display.xdotool("key Return");
    game.finish().succeeded();
    assert_eq!(Draft::open_file(&sandbox.path(FILE)).unwrap().content.objects().len(), 1);
    assert!(ron_names(&sandbox.path("data/recovery")).is_empty());
}
