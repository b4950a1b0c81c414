//! The page in real Chromium. These need a second build of the engine, so only `scripts/test --web` runs them.

mod alone;
mod guest;
mod voice;

use std::process::Command;

use witch_http::{CertificateFiles, Page};
use witch_server::{Config, DirectConfig, WebConfig};

use crate::support::{
    chromium::{Chromium, UNTRUSTED_HOST, page_folder},
    party::Party,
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

/// Returns the link to its page.
fn serve(browser: &mut Chromium, config: Config, certificate: Option<CertificateFiles>) -> String {
    let scheme = if certificate.is_some() { "https" } else { "http" };
    let web = WebConfig { page: Some(Page::open(&page_folder()).unwrap()), certificate, ..WebConfig::default() };
    let party = browser.party.insert(Party::listening_at(config, &DirectConfig { web, ..DirectConfig::loopback() }));
    format!("{scheme}://{}/", party.address().replace("127.0.0.1", UNTRUSTED_HOST))
}

/// One for the untrusted name, in the browser's folder.
fn certificate(browser: &Chromium) -> CertificateFiles {
    browser.folder.write_certificate(vec![UNTRUSTED_HOST.into()]);
    CertificateFiles { chain: browser.folder.path("cert.pem"), key: browser.folder.path("key.pem") }
}

/// From now on, `peak` in the page is the loudest sample that it has played.
fn watch_sound(browser: &mut Chromium) {
    browser.evaluate(
        "(() => { const start = AudioBufferSourceNode.prototype.start; globalThis.peak = 0;
        AudioBufferSourceNode.prototype.start = function (when) {
            peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), peak);
            start.call(this, when);
        } })()",
    );
}

#[track_caller]
fn wait_for_sound(browser: &mut Chromium) {
    browser.evaluate("peak = 0");
    browser.until("sound", |browser| browser.evaluate("peak").as_f64().filter(|&peak| peak > 0.01));
}
