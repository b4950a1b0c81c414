//! Keeps an inspection of a draft up to date, on a thread.

use std::{sync::Arc, thread::JoinHandle};

use witch_draft::{AssetLibrary, Content, Draft, Inspection};
use witch_files::FileError;
use witch_map::Map;

#[derive(Default)]
pub struct Preview {
    /// What the last job was begun on.
    asked: Option<Content>,
    job: Option<JoinHandle<Result<Inspection, FileError>>>,
    pub latest: Option<Arc<Inspection>>,
    /// Why there is no newer one.
    pub failure: Option<String>,
}

impl Preview {
    pub fn map(&self) -> Option<&Arc<Map>> {
        self.latest.as_ref().map(|latest| &latest.map)
    }

    /// Whether the latest is of the draft as it now is.
    pub fn is_current(&self, draft: &Draft) -> bool {
        self.job.is_none() && self.failure.is_none() && self.asked.as_ref() == Some(&draft.content)
    }

    /// Something that the draft names may have changed.
    pub fn doubt(&mut self) {
        self.asked = None;
    }

    pub fn update(&mut self, draft: &Draft, assets: &AssetLibrary) {
        if let Some(job) = self.job.take_if(|job| job.is_finished()) {
            match job.join() {
                Ok(Ok(inspection)) => (self.latest, self.failure) = (Some(Arc::new(inspection)), None),
                Ok(Err(error)) => self.failure = Some(error.cause),
                Err(_) => self.failure = Some("the check failed".into()),
            }
        }
        if self.job.is_none() && self.asked.as_ref() != Some(&draft.content) {
            self.asked = Some(draft.content.clone());
            let gathered = assets.gather(draft);
            if self.failure.is_some() || self.latest.as_ref().is_none_or(|latest| latest.of != gathered) {
                self.job = Some(std::thread::spawn(|| Inspection::of(gathered)));
            }
        }
    }
}
