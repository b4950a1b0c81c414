//! The party's witches, round a fire. Each walks in as she joins, and off as she leaves.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, RichText, Sense, Shape, Stroke, Ui};
use witch_art::{Catalogue, Thing, faded, fonts, icon, theme};
use witch_net::client::Session;
use witch_protocol::{
    lobby::{LinkReport, Lobby, LobbyGuest, Route},
    voice::Speaker,
};
use witch_sim::{Action, Gait};
use witch_sound::Cue;
use witch_text::t;

use crate::{
    state::{Online, reset},
    ui::kit::{lettering, ornament, voice_status},
    view::{UiSound, VoiceChat},
    world::{
        Posture,
        model_preview::{Model, ModelPreview, PreviewModel, PreviewScene},
        rig::outfit,
    },
};

const HEIGHT: f32 = 244.0;
/// The rest are only counted, and listed under Players.
const MOST_SHOWN: usize = 8;
const APART_M: f32 = 2.15;
const WIDEST_APART_M: f32 = 2.9;
/// From the fire to where a witch is out of the picture.
const OFF_M: f32 = 11.0;
const WALK_MPS: f32 = 7.0;
const NAME_WIDTH: f32 = 92.0;
/// Past this, the lag is felt.
const SLOW_MS: u16 = 150;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gathering>().add_systems(OnEnter(Online), reset::<Gathering>);
}

#[derive(Resource, Default)]
pub(super) struct Gathering {
    witches: Vec<Gathered>,
    /// The second of the countdown that was last sounded.
    counted: Option<u32>,
}

struct Gathered {
    guest: LobbyGuest,
    /// How far east of the fire she is, and where she is going.
    east_m: f32,
    goal_m: f32,
    has_left: bool,
}

#[derive(SystemParam)]
pub(super) struct Campfire<'w> {
    time: Res<'w, Time>,
    catalogue: Res<'w, Catalogue>,
    gathering: ResMut<'w, Gathering>,
    preview: ResMut<'w, ModelPreview>,
    sounds: MessageWriter<'w, UiSound>,
}

impl Campfire<'_> {
    /// Returns where the picture is.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, voice: &VoiceChat, may_move: bool) -> Rect {
        let lobby = &session.lobby;
        if ui.ctx().current_pass_index() == 0 {
            let step_m = if may_move { WALK_MPS * self.time.delta_secs() } else { f32::MAX };
            let cues = self.gathering.follow(lobby, step_m);
            self.sounds.write_batch(cues.into_iter().map(UiSound));
        }
        let time_s = if may_move { self.time.elapsed_secs_wrapped() } else { 0.0 };
        let (place, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), HEIGHT), Sense::hover());
        let painter = ui.painter_at(place);
        backdrop(&painter, place);

        let mut models = fire(time_s);
        models.extend(self.gathering.witches.iter().map(|witch| witch.model(&self.catalogue, time_s)));
        let eye = Transform::from_xyz(0.0, 4.6, 12.4).looking_at(Vec3::new(0.0, 1.42, 0.0), Vec3::Y);
        let scene = PreviewScene { eye, models };
        let present = self.gathering.witches.iter().filter(|witch| !witch.has_left);
        let heads: Vec<_> = present
            .map(|witch| (witch, scene.project(witch.at(), place), scene.project(witch.at() + Vec3::Y * 2.6, place)))
            .collect();
        self.preview.paint(ui, place, scene);
        for (witch, feet, head) in heads {
            let link = session.links.iter().find(|link| link.guest == witch.guest.id);
            tag(&painter, head, &witch.guest, lobby);
            let id = witch.guest.id;
            if voice.is_talking(Speaker::Guest(id)) || voice.is_heard && id == lobby.you {
                voice_status::talking_mark(&painter, head + egui::vec2(30.0, 16.0));
            }
            if let Some((words, colour)) = link.and_then(describe) {
                let words = lettering::fitted(&painter, words, fonts::body(13.0), colour, NAME_WIDTH);
                let plate =
                    Align2::CENTER_TOP.anchor_size(feet + egui::vec2(0.0, 6.0), words.size() + egui::vec2(8.0, 0.0));
                painter.rect_filled(plate, 6, theme::INK);
                lettering::paint(&painter, plate.center(), Align2::CENTER_CENTER, words);
            }
        }
        if let count @ 1.. = lobby.guests.len().saturating_sub(MOST_SHOWN) {
            let words = t!("lobby-more-guests", count);
            painter.text(
                place.right_bottom() - egui::vec2(10.0, 26.0),
                Align2::RIGHT_BOTTOM,
                words,
                fonts::bold(15.0),
                theme::WHITE,
            );
        }
        if let Some(seconds @ 1..) = lobby.countdown_s {
            let over_fire = place.lerp_inside([0.5, 0.68]);
            lettering::outlined(
                &painter,
                over_fire,
                Align2::CENTER_CENTER,
                &seconds.to_string(),
                fonts::display(110.0),
                theme::WHITE,
            );
        }
        ui.painter().rect_stroke(place, 2, (1.5, theme::BRASS), egui::StrokeKind::Middle);
        place
    }
}

