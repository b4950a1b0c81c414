//! The tutorial's words, and the mark that shows where to go.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText, Stroke},
};
use witch_art::theme;
use witch_net::client::{Session, Stage};
use witch_protocol::lesson::{FRIEND, Lesson, Task};
use witch_sim::{Item, Phase, Rules};

use crate::{
    core::settings::{Act, Settings},
    input::ButtonNames,
    ui::kit::{plates::plate, world_painter::WorldPainters},
    view::{HeldItem, RenderView},
};

const WIDTH: f32 = 430.0;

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
    let (title, words, retry) = match task {
        Task::Walk => (
            "Walk to the ring",
            format!(
                "{}: move. {}: look. You see others only in your pale cone, or by a light.",
                button_names.movement(),
                button_names.facing()
            ),
            "",
        ),
        Task::Sneak => (
            "Sneak over the leaves",
            format!(
                "Every step makes a ring that others see and hear. Hold {} to sneak to the next mark.",
                key(Act::Sneak)
            ),
            "",
        ),
        Task::Hide => (
            "Hide in the bush",
            format!("Step into it, hold {} and wait. Nobody sees you until she touches you.", key(Act::Sneak)),
            "",
        ),
        Task::TakeRock => ("Take the rock", format!("Walk over it. {} runs, but running is loud.", key(Act::Run)), ""),
        Task::Throw => {
            let choose = if me.body.inventory.find(Item::Rock).is_some()
                && me.body.inventory.get(held_item.slot) != Some(Item::Rock)
            {
                format!("Choose the rock ({}). ", button_names.slots())
            } else {
                String::new()
            };
            let words = format!(
                "{choose}Hold {} to aim, and let go. A rock stuns a witch, or draws her away by its noise.",
                key(Act::Use)
            );
            ("Throw it at the scarecrow", words, "That fell wide. Here is another.")
        }
        Task::TakePotion => ("Take the potion", "Always carry one. You are about to see why.".into(), ""),
        Task::Drink => (
            "Survive a blow",
            format!(
                "The curse falls on {foe}. Her blow from the front makes you bleed to death in {} seconds. When she strikes, press {} to drink.",
                stage.rules.bleed_s,
                key(Act::Drink)
            ),
            "Too slow: that would have killed you. Here she comes again.",
        ),
        Task::Backstab => (
            "Backstab her",
            format!(
                "From behind, one blow kills the Cursed One, as hers would kill you. Get behind {foe}, face her, and strike with {}.",
                key(Act::Strike)
            ),
            "Not yet. Stand inside her ring, right at her back, and face her.",
        ),
        Task::Pincer => (
            "Join a pincer",
            format!(
                "Now the curse falls on {foe}, who will not turn her back. Two blows at once kill her. Strike, and {friend} strikes with you."
            ),
            "You missed. Stand inside her ring, and face her.",
        ),
        Task::Tend => (
            "Tend the crystal",
            format!(
                "It wakes after the curse falls. Stand by it, face it and hold {}. That wards you from the Cursed One's scent. In a match, it soon summons whoever stays away.",
                key(Act::Door)
            ),
            "",
        ),
        Task::BreakGrip => (
            "Break a grip",
            format!(
                "Stay close to {foe}, and watch her. Whoever she kills holds her fast: strike her then, from any side. In a match you have only {} seconds.",
                Rules::default().grip_s
            ),
            "She tore free. Stand inside her ring, and strike as soon as she is held.",
        ),
        Task::Hunt => (
            "Now the curse is yours",
            "Kill anyone. You run slower than they do, so creep up on a back. Your scent points to the nearest witch with no ward: follow it to the one who hides.".into(),
            "",
        ),
        Task::Done => ("Well done", "That is all that a witch needs to know.".into(), ""),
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
                RichText::new(format!("TUTORIAL  ·  {} OF {count}", (task as u8 + 1).min(count)))
                    .small()
                    .color(theme::LILAC),
            );
            ui.label(RichText::new(title).size(24.0).color(theme::ORANGE));
            ui.label(words);
            if is_retry || is_early {
                ui.label(
                    RichText::new(if is_early { "Wait for the bell: in a truce, a blow only shoves." } else { retry })
                        .color(theme::GOLD),
                );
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
