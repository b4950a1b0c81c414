//! Commands about the server and its matches.

use bevy::prelude::*;
use witch_protocol::messages::{Announcement, ToClient};

use super::outcome::Outcome;
use crate::{
    config::Config,
    outbox::Outbox,
    state::{Background, LoadedStage, Moderation, NextMatch, Requester, Roster, ServerPhase, StageChange},
    systems::phase::end_match,
    transport::{AdmissionState, Shared},
};

pub(super) fn lock(_: In<String>, mut moderation: ResMut<Moderation>) -> Result<Outcome, String> {
    moderation.is_locked = true;
    Ok("no newcomer is admitted until `unlock`".into())
}

pub(super) fn unlock(_: In<String>, mut moderation: ResMut<Moderation>) -> Result<Outcome, String> {
    moderation.is_locked = false;
    Ok("newcomers are admitted".into())
}

pub(super) fn say(In(text): In<String>, roster: Res<Roster>, mut outbox: Outbox) -> Result<Outcome, String> {
    outbox.broadcast(&roster.members, &ToClient::Chat { speaker: None, line: text.parse()? });
    Ok(format!("said to {}", roster.humans()).into())
}

pub(super) fn motd(In(text): In<String>, mut config: ResMut<Config>) -> Result<Outcome, String> {
    match text.as_str() {
        "" => {}
        "off" => config.motd = None,
        _ => config.motd = Some(text.parse()?),
    }
    Ok(match &config.motd {
        Some(line) => format!("each guest is told: {}", line.as_str()).into(),
        None => "there is no message of the day".into(),
    })
}

pub(super) fn map(In(choice): In<String>) -> Result<Outcome, String> {
    Ok(Outcome::deferred(|reply, world| {
        world.resource_mut::<NextMatch>().request(StageChange::Map(choice), Requester::Console(reply));
    }))
}

pub(super) fn start(
    _: In<String>,
    mut phase: ResMut<ServerPhase>,
    mut next_match: ResMut<NextMatch>,
) -> Result<Outcome, String> {
    phase.end_result(&mut next_match);
    phase.count_down(true).map_err(|_| "a match is on")?;
    Ok("the countdown has begun".into())
}

pub(super) fn end(
    _: In<String>,
    mut phase: ResMut<ServerPhase>,
    mut roster: ResMut<Roster>,
    mut outbox: Outbox,
) -> Result<Outcome, String> {
    if end_match(&mut phase, &mut roster, &mut outbox) {
        Ok("the match is ended".into())
    } else {
        Err("no match is on".into())
    }
}

pub(super) fn reload(_: In<String>, config: Res<Config>, roster: Res<Roster>) -> Result<Outcome, String> {
    let people = roster.members.len();
    let read = config.reload.clone().ok_or("this server was started with no config file")?;
    let work = move || -> Result<Config, String> {
        let config = read()?;
        config.check_seats(people).map_err(|error| error.to_string())?;
        LoadedStage::first(&config)?;
        Ok(config)
    };
    Ok(Outcome::deferred(|reply, world| {
        world.resource_mut::<Background>().spawn(work, |result, world| {
            let applied = result.map(|config| apply_config(config, world));
            reply.send(applied.map_err(|cause| format!("nothing is changed: {cause}")));
        });
    }))
}

fn apply_config(new: Config, world: &mut World) -> String {
    world.resource::<Shared<AdmissionState>>().set_passwords(&new);
    let mut config = world.resource_mut::<Config>();
    let opens =
        if config.allow_list && !new.allow_list { "\nthe allow-list is now off, as the file has it" } else { "" };
    *config = Config { clock: config.clock.clone(), reload: config.reload.clone(), ..new };
    world.resource_mut::<NextMatch>().request(StageChange::Reset, Requester::Server);
    "the config is read again, and the next match is set up from it; addresses, `lan`, the invite, the page and the log change at a restart"
        .to_owned()
        + opens
}

pub(super) fn drain(
    _: In<String>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    mut moderation: ResMut<Moderation>,
    mut outbox: Outbox,
) -> Result<Outcome, String> {
    if !moderation.is_draining {
        moderation.is_draining = true;
        info!("the server is draining");
        outbox.broadcast(&roster.members, &ToClient::Announced(Announcement::Draining));
    }
    Ok(if phase.current().is_some() { "the server closes after this match" } else { "the server is closing" }.into())
}

pub(super) fn stop(_: In<String>, mut phase: ResMut<ServerPhase>) -> Result<Outcome, String> {
    phase.close();
    Ok("the server is closing".into())
}
