//! Who won, and for each round its Cursed One, its victim, the cause, and everyone's paths.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, RichText, Stroke, Ui},
};
use witch_art::{Catalogue, theme};
use witch_net::{
    client::{Playing, Session},
    protocol::ToServer,
};
use witch_replay::Replay;
use witch_sim::{Cause, Fall, Seat};

use super::{Screen, Turn, menu::Exits, standing, widgets};
use crate::{
    activity::{Go, Keepsake, Start},
    chart::Charts,
    progress::Progress,
};

const CHART: f32 = 310.0;
const TABLE_WIDTH: f32 = 530.0;
const LEVEL_BAR: f32 = 260.0;
/// Where each column of the table begins, and where the last ends.
const STOPS: [f32; 5] = [8.0, 68.0, 215.0, 362.0, 505.0];
/// The chart shows at least this much ground.
const LEAST_M: f32 = 50.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    progress: Res<Progress>,
    session: Res<Session>,
    screen: Res<Screen>,
    catalogue: Res<Catalogue>,
    keepsake: Res<Keepsake>,
    mut charts: ResMut<Charts>,
    mut exits: Exits,
    mut to_server: MessageWriter<ToServer>,
    mut chosen: Local<usize>,
    mut opened: Local<Duration>,
) -> Result {
    let Some((playing, falls)) = session.playing.as_ref().and_then(|playing| Some((playing, playing.recap.as_ref()?)))
    else {
        return Ok(());
    };
    let place_in_falls = |seat| falls.iter().position(|fall| fall.player == seat);
    let (players, fell) = (playing.players.len(), playing.seat.and_then(place_in_falls));
    if screen.is_changed() {
        *chosen = fell.unwrap_or(falls.len().saturating_sub(1));
        *opened = time.elapsed();
    }
    let robe = |seat| theme::colour(catalogue.robe(playing.robe(seat)));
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
        widgets::columns(ui, [TABLE_WIDTH, CHART], |[left, right]| {
            table(left, falls, playing, &mut chosen, screen.is_changed());
            let Some(fall) = falls.get(*chosen) else { return };
            let story =
                format!("{} {}.", playing.name(fall.player), fall.describe(|seat| playing.name(seat).to_owned()));
            left.allocate_ui(egui::vec2(TABLE_WIDTH, 38.0), |ui| {
                ui.set_min_height(38.0);
                ui.label(RichText::new(story).color(theme::ORANGE));
            });
            match &*keepsake {
                Keepsake::Fetched { replay, saved } => {
                    paths(right, &mut charts, replay, fall, playing, robe);
                    match saved {
                        Ok(true) => widgets::note(right, "The replay is saved under Replays."),
                        Ok(false) => {}
                        Err(error) => widgets::note(right, format!("The replay is not saved: {}", error.cause)),
                    }
                }
                Keepsake::Failed(cause) => {
                    widgets::note(right, format!("There is no replay to draw the paths from: {cause}"))
                }
                Keepsake::Awaited | Keepsake::Fetching(_) => widgets::note(right, "Fetching the replay…"),
            }
        });
        match (progress.store.failure(), progress.payslip()) {
            (Some(warning), _) => _ = ui.label(RichText::new(warning).size(13.0).color(theme::GOLD)),
            (_, Some(slip)) => standing::payslip(ui, LEVEL_BAR, slip, (time.elapsed() - *opened).as_secs_f32()),
            (None, None) => {}
        }
        // Watching means leaving the server, so it is offered only where nobody would be left waiting.
        let (watches, [leaves, rests, plays]) = match &*keepsake {
            Keepsake::Fetched { replay, .. } if session.lobby.guests.len() == 1 => {
                let [leaves, watches, rests, plays] =
                    widgets::footer(ui, ["Leave", "Watch the replay", "Lobby", "Play again"]);
                (watches.then(|| replay.clone()), [leaves, rests, plays])
            }
            _ => (None, widgets::footer(ui, ["Leave", "Lobby", "Play again"])),
        };
        to_server.write_batch(plays.then_some(ToServer::Ready(true)));
        match watches {
            Some(replay) => exits.commands.insert_resource(Go::Begin(Start::Replay(replay))),
            None if leaves => exits.leave(),
            None if rests || plays => *exits.turn = Turn::Back,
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

fn table(ui: &mut Ui, falls: &[Fall], playing: &Playing, chosen: &mut usize, is_new: bool) {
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

/// From the draw to the fall. Those who had a part in it are drawn boldly, and the chart closes in on them.
fn paths(
    ui: &mut Ui,
    charts: &mut Charts,
    replay: &Replay,
    fall: &Fall,
    playing: &Playing,
    robe: impl Fn(Seat) -> Color32,
) {
    let has_part = |seat| seat == fall.cursed || seat == fall.player || fall.by.contains(&seat);
    let mut paths: Vec<_> =
        Seat::all(playing.players.len()).map(|seat| (seat, replay.path(fall.round, seat))).collect();
    paths.sort_by_key(|&(seat, _)| has_part(seat));
    let points = paths.iter().filter(|&&(seat, _)| has_part(seat)).flat_map(|(_, lines)| lines).flatten();
    let (bounds, whole) =
        (points.fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point)), crate::chart::whole(&replay.map));
    let side = (bounds.size().max_element() + 20.0).max(LEAST_M).min(whole.width());
    let centre = if !bounds.min.is_finite() { whole.center() } else { bounds.center() };
    let ground =
        Rect::from_center_size(centre.min(whole.max - side / 2.0).max(whole.min + side / 2.0), Vec2::splat(side));
    let mut sheet = charts.show(ui, CHART, &replay.map, ground, |_| 0.55);

    let colour = |seat| if seat == fall.cursed { theme::CURSE } else { robe(seat).lerp_to_gamma(theme::WHITE, 0.3) };
    for (seat, lines) in &paths {
        for line in lines {
            let mut points: Vec<_> = line.iter().map(|&point| sheet.at(point)).collect();
            points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
            if has_part(*seat) {
                sheet.painter.line(points.clone(), Stroke::new(5.0, theme::INK));
            }
            sheet.painter.line(points, Stroke::new(if has_part(*seat) { 2.5 } else { 1.0 }, colour(*seat)));
        }
        if let Some(&start) = lines.iter().flatten().next() {
            sheet.witch(start, *seat, robe(*seat), 1.0);
        }
    }
    let ends = |seat| {
        paths
            .iter()
            .find(|(own, _)| *own == seat)
            .and_then(|(_, lines)| Some((*lines.first()?.first()?, *lines.last()?.last()?)))
    };
    let (cursed, fallen) = (ends(fall.cursed), ends(fall.player));
    let start_is_above = cursed.zip(fallen).is_none_or(|((start, _), (_, end))| start.y <= end.y);
    if let Some((start, _)) = cursed {
        sheet.label(start, &format!("{} is cursed", playing.name(fall.cursed)), theme::CURSE, start_is_above);
    }
    if let Some((_, end)) = fallen {
        for (stroke, side) in [Stroke::new(6.0, theme::INK), Stroke::new(3.0, theme::BLOOD)]
            .into_iter()
            .flat_map(|stroke| [(stroke, -1.0), (stroke, 1.0)])
        {
            let arm = egui::vec2(6.0 * side, 6.0);
            sheet.painter.line_segment([sheet.at(end) - arm, sheet.at(end) + arm], stroke);
        }
        sheet.label(end, &format!("{} is out", playing.name(fall.player)), theme::WHITE, !start_is_above);
    }
}
