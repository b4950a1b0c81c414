//! A real Chromium, driven over WebDriver: real keys and pointer go in, and the words that the game drew come out.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::RwLockWriteGuard,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    frame::Frame,
    party::Party,
    process::{Process, Sandbox},
    repeat_until, take_machine,
};

pub const ENTER: &str = "\u{e006}";
pub const ESCAPE: &str = "\u{e00c}";
pub const BACKSPACE: &str = "\u{e003}";
/// A name for loopback that the browser does not trust as it trusts `localhost`, so plain HTTP is as it is on a LAN.
pub const UNTRUSTED_HOST: &str = "witch.test";

/// What `scripts/web` has built.
pub fn page_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist/web");
    assert!(folder.exists(), "the page is not built; use scripts/test --web");
    folder
}

pub struct Chromium {
    /// It is kept running while the browser is waited for.
    pub party: Option<Party>,
    /// Downloads land here.
    pub folder: Sandbox,
    session: String,
    _driver: Process,
    _alone: RwLockWriteGuard<'static, ()>,
}

impl Chromium {
    pub fn start(more_flags: &[&str]) -> Self {
        let (alone, folder) = (take_machine(), Sandbox::new());
        let driver = Process::start(Command::new("chromedriver").arg("--port=0"));
        let port = driver.after("stdout", "started successfully on port ");
        let resolver =
            format!("--host-resolver-rules=MAP {UNTRUSTED_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // The test's own namespace makes it root, and as root Chromium has no sandbox.
        let flags = [
            "--headless",
            "--no-sandbox",
            "--no-proxy-server",
            "--disable-dev-shm-usage",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--mute-audio",
            &resolver,
        ];
        let options = json!({
            "args": ([&flags[..], more_flags].concat()),
            "prefs": { "download.default_directory": folder.path("") },
            // The driver would keep a hidden tab as busy as a shown one.
            "excludeSwitches": ["disable-background-timer-throttling", "disable-backgrounding-occluded-windows"],
        });
        let wanted = json!({ "acceptInsecureCerts": true, "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "ALL" } });
        let session = format!("http://127.0.0.1:{}/session", port.trim_end_matches('.'));
        let mut browser = Self { party: None, folder, session, _driver: driver, _alone: alone };
        let opened = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser.resize();
        browser
    }

    /// Makes the page 960 × 540.
    fn resize(&mut self) {
        let [width, height] =
            ["960 + outerWidth - innerWidth", "540 + outerHeight - innerHeight"].map(|it| self.evaluate(it));
        self.post("/window/rect", json!({ "width": width, "height": height }));
    }

    fn request(&mut self, method: &str, path: &str, body: Option<Value>) -> Value {
        let mut curl = Command::new("curl");
        curl.args(["--silent", "--noproxy", "*", "--max-time", "120", "--request", method])
            .arg(format!("{}{path}", self.session));
        curl.args(body.iter().flat_map(|body| ["--data-raw".into(), body.to_string()]));
        let answer = thread::spawn(move || curl.output().unwrap().stdout);
        while !answer.is_finished() {
            match &mut self.party {
                Some(party) if !thread::panicking() => party.update(),
                _ => thread::sleep(Duration::from_millis(10)),
            }
        }
        serde_json::from_slice::<Value>(&answer.join().unwrap()).unwrap_or_default()["value"].take()
    }

    #[track_caller]
    pub fn post(&mut self, path: &str, body: Value) -> Value {
        let answer = self.request("POST", path, Some(body));
        assert!(answer.get("error").is_none(), "{path}: {}", answer["message"]);
        answer
    }

    #[track_caller]
    pub fn evaluate(&mut self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Has the page say what it draws.
    pub fn open(&mut self, link: &str) {
        let separator = if link.contains('#') { '&' } else { '#' };
        self.post("/url", json!({ "url": format!("{link}{separator}inspect") }));
    }

    pub fn reload(&mut self) {
        self.post("/refresh", json!({}));
    }

    /// Opens another tab in front, and returns the one that is now hidden.
    pub fn open_tab(&mut self) -> Value {
        let hidden = self.request("GET", "/window", None);
        let opened = self.post("/window/new", json!({ "type": "tab" }));
        self.show_tab(&opened["handle"]);
        hidden
    }

    pub fn show_tab(&mut self, tab: &Value) {
        self.post("/window", json!({ "handle": tab }));
    }

    pub fn party(&mut self) -> &mut Party {
        self.party.as_mut().unwrap()
    }

    /// The last frame's number, screen and words. The game must not have failed.
    #[track_caller]
    pub fn shown(&mut self) -> Value {
        let status = self.evaluate("[globalThis.witchOne?.status.hasFailed, globalThis.witchOne?.status.shown]");
        assert!(status[0] != true, "{}", self.evaluate("document.body.innerText"));
        status[1].as_str().map_or(Value::Null, |json| serde_json::from_str(json).unwrap())
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut poll: impl FnMut(&mut Self) -> Option<T>) -> T {
        repeat_until(what, || poll(self))
    }

    #[track_caller]
    pub fn until_party(&mut self, what: &str, mut holds: impl FnMut(&Party) -> bool) {
        self.party().until(what, &mut holds);
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, name: &str) {
        self.until(name, |browser| (browser.shown()["screen"] == name).then_some(()));
    }

    /// Returns the middle of the shortest text that has these words.
    #[track_caller]
    pub fn wait_for_words(&mut self, words: &str) -> [i64; 2] {
        self.until(words, |browser| {
            let shown = browser.shown();
            let texts = shown["words"].as_array()?.iter().map(|drawn| (drawn["text"].as_str().unwrap(), &drawn["at"]));
            let (_, at) = texts.filter(|(text, _)| text.contains(words)).min_by_key(|(text, _)| text.len())?;
            Some([0, 1].map(|axis| at[axis].as_f64().unwrap() as i64))
        })
    }

    pub fn frames(&mut self, count: u64) {
        let first = self.until("a frame", |browser| browser.shown()["frame"].as_u64());
        self.until("some frames", |browser| browser.shown()["frame"].as_u64().filter(|&frame| frame >= first + count));
    }

    /// Waits until the words have come to rest, since a card slides in.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        self.until("the words to rest", |browser| {
            let at = browser.wait_for_words(words);
            browser.point_at(at);
            browser.frames(2);
            (browser.wait_for_words(words) == at).then_some(())
        });
        self.press_button();
        self.frames(2);
    }

    pub fn point_at(&mut self, [x, y]: [i64; 2]) {
        self.act("pointer", json!([{ "type": "pointerMove", "x": x, "y": y, "duration": 0 }]));
    }

    pub fn press_button(&mut self) {
        self.act("pointer", json!([{ "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 }]));
    }

    pub fn hold(&mut self, key: &str) {
        self.act("key", json!([{ "type": "keyDown", "value": key }]));
    }

    pub fn release(&mut self, key: &str) {
        self.act("key", json!([{ "type": "keyUp", "value": key }]));
    }

    pub fn type_keys(&mut self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.act("key", strokes.collect());
        self.frames(2);
    }

    fn act(&mut self, device: &str, actions: Value) {
        self.post("/actions", json!({ "actions": [{ "type": device, "id": device, "actions": actions }] }));
    }

    /// Also keeps it in `screenshots/browser`, to be looked at.
    pub fn picture(&mut self, name: &str) -> Frame {
        let encoded = self.request("GET", "/screenshot", None);
        let png = data_encoding::BASE64.decode(encoded.as_str().unwrap_or_default().as_bytes()).unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../screenshots/browser/{name}.png"));
        witch_files::save(&path, &png).unwrap();
        if thread::panicking() {
            Frame { width: 0, pixels: Vec::new() }
        } else {
            self.folder.picture(path.to_str().unwrap())
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let log = self.request("POST", "/se/log", Some(json!({ "type": "browser" })));
        let log =
            Vec::from_iter(log.as_array().into_iter().flatten().filter_map(|line| line["message"].as_str())).join("\n");
        if thread::panicking() {
            self.picture("failure");
            eprintln!("its last frame is screenshots/browser/failure.png, and its console says:\n{log}");
        }
        self.request("DELETE", "", None);
        let faults = [witch_net::system_errors::LOG_PREFIX, "Uncaught", "Content Security Policy"];
        assert!(thread::panicking() || !faults.iter().any(|fault| log.contains(fault)), "{log}");
    }
}
