//! The roster, and her private marks on it. They never leave her machine.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, RichText, Sense},
};
use witch_art::{Catalogue, Emblem, theme};
use witch_net::client::Session;
use witch_sim::Seat;

use crate::shown::Shown;

/// More players than this are listed in two columns.
const ONE_COLUMN: usize = 12;
const COLUMN_WIDTH: f32 = 360.0;

#[derive(Resource, Default)]
pub(crate) struct Notebook {
    marks: HashMap<Seat, Mark>,
}

impl Notebook {
    pub fn mark(&self, seat: Seat) -> Option<Mark> {
        self.marks.get(&seat).copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Suspect,
    WasCursed,
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Self::Suspect => "suspect",
            Self::WasCursed => "was cursed",
        }
    }

    pub fn colour(self) -> Color32 {
        match self {
            Self::Suspect => theme::ORANGE,
            Self::WasCursed => theme::MINT,
        }
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shown: Res<Shown>,
    catalogue: Res<Catalogue>,
    mut notebook: ResMut<Notebook>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let seats: Vec<Seat> = Seat::all(playing.players.len()).collect();
    let columns = if seats.len() > ONE_COLUMN { 2 } else { 1 };
    let mut row = |ui: &mut egui::Ui, seat: Seat| {
        let (is_alive, is_her) = (view.public.alive.contains(seat), playing.seat == Some(seat));
        let name = |ui: &mut egui::Ui| {
            let (dot, _) = ui.allocate_exact_size(egui::Vec2::splat(12.0), Sense::hover());
            Emblem::nth(seat.index()).paint(
                ui.painter(),
                dot.center(),
                6.0,
                theme::colour(catalogue.robe(playing.robe(seat))),
            );
            let name = RichText::new(playing.name(seat));
            ui.label(if is_alive { name } else { name.strikethrough().color(theme::LILAC) });
        };
        egui::Sides::new().shrink_left().truncate().height(22.0).show(ui, name, |ui| {
            if is_her || !is_alive {
                ui.label(RichText::new(if is_alive { "you" } else { "out" }).small().color(theme::LILAC));
                return;
            }
            for mark in [Mark::WasCursed, Mark::Suspect] {
                let is_on = notebook.mark(seat) == Some(mark);
                let (fill, text) = if is_on { (mark.colour(), theme::INK) } else { (theme::INK, theme::LILAC) };
                // It takes no focus, because Tab closes the notebook and must not step through it.
                let button =
                    egui::Button::new(RichText::new(mark.words()).small().color(text)).fill(fill).sense(Sense::CLICK);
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
    super::card(contexts.ctx_mut()?, "notebook", COLUMN_WIDTH * columns as f32, |ui| {
        ui.heading("Notebook");
        ui.label(
            RichText::new("Only you see these marks. Tab closes it; the match goes on.").small().color(theme::LILAC),
        );
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (egui::vec2(30.0, 3.0), egui::vec2(8.0, 2.0));
        ui.columns(columns, |uis| {
            for (ui, seats) in uis.iter_mut().zip(seats.chunks(seats.len().div_ceil(columns).max(1))) {
                ui.spacing_mut().item_spacing.x = 6.0;
                seats.iter().for_each(|&seat| row(ui, seat));
            }
        });
    });
    Ok(())
}
