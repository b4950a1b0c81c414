//! Settings that are changed in the window take hold, and last.

use witch_client::Quality;

use super::*;
use crate::support::{game::saved_settings, maps};

#[test]
fn quality_and_brightness_take_hold_and_are_there_next_time() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    let mut party = Party::listening(Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1));
    let game = join(&display, &sandbox, &mut party);
    assert!(game.read("stderr").contains("drawing at low quality"));
    display.click(408, 498);
    wait_for_menu(&display, &game, "Settings", || party.update());

    let green = || display.frame().pixels.chunks(960).flat_map(|row| &row[..110]).map(|pixel| pixel[1]).sum::<u32>();
    let usual = green();
    display.xdotool("mousemove 520 304 mousedown 1 sleep 0.5 mouseup 1");
    party.until("a brighter night", |_| green() > usual + usual / 8);
    display.click(495, 208);
    party.until("medium quality", |_| game.read("stderr").contains("drawing at medium quality"));

    party.until("it to be saved", |_| saved_settings(&sandbox).quality == Some(Quality::Medium));
    drop(game);

    let game = join(&display, &sandbox, &mut party);
    assert!(game.read("stderr").contains("drawing at medium quality"));
}

#[test]
fn at_half_the_render_scale_the_world_fills_the_window_with_larger_pixels_and_the_menu_stays_sharp() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    write_settings(&sandbox, "render_scale: Some(50), offer_tutorial: false");
    let game = display.open(&sandbox, "");
    wait_for_menu(&display, &game, "Title", || {});
    let shows_world = |frame: &Frame| frame.edges(701..901, 250..370) > 100;
    let frame = wait_for("the world in the far corner", || Some(display.frame()).filter(shows_world));
    assert_eq!(frame.edges(700..900, 250..370), 0);
    assert!(frame.edges(60..260, 180..480) > 200);
}
