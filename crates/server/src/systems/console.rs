//! The host's commands, from standard input or from `admin`. None tells a secret of the match.
//!
//! Each command is a system that takes its argument, so its signature says what it can change.

use std::net::IpAddr;

use bevy::prelude::*;
use witch_files::{printable, suggestion};
use witch_protocol::messages::{Dismissal, ToClient};

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Member, NextMatch, Roster, ServerPhase},
    transport::{AdmissionState, Ban, CommandResult, ConsoleQueue, Origin, Shared},
};

/// An answer is cut to this, to fit the line that carries it.
const MAX_LINES: usize = 120;

struct ConsoleCommand {
    name: &'static str,
    /// Empty if the command takes none.
    argument: &'static str,
    help: &'static str,
    run: fn(&mut World, String) -> CommandResult,
}

const fn command(
    name: &'static str,
    argument: &'static str,
    help: &'static str,
    run: fn(&mut World, String) -> CommandResult,
) -> ConsoleCommand {
    ConsoleCommand { name, argument, help, run }
}

const COMMANDS: [ConsoleCommand; 11] = [
    command("status", "", "The phase, the map and who is here", |world, text| run(world, status, text)),
    command("kick", "NAME", "Sends her away. She may come back", |world, text| run(world, kick, text)),
    command("ban", "NAME|IP", "Sends her away, and keeps her and her address out", |world, text| run(world, ban, text)),
    command("unban", "NAME|IP", "Lifts a ban", |world, text| run(world, unban, text)),
    command("bans", "", "Lists them", |world, text| run(world, bans, text)),
    command("say", "TEXT", "Tells everyone", |world, text| run(world, say, text)),
    command("map", "NAME|FILE|random|auto", "Sets the next match's map", |world, text| run(world, map, text)),
    command("lead", "NAME", "Makes her the leader", |world, text| run(world, lead, text)),
    command("start", "", "Begins the countdown, ready or not", |world, text| run(world, start, text)),
    command("stop", "", "Tells everyone, and closes the server", |world, text| run(world, stop, text)),
    command("help", "", "Lists the commands", |world, text| run(world, help, text)),
];

fn run<M>(
    world: &mut World,
    system: impl IntoSystem<In<String>, CommandResult, M> + 'static,
    argument: String,
) -> CommandResult {
    world.run_system_cached_with(system, argument).map_err(|error| error.to_string())?
}

/// One command in each update.
pub(crate) fn run_next_command(world: &mut World) {
    let Some((line, reply)) = world.resource::<ConsoleQueue>().pop() else { return };
    let result = match dispatch(world, line.trim()) {
        Ok(text) => Ok(text.lines().take(MAX_LINES).map(printable).collect::<Vec<_>>().join("\n")),
        Err(cause) => Err(printable(&cause)),
    };
    _ = reply.send(result);
}

fn dispatch(world: &mut World, line: &str) -> CommandResult {
    let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let Some(command) = COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(word)) else {
        let names = COMMANDS.map(|command| command.name);
        return Err(format!("there is no command `{word:.40}`{}", suggestion(word, &names)));
    };
    if command.argument.is_empty() != argument.is_empty() {
        return Err(format!("write it as `{}`", usage(command)));
    }
    (command.run)(world, argument.trim().to_owned())
}

fn usage(command: &ConsoleCommand) -> String {
    format!("{} {}", command.name, command.argument).trim().to_owned()
}

fn find<'a>(roster: &'a Roster, name: &str) -> Result<&'a Member, String> {
    roster.members.iter().find(|member| member.persona.name.is_like(name)).ok_or_else(|| {
        let names: Vec<_> = roster.members.iter().map(|member| member.persona.name.as_str()).collect();
        format!("nobody here is called `{name:.40}`{}", suggestion(name, &names))
    })
}

fn status(
    _: In<String>,
    config: Res<Config>,
    phase: Res<ServerPhase>,
    next_match: Res<NextMatch>,
    roster: Res<Roster>,
) -> CommandResult {
    let mut text = format!(
        "{}: {} on {}, with {} of {} people",
        config.name,
        phase.name(),
        next_match.setup.map().name(),
        roster.humans(),
        config.max_players
    );
    for member in &roster.members {
        let marks = [
            (roster.leader == Some(member.id), ", leader"),
            (member.ready, ", ready"),
            (member.link.is_none(), ", away"),
        ];
        let marks: String = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).collect();
        text += &format!("\n{} ({}{marks})", member.persona.name, member.auth.origin);
    }
    Ok(text)
}

