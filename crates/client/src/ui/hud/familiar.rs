//! A familiar's bar, the names of the others, and where her trick would fall.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Stroke},
};
use witch_art::theme;
use witch_net::client::{Perception, Session, Stage};
use witch_protocol::messages::ToServer;
use witch_sim::{Phase, TICKS_PER_S, Trick};
use witch_text::t;

use crate::{
    core::settings::Act,
    input::ButtonNames,
    session::back_another,
    state::{Menu, Navigate},
    ui::kit::{
        ghost_bar::{bar, button, pastimes},
        widgets,
        world_painter::WorldPainters,
    },
    view::{RenderView, TrickAim},
    world::FAMILIAR_HEIGHT_M,
};

pub(super) fn draw_marks(
    mut painters: WorldPainters,
    session: Res<Session>,
    shown: Res<RenderView>,
    aim: Res<TrickAim>,
    button_names: ButtonNames,
) -> Result {
    let Some(playing) = &session.playing else { return Ok(()) };
    let canvas = painters.begin()?;
    for (seat, at) in shown.familiars(playing.seat) {
        if let Some(above) = canvas.project(at, FAMILIAR_HEIGHT_M + 1.4) {
            canvas.label(
                above,
                if playing.seat == Some(seat) { t!("you-tag") } else { playing.name(seat).to_owned() },
                theme::LILAC,
            );
        }
    }
    if let Some((trick, at)) = aim.0
        && let Some(ground) = canvas.project(at, 0.0)
    {
        let button = button_names.of(Act::Strike);
        let words = match trick {
            Trick::Footsteps => t!("familiar-button-false-footsteps", button),
            Trick::Books => t!("familiar-button-topple-books", button),
            Trick::Door => t!("familiar-button-swing-door", button),
        };
        canvas.circle(at, 0.7, Stroke::new(2.5, theme::GOLD));
        canvas.label(ground + egui::vec2(0.0, 42.0), words, theme::GOLD);
    }
    Ok(())
}

pub(super) fn draw_bar(
    mut contexts: EguiContexts,
    mut commands: Commands,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    perception: Res<Perception>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let Some(familiar) = &view.familiar else { return Ok(()) };
    bar(contexts.ctx_mut()?, |ui| {
        ui.horizontal(|ui| {
            let is_truce = view.public.phase == Phase::Intermission;
            let backs = egui::Label::new(t!("familiar-you-back-name", name = playing.name(familiar.backs))).truncate();
            let goes_back = ui.add_enabled_ui(is_truce, |ui| button(ui, "⏴", false)).inner;
            ui.add_sized([190.0, 24.0], backs);
            if ui.add_enabled_ui(is_truce, |ui| button(ui, "⏵", false)).inner || goes_back {
                to_server.write_batch(back_another(view, !goes_back));
            }
            if stage.rules.ghosts_see_all && button(ui, t!("see-everything"), false) {
                commands.queue(Navigate::Open(Menu::ConfirmSeeAll));
            }
        });
        let trick = match familiar.ticks_until_trick.div_ceil(TICKS_PER_S) {
            0 => t!("familiar-trick-ready"),
            wait_s => t!("familiar-your-next-trick-seconds", seconds = wait_s),
        };
        ui.vertical_centered(|ui| {
            widgets::note(ui, [t!("familiar-you-score-if-she"), trick].join(" "));
        });
        pastimes(ui, perception.may_skip, &mut commands, &mut to_server);
    });
    Ok(())
}
