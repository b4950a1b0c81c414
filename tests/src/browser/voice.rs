//! A browser and a real window talk. Chromium's own stand-in for a microphone plays a file.

use witch_sim::Intent;

use super::*;
use crate::support::{
    LONG_TRUCE,
    audio_devices::{has_speech, is_silent, plug_in_microphone, plug_in_speakers},
    process::Sandbox,
    scenario::*,
    speech::write_speech,
    virtual_display::{ONLY_VOICES, VirtualDisplay, write_settings},
};

fn config() -> Config {
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (4.0, 0.0), WEST);
    Party::script(&scene, 2, |_, _| Intent::default())
}

fn join_with_only_voices(browser: &mut Chromium, link: &str) {
    browser.open(&format!("{link}site.json"));
    let file = serde_json::json!({ "modified": 0, "text": format!("({ONLY_VOICES})") }).to_string();
    browser.evaluate(&format!("localStorage.setItem('witch-one:file:/settings.ron', {file:?})"));
    browser.open(&format!("{link}#name=Ada"));
    browser.wait_for_screen("Lobby");
    watch_sound(browser);
}

fn apart_m(party: &Party) -> f32 {
    party.on_server(0).body.pose.at.distance(party.on_server(1).body.pose.at)
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn over_https_she_and_a_window_hear_each_other_near_and_not_far() {
    let sandbox = Sandbox::new();
    let file = format!("--use-file-for-fake-audio-capture={}", write_speech(&sandbox).display());
    let mut browser = Chromium::start(&["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", &file]);
    let certificate = certificate(&browser);
    let link = serve(&mut browser, config(), Some(certificate));
    join_with_only_voices(&mut browser, &link);
    browser.click("Turn your voice on");
    browser.wait_for_words("Hold B to talk");

    let display = VirtualDisplay::beside_a_browser();
    write_settings(&sandbox, &format!("{ONLY_VOICES}, voice: (on: true, mode: OpenMicrophone)"));
    let (heard, _microphone) = (plug_in_speakers(&sandbox), plug_in_microphone(&sandbox));
    let _window = display.open_small(&sandbox, &format!("join {} --name Bea", browser.party().address()));
    browser.hold("b");
    browser.wait_for_words("Others can hear you");
    browser.until_party("the window to hear her", |_| has_speech(&heard));
    wait_for_sound(&mut browser);
    browser.picture("voice-lobby");

    browser.party().command("start").unwrap();
    browser.wait_for_words("Health");
    heard.lock().unwrap().clear();
    browser.until_party("the window to hear her near", |_| has_speech(&heard));
    wait_for_sound(&mut browser);
    browser.picture("voice-match");

    display.xdotool("keydown d");
    browser.until_party("them to be far apart", |party| apart_m(party) > 13.0);
    display.xdotool("keyup d");
    for _ in 0..2 {
        browser.evaluate("peak = 0");
        heard.lock().unwrap().clear();
        browser.until_party("silence", |_| is_silent(&heard));
    }
    assert_eq!(browser.evaluate("peak"), 0);
    browser.wait_for_words("Others can hear you");
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn on_plain_http_she_listens_and_is_told_why_and_a_refusal_is_told_too() {
    let mut browser = Chromium::start(&["--use-fake-device-for-media-stream", "--deny-permission-prompts"]);
    let link = serve(&mut browser, config(), None);
    join_with_only_voices(&mut browser, &link);
    browser.click("a browser needs an HTTPS link");
    browser.picture("voice-plain-http");
    write_speech(&browser.folder);
    let arguments = format!("bot {} --say speech.wav", browser.party().address());
    let _bot = browser.folder.start(&arguments);
    wait_for_sound(&mut browser);

    let certificate = certificate(&browser);
    let link = serve(&mut browser, config(), Some(certificate));
    join_with_only_voices(&mut browser, &link);
    browser.click("Turn your voice on");
    browser.wait_for_words("The browser refused the microphone");
}
