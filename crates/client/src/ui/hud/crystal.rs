//! The way to the crystal, and how the player's tending is going.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke};
use witch_art::theme;
use witch_net::client::{Session, Stage};
use witch_protocol::lesson::Task;
use witch_sim::{Action, TICKS_PER_S, seconds};
use witch_text::t;

use crate::{core::settings::Act, input::ButtonNames, ui::kit::world_painter::WorldPainters, view::RenderView};

/// Nearer than this the crystal is on screen, and needs no arrow.
const ON_SCREEN_M: f32 = 8.0;
/// The prompt stands this share of the way down the window, below a crowd round the crystal.
const PROMPT_DOWN: f32 = 0.76;
const BAR: egui::Vec2 = egui::vec2(160.0, 8.0);

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    button_names: ButtonNames,
) -> Result {
    let lesson = session.playing.as_ref().and_then(|playing| playing.lesson);
    let (Some(view), Some(me)) = (&shown.0, shown.me()) else { return Ok(()) };
    let (here, rules, layout) = (me.body.pose.at, &*stage.rules, view.fixtures.layout);
    let Some(crystal) = layout.nearest_crystal(here).filter(|_| lesson.is_none_or(|lesson| lesson.task == Task::Tend))
    else {
        return Ok(());
    };
    let canvas = painters.begin()?;
    let is_warded = me.body.is_warded(rules);
    let (towards, distance) = (crystal - here).normalize_and_length();
    // A ward is of no more use, unless the crystal also shows the way out of the mist.
    let is_wanted = !is_warded || !stage.map.is_within(layout.clear_after_draw, here, 0.0);
    if distance > ON_SCREEN_M {
        if is_wanted && lesson.is_none() {
            canvas.arrow(here, towards, [1.7, 2.5], theme::SKY);
            if let Some(beyond) =
                canvas.project(here + towards * 3.9 + Vec2::Y * 0.4, 0.0).filter(|_| me.scent.is_none())
            {
                canvas.label(beyond, t!("crystal-distance", metres = distance.round() as u32), theme::SKY);
            }
        }
        return Ok(());
    }
    canvas.circle(crystal, rules.tend_reach_m, Stroke::new(1.5, theme::SKY.gamma_multiply(0.7)));
    if !is_warded && layout.summons_tick(rules, &view.public).is_some_and(|tick| tick >= view.tick) {
        canvas.circle(crystal, rules.summons_beyond_m, Stroke::new(1.5, theme::GOLD.gamma_multiply(0.6)));
    }
    let around = view.surroundings(&stage.map, rules);
    if around.crystal_in_reach(here).is_none() {
        return Ok(());
    }
    let tended_s = seconds(me.body.tended_ticks);
    let words = match layout.wake_tick(rules).saturating_sub(view.tick) {
        _ if is_warded => t!("crystal-you-are-warded"),
        1.. if view.tick < layout.draw_tick => t!("crystal-wakes-soon-after-curse"),
        ticks @ 1.. => t!("crystal-wakes-seconds-s", seconds = ticks.div_ceil(TICKS_PER_S)),
        0 if me.body.action == Action::Tending => {
            t!("crystal-tending-seconds-s-go", seconds = witch_text::Tenths(rules.tend_s - tended_s))
        }
        0 if !around.can_tend(me.body.pose) => t!("crystal-face-the-crystal"),
        0 => t!("crystal-stand-still-hold-button", button = button_names.of(Act::Door)),
    };
    // In the window and not on the ground, where it would cover those who tend beside her.
    let window = canvas.painter.ctx().viewport_rect();
    let tab =
        canvas.label(egui::pos2(window.center().x, window.top() + window.height() * PROMPT_DOWN), words, theme::SKY);
    if tended_s > 0.0 && !is_warded {
        let bar = egui::Rect::from_center_size(tab.center_bottom() + egui::vec2(0.0, BAR.y), BAR);
        canvas.labels.rect_filled(bar.expand(2.0), 6, theme::INK);
        canvas.labels.rect_filled(bar.with_max_x(bar.left() + BAR.x * tended_s / rules.tend_s), 4, theme::SKY);
        canvas.keep_clear(bar);
    }
    Ok(())
}
