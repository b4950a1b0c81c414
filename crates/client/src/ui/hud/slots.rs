//! What the player's witch carries, and what the chosen item does.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Sense, Stroke, StrokeKind},
};
use witch_art::{fonts, theme};
use witch_net::client::Stage;
use witch_sim::Item;
use witch_text::t;

use crate::{
    ui::kit::{icons, lettering, plates::plate},
    view::{HeldItem, RenderView},
};

const SLOT: f32 = 42.0;
const GAP: f32 = 5.0;

fn advice(item: Option<Item>) -> String {
    match item {
        None => t!("slots-walk-over-item-take"),
        Some(Item::Potion) => t!("slots-potion-heals-stops-bleeding"),
        Some(Item::Rock) => t!("slots-rock-hurts-stuns-or"),
        Some(Item::ExplodingEgg) => t!("slots-exploding-egg-fire-that"),
        Some(Item::SlimeEgg) => t!("slots-slime-egg-slows-everyone"),
        Some(Item::TrapRune) => t!("slots-trap-rune-cage-that"),
        Some(Item::TeleportRune) => t!("slots-teleport-rune-takes-you"),
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<RenderView>,
    stage: If<Res<Stage>>,
    held_item: Res<HeldItem>,
) -> Result {
    let Some(inventory) = shown.me().map(|me| me.body.inventory) else { return Ok(()) };
    plate(contexts.ctx_mut()?, "slots", Align2::CENTER_BOTTOM, |ui| {
        let row = egui::vec2(stage.rules.slots as f32 * (SLOT + GAP) - GAP, SLOT);
        let advice = lettering::fitted(
            ui.painter(),
            advice(inventory.get(held_item.slot)),
            fonts::body(theme::SMALL),
            theme::LILAC,
            330.0,
        );
        ui.set_width(row.x.max(advice.size().x));
        ui.vertical_centered(|ui| {
            ui.label(advice);
            let (row, _) = ui.allocate_exact_size(row, Sense::hover());
            for slot in 0..stage.rules.slots as u8 {
                let corner = row.min + egui::vec2(f32::from(slot) * (SLOT + GAP), 0.0);
                let rect = egui::Rect::from_min_size(corner, egui::Vec2::splat(SLOT));
                let painter = ui.painter();
                let outline = if slot == held_item.slot {
                    Stroke::new(2.5, theme::ORANGE)
                } else {
                    Stroke::new(1.0, theme::VIOLET)
                };
                painter.rect(
                    rect,
                    6,
                    if slot == held_item.slot { theme::VIOLET.lerp_to_gamma(theme::INK, 0.3) } else { theme::DUSK },
                    outline,
                    StrokeKind::Inside,
                );
                if let Some(item) = inventory.get(slot) {
                    icons::item(painter, rect.center() + egui::vec2(1.0, 1.0), item);
                }
                painter.text(
                    corner + egui::vec2(4.0, 2.0),
                    Align2::LEFT_TOP,
                    slot + 1,
                    fonts::bold(12.0),
                    theme::LILAC,
                );
            }
        });
    });
    Ok(())
}
