//! The host's commands, from standard input or from `admin`. None tells a secret of the match.

use std::{
    net::IpAddr,
    sync::{Mutex, mpsc},
    time::Duration,
};

use bevy::prelude::*;
use witch_files::{printable, suggestion};
use witch_net::{lobby::GuestId, protocol::Dismissal};

use crate::{
    bans::{Ban, address_prefix},
    waker::Waker,
    hall::Hall,
    lobby, lock,
};

const PATIENCE: Duration = Duration::from_secs(6);
const MAX_WAITING: usize = 32;
/// An answer is cut to this, to fit the line that carries it.
const MAX_LINES: usize = 120;

type Outcome = Result<String, String>;

/// Each with its argument, what it does, and the function that does it.
const COMMANDS: [(&str, &str, &str, fn(&mut Hall, &str) -> Outcome); 11] = [
    ("status", "", "The phase, the map and who is here", status),
    ("kick", "NAME", "Sends her away. She may come back", kick),
    ("ban", "NAME|IP", "Sends her away, and keeps her and her address out", ban),
    ("unban", "NAME|IP", "Lifts a ban", unban),
    ("bans", "", "Lists them", bans),
    ("say", "TEXT", "Tells everyone", say),
    ("map", "NAME|FILE|random|auto", "Sets the next match's map", map),
    ("lead", "NAME", "Makes her the leader", lead),
    ("start", "", "Begins the countdown, ready or not", start),
    ("stop", "", "Tells everyone, and closes the server", stop),
    ("help", "", "Lists the commands", help),
];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, obey);
}

/// Runs commands on a server from another thread.
#[derive(Clone)]
pub struct Console(mpsc::SyncSender<(String, mpsc::Sender<Outcome>)>, Waker);

#[derive(Resource)]
pub(crate) struct Waiting(Mutex<mpsc::Receiver<(String, mpsc::Sender<Outcome>)>>);

impl Console {
    pub(crate) fn new(waker: Waker) -> (Self, Waiting) {
        let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
        (Self(sender, waker), Waiting(Mutex::new(receiver)))
    }

    /// What the command printed, or why it was not done.
    pub fn run(&self, line: &str) -> Outcome {
        let (reply, outcome) = mpsc::channel();
        self.0.try_send((line.to_owned(), reply)).map_err(|_| "the server is busy or has closed")?;
        self.1.ring();
        outcome.recv_timeout(PATIENCE).map_err(|_| "the server did not answer")?
    }
}

fn obey(mut hall: Hall, waiting: Res<Waiting>) {
    let Ok((line, reply)) = lock(&waiting.0).try_recv() else { return };
    let (word, argument) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    let outcome = match COMMANDS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(word)) {
        None => Err(format!("there is no command `{word:.40}`{}", suggestion(word, &COMMANDS.map(|(name, ..)| name)))),
        Some((name, takes, ..)) if takes.is_empty() != argument.is_empty() => {
            Err(format!("write it as `{}`", format!("{name} {takes}").trim()))
        }
        Some((.., run)) => run(&mut hall, argument.trim()),
    };
    _ = reply.send(
        outcome
            .map(|text| text.lines().take(MAX_LINES).map(printable).collect::<Vec<_>>().join("\n"))
            .map_err(|cause| printable(&cause)),
    );
}

fn find(hall: &Hall, name: &str) -> Result<GuestId, String> {
    let members = &hall.roster.members;
    members.iter().find(|member| member.persona.name.is_like(name)).map(|member| member.id).ok_or_else(|| {
        let names: Vec<_> = members.iter().map(|member| member.persona.name.as_str()).collect();
        format!("nobody here is called `{name:.40}`{}", suggestion(name, &names))
    })
}

fn status(hall: &mut Hall, _: &str) -> Outcome {
    let status = lobby::status(hall);
    let head = format!(
        "{}: {} on {}, with {} of {} people",
        status.name, status.phase, status.map, status.humans, status.max_players
    );
    let guests = hall.roster.members.iter().map(|member| {
        let marks = [
            (hall.roster.leader == Some(member.id), ", leader"),
            (member.ready, ", ready"),
            (member.link.is_none(), ", away"),
        ];
        let marks: String = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).collect();
        format!("\n{} ({}{marks})", member.persona.name, member.auth.address)
    });
    Ok([head].into_iter().chain(guests).collect())
}

