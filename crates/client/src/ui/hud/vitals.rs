//! The health and stamina of the player's witch.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, FontId, Rect, RichText, Sense, Stroke},
};
use witch_art::theme;
use witch_net::client::Stage;

use crate::{ui::kit::plates::plate, view::RenderView};

const BAR: egui::Vec2 = egui::vec2(200.0, 19.0);

pub(super) fn draw(mut contexts: EguiContexts, shown: Res<RenderView>, stage: If<Res<Stage>>) -> Result {
    let Some(me) = shown.me() else { return Ok(()) };
    let rules = &stage.rules;
    let body = me.body;
    plate(contexts.ctx_mut()?, "vitals", Align2::LEFT_BOTTOM, |ui| {
        if body.disarmed {
            ui.label(RichText::new("You cannot strike again this round").small().color(theme::ORANGE));
        }

        bar(
            ui,
            "Health",
            me.health,
            rules.max_health(body.cursed),
            if body.cursed { theme::CURSE } else { theme::BLOOD },
        );
        let (name, colour) = if body.stamina >= rules.blow_stamina {
            ("Stamina", theme::MINT)
        } else {
            ("Too tired to strike", theme::LILAC)
        };
        let stamina = bar(ui, name, body.stamina, rules.max_stamina(body.cursed), colour);
        // A notch marks what a blow costs.
        let notch = stamina.left() + stamina.width() * (rules.blow_stamina / rules.max_stamina(body.cursed)).min(1.0);
        ui.painter().vline(notch, stamina.bottom() - 5.0..=stamina.bottom(), Stroke::new(2.0, theme::WHITE));
    });
    Ok(())
}

fn bar(ui: &mut egui::Ui, name: &str, value: f32, most: f32, colour: Color32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(BAR, Sense::hover());
    let painter = ui.painter();
    let font = FontId::proportional(13.0);
    let pad = egui::vec2(7.0, 0.0);
    painter.rect_filled(rect, 5, theme::VIOLET.gamma_multiply(0.35));
    let filled = rect.with_max_x(rect.left() + rect.width() * (value / most).clamp(0.0, 1.0));
    painter.rect_filled(filled, 5, colour.lerp_to_gamma(theme::INK, 0.38));
    painter.text(rect.left_center() + pad, Align2::LEFT_CENTER, name, font.clone(), theme::WHITE);
    painter.text(rect.right_center() - pad, Align2::RIGHT_CENTER, value.floor(), font, theme::WHITE);
    rect
}
