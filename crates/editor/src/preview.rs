//! Keeps an inspection of a draft up to date, in a task.

use std::sync::Arc;

use bevy::tasks::Task;
use witch_net::task::{self, Crashed};

use witch_draft::{AssetLibrary, Content, Draft, Inspection};
use witch_files::FileError;
use witch_map::Map;

#[derive(Default)]
pub struct Preview {
    /// The content that the last task was begun on.
    requested: Option<Content>,
    task: Option<Task<Result<Result<Inspection, FileError>, Crashed>>>,
    pub latest: Option<Arc<Inspection>>,
    /// Why there is no newer inspection.
    pub failure: Option<String>,
}

impl Preview {
    pub fn map(&self) -> Option<&Arc<Map>> {
        self.latest.as_ref().map(|latest| &latest.map)
    }

    pub fn scene(&self) -> Option<&Arc<Map>> {
        self.latest.as_ref().map(|latest| &latest.scene)
    }

    /// Whether the latest is of the draft as it now is.
    pub fn is_current(&self, draft: &Draft) -> bool {
        self.task.is_none() && self.failure.is_none() && self.requested.as_ref() == Some(&draft.content)
    }

    /// Something that the draft names may have changed.
    pub fn invalidate(&mut self) {
        self.requested = None;
    }

    pub fn update(&mut self, draft: &Draft, assets: &AssetLibrary) {
        match task::take_finished(&mut self.task) {
            Some(Ok(Ok(mut inspection))) => {
                // The scene is built again only for a map that is new.
                if let Some(scene) = self.scene().filter(|scene| scene.pack() == inspection.scene.pack()) {
                    inspection.scene = scene.clone();
                }
                self.latest = Some(Arc::new(inspection));
                self.failure = None;
            }
            Some(Ok(Err(error))) => self.failure = Some(error.cause),
            Some(Err(Crashed)) => self.failure = Some("the check failed".into()),
            None => {}
        }
        if self.task.is_none() && self.requested.as_ref() != Some(&draft.content) {
            self.requested = Some(draft.content.clone());
            let resolved = assets.gather(draft);
            if self.failure.is_some() || self.latest.as_ref().is_none_or(|latest| latest.of != resolved) {
                self.task = Some(task::compute(|| Inspection::of(resolved)));
            }
        }
    }
}
