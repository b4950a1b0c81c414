//! The one thing that the player must know now, in large letters.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, RichText},
};
use witch_art::theme;
use witch_net::client::{MatchInfo, Noticed, Session};
use witch_protocol::messages::Idleness;
use witch_sim::{Action, CarriedBy, Impact, Item, Notice, Phase, View, seconds};

use crate::{
    core::settings::Act,
    input::ButtonNames,
    ui::kit::{
        plates::{centred, raised_plate},
        widgets,
    },
    view::RenderView,
};

const LINGER_S: f64 = 4.0;
/// How the player's witch fell is worth a longer look.
const LINGER_WHEN_OUT_S: f64 = 10.0;
const WIDTH: f32 = 400.0;
/// Clear of the slots, and of a ghost's bar.
const RAISED: f32 = 104.0;

/// This headline is written across the window, and not on a plate.
const CURSED: &str = "YOU ARE CURSED";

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
    shown: Res<RenderView>,
    mut noticed: MessageReader<Noticed>,
    mut banner: ResMut<Banner>,
) {
    let now_s = time.elapsed_secs_f64();
    banner.0.take_if(|(_, until_s)| now_s > *until_s);
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return };
    for Noticed(notice) in noticed.read() {
        // The mist closes as the curse falls, and the curse is the greater news.
        let is_just_cursed = banner.0.as_ref().is_some_and(|(news, _)| news.headline == CURSED);
        if let Some(news) =
            news_of(notice, playing, view).filter(|_| !(is_just_cursed && *notice == Notice::Carried(CarriedBy::Mist)))
        {
            banner.0 = Some((news, now_s + if view.me.is_some() { LINGER_S } else { LINGER_WHEN_OUT_S }));
        }
    }
}

fn news_of(notice: &Notice, playing: &MatchInfo, view: &View) -> Option<News> {
    let alive = view.me.is_some();
    let is_me = |seat| playing.seat.is_some() && playing.seat == seat;
    Some(match *notice {
        Notice::CurseFell { on_you: true } => {
            news(CURSED, "Kill before the clock runs out. From behind, one blow is enough", theme::CURSE)
        }
        Notice::Carried(CarriedBy::Mist) => {
            news("The mist has carried you", "Everyone near heard you land", theme::ORANGE)
        }
        Notice::Carried(CarriedBy::Crystal) => news(
            "The crystal has summoned you",
            "You had no ward. Your items and your breath stayed behind",
            theme::SKY,
        ),
        // The lesson says who it is.
        _ if playing.lesson.is_some() && !matches!(notice, Notice::Blow { .. }) => return None,
        Notice::CurseFell { on_you: false } if alive => {
            news("The curse has fallen", "It is not on you. Trust nobody", theme::ORANGE)
        }
        Notice::Out { seat, ref how } if is_me(Some(seat)) => {
            let how =
                how.as_ref().map(|fall| format!("You {}", fall.describe_as_you(|seat| playing.name(seat).to_owned())));
            let otherwise = match view.familiar {
                Some(_) => "You stay as a familiar: back a witch, and play tricks on the living",
                None => "In this game, ghosts learn how only from the recap",
            };
            news("You are out", how.unwrap_or(otherwise.into()), theme::BLOOD)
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
    shown: Res<RenderView>,
    session: Res<Session>,
    banner: Res<Banner>,
    button_names: ButtonNames,
) -> Result {
    let context = contexts.ctx_mut()?;
    let bleeding = shown.me().and_then(|me| {
        let cure = match me.body.inventory.find(Item::Potion) {
            _ if matches!(me.body.action, Action::Drinking(_)) => "Drinking".into(),
            Some(_) => format!("Drink a potion: {}", button_names.of(Act::Drink)),
            None => "Find a potion, and drink it".into(),
        };
        Some(news(cure, format!("You bleed to death in {:.1} s", seconds(me.bleed_ticks?)), theme::BLOOD))
    });
    let grip = shown.me().and_then(|me| match me.body.action {
        Action::Gripping(_) => {
            Some(news("You hold your killer", "If a witness strikes her now, she dies with you", theme::BLOOD))
        }
        Action::Held(_) => {
            Some(news("Her dying grip holds you", "If a witness strikes you now, you die with her", theme::ORANGE))
        }
        _ => None,
    });
    let idle = session.playing.as_ref().and_then(|playing| match playing.idleness {
        Idleness::Active => None,
        Idleness::Warned => {
            Some(news("Are you there?", "Move or crouch, or a bot takes your witch at the next curse", theme::GOLD))
        }
        Idleness::Replaced => Some(news("A bot has your witch", "Move to take her back", theme::GOLD)),
    });
    match grip.or(bleeding).or(banner.0.clone().map(|(news, _)| news)).or(idle) {
        Some(News { headline, detail, colour }) if headline == CURSED => {
            let painter = context.layer_painter(egui::LayerId::background());
            let window = context.viewport_rect();
            let middle = window.lerp_inside(egui::vec2(0.5, 0.68));
            widgets::outlined(&painter, middle, Align2::CENTER_BOTTOM, &headline, 64.0, colour);
            widgets::outlined(&painter, middle + egui::vec2(0.0, 4.0), Align2::CENTER_TOP, &detail, 17.0, theme::WHITE);
        }
        Some(News { headline, detail, colour }) => {
            raised_plate(context, "banner", Align2::CENTER_BOTTOM, RAISED, |ui| {
                centred(ui, [RichText::new(headline).size(26.0).color(colour), RichText::new(detail)], WIDTH);
            })
        }
        None => {}
    }
    Ok(())
}
