//! Network namespaces, inside a user namespace, so they need no privilege.

use std::{
    env, fs,
    process::{Command, Stdio},
};

use crate::support::{process::Process, share_machine, wait_for};

const ROLE: &str = "WITCH_ONE_TEST_ROLE";
const TEST: &str = "WITCH_ONE_TEST_NAME";

/// Which part this process plays, if a test has started it.
pub fn role() -> Option<String> {
    env::var(ROLE).ok()
}

/// Runs the calling test again in a process that has only loopback, and `body` there. All that it starts ends with it.
pub fn in_own_network(body: impl FnOnce()) {
    if role().is_some() {
        Namespace::own().run("ip link set lo up");
        return body();
    }
    let _machine = share_machine();
    let name = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new("unshare");
    command.args(["--user", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]);
    command.arg(env::current_exe().unwrap()).args(["--exact", &name, "--nocapture"]);
    command.env(ROLE, "test").env(TEST, name).env("PATH", format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap()));
    // Each wait inside has its own deadline.
    let output = command.stdin(Stdio::null()).output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    print!("{stdout}");
    assert!(output.status.success() && stdout.contains("1 passed"), "{stderr}");
}

pub struct Namespace {
    pub(super) pid: u32,
    _holder: Option<Process>,
}

impl Namespace {
    /// The one that this process is in.
    pub fn own() -> Self {
        Self { pid: std::process::id(), _holder: None }
    }

    pub fn new() -> Self {
        let holder = Process::start(Command::new("unshare").args(["--net", "sleep", "infinity"]));
        let of = |pid: u32| fs::read_link(format!("/proc/{pid}/ns/net")).unwrap();
        wait_for("the namespace", || (of(holder.id()) != of(std::process::id())).then_some(()));
        let namespace = Self { pid: holder.id(), _holder: Some(holder) };
        namespace.run("ip link set lo up");
        namespace
    }

    /// The same command, to be run in this namespace.
    pub fn wrap(&self, inner: &Command) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.pid.to_string()]).arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = inner.get_current_dir() {
            command.current_dir(folder);
        }
        command.stdin(Stdio::null());
        command
    }

    /// Runs a shell script that must succeed, and returns its output.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        Process::start(&mut self.wrap(Command::new("bash").args(["-e", "-c", script]))).finish().succeeded().stdout
    }

    /// Starts the calling test once more, here, with that [`role`].
    pub fn start_role(&self, role: &str) -> Process {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", &env::var(TEST).unwrap(), "--nocapture"]).env(ROLE, role);
        Process::start(&mut self.wrap(&command))
    }

    /// Lays a cable.
    pub fn connect(&self, device: &str, other: &Self, others_device: &str) {
        self.run(&format!("ip link add name {device} type veth peer name {others_device} netns {}", other.pid));
    }

    pub fn set_up(&self, device: &str, address: &str) {
        self.run(&format!("ip address add {address} dev {device}; ip link set dev {device} up"));
    }
}
