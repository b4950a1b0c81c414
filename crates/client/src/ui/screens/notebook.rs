//! The roster, and the player's private marks on it. They never leave the client.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText, Sense},
};
use witch_art::{Catalogue, theme};
use witch_net::client::Session;
use witch_sim::Seat;
use witch_text::t;

use crate::{
    core::{UiSet, settings::Act},
    input::{ButtonNames, is_steered_by_pad},
    state::{Navigate, Overlay},
    ui::kit::{cards, portrait::Portrait, widgets},
    view::{Mark, Notebook, RenderView, Spectator},
};

const ROWS: usize = 12;
const COLUMN_WIDTH: f32 = 420.0;
const MAX_WIDTH: f32 = 930.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Overlay::Notebook)).in_set(UiSet::Screens));
}

fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shown: Res<RenderView>,
    catalogue: Res<Catalogue>,
    button_names: ButtonNames,
    mut notebook: ResMut<Notebook>,
    mut spectator: ResMut<Spectator>,
    mut commands: Commands,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let seats: Vec<Seat> = Seat::all(playing.players.len()).collect();
    let columns = seats.len().div_ceil(ROWS).max(1);
    let sees_all = view.me.is_none() && !view.witches.is_empty();
    let mut row = |ui: &mut egui::Ui, seat: Seat| {
        let is_alive = view.public.alive.contains(seat);
        let is_own_seat = playing.seat == Some(seat);
        let name = |ui: &mut egui::Ui| {
            Portrait::of(seat, playing, &catalogue).out(!is_alive).show(ui, 25.0);
            let name = RichText::new(playing.name(seat));
            ui.label(if is_alive { name } else { name.strikethrough().color(theme::LILAC) });
        };
        egui::Sides::new().shrink_left().truncate().height(22.0).show(ui, name, |ui| {
            if is_own_seat || !is_alive {
                ui.label(
                    RichText::new(if is_alive { t!("mark-you") } else { t!("mark-out") }).small().color(theme::LILAC),
                );
                return;
            }
            // Only a gamepad gives a button the focus, because Tab closes the notebook and must not step through it.
            let sense = if is_steered_by_pad(ui.ctx()) { Sense::click() } else { Sense::CLICK };
            if sees_all {
                if ui.add(egui::Button::new(RichText::new(t!("follow")).small()).sense(sense)).clicked() {
                    *spectator = Spectator::Following(seat);
                    commands.queue(Navigate::Back);
                }
                if view.cursed == Some(seat) {
                    ui.label(RichText::new(t!("cursed")).small().color(theme::CURSE));
                }
                return;
            }
            for mark in [Mark::WasCursed, Mark::Suspect] {
                let is_on = notebook.mark(seat) == Some(mark);
                let (fill, text) = if is_on { (mark.colour(), theme::INK) } else { (theme::INK, theme::LILAC) };
                let button = egui::Button::new(RichText::new(mark.words()).small().color(text)).fill(fill).sense(sense);
                if ui.add(button).clicked() {
                    if is_on {
                        notebook.marks.remove(&seat)
                    } else {
                        notebook.marks.insert(seat, mark)
                    };
                }
            }
        });
    };
    cards::card_over_match(contexts.ctx_mut()?, "notebook", (COLUMN_WIDTH * columns as f32).min(MAX_WIDTH), |ui| {
        widgets::heading(ui, if sees_all { t!("notebook-roster") } else { t!("notebook-title") });
        let privacy = (!sees_all).then(|| t!("notebook-only-you-see-these"));
        let closing = t!("notebook-button-closes-match-goes", button = button_names.of(Act::Notebook));
        widgets::note(ui, Vec::from_iter(privacy.into_iter().chain([closing])).join(" "));
        ui.spacing_mut().item_spacing = egui::vec2(22.0, 3.0);
        ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
        ui.columns(columns, |uis| {
            for (ui, seats) in uis.iter_mut().zip(seats.chunks(seats.len().div_ceil(columns).max(1))) {
                ui.spacing_mut().item_spacing.x = 6.0;
                for &seat in seats {
                    row(ui, seat);
                }
            }
        });
    });
    Ok(())
}