fn kick(hall: &mut Hall, name: &str) -> Outcome {
    hall.dismiss(find(hall, name)?, Dismissal::Kicked);
    Ok(format!("{name} is kicked"))
}

fn ban(hall: &mut Hall, whom: &str) -> Outcome {
    let (ban, leaving): (Ban, Vec<GuestId>) =
        match (find(hall, whom).map(|id| hall.roster.get(id)), whom.parse::<IpAddr>()) {
            // An address comes first, or a guest who took one for her name could shield it.
            (_, Ok(address)) => {
                let there =
                    hall.roster.members.iter().filter(|member| address_prefix(member.auth.address) == address_prefix(address));
                (Ban { name: String::new(), address, person: None }, there.map(|member| member.id).collect())
            }
            (Ok(Some(member)), _) => (
                Ban {
                    name: member.persona.name.to_string(),
                    address: member.auth.address,
                    person: Some(member.auth.person),
                },
                vec![member.id],
            ),
            (unknown, _) => return Err(unknown.err().unwrap_or_default()),
        };
    let done = format!("{} is banned", describe(&ban));
    hall.shared.desk.bans().change(|bans| bans.push(ban)).map_err(|error| error.to_string())?;
    leaving.into_iter().for_each(|id| hall.dismiss(id, Dismissal::Banned));
    Ok(done)
}

fn unban(hall: &mut Hall, whom: &str) -> Outcome {
    let is_hers = |ban: &mut Ban| {
        ban.name.to_lowercase() == whom.to_lowercase()
            || whom.parse().is_ok_and(|address| address_prefix(address) == address_prefix(ban.address))
    };
    let lifted: Vec<_> = hall
        .shared
        .desk
        .bans()
        .change(|bans| bans.extract_if(.., is_hers).collect())
        .map_err(|error| error.to_string())?;
    if lifted.is_empty() {
        return Err(format!("`{whom:.60}` is not banned"));
    }
    Ok(lifted.iter().map(|ban| format!("{} may come back\n", describe(ban))).collect())
}

fn bans(hall: &mut Hall, _: &str) -> Outcome {
    let lines: String = hall
        .shared
        .desk
        .bans()
        .read()
        .map_err(|error| error.to_string())?
        .iter()
        .rev()
        .map(|ban| describe(ban) + "\n")
        .collect();
    Ok(if lines.is_empty() { "nobody is banned".into() } else { lines })
}

fn describe(ban: &Ban) -> String {
    if ban.name.is_empty() { ban.address.to_string() } else { format!("{:.40} ({})", ban.name, ban.address) }
}

fn say(hall: &mut Hall, text: &str) -> Outcome {
    hall.chat(None, &text.parse()?, |_, _| true);
    Ok(format!("said to {}", hall.party()))
}

fn map(hall: &mut Hall, choice: &str) -> Outcome {
    let party = hall.party();
    if hall.phase.table().is_some() {
        hall.next_match.queue_map(choice, party)?
    } else {
        hall.next_match.set_map(choice, party)?
    }
    Ok(format!("the next match is on {choice}"))
}

fn lead(hall: &mut Hall, name: &str) -> Outcome {
    let id = find(hall, name)?;
    hall.roster.get(id).and_then(|member| member.link).ok_or(format!("{name} is away"))?;
    (hall.roster.leader, hall.roster.leader_has_stirred) = (Some(id), true);
    Ok(format!("{name} leads"))
}

fn start(hall: &mut Hall, _: &str) -> Outcome {
    hall.phase.cut_result_short(&mut hall.next_match, hall.roster.present().count());
    hall.phase.count_down(true).map(|()| "the countdown has begun".into())
}

fn stop(hall: &mut Hall, _: &str) -> Outcome {
    hall.phase.close();
    Ok("the server is closing".into())
}

fn help(_: &mut Hall, _: &str) -> Outcome {
    Ok(COMMANDS.map(|(name, takes, does, _)| format!("{:<28}{does}\n", format!("{name} {takes}"))).concat())
}
