//! One client goes from server to server, and takes each match's replay with it.

use glam::Vec2;
use witch_net::{
    admission::{AdmissionClient, Ticket},
    carrier::JoinError,
    client::{connect, leave},
    task::block_on,
};
use witch_protocol::{
    Digest,
    lobby::{LeaderCommand, Skill},
    messages::ToServer,
};
use witch_replay::{Replay, ReplayStore};
use witch_server::Config;
use witch_sim::Intent;

use super::{LONG_TRUCE, meadow};
use crate::support::{party::Party, process::Sandbox, share_machine};

#[test]
fn after_leaving_one_server_a_client_plays_on_a_younger_one() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 1);
    let ada = party.join("Ada");
    for turn in 0..3 {
        party.begin();
        let start = party.on_server(0).body.pose.at;
        party.control(ada, Intent { heading: (Vec2::splat(24.0) - start).normalize(), ..Intent::default() });
        party.until("Ada to walk", |party| party.on_server(0).body.pose.at.distance(start) > 5.0);
        party.control(ada, Intent::default());
        party.until("the client to agree", |party| {
            party
                .bodies(ada)
                .iter()
                .map(|body| body.pose.at.distance(party.on_server(0).body.pose.at) < 0.05)
                .eq([true])
        });

        // Once with no goodbye, as after a lost connection.
        if turn != 1 {
            assert!(leave(party.clients[ada].world_mut()));
            party.update();
        }
        party.restart(Party::config(meadow(), LONG_TRUCE, 2, 1));
        let ticket = party.ticket("Ada");
        connect(party.clients[ada].world_mut(), ticket);
        assert!(party.session(ada).playing.is_none() && party.view(ada).is_none() && party.bodies(ada).is_empty());
        party.until("the next lobby", |party| party.session(ada).lobby.me().is_some() && party.stage(ada).is_some());
    }
}

#[test]
fn a_guest_who_may_rename_gets_the_same_seat_back_under_another_name() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 1);
    let mut identity = AdmissionClient::stored_in(sandbox.path("data")).unwrap();
    identity.may_rename = true;
    let first = party.join_as(&identity, "Ada", Default::default());
    party.begin();
    party.crash(first);
    let second = party.join_as(&identity, "Adelheid", Default::default());
    party.until("the guest's witch", |party| {
        party.view(second).is_some_and(|view| view.me.is_some_and(|me| me.seat.0 == 0))
    });
    assert_eq!(party.session(second).lobby.guests.len(), 1);
}

#[test]
fn a_guest_fetches_each_replay_once_it_has_ended_and_the_server_keeps_only_so_many() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let store = ReplayStore { folder: sandbox.path("replays"), keeps: 2 };
    let config = Party::config(meadow(), "first_intermission_s: 1, survival_base_s: 0.5, survival_spread_s: 0", 2, 1);
    let mut party = Party::serving(Config { replays: Some(store.clone()), ..config });
    let ada = party.join("Ada");
    party.say(ada, ToServer::LeaderCommand(LeaderCommand::Skill(Skill::Hard)));
    party.until("the bots' skill", |party| party.session(ada).lobby.skill == Skill::Hard);
    let downloader = party.clients[ada].world().resource::<Ticket>().downloader.clone();
    assert!(matches!(block_on(downloader.replay(Digest::of(b"none"))), Err(JoinError::Refused { .. })));
    for number in 1..=3 {
        let offer =
            |party: &Party| party.session(ada).playing.as_ref().filter(|playing| playing.number == number)?.replay;
        party.say(ada, ToServer::Ready(true));
        party.until("the replay", |party| offer(party).is_some());
        let game = party.server.game().unwrap();
        assert!(game.winner().is_some());
        let bytes = block_on(downloader.replay(offer(&party).unwrap())).unwrap();
        let replay = Replay::read("fetched", &bytes).unwrap();
        let log: String =
            game.log().iter().map(|entry| serde_json::to_string(&entry.line(number)).unwrap() + "\n").collect();
        assert_eq!((&replay.log, replay.summary.players[0].name.as_str()), (&log, "Ada"));
        assert_eq!(store.list().len(), number.min(2) as usize);
        assert_eq!(std::fs::read(&store.list()[0].path).unwrap(), *bytes);
    }
}
