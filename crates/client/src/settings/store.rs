//! Reads the settings, and saves them as they change. It never writes over a file that it could not read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use witch_files::{FileError, Source, save, to_lines};

use super::Settings;

/// A slider that is being dragged is not saved in every frame.
const SAVE_EVERY_S: f64 = 0.5;
const HEADING: &str = "// The game writes this file anew whenever a setting is changed in it.\n";

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, save_changes.after(bevy::window::ExitSystems));
}

#[derive(Resource)]
pub struct SettingsStore {
    /// As they were last read or saved.
    pub settings: Settings,
    /// What has gone wrong with the file, for the title screen to say.
    pub warning: Option<String>,
    /// Without one, changes last until the game closes.
    path: Option<PathBuf>,
}

impl SettingsStore {
    pub fn open(data_dir: Option<&Path>) -> Self {
        let path = data_dir.map(|folder| folder.join("settings.ron"));
        let mut store = Self { settings: Settings::default(), warning: None, path: path.clone() };
        let Some(path) = path.filter(|path| path.exists()) else { return store };
        let source = Source::open::<Settings>(&path);
        let is_newer = source.as_ref().is_ok_and(|source| source.check_version::<Settings>().is_err());
        match source.and_then(|source| source.parse()) {
            Ok(settings) => store.settings = settings,
            Err(fault) => match if is_newer { None } else { set_aside(&path) } {
                Some(name) => store.warn(format!("Your settings have been set aside as {name}: {fault}")),
                None => {
                    store.path = None;
                    store.warn(format!("No change of a setting will be saved, so as not to overwrite {fault}"));
                }
            },
        }
        store
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        self.settings.clone_from(settings);
        self.path.as_ref().map_or(Ok(()), |path| save(path, (HEADING.to_owned() + &to_lines(settings)?).as_bytes()))
    }

    fn warn(&mut self, warning: String) {
        if self.warning.as_ref() != Some(&warning) {
            warn!("{warning}");
        }
        self.warning = Some(warning);
    }
}

/// Returns its new name.
fn set_aside(path: &Path) -> Option<String> {
    let name = (1..1000)
        .map(|number| format!("settings.damaged-{number}.ron"))
        .find(|name| !path.with_file_name(name).exists())?;
    fs::rename(path, path.with_file_name(&name)).ok().map(|()| name)
}

fn save_changes(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    exits: MessageReader<AppExit>,
    mut store: ResMut<SettingsStore>,
    mut not_before_s: Local<f64>,
) {
    if *settings != store.settings && (time.elapsed_secs_f64() >= *not_before_s || !exits.is_empty()) {
        *not_before_s = time.elapsed_secs_f64() + SAVE_EVERY_S;
        if let Err(error) = store.save(&settings) {
            store.warn(error.to_string());
        }
    }
}
