//! Plays a replay into the resources that a server would fill, so that it is drawn like any match.

use std::sync::Arc;

use bevy::prelude::*;
use witch_net::client::{MatchInfo, Noticed, Perception, Session, Stage};
use witch_replay::Replay;
use witch_sim::{MAX_PLAYERS, Notice, TICKS_PER_S, ticks};

use crate::{
    core::{FrameSet, per_match::Cut, settings::Act},
    input::Actions,
    state::{AppState, Overlay, Screen},
    view::Spectator,
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// Faster than this, sounds would be a blur.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
const JUMP_S: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let control = control.run_if(|screen: Screen| !screen.ui_has_keyboard());
    app.add_systems(OnEnter(AppState::Replay), begin)
        .add_systems(OnExit(AppState::Replay), |mut commands: Commands| commands.remove_resource::<Playback>())
        .add_systems(
            Update,
            (advance.in_set(FrameSet::Play), control.in_set(FrameSet::Control))
                .run_if(|screen: Screen| screen.state().plays_back()),
        );
}

#[derive(Resource)]
pub(crate) struct Playback {
    pub replay: Arc<Replay>,
    /// For each witch who goes out, the ticks of her round's draw and of her fall.
    pub hunts: Vec<(u32, u32)>,
    pub is_paused: bool,
    tick: f32,
    /// An index into [`SPEEDS`].
    speed: usize,
    has_seeked: bool,
}

impl Playback {
    pub(super) fn new(replay: Arc<Replay>) -> Self {
        let falls = replay.falls().take(MAX_PLAYERS);
        let hunts = falls.filter_map(|fall| Some((replay.draw_tick(fall.round)?, fall.tick))).collect();
        Self { replay, hunts, is_paused: false, tick: 0.0, speed: NORMAL_SPEED, has_seeked: false }
    }

    pub fn tick(&self) -> f32 {
        self.tick
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub fn seek(&mut self, tick: f32) {
        self.tick = tick.clamp(0.0, self.replay.last_tick() as f32);
        self.has_seeked = true;
    }

    pub fn jump(&mut self, is_forward: bool) {
        self.seek(self.tick + ticks(JUMP_S) as f32 * if is_forward { 1.0 } else { -1.0 });
    }

    /// Pauses or resumes. At the end, the replay starts again.
    pub fn toggle(&mut self) {
        self.is_paused = !self.is_paused;
        if self.tick >= self.replay.last_tick() as f32 {
            self.seek(0.0);
        }
    }
}

fn begin(
    mut commands: Commands,
    playback: Res<Playback>,
    mut session: ResMut<Session>,
    mut spectator: ResMut<Spectator>,
) {
    let replay = &playback.replay;
    let players = replay.summary.players.iter().map(Into::into).collect();
    session.playing = Some(MatchInfo::new(0, players, None));
    *spectator = Spectator::Chasing(None);
    commands.insert_resource(Stage::new(replay.map.clone(), replay.rules.clone()));
}

fn control(actions: Res<Actions>, screen: Screen, mut playback: If<ResMut<Playback>>) {
    // The notebook has the gamepad's buttons.
    if screen.overlay() == Some(Overlay::Notebook) && actions.uses_pad {
        return;
    }
    if actions.pressed(Act::Pause) {
        playback.toggle();
    }
    if actions.pressed(Act::Forward) || actions.pressed(Act::Rewind) {
        playback.jump(actions.pressed(Act::Forward));
    }
    playback.change_speed(isize::from(actions.pressed(Act::Faster)) - isize::from(actions.pressed(Act::Slower)));
}

fn advance(
    mut commands: Commands,
    time: Res<Time>,
    screen: Screen,
    mut playback: If<ResMut<Playback>>,
    mut perception: ResMut<Perception>,
    mut noticed: MessageWriter<Noticed>,
) {
    let replay = playback.replay.clone();
    let from = playback.tick as u32;
    if playback.has_seeked {
        playback.has_seeked = false;
        commands.trigger(Cut);
        *perception = Perception::default();
        for (tick, notice) in replay.notices(0..from) {
            perception.last_seen.notice(notice, tick);
        }
    }
    if screen.state() == AppState::Review {
        // The connection still fills in the end of the match.
        perception.may_skip = false;
    }
    if !playback.is_paused && !screen.ui_has_keyboard() {
        let end = replay.last_tick() as f32;
        playback.tick = (playback.tick + time.delta_secs() * TICKS_PER_S as f32 * playback.speed()).min(end);
        playback.is_paused = playback.tick == end;
    }
    for (tick, notice) in replay.notices(from..playback.tick as u32) {
        perception.last_seen.notice(notice, tick);
        if playback.speed() <= MAX_AUDIBLE_SPEED || !matches!(notice, Notice::Heard { .. }) {
            noticed.write(Noticed(notice.clone()));
        }
    }
    let view = replay.view(playback.tick);
    perception.last_seen.see(&view);
    perception.view = Some(view);
}
