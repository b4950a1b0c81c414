//! A ring under each witch shows which is the player's, which way each faces, who is in reach, and where her back is.
//! All of it follows from poses that are on screen anyway.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Shape, Stroke};
use witch_art::{Catalogue, theme};
use witch_net::client::{Session, Stage};
use witch_sim::{Action, Phase, Pose, Sighting};
use witch_text::t;

use crate::{
    ui::kit::world_painter::{WorldPainter, WorldPainters},
    view::RenderView,
};

const RING_M: f32 = 0.62;
/// In a crowd a ring shrinks, so that it crosses no other, but to no less than this.
const SMALLEST_RING_M: f32 = 0.3;
/// A back is marked from this many times a blow's reach.
const BACK_FROM_REACHES: f32 = 2.5;
/// Farther off than this, a witch's own model says enough.
const MARKED_M: f32 = 9.0;

pub(super) fn keep_bodies_clear(mut painters: WorldPainters, shown: Res<RenderView>) -> Result {
    let canvas = painters.begin()?;
    for (action, body) in shown.witches().filter_map(|witch| Some((witch.action, canvas.body(witch.pose.at)?))) {
        // A grip's ring is wider than she is.
        let margin = if matches!(action, Action::Held(_)) { 0.7 * body.width() } else { 0.0 };
        canvas.keep_clear(body.expand2(egui::vec2(margin, 0.0)));
    }
    // Labels are drawn under the plates, which would hide the name of a witch to the north.
    for plate in ["clock", "feed", "minimap"] {
        if let Some(place) = canvas.painter.ctx().memory(|memory| memory.area_rect(egui::Id::new(plate))) {
            canvas.keep_clear(place);
        }
    }
    Ok(())
}

pub(super) fn draw(
    mut painters: WorldPainters,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
    shown: Res<RenderView>,
) -> Result {
    let (Some(view), Some(me), Some(playing)) = (&shown.0, shown.me(), &session.playing) else { return Ok(()) };
    // She can do nothing, and the grip has a ring of its own.
    if matches!(me.body.action, Action::Gripping(_) | Action::Held(_)) {
        return Ok(());
    }
    let canvas = painters.begin()?;
    let rules = &stage.rules;
    let own = me.body.pose;
    let distance = |witch: &Sighting| witch.pose.at.distance(own.at);
    let ring_m = |at: Vec2| {
        let gaps = shown.witches().map(|other| other.pose.at.distance(at)).filter(|&metres| metres > 0.0);
        gaps.map(|metres| metres / 2.0).fold(RING_M, f32::min).max(SMALLEST_RING_M)
    };
    // A ring passes behind a body, and in front of its feet. A small one would be lost, so it goes over her.
    let upper =
        |body: Rect| body.shrink2(body.size() * egui::vec2(0.16, 0.0)).with_max_y(body.bottom() - 0.2 * body.height());
    let apart = shown.witches().filter(|witch| ring_m(witch.pose.at) >= RING_M);
    let bodies: Vec<Rect> = apart.filter_map(|witch| canvas.body(witch.pose.at)).map(upper).collect();
    let around = view.surroundings(&stage.map, rules);
    let in_reach = view.witches.iter().filter(|witch| {
        distance(witch) <= rules.blow_reach_m
            && own.has_ahead(witch.pose.at, rules.blow_arc_deg)
            && around.has_clear_line(own.at, witch.pose.at)
    });
    let target = in_reach.min_by(|one, other| distance(one).total_cmp(&distance(other)));

    for witch in view.witches.iter().filter(|witch| distance(witch) < MARKED_M) {
        let pose = witch.pose;
        let radius = ring_m(pose.at);
        let is_target = target.is_some_and(|target| target.seat == witch.seat);
        let robe = catalogue.robe_colour(playing.robe(witch.seat)).lerp_to_gamma(theme::WHITE, 0.25);
        let stroke = if is_target { Stroke::new(3.5, theme::GOLD) } else { Stroke::new(2.0, robe) };
        canvas.arc(pose.at, radius, [0.0, TAU], stroke, &bodies);
        if distance(witch) < BACK_FROM_REACHES * rules.blow_reach_m {
            let back = [-0.5, 0.5].map(|side| pose.facing + PI + side * rules.backstab_arc_deg.to_radians());
            canvas.arc(pose.at, radius * 1.25, back, Stroke::new(4.5, theme::BLOOD), &bodies);
        }
        nose(&canvas, pose, radius, robe);
    }
    canvas.arc(own.at, ring_m(own.at), [0.0, TAU], Stroke::new(3.0, theme::WHITE), &bodies);
    nose(&canvas, own, ring_m(own.at), theme::WHITE);

    if shown.nearest_other_m().is_some_and(|metres| metres < BACK_FROM_REACHES * rules.blow_reach_m)
        && let Some(body) = canvas.body(own.at)
    {
        canvas.name_tag(body, t!("you-tag"), [theme::INK, theme::WHITE], 0.0);
    }
    // In a truce a blow only shoves.
    if let Some(target) = target.filter(|_| view.public.phase == Phase::Survival)
        && let Some(body) = canvas.body(target.pose.at)
    {
        let is_back = target.pose.has_behind(own.at, rules.backstab_arc_deg);
        let (words, colour) =
            if is_back { (t!("stances-her-back"), theme::BLOOD) } else { (t!("stances-in-reach"), theme::GOLD) };
        canvas.name_tag(body, words, [theme::INK, colour.lerp_to_gamma(theme::WHITE, 0.2)], 0.0);
    }

    Ok(())
}

/// An arrowhead on the ring, where she faces.
fn nose(canvas: &WorldPainter, pose: Pose, radius: f32, colour: Color32) {
    let ahead = pose.forward();
    let corners = [ahead * (radius + 0.36), ahead * radius + ahead.perp() * 0.2, ahead * radius - ahead.perp() * 0.2];
    let corners = corners.into_iter().filter_map(|corner| canvas.project(pose.at + corner, 0.0)).collect();
    canvas.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, theme::INK)));
}
