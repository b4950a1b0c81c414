//! Which screen is up, and how she gets from one to another.

mod chat;
mod duel;
mod front;
mod lobby;
mod map;
mod menu;
mod notebook;
mod recap;
mod settings;
mod standing;
mod wardrobe;
mod wheel;
pub(crate) mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use witch_net::{
    client::{Noticed, Session},
    lesson::Task,
};
use witch_sim::Notice;

pub(crate) use self::notebook::Notebook;
use crate::{
    Frame, Layer,
    activity::{Activity, Go, Hosting},
    duel::Bout,
    input::{Actions, Focusing},
    per_match,
    settings::Act,
    shown::Shown,
};

pub(crate) fn plugin(app: &mut App) {
    let on = resource_equals::<Screen>;
    let before_a_match = (
        front::title::draw.run_if(on(Screen::Title)),
        front::welcome::draw.run_if(on(Screen::Welcome)),
        front::setup::draw.run_if(on(Screen::PlayBots).or_else(on(Screen::Host))),
        front::join::draw.run_if(on(Screen::Join)),
        front::replays::draw.run_if(on(Screen::Replays)),
        front::connecting::draw_waiting.run_if(on(Screen::Waiting)),
        front::connecting::draw_trouble.run_if(on(Screen::Trouble)),
        settings::draw.run_if(on(Screen::Settings)),
        lobby::draw.run_if(on(Screen::Lobby)),
        wardrobe::draw.run_if(on(Screen::Wardrobe)),
        duel::draw.run_if(on(Screen::Duel)),
    );
    let in_a_match = (
        recap::draw.run_if(on(Screen::Recap)),
        menu::draw.run_if(on(Screen::Menu)),
        menu::draw_farewell.run_if(on(Screen::Farewell)),
        front::welcome::draw_graduation.run_if(on(Screen::Graduation)),
        notebook::draw.run_if(on(Screen::Notebook)),
        map::draw.run_if(on(Screen::Map)),
        chat::draw,
        wheel::draw,
    );
    // A screen that one of them asks for is first drawn in the next frame, so no press counts twice.
    app.add_plugins((per_match::plugin::<Notebook>, per_match::plugin::<Seen>))
        .init_resource::<Turn>()
        .init_resource::<settings::Capture>()
        .add_systems(Update, (follow_session, heed_buttons, log).chain().in_set(Frame::Perceive))
        .add_systems(EguiPrimaryContextPass, (before_a_match, in_a_match).in_set(Layer::Screens));
}

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    Title,
    /// It offers the tutorial.
    Welcome,
    PlayBots,
    Host,
    Join,
    Replays,
    Waiting,
    Trouble,
    Settings,
    Wardrobe,
    /// From the title, the lobby, or a match in which she has no witch.
    Duel,
    Lobby,
    Match,
    /// These five are over a match, which goes on.
    Menu,
    Notebook,
    Map,
    Chat,
    Wheel,
    Recap,
    /// It asks a host whether to end the game for her guests.
    Farewell,
    /// The tutorial is done.
    Graduation,
    Editor,
}

impl Screen {
    /// Whether it is only ever over the title's scene.
    pub fn is_on_title(self) -> bool {
        (self as u8) < Self::Settings as u8
    }

    pub fn shows_match(self) -> bool {
        matches!(self, Self::Match | Self::Menu | Self::Notebook | Self::Map | Self::Chat | Self::Wheel)
    }

    /// Whether the whole HUD is up, with no card over it.
    pub fn shows_hud(self) -> bool {
        matches!(self, Self::Match | Self::Chat | Self::Wheel)
    }

    /// Whether the keys are for it, and do not move her.
    pub fn takes_keys(self) -> bool {
        !matches!(self, Self::Match | Self::Notebook | Self::Map | Self::Wheel)
    }

    pub fn has_widgets(self) -> bool {
        !matches!(self, Self::Match | Self::Map | Self::Chat | Self::Wheel | Self::Duel | Self::Editor)
    }
}

/// Where a widget has asked to go.
#[derive(Resource, Default)]
pub(crate) enum Turn {
    #[default]
    Stay,
    To(Screen),
    Back,
}

/// The screens that come up by themselves do so once in a match.
#[derive(Resource, Default)]
struct Seen {
    start: bool,
    end: bool,
    /// How long ago the match or the tutorial ended.
    over_s: f32,
    /// How long she has had no witch.
    out_s: f32,
}

/// She watches the last hat fall first.
const PAUSE_S: f32 = 1.8;
/// A button that she was pressing to stay alive must not open the duel.
const MOURNING_S: f32 = 1.0;

