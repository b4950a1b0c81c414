//! The clock, the phase, and what the phase asks of her.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::theme;
use witch_sim::{Phase, TICKS_PER_S};

use crate::shown::Shown;

const URGENT_S: u32 = 10;

pub(super) fn draw(mut contexts: EguiContexts, shown: Res<Shown>) -> Result {
    let Some(view) = &shown.0 else { return Ok(()) };
    let cursed = view.me.is_some_and(|me| me.body.cursed);
    let (phase, colour, advice) = match view.public.phase {
        Phase::Intermission => ("TRUCE", theme::MINT, "Find items and a place to hide before the curse falls"),
        Phase::Survival if cursed => ("YOU ARE CURSED", theme::CURSE, "Kill someone before the clock runs out"),
        Phase::Survival => ("SURVIVAL", theme::ORANGE, "Someone is cursed. Watch your back"),
        Phase::Over { .. } => return Ok(()),
    };
    let left_s = view.public.ticks_left.div_ceil(TICKS_PER_S);
    let clock = RichText::new(format!("{}:{:02}", left_s / 60, left_s % 60)).size(30.0);
    let lines = [
        Some(RichText::new(format!("ROUND {}  ·  {phase}", view.public.round)).color(colour)),
        Some(clock.color(if left_s <= URGENT_S { colour } else { theme::WHITE })),
        view.me.map(|_| RichText::new(advice).small().color(theme::LILAC)),
    ];
    super::plate(contexts.ctx_mut()?, "clock", Align2::CENTER_TOP, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        super::centred(ui, lines.into_iter().flatten());
    });
    Ok(())
}
