//! The page on a site that only serves files.

use serde_json::json;

use super::*;
use crate::support::{chromium::ESCAPE, wait_for};

fn open_title(browser: &mut Chromium, link: &str) {
    browser.open(link);
    browser.click("Not now");
    browser.wait_for_screen("Title");
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn she_plays_the_tutorial_and_against_bots_with_sound() {
    let (mut browser, (_site, link)) = (Chromium::start(&[]), static_site());
    open_title(&mut browser, &link);
    browser.picture("title");
    watch_sound(&mut browser);
    browser.click("Tutorial");
    browser.wait_for_screen("Match");
    wait_for_sound(&mut browser);
    browser.picture("tutorial");
    browser.type_keys(ESCAPE);
    browser.click("Leave");
    browser.click("Play with bots");
    browser.wait_for_screen("PlayBots");
    browser.click("Play");
    browser.wait_for_words("Health");
    browser.frames(20);
    browser.picture("bots");
    browser.type_keys(ESCAPE);
    browser.wait_for_words("The match is paused");
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn settings_last_a_career_travels_as_a_file_and_full_screen_and_a_gamepad_work() {
    let (mut browser, (_site, link)) = (Chromium::start(&[]), static_site());
    open_title(&mut browser, &link);
    browser.click("Settings");
    browser.click("Game");
    browser.click("Import");
    browser.folder.write("carried.ron", "(version: 1, experience: 4321)");
    let input = browser.post("/element", json!({ "using": "css selector", "value": "input[type=file]" }));
    let input = input.as_object().unwrap().values().next().unwrap().as_str().unwrap().to_owned();
    browser.post(&format!("/element/{input}/value"), json!({ "text": browser.folder.path("carried.ron") }));
    browser.click("Replace");
    browser.wait_for_words("has been imported");
    browser.picture("settings");

    browser.reload();
    // The tutorial is not offered again.
    browser.wait_for_screen("Title");
    browser.click("Settings");
    browser.click("Game");
    browser.click("Export");
    wait_for("the download", || {
        std::fs::read_to_string(browser.folder.path("profile.ron")).ok().filter(|text| text.contains("4321"))
    });
    browser.click("Picture");
    browser.click("50%");
    browser.until("the world in larger pixels, and sharp words", |browser| {
        let frame = browser.picture("render-scale");
        let world = [frame.edges(860..950, 100..440), frame.edges(861..951, 100..440)];
        (world[0] == 0 && world[1] > 50 && frame.edges(140..300, 170..400) > 200).then_some(())
    });
    browser.click("Full screen");
    browser.until("full screen", |browser| browser.evaluate("document.fullscreenElement !== null || null").as_bool());

    // No driver can plug one in, so the browser's list is stood in for.
    let plug_in = "(globalThis.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) }, navigator.getGamepads = () => [pad], null)";
    browser.evaluate(plug_in);
    browser.frames(5);
    browser.evaluate("pad.buttons[1] = { pressed: true, value: 1 }");
    browser.wait_for_screen("Title");
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn without_webgl_the_page_says_so_in_her_language() {
    let (mut browser, (_site, link)) = (Chromium::start(&["--disable-webgl2", "--accept-lang=de-AT"]), static_site());
    browser.open(&link);
    let text = browser.until("the message", |browser| {
        browser.evaluate("document.body.innerText").as_str().filter(|text| text.contains("WebGL 2")).map(str::to_owned)
    });
    assert!(text.contains("Neu laden"), "{text}");
    browser.picture("no-webgl");
}