fn follow_session(
    time: Res<Time>,
    activity: Res<Activity>,
    session: Res<Session>,
    shown: Res<Shown>,
    bout: Res<Bout>,
    mut noticed: MessageReader<Noticed>,
    mut screen: ResMut<Screen>,
    mut seen: ResMut<Seen>,
) {
    let (Activity::Online(_), Some(playing)) = (&*activity, &session.playing) else { return };
    let is_urgent = |Noticed(notice): &Noticed| match *notice {
        Notice::CurseFell { on_you } => on_you,
        Notice::Blow { target, .. } => target.is_some() && target == playing.seat,
        _ => false,
    };
    if playing.recap.is_some() || playing.lesson.is_some_and(|lesson| lesson.task == Task::Done) {
        seen.over_s += time.delta_secs();
    }
    let is_out = shown.0.as_ref().is_some_and(|view| view.me.is_none());
    seen.out_s = if is_out { seen.out_s + time.delta_secs() } else { 0.0 };
    let is_interrupted = noticed.read().filter(|noticed| is_urgent(noticed)).count() > 0;
    let next = match *screen {
        _ if !std::mem::replace(&mut seen.start, true) => Screen::Match,
        // She finishes her line first.
        Screen::Chat => Screen::Chat,
        // Or her next attack would press a button of the recap.
        Screen::Duel if bout.has_her_hands() => Screen::Duel,
        _ if seen.over_s > PAUSE_S && !std::mem::replace(&mut seen.end, true) => {
            if playing.lesson.is_some() {
                Screen::Graduation
            } else {
                Screen::Recap
            }
        }
        Screen::Recap if session.lobby.countdown_s.is_some() => Screen::Lobby,
        Screen::Notebook | Screen::Map | Screen::Menu | Screen::Settings | Screen::Farewell if is_interrupted => {
            Screen::Match
        }
        unchanged => unchanged,
    };
    screen.set_if_neq(next);
}

fn heed_buttons(
    mut commands: Commands,
    activity: Res<Activity>,
    session: Res<Session>,
    seen: Res<Seen>,
    focusing: Res<Focusing>,
    capture: Res<settings::Capture>,
    hosting: Option<Res<Hosting>>,
    mut actions: ResMut<Actions>,
    mut turn: ResMut<Turn>,
    mut screen: ResMut<Screen>,
) {
    let (turn, is_running) =
        (std::mem::take(&mut *turn), session.playing.as_ref().is_some_and(|playing| playing.recap.is_none()));
    let has_seat = session.playing.as_ref().is_some_and(|playing| playing.seat.is_some());
    let may_duel = activity.running(&session).is_some() && seen.out_s > MOURNING_S;
    let is_taken = focusing.takes_back && *screen != Screen::Chat || capture.is_on() && *screen == Screen::Settings;
    // What lay over the match closed in the last frame, so what she presses in this one is for the match.
    let turn = if matches!(turn, Turn::Back) && screen.shows_match() {
        *screen = Screen::Match;
        Turn::Stay
    } else {
        turn
    };
    let next = match (*screen, turn) {
        (_, Turn::To(next)) => next,
        (Screen::Match, _) if actions.wants_menu() => Screen::Menu,
        (Screen::Match | Screen::Map, _) if actions.pressed(Act::Notebook) => Screen::Notebook,
        (Screen::Match, _) if actions.pressed(Act::Map) => Screen::Map,
        (Screen::Match, _) if actions.pressed(Act::Chat) && has_seat => Screen::Chat,
        (Screen::Match, _) if actions.pressed(Act::Phrases) && has_seat => Screen::Wheel,
        (Screen::Match, _) if actions.pressed(Act::Duel) && may_duel => Screen::Duel,
        (Screen::Duel, _) if actions.pressed(Act::Duel) && may_duel => Screen::Match,
        (Screen::Notebook, _) if actions.pressed(Act::Notebook) => Screen::Match,
        (Screen::Map, _) if actions.pressed(Act::Map) => Screen::Match,
        (Screen::Match | Screen::Title | Screen::Lobby | Screen::Graduation | Screen::Editor, _) => return,
        (_, Turn::Stay) if !actions.wants_back() || is_taken => return,
        // That would close the server on her guests, so it takes the button that says so.
        (Screen::Waiting | Screen::Trouble, Turn::Stay)
            if hosting.as_ref().is_some_and(|hosting| hosting.shared_at.is_some()) =>
        {
            return;
        }
        (Screen::Waiting | Screen::Trouble, _) => return commands.insert_resource(Go::Title(activity.origin())),
        (Screen::Menu | Screen::Notebook | Screen::Map | Screen::Chat | Screen::Wheel, _) => Screen::Match,
        _ if matches!(*activity, Activity::Title) => Screen::Title,
        (Screen::Duel, _) if seen.start && !seen.end => Screen::Match,
        _ if is_running => Screen::Menu,
        _ => Screen::Lobby,
    };
    *screen = next;
    actions.swallow();
}

fn log(screen: Res<Screen>) {
    if screen.is_changed() {
        debug!("showing {:?}", *screen);
    }
}
