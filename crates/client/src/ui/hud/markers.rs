//! What is pinned to the world: the names of witches, bodies and items, and the arrow of the scent.

use bevy::prelude::*;
use bevy_egui::egui;
use witch_art::{Catalogue, Emblem, icon, theme};
use witch_net::client::{Session, Stage};
use witch_protocol::voice::Speaker;
use witch_sim::{Phase, VoiceSource};
use witch_text::t;

use crate::{
    ui::kit::{icons, lettering, names::Named, voice_status, world_painter::WorldPainters},
    view::{Notebook, RenderView, VoiceChat},
};

/// An item is named from this near.
const ITEM_NAME_M: f32 = 5.0;
const BODY_NAME_M: f32 = 8.0;

pub(super) fn draw(
    mut painters: WorldPainters,
    shown: Res<RenderView>,
    session: Res<Session>,
    stage: If<Res<Stage>>,
    catalogue: Res<Catalogue>,
    notebook: Res<Notebook>,
    voice: Res<VoiceChat>,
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
            let item = loot.item.title();
            let words = if me.body.inventory.has_room_for(loot.item, &stage.rules) {
                item
            } else {
                t!("markers-item-no-room", item)
            };
            canvas.label(ground + egui::vec2(0.0, 28.0), words, icons::colour(loot.item));
        }
    }

    for witch in &view.witches {
        let Some(body) = canvas.body(witch.pose.at) else { continue };
        // A name that is off screen is kept at the window's edge, but not for a ghost, who sees everyone.
        if view.me.is_none() && !canvas.painter.ctx().viewport_rect().contains(body.center_top()) {
            continue;
        }
        let robe = catalogue.robe_colour(playing.robe(witch.seat));
        let tab =
            canvas.name_tag(body, playing.name(witch.seat), [robe.lerp_to_gamma(theme::WHITE, 0.45), theme::INK], 14.0);
        Emblem::nth(witch.seat.index()).paint(&canvas.labels, tab.left_center() + egui::vec2(11.0, 0.0), 5.5, robe);
        if voice.is_talking(Speaker::Player(VoiceSource::Seen(witch.seat))) {
            canvas.keep_clear(voice_status::talking_mark(&canvas.labels, tab.right_center() + egui::vec2(9.0, 0.0)));
        }
        let mark = notebook.mark(witch.seat).map(|mark| (mark.words(), mark.colour()));
        let cursed = view
            .cursed
            .or(playing.lesson.and_then(|lesson| lesson.foe).filter(|_| view.public.phase == Phase::Survival));
        if let Some((words, colour)) = (cursed == Some(witch.seat)).then(|| (t!("cursed"), theme::CURSE)).or(mark) {
            canvas.label(tab.center_top() - egui::vec2(0.0, 1.0), words, colour);
        }
    }

    let is_near = |at: Vec2| shown.witches().any(|witch| witch.pose.at.distance(at) < BODY_NAME_M);
    for body in view.fixtures.bodies.iter().filter(|body| is_near(body.at.metres())) {
        let window = canvas.painter.ctx().viewport_rect();
        if let Some(below) =
            canvas.project(body.at.metres() + Vec2::Y * 2.2, 0.0).filter(|below| window.contains(*below))
        {
            let tab = canvas.label_with_icon(below, playing.name(body.seat), theme::LILAC, 16.0);
            lettering::icon(&canvas.labels, tab.left_center() + egui::vec2(12.0, 0.0), icon::SKULL, 14.0, theme::LILAC);
        }
    }

    if let Some((me, scent)) = view.me.and_then(|me| Some((me, Vec2::from_angle(me.scent?)))) {
        canvas.arrow(me.body.pose.at, scent, [2.6, 4.4], theme::CURSE);
        if let Some(beyond) = canvas.project(me.body.pose.at + scent * 5.6 + Vec2::Y * 0.4, 0.0) {
            canvas.label(beyond, t!("markers-scent"), theme::CURSE);
        }
    }
    Ok(())
}
