//! Between matches.

use witch_net::client::leave;
use witch_protocol::{
    lobby::{Class, LeaderCommand, Persona},
    messages::{Dismissal, ToServer},
};
use witch_server::Config;
use witch_sim::{Event, Match, Seat, Setup};

use super::{LONG_TRUCE, meadow, wait_for_dismissal};
use crate::support::{maps, party::Party, process::Sandbox, rules, share_machine};

const FLASH: &str = "first_intermission_s: 0.3, intermission_s: 0, survival_base_s: 0.3, survival_spread_s: 0";

fn chat(party: &Party, client: usize) -> Vec<String> {
    party.session(client).chat.iter().map(ToString::to_string).collect()
}

#[test]
fn guests_choose_their_looks_are_told_apart_and_chat_within_a_limit() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 3, 2);
    let (ada, bea) = (party.join("Ada"), party.join("ADA\u{200B}"));
    let name = "a da".parse().unwrap();
    let attire = Default::default();
    party.say(bea, ToServer::SetPersona(Persona { name, robe: 9, class: Class::Seer, attire }));
    for line in 1..=7 {
        party.say(ada, ToServer::Chat(line.to_string().parse().unwrap()));
    }
    party.until("Ada to be hushed", |party| chat(party, ada).len() == 7);
    party.begin();
    assert_eq!(chat(&party, bea), ["1", "2", "3", "4", "5"]);
    assert_eq!(chat(&party, ada)[6], "Too fast: nobody heard that");
    let players = &party.session(ada).playing.as_ref().unwrap().players;
    let looks = Vec::from_iter(players.iter().map(|player| (player.name.as_str(), player.robe, player.class)));
    assert_eq!(looks, [("Ada", 0, Class::Druid), ("a da 2", 9, Class::Seer), ("Hazel", 1, Class::Pyromancer)]);

    // In a match, the lobby's chat would carry Bea's voice to anywhere.
    party.say(bea, ToServer::Chat("It's Ada".parse().unwrap()));
    party.command("say Supper in ten").unwrap();
    party.until("the host's word", |party| chat(party, ada).last().is_some_and(|line| line == "Supper in ten"));
    assert!(!chat(&party, ada).contains(&"It's Ada".into()));
}

#[test]
fn only_the_leader_picks_kicks_and_counts_down_and_is_replaced_on_leaving() {
    let _machine = share_machine();
    let data = Sandbox::new();
    data.write("rules/slow.ron", "(walk_mps: 1)");
    let config = Config {
        rotation: vec!["auto".into()],
        max_players: 8,
        data_dir: Some(data.path("")),
        ..Party::config(maps::small(), "", 2, 1)
    };
    let mut party = Party::serving(config);
    let [ada, bea, cora] = ["Ada", "Bea", "Cora"].map(|name| party.join(name));
    let id = |party: &Party, client| party.session(client).lobby.you;
    for order in
        [LeaderCommand::Map("large".into()), LeaderCommand::Kick(id(&party, ada)), LeaderCommand::CountDown(true)]
    {
        party.say(bea, ToServer::LeaderCommand(order));
    }
    for order in [
        LeaderCommand::Map("../../maps/large".into()),
        LeaderCommand::Rules("slow".into()),
        LeaderCommand::Players(9),
        LeaderCommand::Kick(id(&party, cora)),
    ] {
        party.say(ada, ToServer::LeaderCommand(order));
    }
    wait_for_dismissal(&mut party, cora, Dismissal::Kicked);
    party.until("the map for nine, and the rules", |party| {
        party.stage(bea).is_some_and(|stage| stage.map.name() == "standard" && stage.rules.walk_mps == 1.0)
    });
    assert!(
        party.session(bea).lobby.countdown_s.is_none()
            && chat(&party, ada)[0].starts_with("That cannot be played here")
    );

    leave(party.clients[ada].world_mut());
    party.until("Bea to lead", |party| party.session(bea).lobby.am_leader());
    party.say(bea, ToServer::LeaderCommand(LeaderCommand::Map("large".into())));
    party.say(bea, ToServer::LeaderCommand(LeaderCommand::CountDown(true)));
    party.until("Bea's witch, though she is not ready", |party| party.view(bea).is_some_and(|view| view.me.is_some()));
    let game = party.server.game().unwrap();
    assert_eq!((game.map().name(), game.players(), party.stage(bea).unwrap().map.name()), ("large", 9, "large"));
}

