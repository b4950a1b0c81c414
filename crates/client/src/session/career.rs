//! Her career: keeps the profile open, and pays her for a match when it ends or she leaves it.

use bevy::prelude::*;
use witch_career::{Career, Change, Earnings, MatchStats, Profile, ProfileStore};
use witch_net::client::Session;

use super::online::OnlineSession;
use crate::core::{FrameSet, Options, per_match::NewMatch};

/// The server's count of her time may run this far ahead of her own.
const CLOCK_SLACK_S: u32 = 10;
/// Its last word on her deeds comes a tick after the end, or if that is lost, well within this.
const LAST_WORD_S: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    let store = ProfileStore::open(app.world().resource::<Options>().data_dir.as_deref());
    store.warning().inspect(|warning| warn!("{warning}"));
    app.insert_resource(CareerTracker { store, account: default() })
        .add_observer(close_account)
        .add_systems(Update, keep_account.in_set(FrameSet::Perceive));
}

#[derive(Resource)]
pub(crate) struct CareerTracker {
    pub store: ProfileStore,
    account: MatchAccount,
}

/// For the match that is on, or the last.
#[derive(Default)]
struct MatchAccount {
    stats: MatchStats,
    present_s: f64,
    over_s: f32,
    /// As a ghost. The duel pays for that time itself.
    duelling_s: f64,
    match_reward: Option<MatchReward>,
}

pub(crate) struct MatchReward {
    pub stats: MatchStats,
    pub earnings: Earnings,
    pub coins: u64,
    /// Her experience, before it and after.
    pub totals: [u64; 2],
}

impl CareerTracker {
    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn match_reward(&self) -> Option<&MatchReward> {
        self.account.match_reward.as_ref()
    }

    pub fn change(&mut self, changes: impl IntoIterator<Item = Change<'static>>) {
        let warned = self.store.warning().map(str::to_owned);
        self.store.change(changes);
        self.store.warning().filter(|&warning| Some(warning) != warned.as_deref()).inspect(|it| warn!("{it}"));
    }

    pub fn count_ghost_duelling(&mut self, seconds: f64) {
        self.account.duelling_s += seconds;
    }

    /// When she is done with a match. Whatever could not be saved before is tried again.
    fn settle(&mut self) {
        self.pay();
        self.account = default();
        if self.store.failure().is_some() {
            self.change([]);
        }
    }

    /// Once for a match, and for no more time than she has been in it, whatever the server says.
    fn pay(&mut self) {
        let MatchAccount { stats, present_s, duelling_s, match_reward: None, .. } = self.account else { return };
        if stats == MatchStats::default() {
            return;
        }
        let most_s = (present_s as u32).saturating_add(CLOCK_SLACK_S);
        let seconds_alive = stats.seconds_alive.min(most_s);
        let seconds_as_ghost = stats.seconds_as_ghost.min(most_s - seconds_alive).saturating_sub(duelling_s as u32);
        let (stats, rewards) = (MatchStats { seconds_alive, seconds_as_ghost, ..stats }, Career::builtin().rewards);
        self.change([Change::Played(stats)]);
        let (earnings, after) = (rewards.for_match(stats), self.profile().experience);
        let totals = [after.saturating_sub(earnings.total()), after];
        self.account.match_reward = Some(MatchReward { stats, earnings, coins: rewards.coins_between(totals), totals });
    }
}

/// However the game closes. On macOS, Cmd+Q sends no `AppExit`.
impl Drop for CareerTracker {
    fn drop(&mut self) {
        self.settle();
    }
}

fn keep_account(
    time: Res<Time<Real>>,
    online: If<Res<OnlineSession>>,
    session: Res<Session>,
    options: Res<Options>,
    mut progress: ResMut<CareerTracker>,
) {
    let Some(playing) = &session.playing else { return };
    if options.autopilot || online.is_playtest() {
        return;
    }
    progress.account.stats = playing.stats;
    progress.account.present_s += time.delta_secs_f64();
    progress.account.over_s += time.delta_secs() * f32::from(playing.recap.is_some());
    // The replay is offered after the last word on her deeds, if there is one.
    if playing.replay.is_some() || progress.account.over_s > LAST_WORD_S {
        progress.pay();
    }
}

fn close_account(_: On<NewMatch>, mut progress: ResMut<CareerTracker>) {
    progress.settle();
}
