use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

/// A client that is frozen in mid-save must not freeze another.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// No more than the file's first `max_bytes`.
pub fn read(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The files in a folder, in no order, with when each was last written.
pub fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let with_time = |path: PathBuf| {
        let modified = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
        Some((path, modified))
    };
    paths.filter_map(with_time).collect()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe is written to, and never replaced.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    // A symbolic link is followed, so that it stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Not `tempfile`'s own way to create the file, which would let nobody else read it.
    let mut temporary = tempfile::Builder::new().make_in(folder, |temporary| fs::File::create_new(temporary))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    // Nor its own way to rename it, which on Windows fails while the old file is being read.
    fs::rename(temporary.path(), &path)?;
    temporary.disable_cleanup(true);
    Ok(())
}

pub(crate) fn create_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let create = || {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut temporary = tempfile::NamedTempFile::new_in(folder)?;
        temporary.write_all(bytes)?;
        temporary.as_file().sync_all()?;
        temporary.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
    };
    create().or_else(|error| if path.is_file() { Ok(()) } else { Err(error) })
}

/// Held until it is dropped, or the process ends in any way.
pub struct Lock {
    _file: File,
}

/// For as long as the game runs. There is none while another copy of the game holds it.
pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().create(true).append(true).read(true).open(path)?;
    Ok(match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // Some network folders have no locks, and a save is atomic without one.
        Err(TryLockError::Error(_)) | Ok(()) => Some(Lock { _file: file }),
    })
}

/// For the moment that it takes to change a file. It waits for another copy of the game to finish.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let began = Instant::now();
    loop {
        match try_lock(path)? {
            Some(lock) => return Ok(lock),
            None if began.elapsed() < LOCK_TIMEOUT => std::thread::sleep(LOCK_RETRY),
            None => return Err(io::Error::other("another copy of the game is holding it")),
        }
    }
}
