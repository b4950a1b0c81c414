//! Settings that are changed in the window take hold, and last.

use bevy::prelude::KeyCode;
use witch_client::{Act, Button, Quality};

use super::*;
use crate::support::maps;

#[test]
fn quality_brightness_and_a_rebound_key_take_hold_and_are_there_next_time() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut party = Party::new(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1);
    let game = join(&screen, &sandbox, &mut party);
    assert!(game.read("stderr").contains("drawing at low quality"));
    screen.click(313, 472);
    wait_for_menu(&screen, &game, "Settings", || party.update());

    let green = || screen.frame().pixels.chunks(960).flat_map(|row| &row[..150]).map(|pixel| pixel[1]).sum::<u32>();
    let usual = green();
    screen.xdotool("mousemove 550 204 mousedown 1 sleep 0.5 mouseup 1");
    party.until("a brighter night", |_| green() > usual + usual / 8);
    screen.click(503, 172);
    party.until("medium quality", |_| game.read("stderr").contains("drawing at medium quality"));

    screen.click(555, 94);
    party.until("the table of buttons", |_| {
        screen.frame().count(370..480, 160..440, |pixel| pixel == [0x5a, 0x3a, 0xa8]) > 15_000
    });
    screen.click(425, 170);
    party.until("the question", |_| !offers_to_go_on(&screen.frame()));
    screen.xdotool("key i");
    party
        .until("it to be saved", |_| saved_settings(&sandbox).controls.of(Act::North)[0] == Button::Key(KeyCode::KeyI));
    assert_eq!(saved_settings(&sandbox).quality, Some(Quality::Medium));
    drop(game);

    let game = join(&screen, &sandbox, &mut party);
    assert!(game.read("stderr").contains("drawing at medium quality"));
    screen.xdotool("key Return");
    party.until("the match", |_| game.showing() == "Match");
    let start = party.on_server(0).body.pose.at;
    screen.xdotool("keydown i");
    party.until("her to walk north", |party| party.on_server(0).body.pose.at.y < start.y - 2.0);
    screen.xdotool("keyup i");
}
