//! The host's invite, and who can reach it.

use bevy_egui::egui::{self, RichText};
use witch_art::theme;
use witch_net::carrier::invite::Scope;
use witch_server::{InviteCarrier, Reach};

use crate::session::sentence;

const COPIED_S: f64 = 2.0;

pub(super) fn draw(ui: &mut egui::Ui, carrier: &InviteCarrier) {
    let invite = carrier.invite().to_string();
    let reach = carrier.reach();
    ui.horizontal(|ui| {
        let (id, now_s) = (ui.id().with("copied"), ui.input(|input| input.time));
        let was_copied = ui.data(|data| data.get_temp::<f64>(id)).is_some_and(|then_s| now_s - then_s < COPIED_S);
        let label = RichText::new(if was_copied { "Copied" } else { "Copy invite" }).color(theme::INK);
        if ui.add_sized([120.0, 24.0], egui::Button::new(label).fill(theme::MINT)).clicked() {
            ui.ctx().copy_text(invite.clone());
            ui.data_mut(|data| data.insert_temp(id, now_s));
        }
        ui.label(RichText::new(format!("{invite:.20}…")).color(theme::LILAC));
        if let Reach::Open { code: Some(code) } = reach {
            ui.label(RichText::new(format!("Code {code}")).color(theme::ORANGE));
        }
        let (words, colour) = match (&reach, carrier.invite().relay.scope()) {
            (Reach::Connecting, _) => ("Calling the relay…".into(), theme::LILAC),
            (Reach::Open { .. }, Scope::World) => ("Friends anywhere can join with it.".into(), theme::MINT),
            (Reach::Open { .. }, Scope::LocalNetwork) => {
                ("It works only on the hub's own network.".into(), theme::GOLD)
            }
            (Reach::Open { .. }, Scope::ThisMachine) => {
                ("It works only on this machine, where its hub is.".into(), theme::GOLD)
            }
            (Reach::Unreachable { cause }, _) => {
                (format!("It does not work just now. {}", sentence(cause)), theme::GOLD)
            }
        };
        ui.add(egui::Label::new(RichText::new(words).color(colour)).truncate());
    });
}
