//! The bar of a ghost and of a replay: whom the camera follows, and in a replay, time.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText, Sense, Stroke, Ui},
};
use witch_art::theme;
use witch_net::client::{MatchInfo, Perception, Session};
use witch_protocol::messages::ToServer;
use witch_sim::{TICKS_PER_S, View};
use witch_text::t;

use crate::{
    session::{Leave, Playback},
    state::{AppState, Screen},
    ui::kit::{
        ghost_bar::{WIDTH, bar, button, pastimes},
        widgets::clock,
    },
    view::{RenderView, Spectator},
};

const NAME_WIDTH: f32 = 170.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    screen: Screen,
    session: Res<Session>,
    shown: Res<RenderView>,
    perception: Res<Perception>,
    mut playback: Option<ResMut<Playback>>,
    mut spectator: ResMut<Spectator>,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let (Some(view), Some(playing)) = (shown.0.as_ref().filter(|view| !view.is_local()), &session.playing) else {
        return Ok(());
    };
    bar(contexts.ctx_mut()?, |ui| {
        if !view.witches.is_empty() {
            ui.horizontal(|ui| follow(ui, view, playing, &mut spectator));
        }
        if let Some(playback) = &mut playback {
            timeline(ui, playback);
            ui.horizontal(|ui| transport(ui, playback));
            if screen.state() == AppState::Review
                && ui.vertical_centered(|ui| button(ui, t!("watching-back-recap"), false)).inner
            {
                commands.queue(Leave);
            }
        } else {
            pastimes(ui, perception.may_skip, &mut commands, &mut to_server);
        }
    });
    Ok(())
}

fn follow(ui: &mut Ui, view: &View, playing: &MatchInfo, spectator: &mut Spectator) {
    let goes_back = button(ui, "⏴", false);
    let followed = spectator.seat().filter(|&seat| view.public.alive.contains(seat));
    let colour = if followed.is_some() && followed == view.cursed { theme::CURSE } else { theme::WHITE };
    let name = RichText::new(followed.map_or_else(|| t!("watching-free-camera"), |seat| playing.name(seat).to_owned()))
        .color(colour);
    ui.add_sized([NAME_WIDTH, 24.0], egui::Label::new(name).truncate());
    if button(ui, "⏵", false) || goes_back {
        spectator.step(view, !goes_back);
    }
    let is_chasing = matches!(spectator, Spectator::Chasing(_));
    if button(ui, t!("watching-follow-the-curse"), is_chasing) {
        *spectator = if is_chasing {
            followed.map_or(Spectator::Lingering, Spectator::Following)
        } else {
            Spectator::Chasing(followed)
        };
    }
}

/// Each round's hunt is marked on the timeline, and ends in a notch where someone goes out.
fn timeline(ui: &mut Ui, playback: &mut Playback) {
    let (room, response) = ui.allocate_exact_size(egui::vec2(WIDTH, 18.0), Sense::CLICK | Sense::DRAG);
    let bar = room.shrink2(egui::vec2(6.0, 5.0));
    let length = playback.replay.last_tick().max(1) as f32;
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Slider, true, t!("watching-timeline")));
    if let Some(pointer) = response.interact_pointer_pos() {
        playback.seek((pointer.x - bar.left()) / bar.width() * length);
    }
    let painter = ui.painter();
    let x = |tick: f32| bar.left() + bar.width() * (tick / length).min(1.0);
    painter.rect_filled(bar, 3, theme::VIOLET);
    for &(draw, fall) in &playback.hunts {
        painter.rect_filled(bar.with_min_x(x(draw as f32)).with_max_x(x(fall as f32)), 0, theme::CURSE);
        painter.vline(x(fall as f32), room.y_range().shrink(2.0), Stroke::new(2.0, theme::WHITE));
    }
    painter.circle(egui::pos2(x(playback.tick()), bar.center().y), 7.0, theme::ORANGE, Stroke::new(2.0, theme::INK));
}

fn transport(ui: &mut Ui, playback: &mut Playback) {
    if button(ui, t!("watching-back-ten"), false) {
        playback.jump(false);
    }
    if button(ui, if playback.is_paused { "⏵" } else { "⏸" }, playback.is_paused) {
        playback.toggle();
    }
    if button(ui, t!("watching-on-ten"), false) {
        playback.jump(true);
    }
    let [now, end] = [playback.tick() as u32, playback.replay.last_tick()].map(|tick| clock(tick / TICKS_PER_S));
    ui.add_sized([118.0, 24.0], egui::Label::new(t!("watching-now-of-end", now, end)));
    let slower = button(ui, "−", false);
    ui.add_sized([48.0, 24.0], egui::Label::new(format!("{}×", playback.speed())));
    playback.change_speed(isize::from(button(ui, "+", false)) - isize::from(slower));
}
