//! The host's invite and link, and who can reach them.

use bevy_egui::egui::{self, RichText};
use witch_art::theme;
use witch_files::printable;
use witch_net::carrier::{PageUrl, invite::Scope, link_to_invite};
use witch_server::{InviteCarrier, Reach};
use witch_text::t;

use super::qr_code;
use crate::{session::LocalServer, ui::kit::widgets};

const COPIED_S: f64 = 2.0;
const QR_SIDE: f32 = 96.0;

/// The lobby's heading, with what there is to give to friends.
pub(super) fn draw(ui: &mut egui::Ui, heading: String, server: &LocalServer, page: Option<&PageUrl>) {
    let draw_upper = |ui: &mut egui::Ui| {
        widgets::heading(ui, heading);
        match &server.invite {
            Some(carrier) => draw_invite(ui, carrier),
            None => widgets::note(ui, widgets::premise()),
        }
    };
    let Some((link, explanation)) = link(server, page) else { return draw_upper(ui) };
    widgets::columns(ui, [ui.available_width() - QR_SIDE - 10.0, QR_SIDE], |[left, right]| {
        left.spacing_mut().item_spacing.y = 4.0;
        draw_upper(left);
        left.horizontal(|ui| {
            copy_button(ui, t!("lobby-copy-link"), &link);
            let cut = if link.len() > 44 { format!("{link:.40}…") } else { link.clone() };
            ui.label(RichText::new(cut).color(theme::LILAC));
            ui.add(egui::Label::new(RichText::new(explanation).color(theme::MINT)).truncate());
        });
        qr_code::draw(right, &link, QR_SIDE);
    });
}

/// The link that reaches furthest, and whom it is for.
fn link(server: &LocalServer, page: Option<&PageUrl>) -> Option<(String, String)> {
    let by_invite = server.invite.as_ref().and_then(|carrier| match carrier.reach() {
        Reach::Open { link, .. } => link.or_else(|| Some(link_to_invite(page?, carrier.invite()))),
        _ => None,
    });
    let by_address = server.shared_at.filter(|_| server.has_page).map(|address| format!("http://{address}"));
    by_invite
        .map(|link| (link, t!("lobby-link-by-invite")))
        .or(by_address.map(|link| (link, t!("lobby-link-by-address"))))
}

fn copy_button(ui: &mut egui::Ui, label: String, text: &str) {
    let (id, now_s) = (ui.id().with(&label), ui.input(|input| input.time));
    let was_copied = ui.data(|data| data.get_temp::<f64>(id)).is_some_and(|then_s| now_s - then_s < COPIED_S);
    let label = RichText::new(if was_copied { t!("lobby-copied") } else { label }).color(theme::INK);
    if ui.add(egui::Button::new(label).fill(theme::MINT).min_size([120.0, 24.0].into())).clicked() {
        ui.ctx().copy_text(text.to_owned());
        ui.data_mut(|data| data.insert_temp(id, now_s));
    }
}

fn draw_invite(ui: &mut egui::Ui, carrier: &InviteCarrier) {
    let invite = carrier.invite().to_string();
    let reach = carrier.reach();
    ui.horizontal(|ui| {
        copy_button(ui, t!("lobby-copy-invite"), &invite);
        ui.label(RichText::new(format!("{invite:.20}…")).color(theme::LILAC));
        if let Reach::Open { code: Some(code), .. } = reach {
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
