//! Reads the settings, and saves them as they change. A file that could not be read is never overwritten.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use witch_files::{FileError, Unreadable, open_or_set_aside, save, to_lines};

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
        match path.as_deref().map_or(Ok(None), open_or_set_aside) {
            Ok(settings) => store.settings = settings.unwrap_or_default(),
            Err(Unreadable::SetAside(name, fault)) => {
                store.warn(format!("Your settings have been set aside as {name}: {fault}"))
            }
            Err(Unreadable::InTheWay(fault)) => {
                store.path = None;
                store.warn(format!("No change of a setting will be saved, so as not to overwrite {fault}"));
            }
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
