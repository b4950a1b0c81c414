//! The page in real Chromium. These need a second build of the engine, so only `scripts/test --web` runs them.

mod alone;
mod guest;

use std::process::Command;

use crate::support::{
    chromium::{Chromium, page_folder},
    process::Process,
};

/// A web server that knows nothing of the game, with the page in a folder as GitHub Pages has it.
fn static_site() -> (Process, String) {
    let mut python = Command::new("python3");
    python.args(["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]).current_dir(page_folder().join(".."));
    let site = Process::start(&mut python);
    let port = site.after("stdout", "port ").split(' ').next().unwrap().to_owned();
    (site, format!("http://127.0.0.1:{port}/web/"))
}

/// Waits for the scene, whose grass is green as nothing in the interface is.
#[track_caller]
fn assert_scene_is_drawn(browser: &mut Chromium, name: &str) {
    browser.until("the scene", |browser| {
        let frame = browser.picture(name);
        let is_green = |[red, green, blue]: [u32; 3]| green > 35 && green > red + 10 && green + 20 > blue;
        (frame.count(0..960, 0..540, is_green) > 20_000).then_some(())
    });
}
