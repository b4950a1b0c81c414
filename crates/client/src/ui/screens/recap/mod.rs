//! Who won, and for each round its Cursed One, its victim, the cause, and everyone's paths.

mod round_chart;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Color32, RichText, Ui},
};
use witch_art::{Catalogue, theme};
use witch_net::client::{MatchInfo, Session};
use witch_protocol::messages::ToServer;
use witch_sim::{Cause, Fall, Seat};

use self::round_chart::CHART;
use crate::{
    core::UiSet,
    session::{AskToLeave, CareerTracker, DownloadedReplay, ReplayDownload, Start},
    state::{Menu, Navigate, reset},
    ui::kit::{career_widgets, evening_words, map_image::MapImages, widgets},
};

const TABLE_WIDTH: f32 = 530.0;
const LEVEL_BAR: f32 = 260.0;
/// Where each column of the table begins, and where the last ends.
const STOPS: [f32; 5] = [8.0, 68.0, 215.0, 362.0, 505.0];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecapState>()
        .add_systems(OnEnter(Menu::Recap), reset::<RecapState>)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Recap)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct RecapState {
    /// The index of the round that is shown. It is absent until the first frame.
    chosen: Option<usize>,
    open_s: f32,
}

fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    career: Res<CareerTracker>,
    session: Res<Session>,

    catalogue: Res<Catalogue>,
    download: Res<ReplayDownload>,
    mut map_images: ResMut<MapImages>,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
    mut state: ResMut<RecapState>,
) -> Result {
    let Some((playing, falls)) = session.playing.as_ref().and_then(|playing| Some((playing, playing.recap.as_ref()?)))
    else {
        return Ok(());
    };
    let place_in_falls = |seat| falls.iter().position(|fall| fall.player == seat);
    let players = playing.players.len();
    let fell = playing.seat.and_then(place_in_falls);
    let is_new = state.chosen.is_none();
    let RecapState { chosen, open_s } = &mut *state;
    let chosen = chosen.get_or_insert(fell.unwrap_or(falls.len().saturating_sub(1)));
    *open_s += time.delta_secs();
    let robe = |seat| catalogue.robe_colour(playing.robe(seat));
    widgets::card(contexts.ctx_mut()?, "recap", TABLE_WIDTH + CHART + 20.0, |ui| {
        match Seat::all(players).find(|&seat| place_in_falls(seat).is_none()) {
            Some(winner) if playing.seat != Some(winner) => {
                widgets::heading(ui, &format!("{} wins", playing.name(winner)))
            }
            _ => widgets::heading(ui, "You win!"),
        }
        let place = fell.map(|fell| format!("Your place: {} of {players}. ", players.saturating_sub(fell)));
        let duellist = playing
            .best_duellist
            .map(|best| format!("Best ghost duellist: {}, at level {}. ", playing.name(best.seat), best.level));
        ui.label(place.unwrap_or_default() + &duellist.unwrap_or_default() + "Pick a round to see what happened.");
        if let Some(summary) = evening_words::summary(&session.standings) {
            ui.horizontal(|ui| {
                if ui.button("Standings").clicked() {
                    commands.queue(Navigate::Open(Menu::Standings));
                }
                ui.add(egui::Label::new(RichText::new(summary).color(theme::GOLD)).truncate());
            });
        }
        widgets::columns(ui, [TABLE_WIDTH, CHART], |[left, right]| {
            table(left, falls, playing, chosen, is_new);
            let Some(fall) = falls.get(*chosen) else { return };
            let story =
                format!("{} {}.", playing.name(fall.player), fall.describe(|seat| playing.name(seat).to_owned()));
            left.allocate_ui(egui::vec2(TABLE_WIDTH, 38.0), |ui| {
                ui.set_min_height(38.0);
                ui.label(RichText::new(story).color(theme::ORANGE));
            });
            match &download.result {
                Some(Ok(DownloadedReplay { replay, saved })) => {
                    round_chart::draw(right, &mut map_images, replay, fall, playing, robe);
                    match saved {
                        Ok(true) => widgets::note(right, "The replay is saved under Replays."),
                        Ok(false) => {}
                        Err(error) => widgets::note(right, format!("The replay is not saved: {}", error.cause)),
                    }
                }
                Some(Err(cause)) => widgets::note(right, format!("There is no replay to draw the paths from: {cause}")),
                None => widgets::note(right, "Fetching the replay…"),
            }
        });
        match (career.store.failure(), career.match_reward()) {
            (Some(warning), _) => _ = ui.label(RichText::new(warning).size(13.0).color(theme::GOLD)),
            (_, Some(reward)) => career_widgets::match_reward(ui, LEVEL_BAR, reward, *open_s),
            (None, None) => {}
        }
        let again = if session.standings.is_final() { "Another evening" } else { "Play again" };
        // Watching means leaving the server, so it is offered only where nobody would be left waiting.
        let (watches, [leaves, to_lobby, plays]) = match &download.result {
            Some(Ok(DownloadedReplay { replay, .. })) if session.lobby.guests.len() == 1 => {
                let [leaves, watches, to_lobby, plays] =
                    widgets::footer(ui, ["Leave", "Watch the replay", "Lobby", again]);
                (watches.then(|| replay.clone()), [leaves, to_lobby, plays])
            }
            _ => (None, widgets::footer(ui, ["Leave", "Lobby", again])),
        };
        if plays {
            to_server.write(ToServer::Ready(true));
        }
        match watches {
            Some(replay) => commands.queue(Start::Replay(replay)),
            None if leaves => commands.queue(AskToLeave),
            None if to_lobby || plays => commands.queue(Navigate::Back),
            None => {}
        }
    });
    Ok(())
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Pincer => "a pincer",
        Cause::Backstab => "a backstab",
        Cause::Bleed => "bleeding",
        Cause::Blow => "blows",
        Cause::Item => "an item",
        Cause::Timeout => "the clock",
    }
}

