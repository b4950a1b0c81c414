//! The calls into the page. Their other halves are the files of the same names in `page/`.

use wasm_bindgen::prelude::*;
use witch_client::{Browser, ChosenFile, DeviceStatus, WantedDevices};

#[wasm_bindgen(js_namespace = ["witchOne", "status"])]
extern "C" {
    pub fn started();
    pub fn stopped(cause: &str);
    pub fn inspect(json: &str);
}

#[wasm_bindgen(js_namespace = ["witchOne", "tab"])]
extern "C" {
    #[wasm_bindgen(js_name = rememberGame)]
    fn remember_game(game: Option<&str>);
    fn reload();
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_on: bool);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    #[wasm_bindgen(js_name = takeChosenFile)]
    fn take_chosen_file() -> Option<Chosen>;
}

#[wasm_bindgen]
extern "C" {
    type Chosen;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Chosen) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Chosen) -> Vec<u8>;
}

#[wasm_bindgen(js_namespace = ["witchOne", "audio"])]
extern "C" {
    #[wasm_bindgen(js_name = wantedFrames)]
    fn wanted_frames() -> usize;
    fn queue(samples: &[f32]);
}

#[wasm_bindgen(js_namespace = ["witchOne", "devices"])]
extern "C" {
    fn want(json: &str);
    #[wasm_bindgen(js_name = statusJson)]
    fn status_json() -> String;
    #[wasm_bindgen(js_name = takeSamples)]
    fn take_samples() -> Vec<f32>;
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> u32;
}

pub struct Page;

impl Browser for Page {
    fn remember_game(&self, game: Option<&str>) {
        remember_game(game);
    }

    fn reload(&self) {
        reload();
    }

    fn is_full_screen(&self) -> bool {
        is_full_screen()
    }

    fn set_full_screen(&self, is_on: bool) {
        set_full_screen(is_on);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn choose_file(&self) {
        choose_file();
    }

    fn take_chosen_file(&self) -> Option<ChosenFile> {
        take_chosen_file().map(|file| ChosenFile { name: file.name(), bytes: file.bytes() })
    }

    fn wanted_audio_frames(&self) -> usize {
        wanted_frames()
    }

    fn queue_audio(&self, frames: &[[f32; 2]]) {
        queue(frames.as_flattened());
    }

    fn want_devices(&self, wanted: &WantedDevices) {
        want(&serde_json::to_string(wanted).unwrap_or_default());
    }

    fn device_status(&self) -> DeviceStatus {
        serde_json::from_str(&status_json()).unwrap_or_default()
    }

    fn take_microphone_samples(&self) -> (Vec<f32>, u32) {
        (take_samples(), sample_rate())
    }
}
