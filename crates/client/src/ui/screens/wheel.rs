//! The wheel of phrases: hold its button, move the pointer or a stick towards one, and let go.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Pos2, Stroke},
};
use witch_art::{fonts, icon, theme};
use witch_protocol::messages::ToServer;
use witch_sim::{Phrase, Speech};

use crate::{
    core::{UiSet, settings::Act},
    input::Actions,
    state::{Navigate, Overlay, reset},
    ui::kit::{lettering, names::Named},
};

const RADIUS: f32 = 92.0;
const PHRASE_RADIUS: f32 = 52.0;
/// Letting go with the pointer this near to where it was says nothing.
const DEAD_ZONE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedAt>()
        .add_systems(OnEnter(Overlay::Wheel), reset::<OpenedAt>)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Overlay::Wheel)).in_set(UiSet::Screens));
}

/// Where the pointer was in the wheel's first frame.
#[derive(Resource, Default)]
struct OpenedAt(Option<Pos2>);

fn draw(
    mut contexts: EguiContexts,
    actions: Res<Actions>,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
    mut opened_at: ResMut<OpenedAt>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.viewport_rect();
    let pointer = context.pointer_latest_pos().filter(|_| !actions.uses_pad).unwrap_or(window.center());
    let start = *opened_at.0.get_or_insert(pointer);
    let pointer = pointer + egui::Vec2::from(actions.right_stick.to_array()) * RADIUS;
    let room = egui::Vec2::splat(RADIUS + PHRASE_RADIUS);
    let centre = start.min(window.max - room).max(window.min + room);
    let direction =
        |phrase: Phrase| egui::Vec2::angled(TAU * ((phrase as u8 as f32 - 1.0) / Phrase::ALL.len() as f32 - 0.25));
    let towards = |&phrase: &Phrase| direction(phrase).dot(pointer - centre);
    let chosen = Phrase::ALL.into_iter().max_by(|one, other| towards(one).total_cmp(&towards(other)));
    let chosen = chosen.filter(|_| pointer.distance(start) > DEAD_ZONE);

    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Foreground, "wheel".into()));
    painter.circle_stroke(centre, RADIUS, Stroke::new(3.0, theme::BRASS));
    for phrase in Phrase::ALL {
        let (fill, text) =
            if chosen == Some(phrase) { (theme::ORANGE, theme::INK) } else { (theme::INK, theme::WHITE) };
        let at = centre + direction(phrase) * RADIUS;
        painter.circle(at, PHRASE_RADIUS, fill, Stroke::new(2.0, theme::BRASS));
        let sign = match phrase {
            Phrase::FollowMe => icon::FOOTPRINTS,
            Phrase::ItsHer => icon::HAND_POINTING,
            Phrase::StrikeNow => icon::SWORD,
            Phrase::NotMe => icon::HAND_PALM,
            Phrase::WatchMyBack => icon::EYE,
        };
        lettering::icon(&painter, at - egui::vec2(0.0, 22.0), sign, 24.0, text);
        let mut words =
            egui::text::LayoutJob::simple(phrase.title(), fonts::bold(theme::SMALL), text, 1.7 * PHRASE_RADIUS);
        words.halign = egui::Align::Center;
        painter.galley(at - egui::vec2(0.0, 7.0), painter.layout_job(words), text);
    }
    if !actions.holds(Act::Phrases) && context.current_pass_index() == 0 {
        if let Some(phrase) = chosen {
            to_server.write(ToServer::Say(Speech::Phrase(phrase)));
        }
        commands.queue(Navigate::Back);
    }
    Ok(())
}
