//! The replays that she has.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_files::printable;
use witch_replay::{ReplayStore, StoredReplay};
use witch_sim::TICKS_PER_S;

use crate::{
    Options,
    activity::{self, Errand, Go},
    screens::{Screen, Turn, widgets},
    settings::Settings,
};

pub(in crate::screens) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    screen: Res<Screen>,
    options: Res<Options>,
    settings: Res<Settings>,
    mut turn: ResMut<Turn>,
    mut listed: Local<Option<Vec<StoredReplay>>>,
    mut problem: Local<Option<String>>,
) -> Result {
    if screen.is_changed() {
        (*listed, *problem) = (None, None);
    }
    let (replay_store, mut kept) = (activity::replay_store(&options, &settings), None);
    let replays = listed.get_or_insert_with(|| replay_store.iter().flat_map(ReplayStore::list).collect());
    widgets::card(contexts.ctx_mut()?, "replays", 760.0, |ui| {
        widgets::heading(ui, "Replays");
        widgets::list(ui, "replays", 330.0, |ui| {
            if replays.is_empty() {
                ui.label("None yet. Each match that you see to its end is saved here.");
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
                        if ui.add(button("Watch")).clicked() {
                            commands.insert_resource(Go::Run(Errand::Watch(replay.path.clone())));
                        }
                        if ui
                            .add_enabled(!replay.is_kept, button(if replay.is_kept { "Kept" } else { "Keep" }))
                            .clicked()
                        {
                            kept = Some(replay.keep());
                        }
                    },
                );
            }
        });
        match (&*problem, &replay_store) {
            (Some(problem), _) => _ = ui.label(RichText::new(problem).color(theme::GOLD)),
            (None, Some(ReplayStore { folder, keeps })) => {
                let which = if *keeps == 0 {
                    "The settings say to save no more.".into()
                } else {
                    format!("The newest {keeps} stay, and those that you keep.")
                };
                widgets::note(ui, format!("{which} They are in {}", printable(&folder.to_string_lossy())));
            }
            (None, None) => widgets::note(ui, "There is no data folder to save them in."),
        }
        if widgets::footer(ui, ["Back"]) == [true] {
            *turn = Turn::Back;
        }
    });
    if let Some(outcome) = kept {
        (*listed, *problem) = (None, outcome.err().map(|error| error.to_string()));
    }
    Ok(())
}

fn describe(ui: &mut egui::Ui, replay: &StoredReplay) {
    ui.label(RichText::new(&replay.when).color(theme::LILAC));
    ui.label(match &replay.summary {
        Ok(summary) => {
            let (winner, length) =
                (&summary.players[usize::from(summary.winner)].name, widgets::clock(summary.ticks / TICKS_PER_S));
            RichText::new(format!(
                "{winner} won  ·  {} players  ·  {length}  ·  {}",
                summary.players.len(),
                summary.map
            ))
        }
        Err(error) => {
            let name = replay.path.file_name().unwrap_or_default().to_string_lossy();
            RichText::new(printable(&format!("{}: {name}", error.cause))).color(theme::GOLD)
        }
    });
}
