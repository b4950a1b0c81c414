//! What a link to the page says.

use witch_net::carrier::{PageLink, RelayOptions, ServedBy, endpoint_for, link_to_code};

#[test]
fn a_link_leads_to_its_invite_or_code_or_else_to_the_server_that_it_came_from() {
    for (link, served_by, game) in [
        ("http://10.0.0.2:7913/", ServedBy::Server, Some("ws://10.0.0.2:7913")),
        ("https://coven.example/?from=chat#name=Ada", ServedBy::Server, Some("wss://coven.example")),
        ("https://coven.example/#invite=witch1abc", ServedBy::Server, Some("witch1abc")),
        ("https://hub.example/#name=Ada&code=TOADQX", ServedBy::Hub, Some("TOADQX")),
        ("https://hub.example/", ServedBy::Hub, None),
        ("https://pages.example/witch/#", ServedBy::Files, None),
        ("nonsense", ServedBy::Server, None),
    ] {
        let read = PageLink::read(link, served_by);
        assert_eq!((read.game.as_deref(), read.hub.is_some()), (game, served_by == ServedBy::Hub), "{link}");
    }
}

#[test]
fn a_name_in_a_link_is_decoded_and_a_bad_one_is_left_out() {
    let name = |fragment| {
        PageLink::read(&format!("http://a/#{fragment}"), ServedBy::Files).name.map(|name| name.as_str().to_owned())
    };
    assert_eq!(name("name=Zo%C3%AB+B").as_deref(), Some("Zoë B"));
    assert_eq!([name("name="), name("name"), name("")], [None, None, None]);
}

#[test]
fn a_hubs_link_can_be_pasted_into_the_game() {
    let link = link_to_code(&"http://127.0.0.1:9".parse().unwrap(), "TOADQX".parse().unwrap());
    assert!(endpoint_for(&format!(" {link}\n"), &RelayOptions::default()).unwrap().to_string().contains("TOADQX"));
}
