//! The list of saved replays.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_files::printable;
use witch_replay::{ReplayStore, StoredReplay};
use witch_sim::TICKS_PER_S;
use witch_text::t;

use crate::{
    core::{Options, UiSet, settings::Settings},
    session::Job,
    state::{Menu, Navigate, reset},
    ui::kit::{cards, names, widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayList>()
        .add_systems(OnEnter(Menu::Replays), reset::<ReplayList>)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Replays)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct ReplayList {
    /// Absent when the folder is to be read again.
    listed: Option<Vec<StoredReplay>>,
    problem: Option<String>,
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,

    options: Res<Options>,
    settings: Res<Settings>,
    mut list: ResMut<ReplayList>,
) -> Result {
    let ReplayList { listed, problem } = &mut *list;
    let replay_store = options.replay_store(&settings);
    let mut kept = None;
    let replays = listed.get_or_insert_with(|| replay_store.iter().flat_map(ReplayStore::list).collect());
    cards::card(contexts.ctx_mut()?, "replays", 760.0, |ui| {
        widgets::heading(ui, t!("replays"));
        widgets::list(ui, "replays", (34.0 * replays.len() as f32 + 16.0).clamp(60.0, 330.0), |ui| {
            if replays.is_empty() {
                ui.label(t!("replays-none-yet-each-match"));
            }
            for replay in replays.iter() {
                let sides = egui::Sides::new().shrink_left().truncate().height(28.0);
                sides.show(
                    ui,
                    |ui| describe(ui, replay),
                    |ui| {
                        if replay.summary.is_err() {
                            return;
                        }
                        let button = |label| egui::Button::new(label).min_size([72.0, 0.0].into());
                        if ui.add(button(t!("replays-watch"))).clicked() {
                            commands.queue(Job::Watch(replay.path.clone()));
                        }
                        if ui
                            .add_enabled(
                                !replay.is_kept,
                                button(if replay.is_kept { t!("replays-kept") } else { t!("replays-keep") }),
                            )
                            .clicked()
                        {
                            kept = Some(replay.keep());
                        }
                    },
                );
            }
        });
        match (&*problem, &replay_store) {
            (Some(problem), _) => widgets::file_warning(ui, problem),
            (None, Some(ReplayStore { folder, keeps })) => {
                let which = if *keeps == 0 {
                    t!("replays-settings-say-save-no")
                } else {
                    t!("replays-newest-count-stay-those", count = *keeps)
                };
                let place = match options.browser {
                    Some(_) => t!("replays-in-browser"),
                    None => t!("replays-they-folder", folder = printable(&folder.to_string_lossy())),
                };
                widgets::note(ui, [which, place].join(" "));
            }
            (None, None) => widgets::note(ui, t!("replays-there-no-data-folder")),
        }
        if widgets::footer(ui, [t!("back")]) == [true] {
            commands.queue(Navigate::Back);
        }
    });
    if let Some(outcome) = kept {
        *listed = None;
        *problem = outcome.err().map(|error| error.to_string());
    }
    Ok(())
}

fn describe(ui: &mut egui::Ui, replay: &StoredReplay) {
    ui.label(RichText::new(&replay.when).color(theme::LILAC));
    ui.label(match &replay.summary {
        Ok(summary) => {
            let winner = &summary.players[usize::from(summary.winner)].name;
            let length = widgets::clock(summary.ticks / TICKS_PER_S);
            RichText::new(t!(
                "replays-line",
                length,
                winner = winner.to_string(),
                players = summary.players.len(),
                map = names::map(&summary.map)
            ))
        }
        Err(error) => {
            let name = replay.path.file_name().unwrap_or_default().to_string_lossy();
            RichText::new(printable(&format!("{}: {name}", error.cause))).color(theme::GOLD)
        }
    });
}
