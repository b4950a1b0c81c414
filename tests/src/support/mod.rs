//! What the tests are written with.

#[cfg(feature = "graphics")]
pub mod audio_devices;
pub mod backstabs;
#[cfg(feature = "graphics")]
pub mod chromium;
pub mod faulty_link;
pub mod frame;
#[cfg(feature = "graphics")]
pub mod game;
#[cfg(target_os = "linux")]
pub mod guest;
#[cfg(target_os = "linux")]
pub mod internet;
pub mod maps;
pub mod party;
pub mod play;
pub mod process;

pub mod scenario;
pub mod slow_link;
pub mod speech;
#[cfg(feature = "graphics")]
pub mod virtual_display;

use std::{
    sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard},
    time::{Duration, Instant},
};

use witch_files::Source;
use witch_sim::{Preset, Rules};

/// Generous, because it only decides how long a failing test takes.
static DEADLINE: LazyLock<Duration> = LazyLock::new(|| {
    Duration::from_secs(std::env::var("WITCH_ONE_TEST_DEADLINE_S").map_or(120, |seconds| seconds.parse().unwrap()))
});

/// A rules file for short matches.
pub const QUICK: &str = "(first_intermission_s: 10, intermission_s: 5, survival_base_s: 20, survival_spread_s: 60)";

/// Changes to the rules, under which nobody is cursed while a test runs.
pub const LONG_TRUCE: &str = "first_intermission_s: 600";

static MACHINE: RwLock<()> = RwLock::new(());

/// A test that keeps a core busy, or runs in real time, holds this. A window's test waits for them all.
pub fn share_machine() -> RwLockReadGuard<'static, ()> {
    MACHINE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Software rendering takes every core, so a window's test holds this, and runs alone.
#[cfg(feature = "graphics")]
pub fn take_machine() -> std::sync::RwLockWriteGuard<'static, ()> {
    MACHINE.write().unwrap_or_else(PoisonError::into_inner)
}

/// Repeats `step` with no pause until it gives a value, and fails at the deadline.
#[track_caller]
pub fn repeat_until<T>(what: &str, mut step: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + *DEADLINE;
    loop {
        if let Some(value) = step() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
    }
}

/// The same, for what another thread or process brings about.
#[track_caller]
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    repeat_until(what, || {
        let value = poll();
        if value.is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        value
    })
}

/// The default rules with some changed, as in `"bleed_s: 1, health: 50"`.
pub fn rules(changes: &str) -> Rules {
    Rules::parse(&Source::new("test rules", format!("({changes})"))).unwrap()
}

/// The same, over the classic rules.
pub fn classic(changes: &str) -> Rules {
    changed(Preset::Classic.rules(), changes)
}

fn changed(rules: &Rules, changes: &str) -> Rules {
    rules.changed_by(&Source::new("test rules", format!("({changes})"))).unwrap()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// A block with 5,000 objects, each a tuft of grass.
pub fn crowded_block() -> String {
    let tuft = |index: i32| {
        format!(
            "Prop(name: \"builtin:grass_tuft\", at: ({:.1}, {:.1})),\n",
            (index % 71 - 35) as f32 * 0.6,
            (index / 71 - 35) as f32 * 0.6
        )
    };
    format!("(biome: Forest, objects: [\n{}])", (0..5000).map(tuft).collect::<String>())
}
