//! `witch-one hub`, on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::support::{
    process::{Process, Sandbox},
    share_machine, wait_for,
};

fn start(sandbox: &Sandbox, flags: &str) -> (Process, String) {
    let mut hub = sandbox.start(&format!("hub --bind 127.0.0.1 --port 0 {flags}"));
    let url = hub.first_line();
    (hub, url)
}

fn open_room(sandbox: &Sandbox, url: &str, flags: &[&str]) -> Process {
    Process::start(sandbox.command(&format!("server --bind 127.0.0.1 --port 0 --hub {url}")).args(flags))
}

fn send(url: &str, request: &[u8]) -> String {
    let mut stream = TcpStream::connect(url.strip_prefix("http://").unwrap()).unwrap();
    let mut answer = Vec::new();
    // The hub may hang up on a bad request before it is all sent.
    _ = stream.write_all(request).and_then(|()| stream.read_to_end(&mut answer));
    String::from_utf8_lossy(&answer).into_owned()
}

fn get(url: &str, path: &str, headers: &str) -> String {
    send(url, format!("GET {path} HTTP/1.1\r\nHost: hub\r\n{headers}\r\n").as_bytes())
}

fn rooms(sandbox: &Sandbox, url: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("rooms --hub {url} --json")).succeeded().stdout).unwrap()
}

#[test]
fn it_lists_the_rooms_that_ask_and_every_command_takes_a_code() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let (hub, url) = start(&sandbox, "");
    assert_eq!(rooms(&sandbox, &url), json!([]));
    sandbox.write("listed.ron", r#"(name: "<b>Coven</b>", listed: true, admin_password: "newt", min_humans: 2)"#);
    let (listed, hidden) =
        (open_room(&sandbox, &url, &["--config", "listed.ron"]), open_room(&sandbox, &url, &["--name", "Hidden"]));
    let [code, hidden_code] = [&listed, &hidden].map(|server| server.after("stdout", "code: "));
    assert!(
        sandbox
            .run(&format!("status {} --hub {url}", hidden_code.to_lowercase()))
            .succeeded()
            .stdout
            .contains("Hidden")
    );

    let _bot = sandbox.start(&format!("bot {code} --hub {url} --relay-only"));
    assert_eq!(listed.after("stderr", "Bot joined, from "), "a relay");
    let list = wait_for("the listing", || Some(rooms(&sandbox, &url)).filter(|list| list[0]["humans"] == 1));
    let expected = json!([{
        "code": code, "name": "<b>Coven</b>", "humans": 1, "max_players": 15, "phase": "lobby", "has_password": false,
        "locked": false, "version": witch_protocol::VERSION,
    }]);
    assert_eq!(list, expected);
    let page = get(&url, "/rooms", "");
    assert!(page.contains("content-type: application/json") && page.contains("nosniff"), "{page}");
    let mut admin = sandbox.command(&format!("admin {code} --hub {url} status"));
    assert!(Process::start(admin.env("WITCH_ONE_ADMIN_PASSWORD", "newt")).finish().succeeded().stdout.contains("Bot"));

    assert!(get(&url, "/health", "").starts_with("HTTP/1.1 200"));
    let metrics = get(&url, "/metrics", "");
    assert!(
        metrics.contains("witch_one_hub_rooms 2\n") && metrics.contains("witch_one_hub_listed_rooms 1\n"),
        "{metrics}"
    );
    assert!(!metrics.contains("witch_one_hub_sent_bytes_total 0\n") && !metrics.contains("Coven"));
    hub.signal("TERM");
    hub.finish().succeeded();
}

#[test]
fn an_unknown_code_a_closed_room_and_an_unreachable_hub_each_have_their_own_message() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let (mut hub, url) = start(&sandbox, "");
    let server = open_room(&sandbox, &url, &["--listed"]);
    let [invite, code] = ["invite: ", "code: "].map(|label| server.after("stdout", label));
    let status = |typed: &str| sandbox.run(&format!("status {typed} --hub {url}"));
    status("TOADQX").failed_with("has no room with the code TOADQX");
    status(&invite[..50]).failed_with("cut short");

    server.signal("TERM");
    server.finish().succeeded();
    status(&code).failed_with("that room has closed");
    status(&invite).failed_with("that room has closed");
    assert_eq!(rooms(&sandbox, &url), json!([]));

    hub.kill();
    for failed in [status(&code), status(&invite), sandbox.run(&format!("rooms --hub {url}"))] {
        failed.failed_with(&format!("cannot reach the hub at {url}"));
    }
}

