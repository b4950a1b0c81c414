//! The tutorial's words, and the mark that shows where to go.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText, Stroke},
};
use witch_art::{fonts, theme};
use witch_net::client::{Session, Stage};
use witch_protocol::lesson::{FRIEND, Lesson, Task};
use witch_sim::{Item, Phase, Rules};
use witch_text::t;

use crate::{
    core::settings::{Act, Settings},
    input::ButtonNames,
    ui::kit::{plates::plate, world_painter::WorldPainters},
    view::{HeldItem, RenderView},
};

const WIDTH: f32 = 440.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    held_item: Res<HeldItem>,
    button_names: ButtonNames,
) -> Result {
    let (Some(playing), Some(me)) = (&session.playing, shown.me()) else { return Ok(()) };
    let Some(Lesson { task, foe, is_retry, .. }) = playing.lesson else { return Ok(()) };
    let foe = foe.map_or("", |seat| playing.name(seat));
    let friend = playing.name(FRIEND);
    let key = |act| button_names.of(act);
    let (title, words) = match task {
        Task::Walk => (
            t!("lesson-walk"),
            t!("lesson-walk-how", movement = button_names.movement(), facing = button_names.facing()),
        ),
        Task::Sneak => (t!("lesson-sneak"), t!("lesson-sneak-how", button = key(Act::Sneak))),
        Task::Hide => (t!("lesson-hide"), t!("lesson-hide-how", button = key(Act::Sneak))),
        Task::TakeRock => (t!("lesson-rock"), t!("lesson-rock-how", button = key(Act::Run))),
        Task::Throw => {
            let inventory = me.body.inventory;
            let must_choose = inventory.find(Item::Rock).is_some() && inventory.get(held_item.slot) != Some(Item::Rock);
            let choose = must_choose.then(|| t!("lesson-throw-choose", buttons = button_names.slots()));
            let throw = t!("lesson-throw-how", button = key(Act::Use));
            (t!("lesson-throw"), Vec::from_iter(choose.into_iter().chain([throw])).join(" "))
        }
        Task::TakePotion => (t!("lesson-potion"), t!("lesson-potion-how")),
        Task::Drink => {
            (t!("lesson-drink"), t!("lesson-drink-how", foe, seconds = stage.rules.bleed_s, button = key(Act::Drink)))
        }
        Task::Backstab => (t!("lesson-backstab"), t!("lesson-backstab-how", foe, button = key(Act::Strike))),
        Task::Pincer => (t!("lesson-pincer"), t!("lesson-pincer-how", foe, friend)),
        Task::Tend => (t!("lesson-tend"), t!("lesson-tend-how", button = key(Act::Door))),
        Task::BreakGrip => (t!("lesson-grip"), t!("lesson-grip-how", foe, seconds = Rules::default().grip_s)),
        Task::Hunt => (t!("lesson-hunt"), t!("lesson-hunt-how")),
        Task::Done => (t!("lesson-done"), t!("lesson-done-how")),
    };
    let retry = match task {
        Task::Throw => Some(t!("lesson-throw-again")),
        Task::Drink => Some(t!("lesson-drink-again")),
        Task::Backstab => Some(t!("lesson-backstab-again")),
        Task::Pincer => Some(t!("lesson-pincer-again")),
        Task::BreakGrip => Some(t!("lesson-grip-again")),
        _ => None,
    };
    let is_early = matches!(task, Task::Pincer | Task::Hunt)
        && shown.0.as_ref().is_some_and(|view| view.public.phase == Phase::Intermission);
    plate(contexts.ctx_mut()?, "lesson", Align2::CENTER_TOP, |ui| {
        ui.set_width(WIDTH);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.vertical_centered(|ui| {
            let count = Task::Done as u8;
            ui.label(
                RichText::new(t!("lesson-number", count, number = (task as u8 + 1).min(count)))
                    .small()
                    .color(theme::LILAC),
            );
            ui.label(RichText::new(title).font(fonts::display(28.0)).color(theme::ORANGE));
            ui.label(words);
            let early = is_early.then(|| t!("lesson-wait"));
            if let Some(words) = early.or(retry.filter(|_| is_retry)) {
                ui.label(RichText::new(words).color(theme::GOLD));
            }
        });
    });
    Ok(())
}

pub(super) fn draw_mark(
    mut painters: WorldPainters,
    time: Res<Time>,
    session: Res<Session>,
    settings: Res<Settings>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
) -> Result {
    let (Some(lesson), Some(me)) = (session.playing.as_ref().and_then(|playing| playing.lesson), shown.me()) else {
        return Ok(());
    };
    let Some(at) = lesson
        .foe
        .and_then(|seat| shown.witch(seat))
        .map(|witch| witch.pose.at)
        .or(lesson.mark.map(|mark| mark.metres()))
    else {
        return Ok(());
    };
    let canvas = painters.begin()?;
    let pulse = if settings.reduced_motion { 0.0 } else { 0.12 * (time.elapsed_secs_wrapped() * 5.0).sin() };
    // Round a foe, it shows how near a blow must be struck from.
    let (colour, radius) =
        if lesson.foe.is_some() { (theme::CURSE, stage.rules.blow_reach_m - 0.15) } else { (theme::GOLD, 1.1) };
    canvas.circle(at, radius + pulse, Stroke::new(7.0, theme::INK));
    canvas.circle(at, radius + pulse, Stroke::new(4.0, colour));
    let here = me.body.pose.at;
    let (towards, distance) = (at - me.body.pose.at).normalize_and_length();
    if distance > 4.0 {
        canvas.arrow(here, towards, [1.7, 2.6], colour);
    }
    Ok(())
}
