//! When only two are left, their portraits meet across the window.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Rect},
};
use witch_art::{Catalogue, fonts, theme};
use witch_net::client::Session;
use witch_sim::Phase;
use witch_sound::Cue;
use witch_text::t;

use crate::{
    core::settings::Settings,
    ui::kit::{lettering, ornament, portrait::Portrait},
    view::{Cutscene, RenderView, UiSound},
};

/// It waits for the news of the last fall to be read, and ends well before the curse falls.
const FROM_S: f32 = 4.0;
const UNTIL_S: f32 = 7.5;
const SLIDING_S: f32 = 0.3;
const HEIGHT: f32 = 136.0;

/// How long the last truce has been on screen.
#[derive(Resource, Default)]
pub(super) struct Showdown(f32);

pub(super) fn listen(
    time: Res<Time>,
    session: Res<Session>,
    shown: Res<RenderView>,
    cutscene: Res<Cutscene>,
    mut showdown: ResMut<Showdown>,
    mut sounds: MessageWriter<UiSound>,
) {
    let is_tutorial = session.playing.as_ref().is_some_and(|playing| playing.lesson.is_some());
    let public = shown.0.as_ref().map(|view| view.public).filter(|_| !cutscene.is_on() && !is_tutorial);
    let before_s = showdown.0;
    showdown.0 = match public {
        Some(public) if public.alive.count() == 2 && public.phase == Phase::Intermission && public.round > 1 => {
            before_s + time.delta_secs()
        }
        _ => 0.0,
    };
    if before_s < FROM_S && showdown.0 >= FROM_S {
        sounds.write(UiSound(Cue::Showdown));
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shown: Res<RenderView>,
    settings: Res<Settings>,
    catalogue: Res<Catalogue>,
    showdown: Res<Showdown>,
) -> Result {
    let (Some(view), Some(playing), FROM_S..UNTIL_S) = (&shown.0, &session.playing, showdown.0) else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Foreground, "showdown".into()));
    let window = context.viewport_rect();
    let band = Rect::from_center_size(window.lerp_inside([0.5, 0.71]), egui::vec2(window.width(), HEIGHT));
    painter.add(ornament::ribbon(band, theme::INK.gamma_multiply(0.985)));
    for edge in [band.top(), band.bottom()] {
        painter.add(ornament::ribbon(Rect::from_x_y_ranges(band.x_range(), edge - 1.0..=edge + 1.0), theme::BLOOD));
    }
    let middle = painter.with_clip_rect(Rect::from_center_size(band.center(), egui::vec2(380.0, HEIGHT)));
    lettering::outlined(
        &middle,
        band.center() + egui::vec2(0.0, 16.0),
        Align2::CENTER_BOTTOM,
        &t!("showdown-showdown"),
        fonts::display(58.0),
        theme::ORANGE,
    );
    let stakes = lettering::fitted(&painter, t!("showdown-two-left-one-will"), fonts::body(18.0), theme::WHITE, 350.0);
    lettering::paint(&painter, band.center() + egui::vec2(0.0, 22.0), Align2::CENTER_TOP, stakes);

    let away = if settings.reduced_motion { 0.0 } else { (1.0 - (showdown.0 - FROM_S) / SLIDING_S).max(0.0).powi(2) };
    for (seat, side) in view.public.alive.iter().zip([-1.0, 1.0]) {
        let centre = band.center() + egui::vec2(side * (255.0 + 400.0 * away), -12.0);
        Portrait::of(seat, playing, &catalogue).paint(&painter, centre, 46.0);
        let name = lettering::fitted(&painter, playing.name(seat), fonts::bold(18.0), theme::WHITE, 140.0);
        lettering::paint(&painter, centre + egui::vec2(0.0, 50.0), Align2::CENTER_TOP, name);
    }
    Ok(())
}
