//! `disk.rs` says what each function does. The other half of these is `crates/web/page/storage.js`.

use std::{
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use wasm_bindgen::JsValue;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = ["witchOne", "storage"])]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub fn read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn remove(path: &str) -> Result<(), JsValue>;
        pub fn paths() -> Vec<String>;
        /// In milliseconds since 1970.
        pub fn modified(path: &str) -> Option<f64>;
        #[wasm_bindgen(catch)]
        pub fn lock(path: &str) -> Result<bool, JsValue>;
        pub fn unlock(path: &str);
    }
}

/// The page throws its errors as text.
fn refused(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

pub fn exists(path: &Path) -> bool {
    page::modified(&path.to_string_lossy()).is_some()
}

/// The storage has no folders of its own.
pub fn is_file(path: &Path) -> bool {
    exists(path)
}

pub fn read(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = page::read(&path.to_string_lossy()).map_err(refused)?.ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(max_bytes);
    Ok(bytes)
}

pub fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let with_time = |path: String| {
        let since_1970 = Duration::from_millis(page::modified(&path)? as u64);
        Some((PathBuf::from(path), SystemTime::UNIX_EPOCH + since_1970))
    };
    page::paths().into_iter().filter(|path| Path::new(path).parent() == Some(folder)).filter_map(with_time).collect()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from, usize::MAX)?)?;
    remove(from)
}

pub fn remove(path: &Path) -> io::Result<()> {
    page::remove(&path.to_string_lossy()).map_err(refused)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes).map_err(refused)
}

pub(crate) fn create_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Ok(()) } else { replace(path, bytes) }
}

/// Held until it is dropped, or the tab is closed or reloaded.
pub struct Lock(Option<String>);

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            page::unlock(path);
        }
    }
}

pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    let path = path.to_string_lossy().into_owned();
    Ok(page::lock(&path).map_err(refused)?.then(|| Lock(Some(path))))
}

/// A page cannot wait. It changes a file within one turn of its event loop, so this holds nothing.
pub fn lock(_: &Path) -> io::Result<Lock> {
    Ok(Lock(None))
}
