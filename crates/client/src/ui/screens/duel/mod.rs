//! The limbo duel's card. It keeps to one side, so that a match stays in view. Its buttons take no
//! focus: `duel::handle_buttons` reads the keys and the gamepad.

mod arena;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Sense, Stroke, Ui},
};
use witch_art::{Catalogue, fonts, theme};
use witch_career::Career;
use witch_duel::{Armoury, Fight, RunPhase, Side, Weapon};
use witch_net::client::Session;
use witch_text::t;

use crate::{
    core::{
        UiSet,
        settings::{Act, Settings},
    },
    input::ButtonNames,
    session::{
        CareerTracker, MatchFlow,
        duel::{Duel, LogLine},
    },
    state::{AppState, Menu, Navigate, Screen},
    ui::kit::{cards, career_widgets, lettering, names, own_persona::OwnPersona, widgets},
    world::{model_preview::ModelPreview, rig},
};

const WIDTH: f32 = 370.0;
/// Of the cards, or of the odds and the log.
const MIDDLE_HEIGHT: f32 = 168.0;
const LOG_LINES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Duel)).in_set(UiSet::Screens));
}

fn draw(
    mut contexts: EguiContexts,
    time: Res<Time>,
    catalogue: Res<Catalogue>,
    career: Res<CareerTracker>,
    session: Res<Session>,
    screen: Screen,
    settings: Res<Settings>,
    flow: Res<MatchFlow>,
    own_persona: OwnPersona,
    button_names: ButtonNames,
    mut duel: ResMut<Duel>,
    mut preview: ResMut<ModelPreview>,
    mut commands: Commands,
) -> Result {
    let own_outfit = rig::outfit(&own_persona.persona(career.profile()), &catalogue);
    let area = egui::Area::new("duel".into()).sense(Sense::hover()).fade_in(false);
    let context = contexts.ctx_mut()?;
    let card = area.anchor(Align2::LEFT_CENTER, [12.0, 0.0]).show(context, |ui| {
        cards::framed(ui, theme::card().inner_margin(18), |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
            scores(ui, &duel, &career);
            arena::draw(
                ui,
                &mut preview,
                &duel,
                own_outfit,
                time.elapsed_secs_wrapped(),
                f32::from(!settings.reduced_motion),
            );
            ui.allocate_ui([WIDTH, MIDDLE_HEIGHT].into(), |ui| {
                ui.set_min_size([WIDTH, MIDDLE_HEIGHT].into());
                match duel.run().phase() {
                    &RunPhase::Choosing(offered) => weapon_cards(ui, offered, &mut duel),
                    RunPhase::Fighting(fight) => fight_log(ui, fight, &duel),
                }
            });
            ui.horizontal(|ui| {
                let back = egui::Button::new(t!("duel-with-button", label = t!("back"), button = button_names.back()))
                    .sense(Sense::CLICK);
                if ui.add_sized([104.0, 36.0], back).clicked() {
                    commands.queue(Navigate::Back);
                }
                let words =
                    RichText::new(t!("duel-with-button", label = next_step(&duel), button = button_names.confirm()))
                        .color(theme::INK);
                let confirm = egui::Button::new(words).fill(theme::ORANGE).sense(Sense::CLICK).truncate();
                if ui.add_sized([ui.available_width(), 36.0], confirm).clicked() {
                    duel.proceed();
                }
            });
            career_widgets::level_bar(ui, WIDTH, career.profile().experience);
            let follow = [Act::FollowPrevious, Act::FollowNext, Act::FollowCursed].map(|act| button_names.of(act));
            let (words, colour) = match (career.store.failure(), session.lobby.countdown_s) {
                (_, Some(seconds)) => (t!("duel-match-starts-seconds-your", seconds), theme::ORANGE),
                (Some(warning), _) => (t!("file-warning", cause = warning), theme::GOLD),
                _ if screen.undecided_match(&session).is_some() => {
                    (t!("duel-follow-keys", previous = &follow[0], next = &follow[1], curse = &follow[2]), theme::LILAC)
                }
                _ if !flow.has_shown_end && screen.state() == AppState::Match => {
                    (t!("duel-match-over-go-back"), theme::ORANGE)
                }
                _ if session.lobby.me().is_some_and(|me| !me.ready) => (t!("duel-you-not-ready-so"), theme::GOLD),
                _ => (t!("duel-your-run-will-wait"), theme::LILAC),
            };
            ui.label(lettering::fitted(ui.painter(), words, fonts::body(theme::SMALL), colour, WIDTH));
        });
    });
    cards::ask_for_room(context, card.response.rect.size());
    Ok(())
}

