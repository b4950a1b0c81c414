//! Several servers on one machine, and one under an orchestrator.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    process::Command,
};

use witch_net::{admission::AdmissionClient, carrier::direct::DirectEndpoint, task::block_on};

use crate::support::{
    process::{Process, Sandbox},
    share_machine, wait_for,
};

#[test]
fn servers_that_share_a_data_folder_have_one_certificate_and_lose_none_of_each_others_bans() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("server --bind 127.0.0.1 --port 0");
    command.stdin(std::process::Stdio::piped());
    let mut servers = [(); 3].map(|()| Process::start(&mut command));
    let fingerprints = servers.each_mut().map(|server| {
        let endpoint = DirectEndpoint::new(server.first_line());
        block_on(AdmissionClient::anonymous().status(&endpoint)).unwrap().fingerprint
    });
    assert_eq!(fingerprints, [fingerprints[0]; 3]);
    for (number, server) in servers.iter_mut().enumerate() {
        let bans: String = (0..30).map(|host| format!("ban 192.0.2.{}\n", 30 * number + host)).collect();
        server.input().write_all(format!("{bans}stop\n").as_bytes()).unwrap();
    }
    for server in servers {
        _ = server.finish().succeeded();
    }
    assert_eq!(std::fs::read_to_string(sandbox.path("data/server/bans.ron")).unwrap().matches("192.0.2.").count(), 90);
}

/// `deploy/agones-server.sh`, and a stand-in for the HTTP side of Agones's SDK server.
struct Pod {
    sdk: TcpListener,
    script: Process,
    posts: Vec<String>,
}

impl Pod {
    fn start(sandbox: &Sandbox) -> Self {
        let [sdk, metrics] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [sdk_port, metrics_port] = [&sdk, &metrics].map(|it| it.local_addr().unwrap().port().to_string());
        drop(metrics);
        sdk.set_nonblocking(true).unwrap();
        sandbox.write("short.ron", "(first_intermission_s: 3, survival_base_s: 1, survival_spread_s: 0)");
        let game = std::path::PathBuf::from(sandbox.command("").get_program());
        let mut command = Command::new(std::fs::canonicalize("../deploy/agones-server.sh").unwrap());
        command
            .args(
                "--bind 127.0.0.1 --port 0 --players 2 --seed 1 --matches 1 --rules short.ron --data-dir data"
                    .split(' '),
            )
            .current_dir(sandbox.path(""))
            .env("PATH", format!("{}:{}", game.parent().unwrap().display(), std::env::var("PATH").unwrap()))
            .envs([("AGONES_SDK_HTTP_PORT", sdk_port), ("WITCH_ONE_METRICS_PORT", metrics_port)])
            .env_remove("WITCH_ONE_PASSWORD");
        Self { sdk, script: Process::start(&mut command), posts: Vec::new() }
    }

    #[track_caller]
    fn wait_for_post(&mut self, path: &str) {
        wait_for(path, || {
            let (mut stream, _) = self.sdk.accept().ok()?;
            let mut request = BufReader::new(&stream);
            let head: Vec<_> = (&mut request).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
            request.read_exact(&mut [0; "{}".len()]).ok()?;
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").ok()?;
            self.posts.push(head[0].strip_prefix("POST ")?.split(' ').next()?.to_owned());
            (self.posts.last()? == path).then_some(())
        });
    }
}

#[test]
fn agones_is_told_of_health_of_a_guest_and_of_the_last_match() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut pod = Pod::start(&sandbox);
    pod.wait_for_post("/ready");
    let guest = sandbox.start(&format!("bot {} --seed 1", pod.script.first_line()));
    pod.wait_for_post("/shutdown");
    pod.posts.dedup();
    assert_eq!(pod.posts, ["/health", "/ready", "/health", "/allocate", "/health", "/shutdown"]);
    pod.script.finish().succeeded();
    guest.finish().succeeded();
}

#[test]
fn a_signal_to_stop_or_to_drain_reaches_the_server_through_the_agones_script() {
    let _machine = share_machine();
    for signal in ["TERM", "USR1"] {
        let sandbox = Sandbox::new();
        let mut pod = Pod::start(&sandbox);
        pod.wait_for_post("/ready");
        pod.script.signal(signal);
        pod.wait_for_post("/shutdown");
        assert!(pod.script.finish().succeeded().stderr.contains("the server has closed"));
    }
}
