//! Saves a picture of every screen and each big moment.

use std::{path::Path, sync::mpsc};

use witch_client::{Options, SettingsStore, Start};
use witch_plan::Picture;

use super::window::quality;
use crate::args;

/// The tour earns experience and saves a replay, so `data_dir` should be one for it alone.
pub fn run(folder: &Path, language: String, window: &args::Window, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let options = Options {
        data_dir: data_dir.map(Path::to_owned),
        size: window.size,
        quality: quality(window.quality),
        system_languages: vec![language],
        ..Options::default()
    };
    let mut store = SettingsStore::open(None);
    store.settings.offer_tutorial = false;
    store.settings.lan = false;
    let (deliver, taken) = mpsc::channel();
    let toured = witch_client::run(Start::Title, options, store, |app| witch_client::add_tour(app, deliver));
    for (name, size, pixels) in taken.try_iter() {
        witch_files::save(&folder.join(name).with_extension("png"), &Picture { size, pixels }.to_png()?)?;
    }
    Ok(toured?)
}
