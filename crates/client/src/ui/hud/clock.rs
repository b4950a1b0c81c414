//! The clock, the phase, and what the phase asks of the player.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText},
};
use witch_art::{fonts, icon, theme};
use witch_net::client::{Session, Stage};
use witch_sim::{Phase, TICKS_PER_S, seconds};
use witch_text::t;

use crate::{
    ui::kit::{
        lettering,
        plates::{centred, plate},
        widgets,
    },
    view::RenderView,
};

const URGENT_S: u32 = 10;
const DIGIT_WIDTH: f32 = 22.0;
const WIDTH: f32 = 440.0;
const FACE: egui::Vec2 = egui::vec2(300.0, 46.0);

pub(super) fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    session: Res<Session>,
) -> Result {
    // The tutorial has no clock.
    let (Some(view), Some(playing)) = (&shown.0, session.playing.as_ref().filter(|playing| playing.lesson.is_none()))
    else {
        return Ok(());
    };
    let cursed = view.me.is_some_and(|me| me.body.cursed);
    let layout = view.fixtures.layout;
    let is_outside = view.me.is_some_and(|me| !stage.map.is_joined_within(me.body.pose.at, layout.clear_after_draw));
    let is_warded = view.me.is_some_and(|me| me.body.is_warded(&stage.rules));
    // With two left, a ward turns no scent aside.
    let needs_ward = layout.crystals().next().is_some() && view.public.alive.count() > 2;
    let summons_in = layout.summons_tick(&stage.rules, &view.public).and_then(|tick| tick.checked_sub(view.tick));
    let summons = summons_in.filter(|&ticks| ticks > 0 && view.me.is_some() && !is_warded).map(|ticks| {
        let is_due = view.me.is_some_and(|me| layout.would_summon(&me.body, &stage.rules));
        let words = t!("clock-seconds-s-crystal-summons", seconds = ticks.div_ceil(TICKS_PER_S));
        RichText::new(words).small().color(if is_due { theme::GOLD } else { theme::SKY })
    });
    let rules = &stage.rules;
    let (phase, sign, colour, length_s) = match view.public.phase {
        Phase::Intermission => {
            let length_s = if view.public.round == 1 { rules.first_intermission_s } else { rules.intermission_s };
            (t!("clock-truce"), icon::MOON_STARS, theme::MINT, length_s)
        }
        Phase::Survival => {
            let length_s = rules.survival_s(view.public.alive.count());
            if cursed {
                (t!("clock-cursed"), icon::SKULL, theme::CURSE, length_s)
            } else {
                (t!("clock-survival"), icon::EYE, theme::ORANGE, length_s)
            }
        }
        Phase::Over { winner } => {
            let words = RichText::new(t!("name-wins", name = playing.name(winner)))
                .font(fonts::display(28.0))
                .color(theme::GOLD);
            plate(contexts.ctx_mut()?, "clock", Align2::CENTER_TOP, |ui| centred(ui, [words], WIDTH));
            return Ok(());
        }
    };
    let advice = match view.public.phase {
        Phase::Intermission if is_outside => t!("clock-mist-will-close-here"),
        Phase::Intermission if needs_ward => t!("clock-find-items-make-for"),
        Phase::Intermission => t!("clock-find-items-place-hide"),
        _ if cursed => t!("clock-kill-someone-before-clock"),
        _ if needs_ward && is_warded => t!("clock-you-warded-from-her"),
        _ if needs_ward => t!("clock-tend"),
        _ => t!("clock-watch-your-back"),
    };
    let advice =
        view.me.map(|_| RichText::new(advice).small().color(if is_outside { theme::GOLD } else { theme::LILAC }));
    let left_s = view.public.ticks_left.div_ceil(TICKS_PER_S);
    plate(contexts.ctx_mut()?, "clock", Align2::CENTER_TOP, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // The face is painted over room that is as wide as the lines under it.
        let top = ui.allocate_space(FACE).1.top();
        centred(ui, advice.into_iter().chain(summons), WIDTH);
        let face = egui::Rect::from_center_size(egui::pos2(ui.min_rect().center().x, top + FACE.y / 2.0), FACE);
        let painter = ui.painter();
        let middle = face.center() - egui::vec2(0.0, 4.0);
        let digits = if left_s <= URGENT_S { colour } else { theme::WHITE };
        let time = widgets::clock(left_s);
        // By their count and not their width, so that the words beside them keep still.
        let half_width = 46.0 + DIGIT_WIDTH / 2.0 * time.len().saturating_sub("59:59".len()) as f32;
        painter.text(middle, Align2::CENTER_CENTER, time, fonts::display(38.0), digits);
        let side_width = FACE.x / 2.0 - half_width;
        let round = lettering::fitted(
            painter,
            t!("round-number", round = view.public.round),
            fonts::bold(15.0),
            theme::LILAC,
            side_width,
        );
        lettering::paint(painter, middle - egui::vec2(half_width, 0.0), Align2::RIGHT_CENTER, round);
        lettering::icon(painter, middle + egui::vec2(half_width + 8.0, 0.0), sign, 18.0, colour);
        let phase = lettering::fitted(painter, phase, fonts::bold(15.0), colour, side_width - 20.0);
        lettering::paint(painter, middle + egui::vec2(half_width + 20.0, 0.0), Align2::LEFT_CENTER, phase);
        let fuse = face.with_min_y(face.bottom() - 6.0).with_max_y(face.bottom() - 3.0);
        let burnt = 1.0 - (seconds(view.public.ticks_left) / length_s).min(1.0);
        painter.rect_filled(fuse, 2, theme::DUSK);
        painter.rect_filled(fuse.shrink2(egui::Vec2::X * fuse.width() / 2.0 * burnt), 2, colour);
    });
    Ok(())
}
