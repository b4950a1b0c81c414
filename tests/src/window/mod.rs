//! The real window under Xvfb, for what needs pixels, real input or a process of its own. Other tests of the client
//! belong in `interface`.

mod editor;
mod fonts;
mod photo;
mod play;
mod process;
mod settings;
mod sound;
mod voice;
mod wardrobe;
#[cfg(target_os = "linux")]
mod wayland;

use crate::support::{
    LONG_TRUCE,
    frame::Frame,
    party::Party,
    process::{Process, Sandbox},
    virtual_display::{VirtualDisplay, write_settings},
    wait_for,
};

/// Those of the title screen, from the top.
const TITLE_BUTTONS: [&str; 8] = ["bots", "host", "join", "replays", "settings", "tutorial", "editor", "quit"];

/// So many pixels of any colour may drift into a part of the frame.
const FIREFLIES: usize = 200;

fn is_beacon([red, green, blue]: [u32; 3]) -> bool {
    red > 200 && green < 40 && blue < 40
}

/// The first seat's robe.
fn is_violet([red, green, blue]: [u32; 3]) -> bool {
    blue > 130 && red > green + 25 && blue > red + 30
}

fn is_grass([red, green, blue]: [u32; 3]) -> bool {
    green > 35 && green > red + 15 && green + 20 > blue
}

fn is_grass_in_the_cone(pixel: [u32; 3]) -> bool {
    is_grass(pixel) && pixel[1] > 75 && pixel[1] > pixel[2]
}

/// Whether the orange button of a menu is up.
fn offers_to_go_on(frame: &Frame) -> bool {
    frame.count(480..900, 270..540, |pixel| pixel == [0xff, 0xa2, 0x3c]) > 2000
}

/// Waits until the game has drawn that screen's orange button.
#[track_caller]
fn wait_for_menu(display: &VirtualDisplay, game: &Process, name: &str, mut meanwhile: impl FnMut()) {
    wait_for(name, || {
        meanwhile();
        (game.showing() == name).then_some(())
    });
    // A button under the pointer has another colour.
    display.xdotool("mousemove 600 20");
    // The frame that is up may still be the last screen's.
    (0..3).for_each(|_| {
        let last = display.frame().pixels;
        wait_for("the next frame", || {
            meanwhile();
            (display.frame().pixels != last).then_some(())
        })
    });
    wait_for("its button", || {
        meanwhile();
        (display.frame().count(0..960, 200..540, |pixel| pixel == [0xff, 0xa2, 0x3c]) > 2000).then_some(())
    });
}

fn click_on_title(display: &VirtualDisplay, game: &Process, button: &str) {
    wait_for_menu(display, game, "Title", || {});
    display.click(160, 199 + 40 * TITLE_BUTTONS.iter().position(|&own| own == button).unwrap());
}

/// She joins a party's server, and is in its lobby.
fn join(display: &VirtualDisplay, sandbox: &Sandbox, party: &mut Party) -> Process {
    let game = display.open(sandbox, &format!("join {}", party.address()));
    party.until("her lobby", |_| offers_to_go_on(&display.frame()));
    game
}
