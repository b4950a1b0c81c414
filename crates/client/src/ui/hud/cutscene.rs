//! The bars, titles and confetti of a cutscene.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Painter, Rect},
};
use witch_art::{Catalogue, fonts, theme};
use witch_net::client::{Noticed, Session};
use witch_sim::{Fall, Notice};
use witch_text::t;

use crate::{
    core::settings::Settings,
    input::ButtonNames,
    ui::kit::{
        fall_words, lettering, ornament,
        portrait::Portrait,
        world_painter::{WorldPainters, label_layer},
    },
    view::{Cutscene, RenderView, Shot},
};

/// Of the window's height.
const BAR_SHARE: f32 = 0.15;
const ARRIVING_S: f32 = 0.35;
const CONFETTI: u32 = 110;

/// How the player's witch fell, if the player has been told.
#[derive(Resource, Default)]
pub(super) struct OwnFall(Option<Fall>);

pub(super) fn listen(session: Res<Session>, mut noticed: MessageReader<Noticed>, mut own_fall: ResMut<OwnFall>) {
    let own = session.playing.as_ref().and_then(|playing| playing.seat);
    for Noticed(notice) in noticed.read() {
        match notice {
            Notice::Out { seat, how } if Some(*seat) == own => own_fall.0.clone_from(how),
            Notice::Recap(falls) => own_fall.0 = falls.iter().find(|fall| Some(fall.player) == own).cloned(),
            _ => {}
        }
    }
}

pub(super) fn draw_names(
    mut painters: WorldPainters,
    cutscene: Res<Cutscene>,
    session: Res<Session>,
    shown: Res<RenderView>,
) -> Result {
    let (Some(Shot::LastSeconds(own)), Some(playing)) = (cutscene.shot, &session.playing) else { return Ok(()) };
    let canvas = painters.begin()?;
    for (seat, body) in shown.witches().filter_map(|witch| Some((witch.seat, canvas.body(witch.pose.at)?))) {
        if seat == own {
            canvas.name_tag(body, t!("you-tag"), [theme::INK, theme::WHITE], 0.0);
        } else {
            canvas.name_tag(body, playing.name(seat), [theme::WHITE, theme::INK], 0.0);
        }
    }
    Ok(())
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    cutscene: Res<Cutscene>,
    session: Res<Session>,
    shown: Res<RenderView>,
    settings: Res<Settings>,
    catalogue: Res<Catalogue>,
    own_fall: Res<OwnFall>,
    button_names: ButtonNames,
) -> Result {
    let (Some(shot), Some(playing), Some(view)) = (cutscene.shot, &session.playing, &shown.0) else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    let painter = context.layer_painter(label_layer());
    let window = context.viewport_rect();
    let arrived = if settings.reduced_motion { 1.0 } else { (cutscene.age_s / ARRIVING_S).min(1.0).sqrt() };
    let depth = window.height() * BAR_SHARE * if matches!(shot, Shot::LastSeconds(_)) { 1.0 } else { arrived };
    let (top, bottom) = (window.with_max_y(window.top() + depth), window.with_min_y(window.bottom() - depth));
    for (bar, edge) in [(top, top.bottom()), (bottom, bottom.top())] {
        painter.rect_filled(bar, 0, theme::INK);
        painter.add(ornament::ribbon(Rect::from_x_y_ranges(window.x_range(), edge - 1.0..=edge + 1.0), theme::BRASS));
    }

    let (title, colour, detail) = match shot {
        Shot::Fallen(_) => {
            let otherwise = match view.familiar {
                Some(_) => t!("cutscene-you-stay-as-familiar"),
                None => t!("cutscene-this-game-ghosts-learn"),
            };
            let how = own_fall.0.as_ref().map(|fall| fall_words::story(fall, playing));
            (t!("cutscene-you-are-out"), theme::BLOOD, how.unwrap_or(otherwise))
        }
        Shot::LastSeconds(_) => (
            t!("cutscene-your-last-seconds"),
            theme::LILAC,
            t!("cutscene-press-button-skip", button = button_names.confirm()),
        ),
        Shot::Victory(winner) => {
            let title =
                if playing.seat == Some(winner) { t!("you-win") } else { t!("name-wins", name = playing.name(winner)) };
            let last = playing.recap.as_ref().and_then(|falls| falls.last());
            (title, theme::GOLD, last.map(|fall| fall_words::story(fall, playing)).unwrap_or_default())
        }
    };
    let words =
        lettering::outlined(&painter, top.center(), Align2::CENTER_CENTER, &title, fonts::display(56.0), colour);
    let mut flanked = words;
    if let Shot::Victory(winner) = shot {
        flanked = words.expand2(egui::vec2(64.0, 0.0));
        for side in [flanked.left() + 24.0, flanked.right() - 24.0] {
            Portrait::of(winner, playing, &catalogue).paint(&painter, egui::pos2(side, words.center().y), 24.0);
        }
        if !settings.reduced_motion {
            confetti(&painter, window.with_min_y(top.bottom()).with_max_y(bottom.top()), cutscene.age_s);
        }
    }
    ornament::flank(&painter, flanked, top);
    let detail = lettering::fitted(&painter, detail, fonts::body(21.0), theme::WHITE, window.width() - 40.0);
    lettering::paint(&painter, bottom.center(), Align2::CENTER_CENTER, detail);
    Ok(())
}

fn confetti(painter: &Painter, room: Rect, age_s: f32) {
    let painter = painter.with_clip_rect(room);
    let colours = [theme::GOLD, theme::ORANGE, theme::CURSE, theme::MINT, theme::SKY, theme::WHITE];
    for (index, colour) in (0..CONFETTI).zip(colours.into_iter().cycle()) {
        // Steps of an irrational length spread the pieces evenly, and in no pattern.
        let [across, late, speed] = [0.618_034, 0.414_214, 0.732_051].map(|step| (index as f32 * step).fract());
        let fallen = (age_s * (0.3 + 0.25 * speed) - late * 0.6) % 1.1;
        let flutter = age_s * (4.0 + 5.0 * speed) + index as f32;
        let centre = room.lerp_inside([across, fallen]) + egui::Vec2::X * 14.0 * (flutter * 0.5).sin();
        let half = egui::Vec2::angled(flutter * 0.7) * 5.0;
        painter.line_segment([centre - half, centre + half], (2.0 + 4.0 * flutter.sin().abs(), colour));
    }
}