fn kick(In(name): In<String>, mut roster: ResMut<Roster>, mut outbox: Outbox) -> CommandResult {
    let id = find(&roster, &name)?.id;
    outbox.dismiss(&mut roster, id, Dismissal::Kicked);
    Ok(format!("{name} is kicked"))
}

fn ban(
    In(whom): In<String>,
    admission: Res<Shared<AdmissionState>>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) -> CommandResult {
    // An address comes first, or a guest who took one for a name could shield it.
    let (ban, leaving) = if let Ok(address) = whom.parse::<IpAddr>() {
        let there = roster.members.iter().filter(|member| member.auth.origin.shares_prefix_with(address));
        (Ban { name: String::new(), address: Some(address), person: None }, there.map(|member| member.id).collect())
    } else {
        let Member { id, persona, auth, .. } = find(&roster, &whom)?;
        (Ban { name: persona.name.to_string(), address: auth.origin.address(), person: Some(auth.person) }, vec![*id])
    };
    let done = format!("{} is banned", describe(&ban));
    admission.bans().change(|bans| bans.push(ban)).map_err(|error| error.to_string())?;
    for id in leaving {
        outbox.dismiss(&mut roster, id, Dismissal::Banned);
    }
    Ok(done)
}

fn unban(In(whom): In<String>, admission: Res<Shared<AdmissionState>>) -> CommandResult {
    let typed_address = whom.parse().ok().map(Origin::Ip);
    let is_named = |ban: &mut Ban| {
        ban.name.to_lowercase() == whom.to_lowercase()
            || typed_address.zip(ban.address).is_some_and(|(typed, banned)| typed.shares_prefix_with(banned))
    };
    let lifted: Vec<_> =
        admission.bans().change(|bans| bans.extract_if(.., is_named).collect()).map_err(|error| error.to_string())?;
    if lifted.is_empty() {
        return Err(format!("`{whom:.60}` is not banned"));
    }
    Ok(lifted.iter().map(|ban| format!("{} may come back\n", describe(ban))).collect())
}

fn bans(_: In<String>, admission: Res<Shared<AdmissionState>>) -> CommandResult {
    match admission.bans().read().map_err(|error| error.to_string())? {
        [] => Ok("nobody is banned".into()),
        bans => Ok(bans.iter().rev().map(|ban| describe(ban) + "\n").collect()),
    }
}

fn describe(ban: &Ban) -> String {
    match ban.address {
        Some(address) if ban.name.is_empty() => address.to_string(),
        Some(address) => format!("{:.40} ({address})", ban.name),
        None => format!("{:.40}", ban.name),
    }
}

fn say(In(text): In<String>, roster: Res<Roster>, mut outbox: Outbox) -> CommandResult {
    outbox.broadcast(&roster.members, &ToClient::Chat { speaker: None, line: text.parse()? });
    Ok(format!("said to {}", roster.humans()))
}

fn map(
    In(choice): In<String>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    mut next_match: ResMut<NextMatch>,
) -> CommandResult {
    if phase.current().is_some() {
        next_match.queue_map(&choice, roster.humans())?;
    } else {
        next_match.set_map(&choice, roster.humans())?;
    }
    Ok(format!("the next match is on {choice}"))
}

fn lead(In(name): In<String>, mut roster: ResMut<Roster>) -> CommandResult {
    let member = find(&roster, &name)?;
    if member.link.is_none() {
        return Err(format!("{name} is away"));
    }
    roster.leader = Some(member.id);
    roster.leader_was_active = true;
    Ok(format!("{name} leads"))
}

fn start(
    _: In<String>,
    roster: Res<Roster>,
    mut phase: ResMut<ServerPhase>,
    mut next_match: ResMut<NextMatch>,
) -> CommandResult {
    phase.end_result(&mut next_match, roster.humans());
    phase.count_down(true).map_err(|_| "a match is on")?;
    Ok("the countdown has begun".into())
}

fn stop(_: In<String>, mut phase: ResMut<ServerPhase>) -> CommandResult {
    phase.close();
    Ok("the server is closing".into())
}

fn help(_: In<String>) -> CommandResult {
    Ok(COMMANDS.iter().map(|command| format!("{:<28}{}\n", usage(command), command.help)).collect())
}
