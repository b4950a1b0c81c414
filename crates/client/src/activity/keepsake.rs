//! Fetches the replay of the match that has just ended, for the recap and for her shelf.

use std::{sync::Arc, thread::JoinHandle};

use bevy::prelude::*;
use witch_files::FileError;
use witch_net::{
    Digest,
    admission::Downloader,
    client::{Admission, Session},
};
use witch_replay::{Replay, ReplayStore};

use crate::{FrameSet, Options, per_match, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<ReplayDownload>).add_systems(Update, fetch.in_set(FrameSet::Perceive));
}

#[derive(Resource, Default)]
pub(crate) enum ReplayDownload {
    #[default]
    Awaited,
    /// The thread goes on to save it even if the next match begins.
    Fetching(JoinHandle<ReplayDownload>),
    /// `saved` is false when she keeps no replays.
    Fetched {
        replay: Arc<Replay>,
        saved: Result<bool, FileError>,
    },
    Failed(String),
}

fn fetch(
    session: Res<Session>,
    admission: If<Res<Admission>>,
    options: Res<Options>,
    settings: Res<Settings>,
    mut download: ResMut<ReplayDownload>,
) {
    let offered = session.playing.as_ref().and_then(|playing| playing.replay);
    *download = match (std::mem::take(&mut *download), offered) {
        (ReplayDownload::Awaited, Some(hash)) => {
            let (downloader, replay_store) = (admission.0.0.downloader.clone(), super::replay_store(&options, &settings));
            ReplayDownload::Fetching(std::thread::spawn(move || {
                collect(&downloader, hash, replay_store).unwrap_or_else(ReplayDownload::Failed)
            }))
        }
        (ReplayDownload::Fetching(job), _) if job.is_finished() => {
            job.join().unwrap_or_else(|_| ReplayDownload::Failed("it cannot be read".into()))
        }
        (unchanged, _) => unchanged,
    };
}

fn collect(downloader: &Downloader, hash: Digest, replay_store: Option<ReplayStore>) -> Result<ReplayDownload, String> {
    let bytes = downloader.replay(hash).or_else(|_| downloader.replay(hash)).map_err(|error| error.to_string())?;
    let replay = Replay::read("the server's replay", &bytes).map_err(|error| error.to_string())?;
    let saved = replay_store.map_or(Ok(None), |replay_store| replay_store.put(&bytes)).inspect_err(|error| warn!("{error}"));
    Ok(ReplayDownload::Fetched { replay: Arc::new(replay), saved: saved.map(|path| path.is_some()) })
}
