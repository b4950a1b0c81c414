//! A client gets its place back by itself.

use bevy::prelude::*;
use witch_net::{
    admission::AdmissionClient,
    client::{Rejoining, SessionError},
    task::block_on,
};
use witch_protocol::{
    lobby::Route,
    messages::{Dismissal, ToClient, ToServer},
};
use witch_server::Config;
use witch_sim::{Intent, Pace};

use super::truce;
use crate::support::{
    faulty_link::FaultyEndpoint,
    party::{Party, hold},
    process::Sandbox,
    share_machine,
};

fn join(party: &mut Party, name: &str) -> (usize, FaultyEndpoint) {
    let link = FaultyEndpoint::new(party.endpoint());
    let mut identity = AdmissionClient::anonymous();
    identity.password = Some("toad".into());
    let client = party.connect(block_on(identity.join(&link, &name.parse().unwrap())).unwrap());
    party.until("the lobby", |party| party.session(client).lobby.me().is_some() && party.stage(client).is_some());
    (client, link)
}

fn is_rejoining(party: &Party, client: usize) -> bool {
    party.clients[client].world().contains_resource::<Rejoining>()
}

/// Returns how many seconds of the party's clock that took.
#[track_caller]
fn time(party: &mut Party, what: &str, holds: impl FnMut(&Party) -> bool) -> f32 {
    let began = party.clock.now();
    party.until(what, holds);
    (party.clock.now() - began).as_secs_f32()
}

fn pass(party: &mut Party, seconds: u64) {
    let end = party.clock.now() + std::time::Duration::from_secs(seconds);
    party.until("time to pass", |party| party.clock.now() > end);
}

#[track_caller]
fn take_control(party: &mut Party, client: usize, face: f32) -> f32 {
    hold(&mut party.clients[client], Intent { pace: Pace::Sneak, face: Some(face), ..default() });
    time(party, "her witch to obey", |party| {
        let body = party.on_server(client as u8).body;
        body.crouching && (body.pose.facing - face).abs() < 0.01 && !is_rejoining(party, client)
    })
}

#[test]
fn after_a_new_port_she_is_back_within_five_seconds_with_one_body_and_her_time_counted_once() {
    let _machine = share_machine();
    let mut party = Party::serving(truce(1));
    let (ada, link) = join(&mut party, "Ada");
    party.begin();
    take_control(&mut party, ada, 0.5);
    pass(&mut party, 12);
    link.change_port();
    let seconds = take_control(&mut party, ada, 1.5);
    assert!((3.0..5.0).contains(&seconds), "{seconds}");

    pass(&mut party, 15);
    assert_eq!((party.bodies(ada).len(), party.session(ada).lobby.guests.len()), (1, 1));
    assert_eq!(party.bodies(ada)[0].pose, party.on_server(0).body.pose);
    let alive_s = party.session(ada).playing.as_ref().unwrap().stats.seconds_alive;
    assert!((21..=party.server.game().unwrap().tick() / 30).contains(&alive_s), "{alive_s}");
}

#[test]
fn a_bot_drives_her_through_a_blackout_and_nobody_else_is_told() {
    let _machine = share_machine();
    let mut party = Party::serving(truce(2));
    let (ada, link) = join(&mut party, "Ada");
    let (bea, _) = join(&mut party, "Bea");
    party.until("the links", |party| party.session(bea).links.len() == 2);
    party.begin();
    take_control(&mut party, ada, 0.5);
    assert!(party.session(bea).links.is_empty());
    let told = party.messages(bea).len();

    link.set_down(true);
    let stood = party.on_server(0).body.pose.at;
    let seconds = time(&mut party, "the bot", |party| party.on_server(0).body.pose.at != stood);
    assert!((3.0..6.0).contains(&seconds) && is_rejoining(&party, ada), "{seconds}");
    pass(&mut party, 40);
    link.set_down(false);
    assert!(take_control(&mut party, ada, 1.5) < 3.0);
    pass(&mut party, 3);
    let is_of_the_match = |message: &&ToClient| {
        matches!(message, ToClient::Notices { .. } | ToClient::Items { .. } | ToClient::MatchStats(_))
    };
    assert_eq!(
        party.messages(bea)[told..].iter().find(|message| !is_of_the_match(message)).map(|it| format!("{it:?}")),
        None
    );
}

