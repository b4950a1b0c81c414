//! The key that an invite names. It is kept, so an invite works again the next evening.

use std::{
    fs::{self, File},
    path::Path,
};

use iroh::SecretKey;
use serde::{Deserialize, Serialize};
use witch_files::{FileError, Format, Source, Version, save_secret, to_lines};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFile {
    #[serde(default)]
    version: Version,
    #[serde(with = "hex")]
    private_key: [u8; 32],
}

impl Format for KeyFile {
    const IS_SECRET: bool = true;
    const KIND: &'static str = "invite key";

    fn version(&self) -> Version {
        self.version
    }
}

/// Takes the first key that no other server is using, since a relay knows one host for each. Hold the lock meanwhile.
pub(super) fn open(state_dir: Option<&Path>) -> Result<(SecretKey, Option<File>), FileError> {
    let Some(state_dir) = state_dir else { return Ok((SecretKey::from_bytes(&rand::random()), None)) };
    let folder = state_dir.join("invites");
    let unusable =
        |error| FileError::whole(folder.display().to_string(), format!("cannot keep the invite's key: {error}"));
    fs::create_dir_all(&folder).map_err(unusable)?;
    let mut number = 1;
    let lock = loop {
        let lock = File::create(folder.join(format!("{number}.lock"))).map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => break lock,
            Err(fs::TryLockError::WouldBlock) => number += 1,
            Err(fs::TryLockError::Error(error)) => return Err(unusable(error)),
        }
    };
    let path = folder.join(format!("{number}.ron"));
    if !path.exists() {
        save_secret(
            &path,
            to_lines(&KeyFile { version: Version::default(), private_key: rand::random() })?.as_bytes(),
        )?;
    }
    let file: KeyFile = Source::open::<KeyFile>(&path)?.parse()?;
    Ok((SecretKey::from_bytes(&file.private_key), Some(lock)))
}
