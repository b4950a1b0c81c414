//! The screens that come up by themselves as a match begins, goes on and ends.

use bevy::prelude::*;
use witch_net::client::{MatchInfo, Noticed, Session};
use witch_protocol::lesson::Task;
use witch_sim::Notice;

use super::duel::Duel;
use crate::{
    core::{FrameSet, per_match},
    state::{AppState, Menu, Navigate, Online, Overlay, Screen},
    view::{Cutscene, RenderView, Shot},
};

/// The winner's close-up lasts this long before the recap opens.
const RECAP_DELAY_S: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::lasting::<MatchFlow>)
        .add_systems(Update, follow_match.run_if(in_state(Online)).in_set(FrameSet::Navigate));
}

/// How far the screens have followed the current match.
#[derive(Resource, Default)]
pub(crate) struct MatchFlow {
    has_shown_start: bool,
    pub has_shown_end: bool,
    /// How long ago the match or the tutorial ended.
    over_s: f32,
    /// How long the player has had no witch.
    pub(super) out_s: f32,
}

pub(super) fn follow_match(
    mut commands: Commands,
    time: Res<Time>,
    screen: Screen,
    session: Res<Session>,
    shown: Res<RenderView>,
    duel: Res<Duel>,
    cutscene: Res<Cutscene>,
    mut noticed: MessageReader<Noticed>,
    mut flow: ResMut<MatchFlow>,
) {
    let Some(playing) = &session.playing else {
        // The host has ended the match.
        if screen.state() != AppState::Lobby {
            commands.queue(Navigate::To(AppState::Lobby));
        }
        return;
    };
    if playing.recap.is_some() || playing.lesson.is_some_and(|lesson| lesson.task == Task::Done) {
        flow.over_s += time.delta_secs() * f32::from(!matches!(cutscene.shot, Some(Shot::Fallen(_))));
    }
    let is_out = shown.0.as_ref().is_some_and(|view| view.me.is_none());
    flow.out_s = if is_out { flow.out_s + time.delta_secs() } else { 0.0 };
    let is_in_danger = noticed.read().filter(|Noticed(notice)| is_urgent(notice, playing)).count() > 0;

    // The player finishes a line of chat first, and the next attack in a duel must not press a button of the recap.
    let is_busy = screen.overlay() == Some(Overlay::Chat) || screen.menu() == Menu::Duel && duel.is_being_played();
    let hides_match = matches!(screen.overlay(), Some(Overlay::Notebook | Overlay::Map))
        || matches!(
            screen.menu(),
            Menu::Pause | Menu::Settings | Menu::Players | Menu::ConfirmEnd | Menu::ConfirmLeave
        );
    if !flow.has_shown_start {
        flow.has_shown_start = true;
        commands.queue(Navigate::To(AppState::Match));
    } else if flow.over_s > RECAP_DELAY_S && !flow.has_shown_end && !is_busy {
        flow.has_shown_end = true;
        if playing.lesson.is_some() {
            commands.queue(Navigate::Open(Menu::TutorialDone));
        } else {
            commands.queue(Navigate::To(AppState::Lobby));
            commands.queue(Navigate::Open(Menu::Recap));
            if session.standings.is_final() {
                commands.queue(Navigate::Open(Menu::Standings));
            }
        }
    } else if (matches!(screen.menu(), Menu::Recap | Menu::Standings) || screen.state() == AppState::Review)
        && session.lobby.countdown_s.is_some()
    {
        commands.queue(Navigate::To(AppState::Lobby));
    } else if is_in_danger && hides_match && screen.state() == AppState::Match {
        commands.queue(Navigate::Show(Overlay::Closed));
    }
}

fn is_urgent(notice: &Notice, playing: &MatchInfo) -> bool {
    match *notice {
        Notice::CurseFell { on_you } => on_you,
        Notice::Blow { target, .. } => target.is_some() && target == playing.seat,
        _ => false,
    }
}
