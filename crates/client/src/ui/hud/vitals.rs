//! The player's witch: her portrait, her health and her stamina.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Rect, RichText, Sense, Stroke},
};
use witch_art::{Catalogue, fonts, icon, theme};
use witch_net::client::{Session, Stage};
use witch_text::t;

use crate::{
    ui::kit::{lettering, plates::plate, portrait::Portrait},
    view::RenderView,
};

const BAR: egui::Vec2 = egui::vec2(160.0, 23.0);
const PORTRAIT: f32 = 52.0;
/// A bar runs to its new length in this long.
const FOLLOWS_S: f32 = 0.15;

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<RenderView>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
) -> Result {
    let (Some(me), Some(playing)) = (shown.me(), &session.playing) else { return Ok(()) };
    let rules = &stage.rules;
    let body = me.body;
    plate(contexts.ctx_mut()?, "vitals", Align2::LEFT_BOTTOM, |ui| {
        ui.set_max_width(PORTRAIT + BAR.x + 8.0);
        if body.disarmed {
            ui.add(
                egui::Label::new(RichText::new(t!("vitals-you-cannot-strike-again")).small().color(theme::ORANGE))
                    .wrap(),
            );
        }
        ui.horizontal(|ui| {
            Portrait::of(me.seat, playing, &catalogue).cursed(body.cursed).show(ui, PORTRAIT);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                let colour = if body.cursed { theme::CURSE } else { theme::BLOOD };
                bar(ui, icon::HEART, t!("vitals-health"), [me.health, rules.max_health(body.cursed)], colour);
                let most = rules.max_stamina(body.cursed);
                let (name, colour) = if body.stamina >= rules.blow_stamina {
                    (t!("vitals-stamina"), theme::MINT)
                } else {
                    (t!("vitals-too-tired"), theme::LILAC)
                };
                let stamina = bar(ui, icon::LIGHTNING, name, [body.stamina, most], colour);
                // A notch marks what a blow costs.
                let notch = stamina.left() + stamina.width() * (rules.blow_stamina / most).min(1.0);
                ui.painter().vline(
                    notch,
                    stamina.bottom() - 4.0..=stamina.bottom() + 2.0,
                    Stroke::new(2.0, theme::WHITE),
                );
            });
        });
    });
    Ok(())
}

fn bar(ui: &mut egui::Ui, sign: &str, name: String, [value, most]: [f32; 2], colour: Color32) -> Rect {
    let (rect, response) = ui.allocate_exact_size(BAR, Sense::hover());
    let share = ui.ctx().animate_value_with_time(response.id.with(sign), (value / most).clamp(0.0, 1.0), FOLLOWS_S);
    let painter = ui.painter();
    painter.rect_filled(rect, 6, theme::DUSK);
    let filled = rect.with_max_x(rect.left() + rect.width() * share);
    painter.rect_filled(filled, 6, colour.lerp_to_gamma(theme::INK, 0.42));
    painter.rect_filled(filled.with_max_y(rect.top() + 5.0).shrink2(egui::vec2(4.0, 1.5)), 2, colour);
    lettering::icon(painter, rect.left_center() + egui::vec2(12.0, 1.0), sign, 15.0, theme::WHITE);
    let name = lettering::fitted(painter, name, fonts::bold(theme::SMALL), theme::WHITE, BAR.x - 58.0);
    lettering::paint(painter, rect.left_center() + egui::vec2(24.0, 1.0), Align2::LEFT_CENTER, name);
    painter.text(
        rect.right_center() + egui::vec2(-6.0, 1.0),
        Align2::RIGHT_CENTER,
        value.floor(),
        fonts::bold(theme::SMALL),
        theme::WHITE,
    );
    rect
}
