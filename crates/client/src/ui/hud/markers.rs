//! What is pinned to the world: the names of witches and items, and the arrow of the scent.

use bevy::prelude::*;
use bevy_egui::egui;
use witch_art::{Catalogue, Emblem, theme};
use witch_net::client::{Session, Stage};
use witch_sim::Phase;

use crate::{
    ui::kit::{
        icons,
        world_painter::{NAME_HEIGHT_M, WorldPainters},
    },
    view::{Notebook, RenderView},
};

/// An item is named from this near.
const ITEM_NAME_M: f32 = 5.0;

pub(super) fn draw(
    mut painters: WorldPainters,
    shown: Res<RenderView>,
    session: Res<Session>,
    stage: If<Res<Stage>>,
    catalogue: Res<Catalogue>,
    notebook: Res<Notebook>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let canvas = painters.begin()?;

    if let Some(me) = view.me {
        let distance = |at: Vec2| at.distance(me.body.pose.at);
        let nearest =
            view.items.iter().min_by(|one, other| distance(one.at.metres()).total_cmp(&distance(other.at.metres())));
        if let Some(loot) = nearest.filter(|loot| distance(loot.at.metres()) < ITEM_NAME_M)
            && let Some(ground) = canvas.project(loot.at.metres(), 0.0)
        {
            let room = if me.body.inventory.has_room_for(loot.item, &stage.rules) { "" } else { " (no room)" };
            canvas.label(
                ground + egui::vec2(0.0, 24.0),
                format!("{}{room}", loot.item.name()),
                icons::colour(loot.item),
            );
        }
    }

    for witch in &view.witches {
        let Some(above) = canvas.project(witch.pose.at, NAME_HEIGHT_M) else { continue };
        // A name that is off screen is kept at the window's edge, but not for a ghost, who sees everyone.
        if view.me.is_none() && !canvas.painter.ctx().viewport_rect().contains(above) {
            continue;
        }
        let robe = catalogue.robe_colour(playing.robe(witch.seat));
        let tab = canvas.label(above, playing.name(witch.seat), robe.lerp_to_gamma(theme::WHITE, 0.45));
        let badge = tab.left_center() - egui::vec2(7.0, 0.0);
        canvas.painter.circle_filled(badge, 9.0, theme::INK);
        Emblem::nth(witch.seat.index()).paint(&canvas.painter, badge, 5.5, robe);
        let mark = notebook.mark(witch.seat).map(|mark| (mark.words(), mark.colour()));
        let cursed = view
            .cursed
            .or(playing.lesson.and_then(|lesson| lesson.foe).filter(|_| view.public.phase == Phase::Survival));
        if let Some((words, colour)) = (cursed == Some(witch.seat)).then_some(("cursed", theme::CURSE)).or(mark) {
            canvas.label(tab.center_top(), words, colour);
        }
    }

    if let Some((me, scent)) = view.me.and_then(|me| Some((me, Vec2::from_angle(me.scent?)))) {
        canvas.arrow(me.body.pose.at, scent, [2.6, 4.4], theme::CURSE);
        if let Some(beyond) = canvas.project(me.body.pose.at + scent * 5.6 + Vec2::Y * 0.4, 0.0) {
            canvas.label(beyond, "scent", theme::CURSE);
        }
    }
    Ok(())
}
