//! The host's commands, from standard input or from `admin`. None tells a secret of the match.
//!
//! Each command is a system that takes its argument, so its signature says what it can change.

mod access;
mod arguments;
mod guests;
mod outcome;
mod server;

use bevy::prelude::*;
use witch_files::{pasted_line, suggestion};

use self::outcome::Outcome;
use crate::transport::ConsoleQueue;

struct ConsoleCommand {
    name: &'static str,
    /// Empty if the command takes none. What is in square brackets may be left out.
    argument: &'static str,
    help: &'static str,
    run: fn(&mut World, String) -> Result<Outcome, String>,
}

macro_rules! commands {
    ($($name:literal $argument:literal $help:literal => $system:path,)*) => {
        &[$(ConsoleCommand {
            name: $name,
            argument: $argument,
            help: $help,
            run: |world, text| world.run_system_cached_with($system, text).map_err(|error| error.to_string())?,
        },)*]
    };
}

const COMMANDS: &[ConsoleCommand] = commands![
    "status" "" "The phase, the map and who is here" => guests::status,
    "recent" "" "Who has lately left or been turned away" => guests::recent,
    "kick" "NAME" "Sends a guest away, who may come back" => guests::kick,
    "mute" "NAME [TIME]" "Lets nobody hear a guest" => guests::mute,
    "unmute" "NAME" "Lifts that" => guests::unmute,
    "lead" "NAME" "Makes a guest the leader" => guests::lead,
    "ban-player" "NAME [TIME] [REASON]" "Keeps out a guest, present or recent, by identity" => access::ban_player,
    "ban-address" "IP|RANGE [TIME] [REASON]" "Keeps out all who come from there" => access::ban_address,
    "ban" "NAME|IP" "Keeps out a guest and the guest's address, or an address" => access::ban,
    "unban" "NAME|IP|RANGE" "Lifts a ban" => access::unban,
    "bans" "" "Lists them" => access::bans,
    "allow-list" "on|off" "Whether only those who are allowed get in" => access::allow_list,
    "allow" "NAME|IP|RANGE" "Adds to the allow-list" => access::allow,
    "disallow" "NAME|IP|RANGE" "Takes off the allow-list" => access::disallow,
    "allowed" "" "Lists them" => access::allowed,
    "lock" "" "Admits no newcomer" => server::lock,
    "unlock" "" "Admits them again" => server::unlock,
    "say" "TEXT" "Tells everyone" => server::say,
    "motd" "[TEXT|off]" "Shows or sets what each guest is told on joining" => server::motd,
    "map" "NAME|FILE|random|auto" "Sets the next match's map" => server::map,
    "start" "" "Begins the countdown, ready or not" => server::start,
    "end" "" "Ends the match, and goes back to the lobby" => server::end,
    "reload" "" "Reads the config file again" => server::reload,
    "drain" "" "Closes the server once no match is on" => server::drain,
    "stop" "" "Tells everyone, and closes the server" => server::stop,
    "help" "" "Lists the commands" => help,
];

/// One command in each update.
pub(crate) fn run_next_command(world: &mut World) {
    let Some((line, reply)) = world.resource::<ConsoleQueue>().pop() else { return };
    match dispatch(world, &pasted_line(&line)) {
        Ok(Outcome::Done(text)) => reply.send(Ok(text)),
        Ok(Outcome::Deferred(begin)) => begin(reply, world),
        Err(cause) => reply.send(Err(cause)),
    }
}

fn dispatch(world: &mut World, line: &str) -> Result<Outcome, String> {
    let (word, argument) = arguments::first_word(line);
    let Some(command) = COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(word)) else {
        let names: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
        return Err(format!("there is no command `{word:.40}`{}", suggestion(word, &names)));
    };
    if command.argument.is_empty() != argument.is_empty() && !command.argument.starts_with('[') {
        return Err(format!("write it as `{}`", usage(command)));
    }
    (command.run)(world, argument.to_owned())
}

fn usage(command: &ConsoleCommand) -> String {
    format!("{} {}", command.name, command.argument).trim().to_owned()
}

fn help(_: In<String>) -> Result<Outcome, String> {
    let rows: String = COMMANDS.iter().map(|command| format!("{:<38}{}\n", usage(command), command.help)).collect();
    Ok((rows + "A TIME is such as 30m, 2h or 7d. A guest's #tag, from `status` or `recent`, serves as a NAME.").into())
}