#[test]
fn guesses_are_limited_by_address_which_only_a_trusted_proxy_can_vouch_for() {
    let sandbox = Sandbox::new();
    for (flags, is_trusted) in [("", false), ("--trusted-proxy 127.0.0.1", true)] {
        let (_hub, url) = start(&sandbox, flags);
        let guess = |from: &str| get(&url, "/rooms/TOADQX", &format!("X-Forwarded-For: {from}\r\n"));
        assert!((0..10).all(|_| guess("192.0.2.1").contains("unknown_room")));
        wait_for("the limit", || guess("192.0.2.9, 192.0.2.1").contains("too_many_guesses").then_some(()));
        assert_eq!((0..5).all(|_| guess("192.0.2.2").contains("unknown_room")), is_trusted);
    }
}

#[test]
fn a_full_hub_says_so_and_takes_the_room_once_another_has_closed() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let limits = [
        ("--max-rooms 1", "all the rooms that it can take"),
        ("--max-rooms-per-address 1", "too many rooms are open from your address"),
        ("--max-connections 1", "the hub is full"),
    ];
    for (flag, cause) in limits {
        let (_hub, url) = start(&sandbox, flag);
        let first = open_room(&sandbox, &url, &[]);
        first.after("stdout", "code: ");
        let second = open_room(&sandbox, &url, &[]);
        let said = second.after("stderr", "the invite does not work");
        assert!(said.contains(cause), "{said}");
        first.signal("TERM");
        second.after("stdout", "code: ");
    }
}

#[test]
fn bad_requests_open_no_room_and_stop_nothing_and_metrics_can_be_kept_private() {
    let sandbox = Sandbox::new();
    let (hub, url) = start(&sandbox, "--metrics 127.0.0.1:0");
    let put = |body: &str| {
        let head =
            format!("PUT /room HTTP/1.1\r\nAuthorization: Bearer guess\r\nContent-Length: {}\r\n\r\n", body.len());
        send(&url, (head + body).as_bytes())
    };
    assert!(put(r#"{"listing":{"name":"Fake"}}"#).contains("not_connected"));
    assert!(put("{").contains("bad_request") && !put(&" ".repeat(1 << 20)).contains("200 OK"));
    for request in [
        &b"\xff\0\r\n\r\n"[..],
        &[b'A'; 100_000],
        b"GET /relay HTTP/1.1\r\nConnection: close\r\n\r\n",
        b"GET /hosts/%00 HTTP/1.1\r\n\r\n",
    ] {
        assert!(!send(&url, request).contains("200 OK"));
    }
    // A caller who says nothing is hung up on.
    assert_eq!(send(&url, b""), "");
    assert_eq!(rooms(&sandbox, &url), json!([]));
    assert!(get(&url, "/metrics", "").starts_with("HTTP/1.1 404"));
    let private = hub.after("stderr", "metrics are at ");
    assert!(get(private.trim_end_matches("/metrics"), "/metrics", "").contains("witch_one_hub_rooms 0"));
}

#[test]
fn names_from_a_hostile_hub_stay_text() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let sandbox = Sandbox::new();
    let rooms = sandbox.start(&format!("rooms --hub {}", listener.local_addr().unwrap()));
    let body =
        json!([{ "code": "TOADQX", "name": "\u{1b}[2JEve\nBCDFGH \u{202e}".repeat(99), "phase": "\u{7}" }]).to_string();
    let (mut stream, _) = listener.accept().unwrap();
    assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let shown = rooms.finish().succeeded().stdout;
    assert!(
        shown.contains("Eve")
            && shown.len() < 300
            && !shown.trim_end().contains(|it: char| it.is_control() || it == '\u{202e}'),
        "{shown:?}"
    );
}

#[test]
fn a_busy_port_and_an_unusable_certificate_are_named() {
    let sandbox = Sandbox::new();
    let (_hub, url) = start(&sandbox, "");
    sandbox
        .run(&format!("hub --bind 127.0.0.1 --port {}", url.rsplit(':').next().unwrap()))
        .failed_with("cannot listen on 127.0.0.1");
    sandbox.write("key.pem", "not a key");
    for (cert, cause) in [("absent.pem", "absent.pem"), ("key.pem", "key.pem: cannot use this as a private key")] {
        sandbox.run(&format!("hub --bind 127.0.0.1 --port 0 --cert {cert} --key key.pem")).failed_with(cause);
    }
}
