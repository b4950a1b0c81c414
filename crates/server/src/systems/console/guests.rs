//! Commands about those who are there.

use bevy::prelude::*;
use jiff::Timestamp;
use witch_net::clock::Clock;
use witch_protocol::messages::Dismissal;

use super::{
    arguments::{describe, find_guest, find_member, guest_and_terms, known_guests},
    outcome::Outcome,
};
use crate::{
    config::Config,
    outbox::Outbox,
    state::{Moderation, NextMatch, Roster, ServerPhase},
    transport::{AdmissionState, Shared, tag},
};

fn marks<const N: usize>(marks: [(bool, &str); N]) -> String {
    marks.into_iter().filter(|&(holds, _)| holds).map(|(_, mark)| format!(", {mark}")).collect()
}

pub(super) fn status(
    _: In<String>,
    config: Res<Config>,
    clock: Res<Clock>,
    phase: Res<ServerPhase>,
    next_match: Res<NextMatch>,
    moderation: Res<Moderation>,
    roster: Res<Roster>,
) -> Result<Outcome, String> {
    let mut text = format!(
        "{}: {} on {}, with {} of {} people{}",
        config.name,
        phase.name(),
        next_match.setup.map().name(),
        roster.humans(),
        config.max_players,
        marks([
            (moderation.is_locked, "locked"),
            (config.allow_list, "allow-list"),
            (moderation.is_draining, "draining")
        ]),
    );
    for member in &roster.members {
        let marks = marks([
            (roster.leader == Some(member.id), "leader"),
            (member.ready, "ready"),
            (member.link.is_none(), "away"),
            (moderation.is_muted(member.auth.person, clock.now()), "muted"),
        ]);
        text += &format!("\n{} ({}{marks}) {}", member.persona.name, member.auth.origin, tag(member.auth.person));
    }
    Ok(text.into())
}

pub(super) fn recent(
    _: In<String>,
    roster: Res<Roster>,
    admission: Res<Shared<AdmissionState>>,
) -> Result<Outcome, String> {
    let guests = known_guests(&roster, &admission);
    Ok(match &guests[roster.members.len()..] {
        [] => "nobody has lately left or been turned away".into(),
        gone => gone.iter().map(|guest| describe(guest) + "\n").collect::<String>().into(),
    })
}

pub(super) fn kick(In(name): In<String>, mut roster: ResMut<Roster>, mut outbox: Outbox) -> Result<Outcome, String> {
    let id = find_member(&roster, &name)?.id;
    outbox.dismiss(&mut roster, id, Dismissal::Kicked);
    Ok(format!("{name} is kicked").into())
}

pub(super) fn mute(
    In(text): In<String>,
    clock: Res<Clock>,
    roster: Res<Roster>,
    mut moderation: ResMut<Moderation>,
) -> Result<Outcome, String> {
    let guests: Vec<_> = roster.members.iter().map(|member| member.identity()).collect();
    let (guest, terms) = guest_and_terms(&guests, &text)?;
    if !terms.reason.is_empty() {
        return Err("write it as `mute NAME`, or with a time such as 10m after the name".into());
    }
    let length = terms.until.map(|until| until.duration_since(Timestamp::now()).unsigned_abs());
    moderation.mute(guest.person, length.and_then(|length| clock.now().checked_add(length)));
    let end = terms.until.map_or("`unmute`".into(), |until| until.strftime("%H:%M UTC on %Y-%m-%d").to_string());
    Ok(format!("{} is muted until {end}", guest.name).into())
}

pub(super) fn unmute(
    In(name): In<String>,
    clock: Res<Clock>,
    roster: Res<Roster>,
    admission: Res<Shared<AdmissionState>>,
    mut moderation: ResMut<Moderation>,
) -> Result<Outcome, String> {
    let mut guests = known_guests(&roster, &admission);
    guests.retain(|guest| moderation.is_muted(guest.person, clock.now()));
    let guest = find_guest(&guests, &name).map_err(|cause| format!("among those who are muted, {cause}"))?;
    moderation.unmute(guest.person);
    Ok(format!("{} is heard again", guest.name).into())
}

pub(super) fn lead(In(name): In<String>, mut roster: ResMut<Roster>) -> Result<Outcome, String> {
    let id = find_member(&roster, &name)?.id;
    if roster.pass_lead(id) { Ok(format!("{name} leads").into()) } else { Err(format!("{name} is away")) }
}
