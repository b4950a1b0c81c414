//! The one thing that the player must know now, in large letters.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, RichText},
};
use witch_art::{fonts, theme};
use witch_net::client::{MatchInfo, Noticed, Session, Stage};
use witch_protocol::messages::Idleness;
use witch_sim::{Action, CarriedBy, Impact, Item, Me, Notice, Phase, Rules, View, seconds, ticks};
use witch_sound::Cue;
use witch_text::{Message, Tenths, msg};

use crate::{
    core::settings::Act,
    input::ButtonNames,
    ui::kit::{
        lettering, ornament,
        plates::{centred, raised_plate},
        world_painter::label_layer,
    },
    view::{RenderView, UiSound},
};

const LINGER_S: f64 = 4.0;

const WIDTH: f32 = 440.0;
/// Clear of the slots, and of a ghost's bar.
const RAISED: f32 = 104.0;

#[derive(Resource, Default)]
pub(super) struct Banner {
    /// The latest news, and when it goes.
    news: Option<(News, f64)>,
    had_scent: bool,
}

#[derive(Clone)]
struct News {
    headline: Message,
    detail: Message,
    colour: Color32,
    /// It is written across the window, and not on a plate.
    is_grave: bool,
}

fn news(headline: Message, detail: Message, colour: Color32) -> News {
    News { headline, detail, colour, is_grave: false }
}

pub(super) fn listen(
    stage: If<Res<Stage>>,
    mut sounds: MessageWriter<UiSound>,
    time: Res<Time>,
    session: Res<Session>,
    shown: Res<RenderView>,
    mut noticed: MessageReader<Noticed>,
    mut banner: ResMut<Banner>,
) {
    let now_s = time.elapsed_secs_f64();
    banner.news.take_if(|(_, until_s)| now_s > *until_s);
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return };
    for Noticed(notice) in noticed.read() {
        // The mist closes as the curse falls, and the curse is the greater news.
        let is_just_cursed = banner.news.as_ref().is_some_and(|(news, _)| news.is_grave);
        let is_lesser = is_just_cursed && *notice == Notice::Carried(CarriedBy::Mist);
        if let Some(news) = news_of(notice, playing, view).filter(|_| !is_lesser) {
            banner.news = Some((news, now_s + LINGER_S));
        }
    }
    // When the scent rises follows from the clock, which everyone has.
    let has_scent = view.public.phase == Phase::Survival
        && view.public.ticks_left <= ticks(stage.rules.scent_s(view.public.alive.count()));
    let has_risen = !std::mem::replace(&mut banner.had_scent, has_scent) && has_scent;
    if let Some(me) = view.me.filter(|_| has_risen && playing.lesson.is_none() && banner.news.is_none()) {
        banner.news = Some((scent_news(me, view, &stage.rules), now_s + LINGER_S));
        sounds.write(UiSound(Cue::ScentRises));
    }
}

fn scent_news(me: Me, view: &View, rules: &Rules) -> News {
    if me.body.cursed {
        return news(msg!("banner-you-have-scent"), msg!("banner-follow-arrow-running-now"), theme::CURSE);
    }
    let detail = if me.body.is_warded(rules) && view.public.alive.count() > 2 {
        msg!("banner-your-ward-turns-aside")
    } else {
        msg!("banner-she-can-find-you")
    };
    news(msg!("banner-cursed-one-scent"), detail, theme::ORANGE)
}

fn news_of(notice: &Notice, playing: &MatchInfo, view: &View) -> Option<News> {
    view.me?;
    Some(match *notice {
        Notice::CurseFell { on_you: true } => {
            News { is_grave: true, ..news(msg!("you-are-cursed"), msg!("banner-kill-before-clock-runs"), theme::CURSE) }
        }
        Notice::Carried(CarriedBy::Mist) => {
            news(msg!("banner-mist-carried-you"), msg!("banner-everyone-near-heard-you"), theme::ORANGE)
        }
        Notice::Carried(CarriedBy::Crystal) => {
            news(msg!("banner-crystal-summoned-you"), msg!("banner-you-had-no-ward"), theme::SKY)
        }
        Notice::Blow { striker, impact: Impact::Backlash, .. } if striker.is_some() && striker == playing.seat => {
            news(msg!("banner-backlash"), msg!("banner-you-struck-innocent"), theme::ORANGE)
        }
        // The lesson says who it is.
        _ if playing.lesson.is_some() => return None,
        Notice::CurseFell { on_you: false } => {
            news(msg!("banner-curse-fallen"), msg!("banner-not-on-you-trust"), theme::ORANGE)
        }
        Notice::Out { seat, .. } if Some(seat) != playing.seat => {
            let headline = msg!("is-out", name = playing.name(seat));
            match view.public.phase {
                // Only with friendly fire does anyone fall and the round go on.
                Phase::Survival => news(headline, msg!("banner-innocent-killed-her-curse"), theme::ORANGE),
                Phase::Intermission => news(headline, msg!("banner-curse-lifted-for-now"), theme::MINT),
                Phase::Over { .. } => return None,
            }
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
            _ if matches!(me.body.action, Action::Drinking(_)) => msg!("banner-drinking"),
            Some(_) => msg!("banner-drink-potion-button", button = button_names.of(Act::Drink)),
            None => msg!("banner-find-potion-drink"),
        };
        Some(news(
            cure,
            msg!("banner-you-bleed-death-seconds", seconds = Tenths(seconds(me.bleed_ticks?))),
            theme::BLOOD,
        ))
    });
    let grip = shown.me().and_then(|me| match me.body.action {
        Action::Gripping(_) => {
            Some(news(msg!("banner-you-hold-your-killer"), msg!("banner-if-witness-strikes-her"), theme::BLOOD))
        }
        Action::Held(_) => {
            Some(news(msg!("banner-her-dying-grip-holds"), msg!("banner-if-witness-strikes-you"), theme::ORANGE))
        }
        _ => None,
    });
    let idle = session.playing.as_ref().and_then(|playing| match playing.idleness {
        Idleness::Active => None,
        Idleness::Warned => Some(news(msg!("banner-are-you-there"), msg!("banner-move-or-crouch-or"), theme::GOLD)),
        Idleness::Replaced => Some(news(msg!("banner-bot-your-witch"), msg!("banner-move-take-her-back"), theme::GOLD)),
    });
    let Some(news) = grip.or(bleeding).or(banner.news.clone().map(|(news, _)| news)).or(idle) else { return Ok(()) };
    let (headline, detail) = (news.headline.words(), news.detail.words());
    if news.is_grave {
        let painter = context.layer_painter(label_layer());
        let window = context.viewport_rect();
        let middle = window.lerp_inside(egui::vec2(0.5, 0.72));
        let band = egui::Rect::from_center_size(middle - egui::vec2(0.0, 18.0), egui::vec2(window.width(), 112.0));
        painter.add(ornament::ribbon(band, theme::INK.gamma_multiply(0.97)));
        lettering::outlined(&painter, middle, Align2::CENTER_BOTTOM, &headline, fonts::display(62.0), news.colour);
        lettering::outlined(
            &painter,
            middle + egui::vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            &detail,
            fonts::body(18.0),
            theme::WHITE,
        );
    } else {
        raised_plate(context, "banner", Align2::CENTER_BOTTOM, RAISED, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            centred(
                ui,
                [RichText::new(headline).font(fonts::display(28.0)).color(news.colour), RichText::new(detail)],
                WIDTH,
            );
        });
    }
    Ok(())
}
