//! What Esc opens during a match or a replay.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use witch_net::client::{Session, Stage};
use witch_protocol::{lobby::LeaderCommand, messages::ToServer};
use witch_sim::FamiliarDeed;
use witch_text::t;

use crate::{
    core::UiSet,
    input::ButtonNames,
    session::{AskToLeave, Leave, OnlineSession},
    state::{Menu, Navigate, Screen},
    ui::kit::{cards, keep_map::KeepMap, widgets},
};

pub(super) fn plugin(app: &mut App) {
    let cards = (
        draw.run_if(in_state(Menu::Pause)),
        draw_confirm_leave.run_if(in_state(Menu::ConfirmLeave)),
        draw_confirm_end.run_if(in_state(Menu::ConfirmEnd)),
        draw_confirm_see_all.run_if(in_state(Menu::ConfirmSeeAll)),
    );
    app.add_systems(EguiPrimaryContextPass, cards.in_set(UiSet::Screens));
}

fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    button_names: ButtonNames,
    screen: Screen,
    session: Res<Session>,
    online: Option<Res<OnlineSession>>,
    mut keep_map: KeepMap,
    mut commands: Commands,
) -> Result {
    let is_replay = screen.state().plays_back();
    cards::card_over_match(contexts.ctx_mut()?, "menu", 660.0, |ui| {
        let heading = match online {
            _ if is_replay => t!("pause-replay-paused"),
            Some(online) if online.is_alone() => t!("pause-match-paused"),
            _ => t!("pause-match-goes-on"),
        };
        widgets::heading(ui, heading);
        if !is_replay {
            let rules = [
                Some(t!("pause-her-blows")),
                Some(t!("pause-her-death")),
                stage.rules.grip.then(|| t!("pause-grip")),
                Some(if stage.rules.friendly_fire { t!("pause-friendly-fire") } else { t!("pause-backlash") }),
            ];
            for rule in rules.into_iter().flatten() {
                widgets::note(ui, rule);
            }
            ui.separator();
            let help = button_names.help();
            widgets::columns(ui, [10.0, 315.0, 315.0], |[_, columns @ ..]| {
                for (ui, keys) in columns.iter_mut().zip(help.chunks(help.len().div_ceil(2))) {
                    widgets::key_table(ui, keys);
                }
            });
        }
        if is_replay {
            keep_map.draw(ui, [ui.available_width(), 30.0]);
        }
        let menus = [
            (t!("players"), Menu::Players, session.lobby.guests.len() > 1 || session.lobby.am_owner()),
            (t!("pause-end-the-match"), Menu::ConfirmEnd, session.lobby.am_owner()),
        ];
        let menus: Vec<_> = menus.into_iter().filter(|&(.., is_offered)| is_offered && !is_replay).collect();
        if !menus.is_empty() {
            ui.columns(menus.len(), |columns| {
                for (ui, (label, menu, _)) in columns.iter_mut().zip(&menus) {
                    if widgets::button(ui, [ui.available_width(), 30.0], label).clicked() {
                        commands.queue(Navigate::Open(*menu));
                    }
                }
            });
        }
        match widgets::footer(ui, [t!("leave"), t!("settings"), t!("back")]) {
            [true, ..] if is_replay => commands.queue(Leave),
            [true, ..] => commands.queue(AskToLeave),
            [_, true, _] => commands.queue(Navigate::Open(Menu::Settings)),
            [.., true] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}

fn draw_confirm_leave(mut contexts: EguiContexts, mut commands: Commands) -> Result {
    cards::card(contexts.ctx_mut()?, "farewell", 460.0, |ui| {
        widgets::heading(ui, t!("pause-end-game-for-everyone"));
        ui.label(t!("pause-you-host-so-your"));
        match widgets::footer(ui, [t!("pause-end-leave"), t!("pause-stay")]) {
            [true, _] => commands.queue(Leave),
            [_, true] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}

fn draw_confirm_end(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    cards::card(contexts.ctx_mut()?, "end match", 460.0, |ui| {
        widgets::heading(ui, t!("pause-end-match-question"));
        ui.label(t!("pause-everyone-goes-back-lobby"));
        let [ends, plays_on] = widgets::footer(ui, [t!("pause-end-it"), t!("pause-play-on")]);
        if ends {
            to_server.write(ToServer::LeaderCommand(LeaderCommand::EndMatch));
        }
        if ends || plays_on {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn draw_confirm_see_all(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    cards::card(contexts.ctx_mut()?, "see all", 480.0, |ui| {
        widgets::heading(ui, t!("pause-see-all-question"));
        ui.label(t!("pause-you-will-see-whole"));
        let [sees_all, stays] = widgets::footer(ui, [t!("see-everything"), t!("pause-stay-a-familiar")]);
        if sees_all {
            to_server.write(ToServer::Familiar(FamiliarDeed::SeeAll));
        }
        if sees_all || stays {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}
