//! Downloads the replay of the match that has just ended, for the recap and to keep.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use witch_files::FileError;
use witch_net::{
    admission::{Downloader, Ticket},
    client::Session,
    task,
};
use witch_protocol::Digest;
use witch_replay::{Replay, ReplayStore};

use super::online::OnlineSession;
use crate::core::{FrameSet, Options, per_match, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::lasting::<ReplayDownload>).add_systems(Update, poll_download.in_set(FrameSet::Perceive));
}

#[derive(Resource, Default)]
pub(crate) struct ReplayDownload {
    task: Option<Task<Result<DownloadedReplay, String>>>,
    pub result: Option<Result<DownloadedReplay, String>>,
}

pub(crate) struct DownloadedReplay {
    pub replay: Arc<Replay>,
    /// False when the replay is not to be kept, such as a playtest's.
    pub saved: Result<bool, FileError>,
}

/// The task goes on to save the replay even if the next match begins.
impl Drop for ReplayDownload {
    fn drop(&mut self) {
        if let Some(task) = self.task.take() {
            task.detach();
        }
    }
}

fn poll_download(
    session: Res<Session>,
    ticket: If<Res<Ticket>>,
    online: If<Res<OnlineSession>>,
    options: Res<Options>,
    settings: Res<Settings>,
    mut download: ResMut<ReplayDownload>,
) {
    let Some(hash) = session.playing.as_ref().and_then(|playing| playing.replay) else { return };
    if download.task.is_some() {
        download.result = task::take_finished(&mut download.task);
    } else if download.result.is_none() {
        let store = if online.is_playtest() { None } else { options.replay_store(&settings) };
        download.task = Some(IoTaskPool::get().spawn(fetch(ticket.downloader.clone(), hash, store)));
    }
}

async fn fetch(downloader: Downloader, hash: Digest, store: Option<ReplayStore>) -> Result<DownloadedReplay, String> {
    let bytes = downloader.replay(hash).await.map_err(|error| error.to_string())?;
    let read_and_save = task::compute(move || {
        let replay = Replay::read("the server's replay", &bytes).map_err(|error| error.to_string())?;
        let saved = store.map_or(Ok(None), |store| store.put(&bytes)).inspect_err(|error| warn!("{error}"));
        Ok(DownloadedReplay { replay: Arc::new(replay), saved: saved.map(|path| path.is_some()) })
    });
    read_and_save.await.map_err(|_| "it cannot be read".to_owned())?
}
