//! The button that keeps the map in play as a pack: in the player's folder of maps, or in a browser as a download.

use std::sync::{Arc, Weak};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use witch_files::{FileError, printable, to_lines};
use witch_map::{Kind, Map, free_name, keep_map};
use witch_net::client::Stage;
use witch_text::t;

use super::widgets;
use crate::core::Options;

#[derive(SystemParam)]
pub(crate) struct KeepMap<'w, 's> {
    stage: Option<Res<'w, Stage>>,
    options: Res<'w, Options>,
    /// The map that the button was last pressed on, and the name of its file.
    outcome: Local<'s, Option<(Weak<Map>, Result<String, FileError>)>>,
}

impl KeepMap<'_, '_> {
    /// Once it is pressed, it gives way to what came of that.
    pub fn draw(&mut self, ui: &mut Ui, size: [f32; 2]) {
        let Some(map) = self.stage.as_ref().map(|stage| &stage.map) else { return };
        match self.outcome.as_ref().filter(|(kept, _)| kept.as_ptr() == Arc::as_ptr(map)) {
            Some((_, Ok(name))) => widgets::note(ui, t!("keep-map-kept", name)),
            Some((_, Err(error))) => widgets::file_warning(ui, &printable(&error.to_string())),
            None if self.options.data_dir.is_none() => {}
            None => {
                if widgets::button(ui, size, t!("keep-map")).on_hover_text(t!("keep-map-hint")).clicked() {
                    *self.outcome = Some((Arc::downgrade(map), keep(map, &self.options)));
                }
            }
        }
    }
}

fn keep(map: &Map, options: &Options) -> Result<String, FileError> {
    let maps = options.data_dir.clone().unwrap_or_default().join("maps");
    if let Some(browser) = &options.browser {
        let name = format!("{}.ron", free_name(map.name(), Kind::Map, &maps, |_| false, |_| true));
        browser.download(&name, to_lines(map.pack())?.as_bytes());
        return Ok(name);
    }
    Ok(keep_map(map.pack(), &maps)?.file_stem().unwrap_or_default().to_string_lossy().into_owned())
}
