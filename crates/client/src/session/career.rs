//! The player's career: keeps the profile open, and grants a match's reward when it ends or the player leaves.

use bevy::prelude::*;
use witch_career::{Career, Change, Earnings, MatchStats, Profile, ProfileStore};
use witch_net::client::Session;

use super::online::OnlineSession;
use crate::core::{FrameSet, Options, per_match::NewMatch};

/// The server's count of the player's time may run this far ahead of the client's.
const CLOCK_SLACK_S: u32 = 10;
/// The server's final stats come a tick after the end or, if that packet is lost, well within this.
const FINAL_STATS_S: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    let store = ProfileStore::open(app.world().resource::<Options>().data_dir.as_deref());
    if let Some(warning) = store.warning() {
        warn!("{warning}");
    }
    app.insert_resource(CareerTracker { store, tally: default() })
        .add_observer(finish_last_match)
        .add_systems(Update, track_match.in_set(FrameSet::Perceive));
}

#[derive(Resource)]
pub(crate) struct CareerTracker {
    pub store: ProfileStore,
    tally: MatchTally,
}

/// What counts towards the reward for the current match, or the last.
#[derive(Default)]
struct MatchTally {
    stats: MatchStats,
    present_s: f64,
    over_s: f32,
    /// Time spent duelling as a ghost, which the duel rewards and the match does not.
    duelling_s: f64,
    match_reward: Option<MatchReward>,
}

pub(crate) struct MatchReward {
    pub stats: MatchStats,
    pub earnings: Earnings,
    pub coins: u64,
    /// The player's experience, before the match and after.
    pub totals: [u64; 2],
}

impl CareerTracker {
    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn match_reward(&self) -> Option<&MatchReward> {
        self.tally.match_reward.as_ref()
    }

    pub fn change(&mut self, changes: impl IntoIterator<Item = Change<'static>>) {
        let last_warning = self.store.warning().map(str::to_owned);
        self.store.change(changes);
        if let Some(warning) = self.store.warning()
            && Some(warning) != last_warning.as_deref()
        {
            warn!("{warning}");
        }
    }

    pub fn count_ghost_duelling(&mut self, seconds: f64) {
        self.tally.duelling_s += seconds;
    }

    /// Grants any reward that is due and starts a new tally. Whatever could not be saved before is tried again.
    fn finish_match(&mut self) {
        self.grant_reward();
        self.tally = default();
        if self.store.failure().is_some() {
            self.change([]);
        }
    }

    /// Once for a match, and for no more time than the player has been in it, whatever the server says.
    fn grant_reward(&mut self) {
        let MatchTally { stats, present_s, duelling_s, match_reward: None, .. } = self.tally else { return };
        if stats == MatchStats::default() {
            return;
        }
        let most_s = (present_s as u32).saturating_add(CLOCK_SLACK_S);
        let seconds_alive = stats.seconds_alive.min(most_s);
        let seconds_as_ghost = stats.seconds_as_ghost.min(most_s - seconds_alive).saturating_sub(duelling_s as u32);
        let stats = MatchStats { seconds_alive, seconds_as_ghost, ..stats };
        let rewards = Career::builtin().rewards;
        self.change([Change::Played(stats)]);
        let earnings = rewards.for_match(stats);
        let after = self.profile().experience;
        let totals = [after.saturating_sub(earnings.total()), after];
        self.tally.match_reward = Some(MatchReward { stats, earnings, coins: rewards.coins_between(totals), totals });
    }
}

/// Grants the reward however the game closes. On macOS, Cmd+Q sends no `AppExit`.
impl Drop for CareerTracker {
    fn drop(&mut self) {
        self.finish_match();
    }
}

fn track_match(
    time: Res<Time<Real>>,
    online: If<Res<OnlineSession>>,
    session: Res<Session>,
    options: Res<Options>,
    mut career: ResMut<CareerTracker>,
) {
    let Some(playing) = &session.playing else { return };
    if options.autopilot || online.is_playtest() {
        return;
    }
    career.tally.stats = playing.stats;
    career.tally.present_s += time.delta_secs_f64();
    career.tally.over_s += time.delta_secs() * f32::from(playing.recap.is_some());
    // The replay is offered after the final stats, if there is one.
    if playing.replay.is_some() || career.tally.over_s > FINAL_STATS_S {
        career.grant_reward();
    }
}

fn finish_last_match(_: On<NewMatch>, mut career: ResMut<CareerTracker>) {
    career.finish_match();
}
