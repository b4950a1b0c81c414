//! The bytes that a model names: inside it, or in files beside it.

use std::{
    io::ErrorKind,
    path::{Component, Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use gltf::{Document, buffer::Source};
use percent_encoding::percent_decode_str;
use witch_files::storage;

/// For a model and all the files that it names, together.
const MAX_MIB: usize = 64;

pub(crate) struct Resources {
    folder: PathBuf,
    bytes_left: usize,
}

impl Resources {
    pub fn beside(model: &Path) -> Self {
        Self { folder: model.parent().unwrap_or(Path::new("")).to_owned(), bytes_left: MAX_MIB * 1024 * 1024 }
    }

    pub fn read_file(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let bytes = storage::read(path, self.bytes_left + 1).map_err(|error| match error.kind() {
            ErrorKind::NotFound => "there is no such file".to_owned(),
            _ => format!("cannot read it: {error}"),
        })?;
        let left = self.bytes_left.checked_sub(bytes.len());
        self.bytes_left = left.unwrap_or(0);
        left.map(|_| bytes).ok_or_else(|| format!("a model and its files may have at most {MAX_MIB} MiB"))
    }

    /// A prop is made to be given away, so a model may not take in what is outside its own folder.
    pub fn read_uri(&mut self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some(data) = uri.strip_prefix("data:") {
            let (_, encoded) = data.split_once(";base64,").ok_or("its data is not in base64")?;
            return BASE64_STANDARD.decode(encoded).map_err(|error| format!("its data is not in base64: {error}"));
        }
        let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        let stays_inside =
            Path::new(&name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        if !stays_inside || name.contains(':') {
            return Err(format!("`{name}` is outside the model's folder; export it as one GLB file"));
        }
        let path = self.folder.join(&name);
        if !storage::is_file(&path) {
            return Err(format!("`{name}` is not beside the model"));
        }
        self.read_file(&path)
    }

    /// The bytes of each buffer. `blob` is those that a GLB file holds.
    pub fn buffers(&mut self, document: &Document, mut blob: Option<Vec<u8>>) -> Result<Vec<Vec<u8>>, String> {
        let read = |buffer: gltf::Buffer| {
            let bytes = match buffer.source() {
                Source::Bin => blob.take().ok_or("it has no data".to_owned()),
                Source::Uri(uri) => self.read_uri(uri),
            };
            bytes.map_err(|cause| format!("cannot read buffer {}: {cause}", buffer.index()))
        };
        document.buffers().map(read).collect()
    }
}

/// `None` if the view reaches past the end of its buffer.
pub(crate) fn bytes_of<'a>(view: &gltf::buffer::View, buffers: &'a [Vec<u8>]) -> Option<&'a [u8]> {
    buffers.get(view.buffer().index())?.get(view.offset()..)?.get(..view.length())
}
