//! What strangers get from the HTTP side of a server and of a hub.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
};

use crate::support::{
    process::{Process, Sandbox},
    share_machine,
};

const LARGE_BYTES: usize = 30 << 20;

fn with_page() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("web/index.html", "<canvas>");
    sandbox.write("web/site.json", "\"files\"");
    sandbox.write("web/1/main.js", "play()");
    sandbox.write("web/.hidden", "a secret");
    sandbox.write("beside.txt", "a secret");
    #[cfg(unix)]
    std::os::unix::fs::symlink(sandbox.path("beside.txt"), sandbox.path("web/link.txt")).unwrap();
    sandbox
}

/// Also returns its address.
fn start(sandbox: &Sandbox, command: &str) -> (Process, String) {
    let mut process = sandbox.start(&format!("{command} --bind 127.0.0.1 --port 0"));
    let address = process.first_line().rsplit('/').next().unwrap().to_owned();
    (process, address)
}

fn ask(address: &str, line: &str, headers: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    // It may hang up on a bad request before that is all sent.
    _ = stream.write_all(format!("{line} HTTP/1.1\r\nHost: coven\r\nConnection: close\r\n{headers}\r\n").as_bytes());
    stream
}

fn answer(address: &str, line: &str, headers: &str) -> String {
    let mut bytes = Vec::new();
    _ = ask(address, line, headers).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn only_the_folders_own_files_are_served_and_only_its_inner_folder_is_cached() {
    let (_machine, sandbox) = (share_machine(), with_page());
    for command in ["server", "hub"] {
        let (_process, address) = start(&sandbox, &format!("{command} --web web"));
        let get = |path: &str| answer(&address, &format!("GET {path}"), "");
        let index = get("/?from=chat");
        assert!(index.ends_with("<canvas>") && index.contains("text/html") && index.contains("no-cache"), "{index}");
        let script = get("/1/main.js");
        assert!(
            script.contains("text/javascript") && script.contains("immutable") && script.contains("nosniff"),
            "{script}"
        );
        assert!(get("/site.json").ends_with(&format!("\"{command}\"")));
        assert!(answer(&address, "HEAD /", "").ends_with("\r\n\r\n"));
        for path in [
            "/../beside.txt",
            "/1/../../beside.txt",
            "/%2e%2e/beside.txt",
            "/.hidden",
            "/link.txt",
            "/1",
            "//etc/passwd",
        ] {
            assert!(get(path).starts_with("HTTP/1.1 404"), "{path}: {}", get(path));
        }
        assert!(!answer(&address, "POST /index.html", "").contains("<canvas>"));
        assert!(!answer(&address, "GET /", &format!("Padding: {}\r\n", "x".repeat(100_000))).contains("<canvas>"));
    }
}

#[test]
fn slow_readers_and_stalled_callers_keep_nobody_from_the_page_or_the_game() {
    let (_machine, sandbox) = (share_machine(), with_page());
    sandbox.write("web/1/game.bin", &"x".repeat(LARGE_BYTES));
    let (_server, address) = start(&sandbox, "server --web web");
    // Each is seen to be served, and then reads no more. There are more of them than the server keeps.
    let mut stalled = Vec::from_iter((0..300).map(|_| {
        let mut stream = ask(&address, "GET /1/game.bin", "");
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    }));
    assert!(answer(&address, "GET /1/game.bin", "").len() > LARGE_BYTES);
    sandbox.run(&format!("status {address}")).succeeded();
    sandbox.run(&format!("status ws://{address}")).succeeded();
    let mut rest = Vec::new();
    _ = stalled[0].read_to_end(&mut rest);
    assert!(rest.len() < LARGE_BYTES, "the oldest was not hung up on");
}

#[test]
fn a_web_socket_is_refused_to_the_page_of_another_site() {
    let (_machine, sandbox) = (share_machine(), with_page());
    let (_server, address) = start(&sandbox, "server --web web");
    for (origin, status) in [("http://coven", "101"), ("http://coven.example", "403"), ("null", "403")] {
        let headers = format!(
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2V5\r\nOrigin: {origin}\r\n"
        );
        let mut line = [0; 12];
        ask(&address, "GET /packets", &headers).read_exact(&mut line).unwrap();
        assert!(line.ends_with(status.as_bytes()), "{origin}: {}", String::from_utf8_lossy(&line));
    }
    assert!(answer(&address, "GET /packets", "").starts_with("HTTP/1.1 400"));
}

#[test]
fn with_a_certificate_the_one_port_serves_https_and_native_guests() {
    let (_machine, sandbox) = (share_machine(), with_page());
    sandbox.write_certificate(vec!["127.0.0.1".into()]);
    let (_server, address) = start(&sandbox, "server --web web --cert cert.pem --key key.pem");
    let mut curl = Command::new("curl");
    curl.args(["--silent", "--noproxy", "*", "--cacert"])
        .arg(sandbox.path("cert.pem"))
        .arg(format!("https://{address}/"));
    assert_eq!(Process::start(&mut curl).finish().succeeded().stdout, "<canvas>");
    for scheme in ["", "wss://"] {
        sandbox.run(&format!("status {scheme}{address}")).succeeded();
    }
}

#[test]
fn a_wrong_folder_or_certificate_is_named_and_a_server_with_no_page_says_so() {
    let (_machine, sandbox) = (share_machine(), with_page());
    for command in ["server", "hub"] {
        let run = |flags: &str| sandbox.run(&format!("{command} --bind 127.0.0.1 --port 0 {flags}"));
        run("--web web/1").failed_with("it has no index.html");
        run("--web nowhere").failed_with("nowhere");
        run("--cert beside.txt --key beside.txt").failed_with("beside.txt");
    }
    let (_server, address) = start(&sandbox, "server");
    assert!(answer(&address, "GET /", "").contains("it has no page for browsers"));
}