#[test]
fn it_keeps_trying_for_a_minute() {
    let _machine = share_machine();
    let mut party = Party::serving(truce(2));
    let (ada, link) = join(&mut party, "Ada");
    link.set_down(true);
    let seconds = time(&mut party, "it to give up", |party| party.session(ada).ending.is_some());
    assert!((62.0..65.0).contains(&seconds), "{seconds}");
    assert!(matches!(party.session(ada).ending, Some(Err(SessionError::Lost))));
}

#[test]
fn a_guest_who_drops_from_the_lobby_comes_back_past_a_lock_and_one_who_is_sent_away_meanwhile_does_not() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { password: Some("toad".into()), max_players: 4, ..truce(4) });
    let [(ada, _), (bea, beas), (cora, coras), (dot, dots)] =
        ["Ada", "Bea", "Cora", "Dot"].map(|name| join(&mut party, name));
    party.command("lock").unwrap();
    let links = [beas, coras, dots];
    links.iter().for_each(|link| link.set_down(true));
    party.until("the silence to show", |party| {
        party.session(ada).links.iter().filter(|link| link.route == Route::Silent).count() == 3
    });
    party.command("kick Cora").unwrap();
    party.command("ban-player Dot").unwrap();
    party.until("Bea to be dropped", |party| party.session(ada).lobby.guests.len() == 1);
    links.iter().for_each(|link| link.set_down(false));

    party.until("Bea", |party| party.session(ada).lobby.guests.len() == 2 && !is_rejoining(party, bea));
    party.say(bea, ToServer::Ready(true));
    party.until("her word", |party| party.session(ada).lobby.guests[1].ready);
    party.until("the others", |party| [cora, dot].iter().all(|&client| party.session(client).ending.is_some()));
    assert!(matches!(party.session(cora).ending, Some(Err(SessionError::PlaceLost))));
    assert!(matches!(party.session(dot).ending, Some(Err(SessionError::Dismissed(Dismissal::Banned)))));
}

#[test]
fn a_match_that_ended_while_she_was_away_is_not_left_on_her_screen() {
    let _machine = share_machine();
    let mut party = Party::serving(truce(1));
    let (ada, link) = join(&mut party, "Ada");
    party.begin();
    link.set_down(true);
    pass(&mut party, 12);
    party.command("end").unwrap();
    link.set_down(false);
    party.until("the lobby", |party| party.session(ada).playing.is_none() && !is_rejoining(party, ada));
    assert!(
        party.view(ada).is_none()
            && party.session(ada).chat.back().unwrap() == &witch_net::client::ChatEntry::MissedTheEnd
    );
    party.begin();
    take_control(&mut party, ada, 1.0);
}

#[test]
fn a_bot_does_not_wait_its_minute_for_a_server_that_has_been_killed() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut hub = sandbox.start("hub --bind 127.0.0.1 --port 0");
    let mut server =
        sandbox.start(&format!("server --bind 127.0.0.1 --port 0 --min-humans 3 --hub {}", hub.first_line()));
    let bots =
        [("Direct", server.first_line()), ("Invited", server.after("stdout", "invite: "))].map(|(name, typed)| {
            let bot = sandbox.start(&format!("bot {typed} --name {name}"));
            server.after("stderr", &format!("{name} joined"));
            bot
        });
    // The bots have heard from it once it has answered this.
    sandbox.run(&format!("status {}", server.after("stdout", "invite: "))).succeeded();
    server.kill();
    for bot in bots {
        let ended = bot.finish();
        assert!(ended.code == Some(1) && ended.stderr.contains("the server has gone"), "{ended:?}");
    }
}
