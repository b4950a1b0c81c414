//! The recap's chart of where everyone went in one round.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke, Ui};
use witch_art::theme;
use witch_net::client::MatchInfo;
use witch_replay::Replay;
use witch_sim::{Fall, Seat};
use witch_text::t;

use crate::ui::kit::map_image::{self, MapImages};

pub(super) const CHART: f32 = 280.0;
/// The chart shows at least this much ground.
const LEAST_M: f32 = 50.0;

/// Draws the paths from the draw to the fall. The witches involved are bold, and the chart closes in on them.
pub(super) fn draw(
    ui: &mut Ui,
    map_images: &mut MapImages,
    replay: &Replay,
    fall: &Fall,
    playing: &MatchInfo,
    robe: impl Fn(Seat) -> Color32,
) {
    let has_part = |seat| seat == fall.cursed || seat == fall.player || fall.by.contains(&seat);
    let mut paths: Vec<_> =
        Seat::all(playing.players.len()).map(|seat| (seat, replay.path(fall.round, seat))).collect();
    paths.sort_by_key(|&(seat, _)| has_part(seat));
    let points = paths.iter().filter(|&&(seat, _)| has_part(seat)).flat_map(|(_, lines)| lines).flatten();
    let bounds = points.fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
    let whole = map_image::whole(&replay.map);
    let side = (bounds.size().max_element() + 20.0).max(LEAST_M).min(whole.width());
    let centre = if !bounds.min.is_finite() { whole.center() } else { bounds.center() };
    let ground =
        Rect::from_center_size(centre.min(whole.max - side / 2.0).max(whole.min + side / 2.0), Vec2::splat(side));
    let mut canvas = map_images.show(ui, CHART, &replay.map, ground, |_| 0.55);

    let colour = |seat| if seat == fall.cursed { theme::CURSE } else { robe(seat).lerp_to_gamma(theme::WHITE, 0.3) };
    for (seat, lines) in &paths {
        for line in lines {
            let mut points: Vec<_> = line.iter().map(|&point| canvas.at(point)).collect();
            points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
            if has_part(*seat) {
                canvas.painter.line(points.clone(), Stroke::new(5.0, theme::INK));
            }
            canvas.painter.line(points, Stroke::new(if has_part(*seat) { 2.5 } else { 1.0 }, colour(*seat)));
        }
        if let Some(&start) = lines.iter().flatten().next() {
            canvas.witch(start, *seat, robe(*seat), 1.0);
        }
    }
    let ends = |seat| {
        paths
            .iter()
            .find(|(own, _)| *own == seat)
            .and_then(|(_, lines)| Some((*lines.first()?.first()?, *lines.last()?.last()?)))
    };
    let cursed = ends(fall.cursed);
    let fallen = ends(fall.player);
    let start_is_above = cursed.zip(fallen).is_none_or(|((start, _), (_, end))| start.y <= end.y);
    if let Some((start, _)) = cursed {
        canvas.label(
            start,
            &t!("recap-name-is-cursed", name = playing.name(fall.cursed)),
            theme::CURSE,
            start_is_above,
        );
    }
    if let Some((_, end)) = fallen {
        for (stroke, side) in [Stroke::new(6.0, theme::INK), Stroke::new(3.0, theme::BLOOD)]
            .into_iter()
            .flat_map(|stroke| [(stroke, -1.0), (stroke, 1.0)])
        {
            let arm = egui::vec2(6.0 * side, 6.0);
            canvas.painter.line_segment([canvas.at(end) - arm, canvas.at(end) + arm], stroke);
        }
        canvas.label(end, &t!("is-out", name = playing.name(fall.player)), theme::WHITE, !start_is_above);
    }
}
