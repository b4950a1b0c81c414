//! The folder that `scripts/web` builds. It is read whole at the start, so no request ever becomes a path.

use std::{
    collections::HashMap,
    env, fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bytes::Bytes;
use hyper::{
    Method, Request, Response,
    header::{self, HeaderValue},
};
use witch_files::{FileError, storage};
use witch_net::carrier::ServedBy;

/// Names the page's folder where no flag does.
const PAGE_VARIABLE: &str = "WITCH_ONE_WEB";
/// The game arrives within this on a line of 300 kbit/s.
pub const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(300);

const INDEX: &str = "/index.html";
/// A folder that was named by mistake is refused before much of it is read.
const MAX_MIB: usize = 64;
const MAX_FILES: usize = 256;

/// Its files, by the paths that they are served at.
#[derive(Clone)]
pub struct Page(Arc<HashMap<String, Bytes>>);

impl Page {
    /// The folder that is named here or in the environment, or else `web` beside the program if that is there.
    pub fn find(named: Option<&Path>) -> Result<Option<Self>, FileError> {
        let from_environment = env::var_os(PAGE_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let beside_program =
            || Some(env::current_exe().ok()?.with_file_name("web")).filter(|it| it.join("index.html").is_file());
        named
            .map(Path::to_owned)
            .or(from_environment)
            .or_else(beside_program)
            .map(|folder| Self::open(&folder))
            .transpose()
    }

    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let fault =
            |cause| FileError::whole(folder.display().to_string(), format!("cannot serve this as the page: {cause}"));
        let mut files = HashMap::new();
        read_folder(folder, "", &mut files).map_err(|error| fault(error.to_string()))?;
        if !files.contains_key(INDEX) {
            return Err(fault("it has no index.html; `scripts/web` builds the page into dist/web".into()));
        }
        Ok(Self(Arc::new(files)))
    }

    /// There is none unless the request is to read one of the page's files.
    pub fn respond<B>(&self, request: &Request<B>, served_by: ServedBy) -> Option<Response<Bytes>> {
        let path = if request.uri().path() == "/" { INDEX } else { request.uri().path() };
        let body = match (path, served_by) {
            _ if ![Method::GET, Method::HEAD].contains(request.method()) => return None,
            ("/site.json", ServedBy::Server) => "\"server\"".into(),
            ("/site.json", ServedBy::Hub) => "\"hub\"".into(),
            _ => self.0.get(path)?.clone(),
        };
        // The folder inside is named after its contents, so nothing in it ever changes.
        let lasts = if path[1..].contains('/') { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, media_type(path)),
            (header::CACHE_CONTROL, lasts),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let mut response = Response::new(body);
        response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
        Some(response)
    }
}

/// Goes one folder deep. Hidden files are left out, and so are links, which could lead anywhere.
fn read_folder(folder: &Path, prefix: &str, files: &mut HashMap<String, Bytes>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{prefix}/{name}");
        let kind = entry.file_type()?;
        if name.starts_with('.') {
            continue;
        }
        if kind.is_dir() && prefix.is_empty() {
            read_folder(&entry.path(), &path, files)?;
        } else if kind.is_file() {
            let room = (MAX_MIB << 20) - files.values().map(Bytes::len).sum::<usize>();
            if entry.metadata()?.len() > room as u64 || files.len() == MAX_FILES {
                return Err(io::Error::other(format!("it holds more than {MAX_MIB} MiB or {MAX_FILES} files")));
            }
            files.insert(path, storage::read(&entry.path(), room)?.into_boxed_slice().into());
        }
    }
    Ok(())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
