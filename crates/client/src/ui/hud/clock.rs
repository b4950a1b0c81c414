//! The clock, the phase, and what the phase asks of the player.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{Session, Stage};
use witch_sim::{Phase, TICKS_PER_S};

use crate::{
    ui::kit::{
        plates::{centred, plate},
        widgets,
    },
    view::RenderView,
};

const URGENT_S: u32 = 10;
const WIDTH: f32 = 400.0;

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
        let words =
            format!("In {} s the crystal summons all who are away from it with no ward", ticks.div_ceil(TICKS_PER_S));
        RichText::new(words).small().color(if is_due { theme::GOLD } else { theme::SKY })
    });
    let (phase, colour, advice) = match view.public.phase {
        Phase::Intermission if is_outside => {
            ("TRUCE", theme::MINT, "The mist will close here. Make for the clear ground on your map")
        }
        Phase::Intermission if needs_ward => {
            ("TRUCE", theme::MINT, "Find items, and make for the crystal before the curse falls")
        }
        Phase::Intermission => ("TRUCE", theme::MINT, "Find items and a place to hide before the curse falls"),
        Phase::Survival if cursed => ("YOU ARE CURSED", theme::CURSE, "Kill someone before the clock runs out"),
        Phase::Survival if needs_ward && is_warded => {
            ("SURVIVAL", theme::ORANGE, "You are warded from her scent. Watch your back")
        }
        Phase::Survival if needs_ward => {
            ("SURVIVAL", theme::ORANGE, "Someone is cursed. Tend the crystal, or she will scent you")
        }
        Phase::Survival => ("SURVIVAL", theme::ORANGE, "Someone is cursed. Watch your back"),
        Phase::Over { winner } => {
            let words = RichText::new(format!("{} wins", playing.name(winner))).size(24.0).color(theme::ORANGE);
            plate(contexts.ctx_mut()?, "clock", Align2::CENTER_TOP, |ui| centred(ui, [words], WIDTH));
            return Ok(());
        }
    };
    let left_s = view.public.ticks_left.div_ceil(TICKS_PER_S);
    let clock = RichText::new(widgets::clock(left_s)).size(30.0);
    let lines = [
        Some(RichText::new(format!("ROUND {}  ·  {phase}", view.public.round)).color(colour)),
        Some(clock.color(if left_s <= URGENT_S { colour } else { theme::WHITE })),
        view.me.map(|_| RichText::new(advice).small().color(if is_outside { theme::GOLD } else { theme::LILAC })),
        summons,
    ];
    plate(contexts.ctx_mut()?, "clock", Align2::CENTER_TOP, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        centred(ui, lines.into_iter().flatten(), WIDTH);
    });
    Ok(())
}
