//! Work shared among the cores, with results that do not depend on how many there are.

use rayon::prelude::*;

/// Results wait for their turn in memory, so each worker gets only this many at a time.
const MATCHES_PER_JOB_AT_ONCE: usize = 16;

/// Plays batches of matches side by side.
pub struct Batch(rayon::ThreadPool);

impl Batch {
    /// With `jobs` of 0, there is one worker for each core.
    pub fn new(jobs: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        rayon::ThreadPoolBuilder::new().num_threads(jobs).build().map(Self)
    }

    /// Calls `play` for each match, and yields the results in that order however many jobs there are.
    pub fn play<M: Send, T: Send>(
        &self,
        mut matches: impl Iterator<Item = M>,
        play: impl Fn(M) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let at_once = match self.0.current_num_threads() {
            1 => 1,
            jobs => jobs * MATCHES_PER_JOB_AT_ONCE,
        };
        let chunks = std::iter::from_fn(move || {
            Some(matches.by_ref().take(at_once).collect::<Vec<_>>()).filter(|chunk| !chunk.is_empty())
        });
        chunks.flat_map(move |chunk| {
            self.0.install(|| chunk.into_par_iter().with_max_len(1).map(&play).collect::<Vec<_>>())
        })
    }
}
