//! Logs the errors that Bevy's systems, observers and commands return. Bevy's default is to panic, and lightyear's
//! systems return errors for bad traffic.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use bevy::{ecs::error::ErrorContext, prelude::*};
use witch_files::printable;

/// Every such line of the log has these words, so that a test can look for them.
pub const LOG_PREFIX: &str = "internal error";
const MAX_CAUSE_CHARACTERS: usize = 400;

pub fn plugin(app: &mut App) {
    app.set_error_handler(log);
}

/// A system can fail in every frame, so only its 1st, 10th, 100th... failure is logged.
fn log(error: BevyError, context: ErrorContext) {
    static FAILURES: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());
    let name = context.name().to_string();
    let mut failures = FAILURES.lock().unwrap_or_else(PoisonError::into_inner);
    let count = failures.entry(name.clone()).or_default();
    *count += 1;
    if *count == 10_u64.pow(count.ilog10()) {
        let cause: String = error.to_string().trim().chars().take(MAX_CAUSE_CHARACTERS).collect();
        error!("{LOG_PREFIX} in {} `{name}` (failure {count}): {}", context.kind(), printable(&cause));
    }
}
