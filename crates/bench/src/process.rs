//! The programs being measured, and what Linux says of them.

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

const TIMEOUT: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(20);

/// The process is killed when this is dropped.
pub struct Process {
    child: Child,
    output: NamedTempFile,
}

/// The game that was built beside this program, in a folder that is its data folder too, and on those
/// `cores` as `taskset` names them.
pub fn game(folder: &Path, cores: &str, arguments: &str) -> Result<Command> {
    Ok(command(&std::env::current_exe()?.with_file_name("witch-one"), folder, cores, arguments))
}

/// The same with the binary that `WITCH_ONE_SERVER` names, if it is set.
pub fn headless(folder: &Path, cores: &str, arguments: &str) -> Result<Command> {
    match std::env::var_os("WITCH_ONE_SERVER") {
        Some(binary) => Ok(command(binary.as_ref(), folder, cores, arguments)),
        None => game(folder, cores, arguments),
    }
}

fn command(binary: &Path, folder: &Path, cores: &str, arguments: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", cores]).arg(binary).args(arguments.split_whitespace());
    command.current_dir(folder).env("WITCH_ONE_DATA_DIR", folder).env_remove("RUST_LOG");
    command.env_remove("WITCH_ONE_PASSWORD");
    command
}

pub fn every_core() -> String {
    format!("0-{}", std::thread::available_parallelism().map_or(1, usize::from) - 1)
}

pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let began = Instant::now();
    loop {
        match poll()? {
            Some(found) => return Ok(found),
            None if began.elapsed() > TIMEOUT => bail!("gave up waiting for {what}"),
            None => std::thread::sleep(POLL),
        }
    }
}

impl Process {
    pub fn start(mut command: Command) -> Result<Self> {
        let output = NamedTempFile::new()?;
        command.stdin(Stdio::null()).stdout(output.as_file().try_clone()?).stderr(output.as_file().try_clone()?);
        Ok(Self { child: command.spawn().with_context(|| format!("cannot start {command:?}"))?, output })
    }

    /// Both streams, so far.
    pub fn output(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.output.path())?).into_owned())
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Asks it to close, and waits until it has.
    pub fn stop(&mut self) -> Result<()> {
        Command::new("kill").arg(self.id().to_string()).status()?;
        wait_for("it to close", || Ok(self.has_ended()?.then_some(())))
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Waits until `find` finds something in its output.
    pub fn wait_for_output<T>(&mut self, what: &str, find: impl Fn(&str) -> Option<T>) -> Result<T> {
        wait_for(what, || match (self.has_ended()?, find(&self.output()?)) {
            (true, None) => bail!("it ended before {what}:\n{}", self.output()?),
            (_, found) => Ok(found),
        })
    }

    /// The CPU time of all its running threads, to the nanosecond.
    fn cpu_s(&self) -> Result<f64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id()))?.flatten();
        let stats = threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        Ok(stats.filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e9)
    }

    /// The share of one core that it uses from now, for that long.
    pub fn cpu_share(&self, span: Duration) -> Result<f64> {
        let before = self.cpu_s()?;
        let began = Instant::now();
        std::thread::sleep(span);
        Ok((self.cpu_s()? - before) / began.elapsed().as_secs_f64())
    }

    /// Resident, its own code included, in millions of bytes.
    pub fn memory_mb(&self) -> Result<f64> {
        self.status_mb("VmRSS:")
    }

    /// What it has allocated and used, swapped out or not, in millions of bytes. Its code is left out: the kernel
    /// drops those pages at will, which would hide a leak.
    pub fn data_mb(&self) -> Result<f64> {
        Ok(self.status_mb("RssAnon:")? + self.status_mb("VmSwap:")?)
    }

    fn status_mb(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse().ok());
        kib.map(|kib: f64| kib * 1024.0 / 1e6).context("it has ended")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A dedicated server on loopback.
pub struct Server {
    pub process: Process,
    pub address: String,
    pub metrics: String,
}

impl Server {
    pub fn start(folder: &Path, cores: &str, flags: &str) -> Result<Self> {
        let arguments = format!("server --bind 127.0.0.1 --port 0 --metrics 127.0.0.1:0 --no-lan --seed 1 {flags}");
        let mut process = Process::start(headless(folder, cores, &arguments)?)?;
        let (address, metrics) = process.wait_for_output("its addresses", |output| {
            let address = output.lines().find(|line| line.starts_with("127.0.0.1:"))?;
            Some((address.to_owned(), output.split_once("http://")?.1.split_once('/')?.0.to_owned()))
        })?;
        Ok(Self { process, address, metrics })
    }
}