/// A line along the foot of the picture.
pub(super) fn caption(ui: &mut Ui, picture: Rect, words: RichText) {
    let strip = picture.shrink(1.0).with_min_y(picture.bottom() - 23.0);
    ui.painter().add(ornament::ribbon(strip, theme::INK.gamma_multiply(0.85)));
    ui.place(strip, egui::Label::new(words.small()).truncate());
}

impl Gathering {
    /// Moves everyone by at most `step_m`. Returns what is to be heard.
    fn follow(&mut self, lobby: &Lobby, step_m: f32) -> Vec<Cue> {
        let mut cues = Vec::new();
        let mut shown: Vec<&LobbyGuest> = lobby.guests.iter().take(MOST_SHOWN).collect();
        if let Some(me) = lobby.me().filter(|me| shown.iter().all(|guest| guest.id != me.id)) {
            shown[MOST_SHOWN - 1] = me;
        }
        let is_first_look = self.witches.is_empty();
        for witch in self.witches.iter_mut().filter(|witch| !witch.has_left) {
            if shown.iter().all(|guest| guest.id != witch.guest.id) {
                witch.has_left = true;
                witch.goal_m = OFF_M.copysign(witch.east_m);
                cues.push(Cue::Depart);
            }
        }
        // An even number, so that nobody stands in line with the flames.
        let places = shown.len().next_multiple_of(2) as f32;
        let apart_m = (APART_M * MOST_SHOWN as f32 / places).min(WIDEST_APART_M);
        for (index, &guest) in shown.iter().enumerate() {
            let goal_m = (index as f32 - (places - 1.0) / 2.0) * apart_m;
            let arrival = Gathered { guest: guest.clone(), east_m: goal_m, goal_m, has_left: false };
            match self.witches.iter_mut().find(|witch| witch.guest.id == guest.id) {
                Some(witch) => *witch = Gathered { east_m: witch.east_m, ..arrival },
                None if is_first_look => self.witches.push(arrival),
                None => {
                    self.witches.push(Gathered { east_m: OFF_M, ..arrival });
                    cues.push(Cue::Arrive);
                }
            }
        }
        for witch in &mut self.witches {
            witch.east_m += (witch.goal_m - witch.east_m).clamp(-step_m, step_m);
        }
        self.witches.retain(|witch| !witch.has_left || witch.is_walking());
        // A server could send a new party in every tick.
        self.witches.drain(..self.witches.len().saturating_sub(2 * MOST_SHOWN));
        if std::mem::replace(&mut self.counted, lobby.countdown_s) != lobby.countdown_s && lobby.countdown_s > Some(0) {
            cues.push(Cue::Tick);
        }
        cues
    }
}

impl Gathered {
    fn is_walking(&self) -> bool {
        (self.goal_m - self.east_m).abs() > 0.01
    }

    /// On a bow behind the fire.
    fn at(&self) -> Vec3 {
        Vec3::new(self.east_m, 0.0, -2.3 + 0.03 * self.east_m.powi(2).min(60.0))
    }

    fn model(&self, catalogue: &Catalogue, time_s: f32) -> PreviewModel {
        let time_s = time_s + self.goal_m;
        let (facing, posture) = match () {
            _ if self.is_walking() => (
                FRAC_PI_2 - FRAC_PI_2.copysign(self.goal_m - self.east_m),
                Posture::doing(Gait::Run, Action::Idle, time_s),
            ),
            // She half turns to the fire.
            _ if self.guest.ready => {
                (FRAC_PI_2 + 0.12 * self.east_m, Posture::doing(Gait::Still, Action::Tending, time_s))
            }
            _ => (FRAC_PI_2 + 0.12 * self.east_m, Posture::doing(Gait::Still, Action::Idle, time_s)),
        };
        PreviewModel {
            model: Model::Witch(outfit(&self.guest.persona, catalogue)),
            place: Transform::from_translation(self.at()).with_rotation(Quat::from_rotation_y(-facing)),
            look: Some((posture, faded(0.0))),
        }
    }
}

