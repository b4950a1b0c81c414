//! What the player's witch carries, and what the chosen item does.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, FontId, RichText, Sense, Stroke, StrokeKind},
};
use witch_art::theme;
use witch_net::client::Stage;
use witch_sim::Item;

use crate::{
    ui::kit::{icons, plates::plate},
    view::{HeldItem, RenderView},
};

const SLOT: f32 = 42.0;
const GAP: f32 = 5.0;

fn advice(item: Option<Item>) -> &'static str {
    match item {
        None => "Walk over an item to take it",
        Some(Item::Potion) => "Potion: heals, and stops bleeding",
        Some(Item::Rock) => "Rock: hurts and stuns, or makes a decoy",
        Some(Item::ExplodingEgg) => "Exploding egg: a fire that burns you too",
        Some(Item::SlimeEgg) => "Slime egg: slows everyone in it",
        Some(Item::TrapRune) => "Trap rune: a cage that blows can break",
        Some(Item::TeleportRune) => "Teleport rune: takes you where it lands",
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
        ui.set_width(row.x.max(260.0));
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(advice(inventory.get(held_item.slot))).small().color(theme::LILAC));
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
                painter.rect(rect, 6, theme::VIOLET.gamma_multiply(0.25), outline, StrokeKind::Inside);
                if let Some(item) = inventory.get(slot) {
                    icons::item(painter, rect.center() + egui::vec2(1.0, 1.0), item);
                }
                painter.text(
                    corner + egui::vec2(4.0, 2.0),
                    Align2::LEFT_TOP,
                    slot + 1,
                    FontId::proportional(10.0),
                    theme::LILAC,
                );
            }
        });
    });
    Ok(())
}
