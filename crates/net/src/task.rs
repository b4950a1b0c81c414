//! Slow work on Bevy's task pools, which a system looks at once a frame. Dropping a `Task` cancels it.

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use bevy::tasks::block_on;
use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    tasks::{AsyncComputeTaskPool, Task, TaskPool, available_parallelism, futures::check_ready},
};

/// The work panicked. It often reads a user's file or a server's bytes, and that must not end the game.
#[derive(Debug, thiserror::Error)]
#[error("it crashed")]
pub struct Crashed;

/// The pools belong to the process, and its first app sizes them, so every app adds this.
pub fn pools() -> TaskPoolPlugin {
    // With few cores Bevy gives slow tasks one thread, and a long one, such as the editor's bots, would hold up the rest.
    let mut task_pool_options =
        TaskPoolOptions { min_total_threads: available_parallelism() + 1, ..Default::default() };
    task_pool_options.async_compute.min_threads = 2;
    TaskPoolPlugin { task_pool_options }
}

/// For work that keeps a core busy. What waits for the network goes on the `IoTaskPool`, as a future.
pub fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<Result<T, Crashed>> {
    let pool = AsyncComputeTaskPool::get_or_init(TaskPool::new);
    pool.spawn(async { catch_unwind(AssertUnwindSafe(work)).map_err(|_| Crashed) })
}

/// For work that waits for the disk. A browser has no other thread and nothing to wait for, so there it is done at once.
pub fn detach_blocking(work: impl FnOnce() + Send + 'static) {
    cfg_select! {
        target_family = "wasm" => work(),
        _ => blocking::unblock(work).detach(),
    }
}

/// The result of a task that has finished, which leaves its slot empty.
pub fn take_finished<T>(slot: &mut Option<Task<T>>) -> Option<T> {
    let result = check_ready(slot.as_mut()?)?;
    *slot = None;
    Some(result)
}
