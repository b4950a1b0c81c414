//! The limbo duel's card. It keeps to one side, so that a match stays in view. Its buttons take no
//! focus: `duel::handle_buttons` reads the keys and the gamepad.

mod arena;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Sense, Stroke, Ui},
};
use witch_art::{Catalogue, theme};
use witch_career::Career;
use witch_duel::{Armoury, Fight, RunPhase, Side, Weapon};
use witch_net::client::Session;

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
    ui::kit::{career_widgets, own_persona::OwnPersona, widgets},
    world::{model_preview::ModelPreview, rig},
};

const WIDTH: f32 = 350.0;
/// Of the cards, or of the odds and the log.
const MIDDLE_HEIGHT: f32 = 168.0;
const LOG_LINES: usize = 6;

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
    area.anchor(Align2::LEFT_CENTER, [12.0, 0.0]).show(contexts.ctx_mut()?, |ui| {
        theme::card().inner_margin(14).show(ui, |ui| {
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
                    &RunPhase::Choosing(offered) => cards(ui, offered, &mut duel),
                    RunPhase::Fighting(fight) => fight_log(ui, fight, &duel),
                }
            });
            ui.horizontal(|ui| {
                let back = egui::Button::new(format!("Back ({})", button_names.back())).sense(Sense::CLICK);
                if ui.add_sized([104.0, 36.0], back).clicked() {
                    commands.queue(Navigate::Back);
                }
                let words =
                    RichText::new(format!("{} ({})", next_step(&duel), button_names.confirm())).color(theme::INK);
                let confirm = egui::Button::new(words).fill(theme::ORANGE).sense(Sense::CLICK).truncate();
                if ui.add_sized([ui.available_width(), 36.0], confirm).clicked() {
                    duel.proceed();
                }
            });
            career_widgets::level_bar(ui, WIDTH, career.profile().experience);
            let follow = [Act::FollowPrevious, Act::FollowNext, Act::FollowCursed].map(|act| button_names.of(act));
            let (words, colour) = match (career.store.failure(), session.lobby.countdown_s) {
                (_, Some(seconds)) => (format!("The match starts in {seconds}. Your run will wait."), theme::ORANGE),
                (Some(warning), _) => (warning.to_owned(), theme::GOLD),
                _ if screen.undecided_match(&session).is_some() => {
                    (format!("{}, {}: follow a witch.  {}: the curse.", follow[0], follow[1], follow[2]), theme::LILAC)
                }
                _ if !flow.has_shown_end && screen.state() == AppState::Match => {
                    ("The match is over. Go back for its recap.".to_owned(), theme::ORANGE)
                }
                _ if session.lobby.me().is_some_and(|me| !me.ready) => {
                    ("You are not ready, so the lobby may be waiting for you.".to_owned(), theme::GOLD)
                }
                _ => ("Your run will wait while you play a match.".to_owned(), theme::LILAC),
            };
            ui.add(egui::Label::new(RichText::new(words).size(13.0).color(colour)).truncate());
        });
    });
    Ok(())
}

fn scores(ui: &mut Ui, duel: &Duel, career: &CareerTracker) {
    let row = |ui: &mut Ui, left: RichText, right: RichText| {
        egui::Sides::new().shrink_right().truncate().show(ui, |ui| ui.label(left), |ui| ui.label(right));
    };
    let title = RichText::new(format!("Limbo duel, level {}", duel.run().level().0)).size(20.0).color(theme::ORANGE);
    row(ui, title, RichText::new(format!("Score {}", duel.score)).size(17.0));
    let small = |text| RichText::new(text).size(13.0).color(theme::LILAC);
    let statistics = &career.profile().statistics;
    let best =
        statistics.best_duel_score.map(|score| format!("Best: level {}, score {score}", statistics.best_duel_level));
    row(ui, small(format!("Your attack: {}", duel.attack_of(Side::Player))), small(best.unwrap_or_default()));
}

fn next_step(duel: &Duel) -> String {
    match (duel.run().phase(), duel.result) {
        (RunPhase::Choosing(offered), _) => offered[usize::from(duel.is_on_right)].name.clone(),
        (_, None) => "Attack".to_owned(),
        (_, Some((fight, _))) => if fight.won.is_some() { "Next level" } else { "New run" }.to_owned(),
    }
}

/// The cards say what each weapon does, and leave its odds for the player to judge.
fn cards(ui: &mut Ui, offered: [&Weapon; 2], duel: &mut Duel) {
    ui.label("Choose a weapon. A riskier one scores more.");
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (is_right, ui) in [false, true].into_iter().zip(columns) {
            let weapon = offered[usize::from(is_right)];
            let size = egui::vec2(ui.available_width(), 136.0);
            let (place, card) = ui.allocate_exact_size(size, Sense::CLICK);
            card.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &weapon.name));
            if card.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                duel.point_at(is_right);
            }
            let (edge, fill) = if duel.is_on_right == is_right { (theme::ORANGE, 0.75) } else { (theme::VIOLET, 0.3) };
            let fill = theme::INK.lerp_to_gamma(theme::VIOLET, fill);
            ui.painter().rect(place, 10, fill, Stroke::new(2.5, edge), egui::StrokeKind::Inside);
            let layout = egui::Layout::top_down(egui::Align::Center);
            let mut face = ui.new_child(egui::UiBuilder::new().max_rect(place.shrink(10.0)).layout(layout));
            face.label(RichText::new(&weapon.name).size(19.0).color(theme::GOLD));
            widgets::note(&mut face, "Damage, × your attack");
            face.label(weapon.describe().replace("; ", "\n"));
            let corner = place.left_bottom() + egui::vec2(10.0, -7.0);
            let key = 1 + u8::from(is_right);
            ui.painter().text(corner, Align2::LEFT_BOTTOM, key, egui::FontId::proportional(13.0), theme::LILAC);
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
        egui::Label::new(RichText::new(format!("{}: {}", weapon.name, weapon.describe())).color(theme::GOLD))
            .truncate(),
    );
    widgets::note(ui, format!("It wins {:.0}% of fights, so a win scores × {:.2}.", chance * 100.0, 1.0 / chance));
    ui.add_space(4.0);
    for LogLine { turn, strike } in &duel.log[duel.log.len().saturating_sub(LOG_LINES)..] {
        let damage = duel.attack_of(strike.by).times(strike.damage);
        let (words, colour) = match strike.by {
            Side::Player if strike.damage == 0.0 => ("you miss".to_owned(), theme::LILAC),
            Side::Player => (format!("you strike for {damage}"), theme::WHITE),
            Side::Enemy => (format!("the shade strikes for {damage}"), theme::BLOOD.lerp_to_gamma(theme::WHITE, 0.4)),
        };
        ui.label(RichText::new(format!("Turn {turn}: {words}")).size(13.0).color(colour));
    }
    if let Some((fight, _)) = duel.result {
        let (words, colour) = match Career::builtin().rewards.for_duel(fight) {
            experience if fight.won.is_some() => (format!("You win! +{experience} experience"), theme::MINT),
            _ => (format!("You fall. The run ends with a score of {}.", duel.score), theme::BLOOD),
        };
        ui.label(RichText::new(words).color(colour));
    }
}
