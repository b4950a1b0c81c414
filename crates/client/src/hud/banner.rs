//! The one thing that she must know now, in large letters.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, RichText},
};
use witch_art::theme;
use witch_net::{
    client::{Noticed, Playing, Session},
    protocol::Idleness,
};
use witch_sim::{Impact, Item, Notice, Phase, View, seconds};

use crate::shown::Shown;

const LINGER_S: f64 = 4.0;
/// Clear of her slots.
const RAISED: f32 = 84.0;

/// The latest news, and when it goes.
#[derive(Resource, Default)]
pub(super) struct Banner(Option<(News, f64)>);

#[derive(Clone)]
struct News {
    headline: String,
    detail: String,
    colour: Color32,
}

fn news(headline: impl Into<String>, detail: impl Into<String>, colour: Color32) -> News {
    News { headline: headline.into(), detail: detail.into(), colour }
}

pub(super) fn listen(
    time: Res<Time>,
    session: Res<Session>,
    shown: Res<Shown>,
    mut noticed: MessageReader<Noticed>,
    mut banner: ResMut<Banner>,
) {
    let now_s = time.elapsed_secs_f64();
    banner.0.take_if(|(_, until_s)| now_s > *until_s);
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return };
    for Noticed(notice) in noticed.read() {
        if let Some(news) = news_of(notice, playing, view) {
            banner.0 = Some((news, now_s + LINGER_S));
        }
    }
}

fn news_of(notice: &Notice, playing: &Playing, view: &View) -> Option<News> {
    let alive = view.me.is_some();
    let is_me = |seat| playing.seat.is_some() && playing.seat == seat;
    Some(match *notice {
        Notice::CurseFell { on_you: true } => {
            news("You are the Cursed One", "Strike from behind to kill at once. Nobody else knows", theme::CURSE)
        }
        Notice::CurseFell { on_you: false } if alive => {
            news("The curse has fallen", "It is not on you. Trust nobody", theme::ORANGE)
        }
        Notice::Out { seat, how: Some(ref fall) } if is_me(Some(seat)) => {
            let how = fall.describe(|seat| playing.name(seat).to_owned());
            news("You are out", format!("{} {how}", playing.name(seat)), theme::BLOOD)
        }
        // Only with friendly fire does anyone fall and the round go on.
        Notice::Out { seat, .. } if alive && view.public.phase == Phase::Survival => news(
            format!("{} is out", playing.name(seat)),
            "An innocent killed her. The curse is still abroad",
            theme::ORANGE,
        ),
        Notice::Out { seat, .. } if alive => {
            news(format!("{} is out", playing.name(seat)), "The curse has lifted, for now", theme::MINT)
        }
        Notice::Blow { striker, impact: Impact::Backlash, .. } if is_me(striker) => {
            news("Backlash", "You struck an innocent", theme::ORANGE)
        }
        _ => return None,
    })
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<Shown>,
    session: Res<Session>,
    banner: Res<Banner>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let me = shown.0.as_ref().and_then(|view| view.me);
    let bleeding = me.and_then(|me| {
        let cure =
            if me.body.inventory.find(Item::Potion).is_some() { "Drink a potion: press Q" } else { "Find a potion" };
        Some(news(format!("Bleeding: {:.1} s", seconds(me.bleed_ticks?)), cure, theme::BLOOD))
    });
    if let Some(colour) =
        bleeding.as_ref().map(|news| news.colour).or(me.filter(|me| me.body.cursed).map(|_| theme::CURSE))
    {
        tint_edges(context, colour);
    }
    let idle = session.playing.as_ref().and_then(|playing| match playing.idleness {
        Idleness::Active => None,
        Idleness::Warned => {
            Some(news("Are you there?", "Move or crouch, or a bot takes your witch at the next curse", theme::GOLD))
        }
        Idleness::Replaced => Some(news("A bot has your witch", "Move to take her back", theme::GOLD)),
    });
    if let Some(News { headline, detail, colour }) = bleeding.or(banner.0.clone().map(|(news, _)| news)).or(idle) {
        super::raised_plate(context, "banner", Align2::CENTER_BOTTOM, RAISED, |ui| {
            super::centred(ui, [RichText::new(headline).heading().color(colour), RichText::new(detail)]);
        });
    }
    Ok(())
}

/// A glow round the window, for as long as she is cursed or bleeding.
fn tint_edges(context: &egui::Context, colour: Color32) {
    let (outer, mut mesh) = (context.viewport_rect(), egui::Mesh::default());
    for (rect, colour) in [(outer, colour.gamma_multiply(0.4)), (outer.shrink(46.0), Color32::TRANSPARENT)] {
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            mesh.colored_vertex(corner, colour);
        }
    }
    for (corner, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        mesh.add_triangle(corner, next, next + 4);
        mesh.add_triangle(corner, next + 4, corner + 4);
    }
    context.layer_painter(egui::LayerId::background()).add(mesh);
}