fn table(ui: &mut Ui, falls: &[Fall], playing: &MatchInfo, chosen: &mut usize, is_new: bool) {
    let cells = |ui: &Ui, row: egui::Rect, cells: [(&str, Color32); 4]| {
        for ((text, colour), stops) in cells.into_iter().zip(STOPS.windows(2)) {
            let text = egui::WidgetText::from(RichText::new(text).color(colour));
            let text = text.into_galley(
                ui,
                Some(egui::TextWrapMode::Truncate),
                stops[1] - stops[0] - 4.0,
                egui::TextStyle::Body,
            );
            ui.painter().galley(row.left_center() + egui::vec2(stops[0], -text.size().y / 2.0), text, colour);
        }
    };
    let (_, titles) = ui.allocate_space(egui::vec2(TABLE_WIDTH, 18.0));
    cells(
        ui,
        titles.translate(egui::vec2(4.0, 0.0)),
        ["Round", "Cursed One", "Out", "By"].map(|title| (title, theme::LILAC)),
    );
    widgets::list(ui, "rounds", CHART - 46.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, fall) in falls.iter().enumerate() {
            let row = ui.add_sized([ui.available_width(), 25.0], egui::Button::selectable(index == *chosen, ""));
            row.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Round {}", fall.round))
            });
            if index == *chosen && (is_new || ui.is_sizing_pass()) {
                row.scroll_to_me(Some(egui::Align::Center));
            }
            if row.clicked() || row.has_focus() {
                *chosen = index;
            }
            let witch =
                |seat| (playing.name(seat), if playing.seat == Some(seat) { theme::ORANGE } else { theme::WHITE });
            let round = (&*fall.round.to_string(), theme::WHITE);
            cells(
                ui,
                row.rect,
                [round, witch(fall.cursed), witch(fall.player), (cause_name(fall.cause), theme::WHITE)],
            );
        }
    });
}
