//! Runs the real `witch-one`, in a folder of its own.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;
use witch_net::system_errors::LOG_PREFIX;

use super::{frame::Frame, wait_for};

/// A scratch folder that commands run in, and keep their data in.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn picture(&self, name: &str) -> Frame {
        let mut png = png::Decoder::new(std::io::Cursor::new(fs::read(self.path(name)).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; png.output_buffer_size().unwrap()];
        let width = png.next_frame(&mut bytes).unwrap().width as usize;
        Frame { width, pixels: bytes.as_chunks::<3>().0.iter().map(|pixel| pixel.map(u32::from)).collect() }
    }

    /// Writes a self-signed certificate for these names, as `cert.pem` and `key.pem`.
    pub fn write_certificate(&self, names: Vec<String>) {
        let made = rcgen::generate_simple_self_signed(names).unwrap();
        let pem = |kind: &str, der: &[u8]| {
            format!(
                "-----BEGIN {kind}-----\n{}\n-----END {kind}-----\n",
                data_encoding::BASE64_MIME.encode(der).trim_end()
            )
        };
        self.write("cert.pem", &pem("CERTIFICATE", made.cert.der()));
        self.write("key.pem", &pem("PRIVATE KEY", &made.signing_key.serialize_der()));
    }

    /// The whole lines of a match log so far.
    pub fn log(&self, name: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path(name)).unwrap_or_default();
        text.split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// `arguments` are split at spaces. It has no display unless it is given one.
    pub fn command(&self, arguments: &str) -> Command {
        // This executable is in `deps`, beside the game that `scripts/test` has just built.
        let test = std::env::current_exe().unwrap();
        let game = test.ancestors().nth(2).unwrap().join(format!("witch-one{}", std::env::consts::EXE_SUFFIX));
        assert!(game.exists(), "{} is not built; use scripts/test", game.display());
        let mut command = Command::new(game);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("WITCH_ONE_DATA_DIR", self.path("data"))
            .stdin(Stdio::null());
        for variable in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "RUST_LOG",
            "WITCH_ONE_PASSWORD",
            "WITCH_ONE_ADMIN_PASSWORD",
            "WITCH_ONE_WEB",
        ] {
            command.env_remove(variable);
        }
        // No test is heard on the machine's own speakers.
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    pub fn start(&self, arguments: &str) -> Process {
        Process::start(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Finished {
        self.start(arguments).finish()
    }
}

/// It is killed when dropped. Then it fails the test if one of its systems has logged an error, and prints its
/// standard error if the test is failing.
pub struct Process {
    child: Child,
    output: TempDir,
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let output = tempfile::tempdir().unwrap();
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| File::create(output.path().join(name)).unwrap());
        let child = command
            .stdout(stdout)
            .stderr(stderr)
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Self { child, output }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal, such as `INT` for Ctrl-C.
    pub fn signal(&self, name: &str) {
        assert!(Command::new("kill").args(["-s", name, &self.id().to_string()]).status().unwrap().success());
    }

    /// With no chance to tidy up.
    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    /// To its standard input, which must have been piped. It closes when the value is dropped.
    pub fn input(&mut self) -> std::process::ChildStdin {
        self.child.stdin.take().unwrap()
    }

    /// All that it has written so far to `stdout` or `stderr`.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.output.path().join(name)).unwrap()).into_owned()
    }

    /// The screen that its window last showed, which `VirtualDisplay::open` has it log.
    #[cfg(feature = "graphics")]
    pub fn showing(&self) -> String {
        self.read("stderr")
            .lines()
            .rev()
            .find_map(|line| Some(line.split_once("showing ")?.1.to_owned()))
            .unwrap_or_default()
    }

    /// Waits for a whole line of `stdout` or `stderr` that has these words, and returns what follows them.
    #[track_caller]
    pub fn after(&self, name: &str, words: &str) -> String {
        wait_for(words, || {
            let output = self.read(name);
            Some(output.split_once(words)?.1.split_once('\n')?.0.to_owned())
        })
    }

    /// Waits for the first line of standard output.
    #[track_caller]
    pub fn first_line(&mut self) -> String {
        wait_for("a line of output", || {
            let exit = self.child.try_wait().unwrap();
            let line = self.read("stdout").split_once('\n').map(|(line, _)| line.to_owned());
            assert!(line.is_some() || exit.is_none(), "it ended with {exit:?} and no output");
            line
        })
    }

    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let status = wait_for("the process to end", || self.child.try_wait().unwrap());
        Finished { code: status.code(), stdout: self.read("stdout"), stderr: self.read("stderr") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let stderr = self.read("stderr");
        if std::thread::panicking() {
            eprintln!("standard error of process {}:\n{stderr}", self.child.id());
        } else {
            assert!(!stderr.contains(LOG_PREFIX), "a system failed:\n{stderr}");
        }
    }
}

impl Finished {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:?}");
        self
    }

    /// It exited with 1, after one line on standard error that holds `cause`, and at most a file's line with its mark.
    #[track_caller]
    pub fn failed_with(&self, cause: &str) {
        let is_excerpt =
            |line: &&str| line.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit()).starts_with('|');
        let lines = self.stderr.lines().filter(|line| !is_excerpt(line)).count();
        assert!(self.code == Some(1) && lines == 1 && self.stderr.contains(cause), "{self:?}");
    }
}
