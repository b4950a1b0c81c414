//! What matters where the player's witch stands: a hiding spot, a door, slime or light.

use bevy::prelude::*;
use bevy_egui::egui;
use witch_art::{icon, theme};
use witch_net::client::{Perception, Stage};
use witch_text::t;

use crate::{
    core::settings::Act,
    input::ButtonNames,
    ui::kit::{
        lettering,
        world_painter::{NAME_HEIGHT_M, WorldPainters},
    },
    view::RenderView,
};

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    perception: Res<Perception>,
    button_names: ButtonNames,
) -> Result {
    let Some((view, me)) = shown.0.as_ref().and_then(|view| Some((view, view.me?))) else { return Ok(()) };
    let canvas = painters.begin()?;
    let around = view.surroundings(&stage.map, &stage.rules);
    let here = me.body.pose.at;

    if let Some(above) = canvas.project(here, NAME_HEIGHT_M).filter(|_| stage.map.is_hiding_spot(here)) {
        let (words, colour) = match (me.hidden, me.body.crouching) {
            (true, _) => (t!("prompts-hidden"), theme::MINT),
            (false, true) => (t!("prompts-not-hidden-yet"), theme::ORANGE),
            (false, false) => (t!("prompts-hold-button-hide", button = button_names.of(Act::Sneak)), theme::WHITE),
        };
        let tab = canvas.label_with_icon(above, words, colour, 20.0);
        let eye = if me.hidden { icon::EYE_CLOSED } else { icon::EYE };
        lettering::icon(&canvas.labels, tab.left_center() + egui::vec2(14.0, 0.0), eye, 18.0, colour);
    }

    let underfoot = match around.door_in_reach(here) {
        Some(index) if perception.last_seen.is_open(index) => {
            Some((t!("prompts-button-shut-door", button = button_names.of(Act::Door)), theme::WHITE))
        }
        Some(_) => Some((t!("prompts-button-open-door", button = button_names.of(Act::Door)), theme::WHITE)),
        // The crystal has its own prompt.
        None if around.crystal_in_reach(here).is_some() => None,
        None if around.is_slimy(here) => Some((t!("prompts-slime-no-running"), theme::LIME)),
        None => around.is_lit(here).then_some((t!("prompts-in-the-light"), theme::GOLD)).filter(|_| !me.hidden),
    };
    if let (Some((words, colour)), Some(feet)) = (underfoot, canvas.project(here, 0.0)) {
        canvas.label(feet + egui::vec2(0.0, 46.0), words, colour);
    }
    Ok(())
}
