//! Who won, and for each round its Cursed One, its victim, the killer, and everyone's paths.

mod round_chart;
mod table;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::RichText};
use witch_art::{Catalogue, fonts, theme};
use witch_net::client::Session;
use witch_protocol::messages::ToServer;
use witch_sim::Seat;
use witch_text::t;

use self::round_chart::CHART;
use crate::{
    core::{UiSet, per_match},
    session::{AskToLeave, CareerTracker, DownloadedReplay, ReplayDownload, Review},
    state::{Menu, Navigate},
    ui::kit::{
        cards, career_widgets, chat, evening_words, fall_words, keep_map::KeepMap, lettering, map_image::MapImages,
        widgets,
    },
};

const TABLE_WIDTH: f32 = 630.0;
const LEVEL_BAR: f32 = 300.0;
const CHAT_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::lasting::<RecapState>)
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
    mut keep_map: KeepMap,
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
    cards::card(contexts.ctx_mut()?, "recap", TABLE_WIDTH + CHART + 20.0, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        match Seat::all(players).find(|&seat| place_in_falls(seat).is_none()) {
            Some(winner) if playing.seat != Some(winner) => {
                widgets::heading(ui, t!("name-wins", name = playing.name(winner)))
            }
            _ => widgets::heading(ui, t!("you-win")),
        }
        let sentences = [
            fell.map(|fell| t!("recap-your-place-place-players", players, place = players.saturating_sub(fell))),
            evening_words::summary(&session.standings),
            playing
                .best_duellist
                .map(|best| t!("recap-best-ghost-duellist-name", name = playing.name(best.seat), level = best.level)),
        ];
        ui.label(RichText::new(Vec::from_iter(sentences.into_iter().flatten()).join(" ")).color(theme::GOLD));
        widgets::columns(ui, [TABLE_WIDTH, CHART], |[left, right]| {
            table::draw(left, falls, playing, &catalogue, chosen, is_new);
            let Some(fall) = falls.get(*chosen) else { return };
            left.label(lettering::fitted(
                left.painter(),
                fall_words::story(fall, playing),
                fonts::bold(16.0),
                theme::ORANGE,
                TABLE_WIDTH,
            ));
            to_server.write_batch(chat::draw(left, &session, CHAT_HEIGHT));
            match &download.result {
                Some(Ok(DownloadedReplay { replay, saved })) => {
                    round_chart::draw(right, &mut map_images, replay, fall, playing, robe);
                    if widgets::button(right, [CHART, 32.0], t!("recap-watch-this-round")).clicked() {
                        commands.queue(Review(replay.clone(), replay.draw_tick(fall.round).unwrap_or(0)));
                    }
                    match saved {
                        Ok(true) => widgets::note(right, t!("recap-replay-saved-under-replays")),
                        Ok(false) => {}
                        Err(error) => widgets::warning(right, t!("recap-replay-not-saved-cause", cause = &error.cause)),
                    }
                }
                Some(Err(cause)) => widgets::note(right, t!("recap-there-no-replay-draw", cause)),
                None => widgets::note(right, t!("recap-fetching-the-replay")),
            }
            keep_map.draw(right, [CHART, 28.0]);
        });
        match (career.store.failure(), career.match_reward()) {
            (Some(cause), _) => widgets::file_warning(ui, cause),
            (_, Some(reward)) => career_widgets::match_reward(ui, LEVEL_BAR, reward, *open_s),
            (None, None) => {}
        }
        let again = if session.standings.is_final() { t!("another-evening") } else { t!("recap-play-again") };
        let (to_standings, [leaves, to_lobby, plays]) = if session.standings.rows.is_empty() {
            (false, widgets::footer(ui, [t!("leave"), t!("lobby"), again]))
        } else {
            let [leaves, to_standings, to_lobby, plays] =
                widgets::footer(ui, [t!("leave"), t!("recap-standings"), t!("lobby"), again]);
            (to_standings, [leaves, to_lobby, plays])
        };
        if plays {
            to_server.write(ToServer::Ready(true));
        }
        if leaves {
            commands.queue(AskToLeave);
        } else if to_standings {
            commands.queue(Navigate::Open(Menu::Standings));
        } else if to_lobby || plays {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}