#[test]
fn matches_follow_each_other_through_the_rotation_and_the_console_can_set_the_next_map() {
    let _machine = share_machine();
    let rotation = ["small", "random"].map(str::to_owned).to_vec();
    let mut party = Party::serving(Config { rotation, ..Party::config(maps::small(), FLASH, 2, 1) });
    let ada = party.join("Ada");
    let mut played = Vec::new();
    for number in 1..=4 {
        party.say(ada, ToServer::Ready(true));
        party.until("the match", |party| {
            party.session(ada).playing.as_ref().is_some_and(|playing| playing.number == number)
        });
        played.push(party.stage(ada).unwrap().map.name().to_owned());
        if number == 3 {
            party.command("map standard").unwrap();
        }
        party.until("its recap", |party| party.has_recap(ada));
    }
    assert_eq!(played, ["small", "random", "small", "standard"]);
}

fn first_cursed(game: &Match) -> Option<Seat> {
    game.log().iter().find_map(|entry| if let Event::Curse { player, .. } = entry.event { Some(player) } else { None })
}

fn first_draw(players: usize, seed: u64, overdue: Option<Seat>) -> Seat {
    let mut game = Match::new(&Setup::new(meadow(), rules(FLASH).into(), players).unwrap(), seed);
    if let Some(seat) = overdue {
        game.make_overdue(seat);
    }
    for _ in 0..10 {
        game.step(&[]);
    }
    first_cursed(&game).unwrap()
}

#[test]
fn a_guest_who_was_never_cursed_in_the_last_match_counts_three_times_in_the_next() {
    let _machine = share_machine();
    // Three chances in six, and not one in four.
    assert!((450..550).contains(&(0..1000).filter(|&seed| first_draw(4, seed, Some(Seat(2))) == Seat(2)).count()));

    // A match of two has one draw. The server is given seeds for which the spared guest's added chances decide the next.
    let spared = |seed| Some(Seat(1 - first_draw(2, seed, None).0));
    let seed = (0..).find(|&seed| first_draw(2, seed + 1, spared(seed)) != first_draw(2, seed + 1, None)).unwrap();
    let mut party = Party::serving(Config { seed: Some(seed), ..Party::config(meadow(), FLASH, 2, 2) });
    let guests = ["Ada", "Bea"].map(|name| party.join(name));
    for match_seed in [seed, seed + 1] {
        for guest in guests {
            party.say(guest, ToServer::Ready(true));
        }
        party.until("the end", |party| {
            party.server.game().is_some_and(|game| game.seed() == match_seed && game.winner().is_some())
        });
    }
    assert_eq!(first_cursed(party.server.game().unwrap()), Some(first_draw(2, seed + 1, spared(seed))));
}

#[test]
fn the_lead_passes_from_a_leader_who_keeps_a_ready_guest_waiting_whether_or_not_the_leader_is_ready() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { absent_leader_s: 1.0, ..Party::config(meadow(), LONG_TRUCE, 3, 1) });
    let [_, bea, cora] = ["Ada", "Bea", "Cora"].map(|name| party.join(name));
    for next in [bea, cora] {
        party.say(next, ToServer::Ready(true));
        party.until("the next guest to lead", |party| party.session(next).lobby.am_leader());
    }
}

#[test]
fn the_seat_of_a_guest_who_is_kicked_in_the_first_intermission_is_free_for_a_newcomer() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 2);
    let [_, bea] = ["Ada", "Bea"].map(|name| party.join(name));
    party.begin();
    party.command("kick Bea").unwrap();
    wait_for_dismissal(&mut party, bea, Dismissal::Kicked);
    let cora = party.join("Cora");
    party.until("Cora's witch", |party| party.view(cora).and_then(|view| view.me).is_some_and(|me| me.seat == Seat(1)));
}
