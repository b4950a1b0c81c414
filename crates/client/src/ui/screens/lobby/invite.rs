//! The host's invite, and who can reach it.

use bevy_egui::egui::{self, RichText};
use witch_art::theme;
use witch_files::printable;
use witch_net::carrier::invite::Scope;
use witch_server::{InviteCarrier, Reach};
use witch_text::t;

const COPIED_S: f64 = 2.0;

pub(super) fn draw(ui: &mut egui::Ui, carrier: &InviteCarrier) {
    let invite = carrier.invite().to_string();
    let reach = carrier.reach();
    ui.horizontal(|ui| {
        let (id, now_s) = (ui.id().with("copied"), ui.input(|input| input.time));
        let was_copied = ui.data(|data| data.get_temp::<f64>(id)).is_some_and(|then_s| now_s - then_s < COPIED_S);
        let label =
            RichText::new(if was_copied { t!("lobby-copied") } else { t!("lobby-copy-invite") }).color(theme::INK);
        if ui.add(egui::Button::new(label).fill(theme::MINT).min_size([120.0, 24.0].into())).clicked() {
            ui.ctx().copy_text(invite.clone());
            ui.data_mut(|data| data.insert_temp(id, now_s));
        }
        ui.label(RichText::new(format!("{invite:.20}…")).color(theme::LILAC));
        if let Reach::Open { code: Some(code) } = reach {
            ui.label(RichText::new(t!("lobby-code", code = code.to_string())).color(theme::ORANGE));
        }
        let (words, colour) = match (&reach, carrier.invite().relay.scope()) {
            (Reach::Connecting, _) => (t!("lobby-calling-the-relay"), theme::LILAC),
            (Reach::Open { .. }, Scope::World) => (t!("lobby-friends-anywhere-can-join"), theme::MINT),
            (Reach::Open { .. }, Scope::LocalNetwork) => (t!("lobby-works-only-on-hubs"), theme::GOLD),
            (Reach::Open { .. }, Scope::ThisMachine) => (t!("lobby-works-only-on-this"), theme::GOLD),
            (Reach::Unreachable { cause }, _) => {
                (t!("lobby-does-not-work-just", cause = printable(cause)), theme::GOLD)
            }
        };
        ui.add(egui::Label::new(RichText::new(words).color(colour)).truncate());
    });
}
