//! A ring that runs down shows how long a second blow would make a pincer. It is drawn round anyone who is seen to be
//! struck, so it does not tell who is cursed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use witch_art::{fonts, theme};
use witch_net::client::{Noticed, Stage};
use witch_sim::{Action, Impact, Notice, Phase, Seat, seconds};
use witch_text::t;

use crate::{
    ui::kit::{lettering, world_painter::WorldPainters},
    view::RenderView,
};

const RADIUS_M: f32 = 1.1;

/// Who has been struck, and the seconds that are left.
#[derive(Resource, Default)]
pub(super) struct Openings(Vec<(Seat, f32)>);

pub(super) fn listen(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    mut noticed: MessageReader<Noticed>,
    mut openings: ResMut<Openings>,
) {
    openings.0.retain_mut(|(_, left_s)| {
        *left_s -= time.delta_secs();
        *left_s > 0.0
    });
    for Noticed(notice) in noticed.read() {
        if let Notice::Blow { target: Some(seat), impact: Impact::Wound | Impact::Parry, .. } = *notice {
            openings.0.insert(0, (seat, stage.rules.pincer_window_s));
        }
    }
}

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    openings: Res<Openings>,
) -> Result {
    let Some(view) =
        shown.0.as_ref().filter(|view| view.public.phase == Phase::Survival && view.public.alive.count() > 2)
    else {
        return Ok(());
    };
    let canvas = painters.begin()?;
    let can_strike = view.me.is_some_and(|me| !matches!(me.body.action, Action::Gripping(_)));
    for witch in &view.witches {
        let at = witch.pose.at;
        match (witch.action, openings.0.iter().find(|(seat, _)| *seat == witch.seat)) {
            (Action::Held(left), _) => {
                canvas.gauge(at, RADIUS_M, seconds(left) / stage.rules.grip_s, theme::ORANGE);
                if let Some(feet) = canvas.project(at, 0.0).filter(|_| can_strike) {
                    lettering::outlined(
                        &canvas.painter,
                        feet + egui::vec2(0.0, 54.0),
                        Align2::CENTER_TOP,
                        &t!("openings-strike-her"),
                        fonts::display(30.0),
                        theme::ORANGE,
                    );
                }
            }
            (Action::Gripping(_), _) | (_, None) => {}
            (_, Some((_, left_s))) => canvas.gauge(at, RADIUS_M, left_s / stage.rules.pincer_window_s, theme::GOLD),
        }
    }
    Ok(())
}