fn fire(time_s: f32) -> Vec<PreviewModel> {
    let thing = |thing, place| PreviewModel { model: Model::Thing(thing), place, look: None };
    let hearth = Transform::from_xyz(0.0, 0.0, 0.3);
    let flames = [(0.0, 1.05), (-0.27, 0.65), (0.3, 0.75)].map(|(east_m, size): (f32, f32)| {
        let flicker = 1.0 + 0.14 * (time_s * 11.0 + east_m * 20.0).sin();
        let place =
            Transform::from_xyz(east_m, 0.1, 0.0).with_rotation(Quat::from_rotation_y(time_s * 2.0 + east_m * 9.0));
        thing(Thing::Flame, hearth * place.with_scale(Vec3::new(size, size * flicker, size)))
    });
    [thing(Thing::Hearth, hearth.with_scale(Vec3::new(1.35, 1.0, 1.2)))].into_iter().chain(flames).collect()
}

/// A night sky and a line of firs.
fn backdrop(painter: &Painter, place: Rect) {
    painter.add(ornament::gradient(place, Color32::from_rgb(0x16, 0x12, 0x40), Color32::from_rgb(0x6a, 0x34, 0x78)));
    // Steps of an irrational length spread things evenly, and in no pattern.
    let scatter = |index: u32, step: f32| (index as f32 * step).fract();
    for star in 0..46 {
        let at = place.lerp_inside([scatter(star, 0.618_034), 0.45 * scatter(star, 0.414_214)]);
        painter.circle_filled(at, 0.6 + scatter(star, 0.732_051), theme::LILAC);
    }
    painter.circle_filled(place.lerp_inside([0.975, 0.09]), 13.0, Color32::from_rgb(0xff, 0xf0, 0xc8));
    let horizon = place.lerp_inside([0.0, 0.66]).y;
    for (first, shade, tallest) in [(0, theme::DUSK, 105.0), (40, theme::INK, 72.0)] {
        for fir in first..first + 26 {
            let foot = egui::pos2(place.lerp_inside([scatter(fir, 0.618_034), 0.0]).x, horizon + 1.0);
            let height = tallest * (0.55 + 0.45 * scatter(fir, 0.414_214));
            for (from, to, spread) in [(0.0, 0.7, 0.34), (0.35, 1.0, 0.23)] {
                let corners =
                    [(-spread, from), (0.0, to), (spread, from)].map(|(x, y)| foot + egui::vec2(x, -y) * height);
                painter.add(Shape::convex_polygon(corners.into(), shade, Stroke::NONE));
            }
        }
    }
    painter.rect_filled(place.with_min_y(horizon), 0, theme::INK);
}

/// Her name, whether she is ready, and a crown for the leader.
fn tag(painter: &Painter, head: egui::Pos2, guest: &LobbyGuest, lobby: &Lobby) {
    let is_own = guest.id == lobby.you;
    let name = lettering::fitted(
        painter,
        guest.persona.name.as_str(),
        fonts::bold(15.0),
        if is_own { theme::ORANGE } else { theme::WHITE },
        NAME_WIDTH - 8.0,
    );
    let (state, colour) =
        if guest.ready { (t!("mark-ready"), theme::MINT) } else { (t!("mark-not-ready"), theme::LILAC) };
    let state = lettering::fitted(painter, state, fonts::body(13.0), colour, NAME_WIDTH - 8.0);
    let size = egui::vec2(name.size().x.max(state.size().x) + 10.0, 36.0);
    let tab = Align2::CENTER_BOTTOM.anchor_size(head, size);
    let edge = if guest.ready { theme::MINT } else { theme::VIOLET };
    painter.rect(tab, 7, theme::INK.gamma_multiply(0.92), (1.0, edge), egui::StrokeKind::Inside);
    lettering::paint(painter, tab.center_top(), Align2::CENTER_TOP, name);
    lettering::paint(painter, tab.center_bottom() - egui::vec2(0.0, 1.0), Align2::CENTER_BOTTOM, state);
    if lobby.leader == Some(guest.id) {
        lettering::icon(painter, tab.center_top() - egui::vec2(0.0, 6.0), icon::CROWN, 17.0, theme::GOLD);
    }
}

fn describe(link: &LinkReport) -> Option<(String, Color32)> {
    let ms = link.round_trip_ms;
    let words = match link.route {
        Route::Local => return None,
        Route::Silent => return Some((t!("link-silent"), theme::GOLD)),
        Route::Direct => t!("link-direct", ms),
        Route::Relayed => t!("link-relayed", ms),
    };
    Some((words, if ms > SLOW_MS { theme::GOLD } else { theme::WHITE }))
}
