//! Fetches the replay of the match that has just ended, for the recap and for her shelf.

use std::{sync::Arc, thread::JoinHandle};

use bevy::prelude::*;
use witch_files::FileError;
use witch_net::{
    Digest,
    admission::Depot,
    client::{Admission, Session},
};
use witch_replay::{Replay, Shelf};

use crate::{Frame, Options, per_match, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<Keepsake>).add_systems(Update, fetch.in_set(Frame::Perceive));
}

#[derive(Resource, Default)]
pub(crate) enum Keepsake {
    #[default]
    Awaited,
    /// The thread goes on to save it even if the next match begins.
    Fetching(JoinHandle<Keepsake>),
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
    mut keepsake: ResMut<Keepsake>,
) {
    let offered = session.playing.as_ref().and_then(|playing| playing.replay);
    *keepsake = match (std::mem::take(&mut *keepsake), offered) {
        (Keepsake::Awaited, Some(hash)) => {
            let (depot, shelf) = (admission.0.0.depot.clone(), super::shelf(&options, &settings));
            Keepsake::Fetching(std::thread::spawn(move || {
                collect(&depot, hash, shelf).unwrap_or_else(Keepsake::Failed)
            }))
        }
        (Keepsake::Fetching(job), _) if job.is_finished() => {
            job.join().unwrap_or_else(|_| Keepsake::Failed("it cannot be read".into()))
        }
        (unchanged, _) => unchanged,
    };
}

fn collect(depot: &Depot, hash: Digest, shelf: Option<Shelf>) -> Result<Keepsake, String> {
    let bytes = depot.replay(hash).or_else(|_| depot.replay(hash)).map_err(|error| error.to_string())?;
    let replay = Replay::read("the server's replay", &bytes).map_err(|error| error.to_string())?;
    let saved = shelf.map_or(Ok(None), |shelf| shelf.put(&bytes)).inspect_err(|error| warn!("{error}"));
    Ok(Keepsake::Fetched { replay: Arc::new(replay), saved: saved.map(|path| path.is_some()) })
}
