//! What a client keeps in its data folder. Every file's name there is fixed or a hash, so nothing
//! that a server says becomes a path.

use std::{cmp::Reverse, path::PathBuf};

use serde::{Deserialize, Serialize};
use witch_files::{
    FileError, Format, Source, Version, save, save_secret,
    storage::{self, Lock},
    to_lines,
};
use witch_protocol::{Digest, admission::MAX_STAGE_BYTES};

const STAGES_KEPT: usize = 16;
/// How many clients of one name can run from one data folder and each be known again.
const MAX_INSTANCES: u32 = 64;

#[derive(Clone)]
pub(super) struct IdentityStore(pub PathBuf);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Identity {
    #[serde(default)]
    version: Version,
    secret: Digest,
}

impl Format for Identity {
    const IS_SECRET: bool = true;
    const KIND: &'static str = "identity";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KnownServer {
    #[serde(default)]
    version: Version,
    server: String,
    fingerprint: Digest,
}

impl Format for KnownServer {
    const KIND: &'static str = "known server";

    fn version(&self) -> Version {
        self.version
    }
}

impl IdentityStore {
    /// The secret is made on first use, and no server is ever shown it.
    pub fn secret(&self) -> Result<Digest, FileError> {
        let path = self.0.join("identity.ron");
        if !storage::exists(&path) {
            save_secret(
                &path,
                to_lines(&Identity { version: Version::default(), secret: Digest::random() })?.as_bytes(),
            )?;
        }
        Ok(Source::open::<Identity>(&path)?.parse::<Identity>()?.secret)
    }

    /// The lowest number that no running client of that name has. The client holds it while it has
    /// the lock, so after a crash it gets the same number again.
    pub fn lock_instance(&self, name: &str) -> Option<(u32, Lock)> {
        let folder = self.0.join("running");

        (0..MAX_INSTANCES).find_map(|number| {
            let path = folder.join(Digest::of(name.as_bytes()).derive(number).to_string());
            Some((number, storage::try_lock(&path).ok()??))
        })
    }

    fn pin_path(&self, server: &str) -> PathBuf {
        self.0.join("known_servers").join(format!("{}.ron", Digest::of(server.as_bytes())))
    }

    pub fn pinned(&self, server: &str) -> Result<Option<Digest>, FileError> {
        let path = self.pin_path(server);
        storage::exists(&path)
            .then(|| Ok(Source::open::<KnownServer>(&path)?.parse::<KnownServer>()?.fingerprint))
            .transpose()
    }

    pub fn pin(&self, server: &str, fingerprint: Digest) -> Result<(), FileError> {
        let known = KnownServer { version: Version::default(), server: server.to_owned(), fingerprint };
        save(&self.pin_path(server), to_lines(&known)?.as_bytes())
    }

    pub fn cached_stage(&self, hash: Digest) -> Option<Vec<u8>> {
        storage::read(&self.0.join("stages").join(hash.to_string()), MAX_STAGE_BYTES)
            .ok()
            .filter(|bytes| Digest::of(bytes) == hash)
    }

    /// The oldest stages make room. A failure only means that this one is fetched again.
    pub fn cache_stage(&self, hash: Digest, bytes: &[u8]) {
        let folder = self.0.join("stages");
        let mut cached = storage::list(&folder);
        cached.sort_by_key(|&(_, modified)| Reverse(modified));
        for (path, _) in cached.iter().skip(STAGES_KEPT - 1) {
            _ = storage::remove(path);
        }
        _ = save(&folder.join(hash.to_string()), bytes);
    }
}
