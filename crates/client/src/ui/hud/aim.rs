//! The path of the throw that the player is aiming, bounces and all.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke};
use witch_art::theme;
use witch_net::client::Stage;
use witch_sim::{Flight, Item};
use witch_text::t;

use crate::{
    ui::kit::{icons, world_painter::WorldPainters},
    view::{HeldItem, RenderView},
};

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    held_item: Res<HeldItem>,
) -> Result {
    let (Some(view), Some(distance)) = (&shown.0, held_item.aim_m) else { return Ok(()) };
    let Some((body, item)) = view.me.and_then(|me| Some((me.body, me.body.inventory.get(held_item.slot)?))) else {
        return Ok(());
    };
    let canvas = painters.begin()?;
    let rules = &stage.rules;
    let is_tired = body.stamina < rules.throw_stamina;
    let colour = if is_tired { theme::LILAC.gamma_multiply(0.5) } else { icons::colour(item) };

    let path: Vec<Flight> =
        Flight::launch(body.pose, distance, rules).path(view.surroundings(&stage.map, rules)).collect();
    for flight in &path[1..] {
        // The shadow shows what ground the item is over, which the arc alone does not.
        if let (Some(dot), Some(shadow)) =
            (canvas.project(flight.ground(), flight.at.y), canvas.project(flight.ground(), 0.0))
        {
            canvas.painter.circle_filled(shadow, 1.5, theme::INK.gamma_multiply(0.7));
            canvas.painter.circle(dot, 3.0, colour, Stroke::new(1.0, theme::INK));
        }
    }
    let end = path[path.len() - 1].ground();
    let radius = match item {
        Item::ExplodingEgg => rules.fire_radius_m,
        Item::SlimeEgg => rules.slime_radius_m,
        Item::TrapRune => rules.cage_across_m / 2.0,
        Item::Rock | Item::TeleportRune | Item::Potion => 2.0 * rules.body_radius_m,
    };
    canvas.circle(end, radius, Stroke::new(2.0, colour));
    if let Some(on) = canvas.project(end, 0.0).filter(|_| is_tired) {
        canvas.label(on - egui::vec2(0.0, 14.0), t!("aim-too-tired-throw"), theme::ORANGE);
    }
    Ok(())
}