fn scores(ui: &mut Ui, duel: &Duel, career: &CareerTracker) {
    let row = |ui: &mut Ui, left: RichText, right: RichText| {
        egui::Sides::new().shrink_right().truncate().show(ui, |ui| ui.label(left), |ui| ui.label(right));
    };
    let title = RichText::new(t!("duel-limbo-duel-level-level", level = duel.run().level().0.get()))
        .font(fonts::display(22.0))
        .color(theme::ORANGE);
    row(ui, title, RichText::new(t!("duel-score", score = duel.score.to_string())).size(17.0));
    let small = |text| RichText::new(text).small().color(theme::LILAC);
    let statistics = &career.profile().statistics;
    let best = statistics
        .best_duel_score
        .map(|score| t!("duel-best-level-level-score", level = statistics.best_duel_level, score = score.to_string()));
    row(
        ui,
        small(t!("duel-your-attack-attack", attack = duel.attack_of(Side::Player).to_string())),
        small(best.unwrap_or_default()),
    );
}

fn next_step(duel: &Duel) -> String {
    match (duel.run().phase(), duel.result) {
        (RunPhase::Choosing(offered), _) => names::weapon(offered[usize::from(duel.is_on_right)]),
        (_, None) => t!("duel-attack"),
        (_, Some((fight, _))) => {
            if fight.won.is_some() {
                t!("duel-next-level")
            } else {
                t!("duel-new-run")
            }
        }
    }
}

/// The cards say what each weapon does, and leave its odds for the player to judge.
fn weapon_cards(ui: &mut Ui, offered: [&Weapon; 2], duel: &mut Duel) {
    ui.label(lettering::fitted(
        ui.painter(),
        t!("duel-choose-weapon-riskier-one"),
        fonts::body(16.0),
        theme::WHITE,
        WIDTH,
    ));
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (is_right, ui) in [false, true].into_iter().zip(columns) {
            let weapon = offered[usize::from(is_right)];
            let size = egui::vec2(ui.available_width(), 136.0);
            let (place, card) = ui.allocate_exact_size(size, Sense::CLICK);
            card.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, names::weapon(weapon)));
            if card.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                duel.point_at(is_right);
            }
            let (edge, fill) = if duel.is_on_right == is_right { (theme::ORANGE, 0.75) } else { (theme::VIOLET, 0.3) };
            let fill = theme::INK.lerp_to_gamma(theme::VIOLET, fill);
            ui.painter().rect(place, 10, fill, Stroke::new(2.5, edge), egui::StrokeKind::Inside);
            let layout = egui::Layout::top_down(egui::Align::Center);
            let mut face = ui.new_child(egui::UiBuilder::new().max_rect(place.shrink(10.0)).layout(layout));
            face.spacing_mut().item_spacing.y = 2.0;
            face.label(lettering::fitted(
                face.painter(),
                names::weapon(weapon),
                fonts::display(22.0),
                theme::GOLD,
                face.available_width(),
            ));
            widgets::note(&mut face, t!("duel-damage"));
            face.label(RichText::new(names::weapon_damage(weapon)).small());
            let corner = place.left_bottom() + egui::vec2(10.0, -7.0);
            let key = 1 + u8::from(is_right);
            ui.painter().text(corner, Align2::LEFT_BOTTOM, key, fonts::bold(13.0), theme::LILAC);
            if card.clicked() {
                duel.choose_card(is_right);
            }
        }
    });
}

/// The weapon's odds, the turns so far, and how it ended.
fn fight_log(ui: &mut Ui, fight: &Fight, duel: &Duel) {
    let weapon = fight.weapon();
    let chance = Armoury::builtin().win_chance(fight.weapon());
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(
        egui::Label::new(
            RichText::new(t!("duel-weapon", weapon = names::weapon(weapon), damage = names::weapon_damage(weapon)))
                .color(theme::GOLD),
        )
        .truncate(),
    );
    widgets::note(
        ui,
        t!("duel-odds", percent = (chance * 100.0).round() as u32, factor = (100.0 / chance).round() / 100.0),
    );
    ui.add_space(4.0);
    for LogLine { turn, strike } in &duel.log[duel.log.len().saturating_sub(LOG_LINES)..] {
        let damage = duel.attack_of(strike.by).times(strike.damage).to_string();
        let turn = *turn;
        let (words, colour) = match strike.by {
            Side::Player if strike.damage == 0.0 => (t!("duel-you-miss", turn), theme::LILAC),
            Side::Player => (t!("duel-you-strike", turn, damage), theme::WHITE),
            Side::Enemy => (t!("duel-shade-strikes", turn, damage), theme::BLOOD.lerp_to_gamma(theme::WHITE, 0.4)),
        };
        ui.label(RichText::new(words).small().color(colour));
    }
    if let Some((fight, _)) = duel.result {
        let (words, colour) = match Career::builtin().rewards.for_duel(fight) {
            experience if fight.won.is_some() => (t!("duel-won", experience), theme::MINT),
            _ => (t!("duel-lost", score = duel.score.to_string()), theme::BLOOD),
        };
        ui.label(RichText::new(words).color(colour));
    }
}
