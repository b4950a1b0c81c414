//! Every way from one screen to another.

use bevy::prelude::*;
use witch_net::{
    client::{Noticed, Session},
    lesson::Task,
};
use witch_sim::Notice;

use super::{Screen, Turn, settings};
use crate::{
    FrameSet,
    activity::{Activity, Go, Hosting},
    duel::Duel,
    input::{Actions, MenuFocus},
    per_match,
    settings::Act,
    shown::RenderView,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<Seen>)
        .init_resource::<Turn>()
        .add_systems(Update, (follow_session, heed_buttons, log).chain().in_set(FrameSet::Perceive));
}

/// The screens that come up by themselves do so once in a match.
#[derive(Resource, Default)]
pub(super) struct Seen {
    pub start: bool,
    pub end: bool,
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
    shown: Res<RenderView>,
    duel: Res<Duel>,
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
        Screen::Duel if duel.has_her_hands() => Screen::Duel,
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
    menu_focus: Res<MenuFocus>,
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
    let is_taken = menu_focus.takes_back && *screen != Screen::Chat || capture.is_on() && *screen == Screen::Settings;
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
