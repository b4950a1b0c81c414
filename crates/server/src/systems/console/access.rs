//! Commands about the bans and the allow-list. A change holds at once, and is saved in the background.

use std::net::IpAddr;

use bevy::{ecs::system::SystemParam, prelude::*};
use witch_files::looks_alike;
use witch_protocol::messages::Dismissal;

use super::{
    arguments::{Terms, ambiguous, describe, find_guest, first_word, guest_and_terms, is_called, known_guests},
    outcome::Outcome,
};
use crate::{
    config::Config,
    outbox::Outbox,
    state::{Member, Roster},
    transport::{AccessEntry, AccessList, AddressRange, AdmissionState, CommandResult, Origin, PendingAuth, Shared},
};

type Pick = fn(&AdmissionState) -> &AccessList;
const BANS: Pick = |admission| &admission.bans;
const ALLOWED: Pick = |admission| &admission.allowed;

#[derive(SystemParam)]
pub(super) struct Banning<'w, 's> {
    admission: Res<'w, Shared<AdmissionState>>,
    roster: ResMut<'w, Roster>,
    outbox: Outbox<'w, 's>,
}

impl Banning<'_, '_> {
    fn guests(&self) -> Vec<PendingAuth> {
        known_guests(&self.roster, &self.admission)
    }

    /// Adds a ban, and says whom it hits. Of those who are there, it sends away the ones that it is `meant` for.
    fn ban(&mut self, entry: AccessEntry, is_meant: impl Fn(&PendingAuth) -> bool) -> Outcome {
        let mut text = format!("{entry} is banned");
        for guest in self.guests().iter().filter(|guest| entry.matches(guest.origin, guest.person) && !guest.is_owner) {
            let member = self.roster.members.iter().find(|member| member.auth.claim == guest.claim);
            let is_named = entry.person == Some(guest.person) && entry.name == guest.name.as_str();
            let effect = match member.map(|member: &Member| member.id) {
                Some(id) if is_meant(guest) => {
                    self.outbox.dismiss(&mut self.roster, id, Dismissal::Banned);
                    "is sent away"
                }
                Some(_) => "may stay, but cannot come back; `ban-player` goes by identity alone",
                None => "was here lately",
            };
            if !is_named {
                text += &format!("\nit also hits {}, who {effect}", describe(guest));
            }
        }
        self.admission.bans.add(entry);
        in_background(&self.admission, BANS, |_| Ok(text))
    }
}

/// Runs `work` between two syncs with the file, and adds a warning if the file is out of order.
fn in_background(
    admission: &Shared<AdmissionState>,
    pick: Pick,
    work: impl FnOnce(&AccessList) -> CommandResult + Send + Sync + 'static,
) -> Outcome {
    let admission = admission.0.clone();
    Outcome::in_background(move || {
        let list = pick(&admission);
        _ = list.sync();
        let text = work(list)?;
        Ok(match list.sync() {
            Ok(()) => text,
            Err(fault) => {
                format!("{}\nwarning: this holds, but is not saved until this is mended: {fault}", text.trim_end())
            }
        })
    })
}

fn entry_for(guest: &PendingAuth, Terms { until, reason }: Terms) -> AccessEntry {
    AccessEntry { name: guest.name.to_string(), address: None, person: Some(guest.person), until, reason }
}

/// The address that was typed, if it is one. A guest may have taken it for a name.
fn unambiguous_address(guests: &[PendingAuth], typed: &str, advice: &str) -> Result<Option<AddressRange>, String> {
    let Ok(range) = typed.parse::<AddressRange>() else { return Ok(None) };
    match guests.iter().find(|guest| is_called(guest, typed) && !range.contains(guest.origin)) {
        Some(guest) => Err(format!("`{typed}` is an address, and also the name of {}; {advice}", describe(guest))),
        None => Ok(Some(range)),
    }
}

pub(super) fn ban_player(In(text): In<String>, mut banning: Banning) -> Result<Outcome, String> {
    let guests = banning.guests();
    let (guest, terms) = guest_and_terms(&guests, &text)?;
    Ok(banning.ban(entry_for(guest, terms), |_| true))
}

pub(super) fn ban_address(In(text): In<String>, mut banning: Banning) -> Result<Outcome, String> {
    let (address, rest) = first_word(&text);
    let address = Some(address.parse()?);
    let Terms { until, reason } = Terms::parse(rest)?;
    Ok(banning.ban(AccessEntry { address, until, reason, ..default() }, |_| true))
}

pub(super) fn ban(In(whom): In<String>, mut banning: Banning) -> Result<Outcome, String> {
    let guests = banning.guests();
    if let Some(address) = unambiguous_address(&guests, &whom, "use `ban-player` or `ban-address`")? {
        return Ok(banning.ban(AccessEntry { address: Some(address), ..default() }, |_| true));
    }
    let guest = find_guest(&guests, &whom)?;
    let entry = AccessEntry { address: guest.origin.address().map(AddressRange::One), ..entry_for(guest, default()) };
    Ok(banning.ban(entry, |other| other.person == guest.person))
}

pub(super) fn unban(In(whom): In<String>, admission: Res<Shared<AdmissionState>>) -> Result<Outcome, String> {
    Ok(in_background(&admission, BANS, move |list| remove(list, &whom, "is not banned", "may come back")))
}

pub(super) fn disallow(In(whom): In<String>, admission: Res<Shared<AdmissionState>>) -> Result<Outcome, String> {
    Ok(in_background(&admission, ALLOWED, move |list| remove(list, &whom, "is not listed", "is off the allow-list")))
}

/// Removes the entries of one address, or of one person.
fn remove(list: &AccessList, typed: &str, absent: &str, done: &str) -> CommandResult {
    let address = typed.parse::<AddressRange>().ok();
    let has_address =
        |entry: &AccessEntry| address.zip(entry.address).is_some_and(|(one, other)| one.is_same_as(other));
    let entries = list.entries();
    let is_tag = entries.iter().any(|entry| entry.tag() == typed);
    let is_named = |entry: &AccessEntry| {
        if is_tag { entry.tag() == typed } else { !entry.name.is_empty() && looks_alike(&entry.name, typed) }
    };
    let (found, left): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| has_address(entry) || is_named(entry));
    let origin = typed.parse::<IpAddr>().ok().map(Origin::Ip);
    let is_wider =
        |entry: &&AccessEntry| origin.zip(entry.address).is_some_and(|(origin, range)| range.contains(origin));
    let wider =
        left.iter().find(is_wider).map(|entry| format!("; it lies in {entry}, which stays")).unwrap_or_default();
    let Some(first) = found.first() else { return Err(format!("`{typed:.60}` {absent}{wider}")) };
    if !found.iter().all(has_address) && found.iter().any(|entry| entry.tag() != first.tag()) {
        return Err(ambiguous(typed, found.iter().map(|entry| format!("{entry} {}", entry.tag()))));
    }
    for entry in &found {
        list.remove(entry);
    }
    Ok(found.iter().map(|entry| format!("{entry} {done}{wider}\n")).collect())
}

fn listing(list: &AccessList, when_empty: &str) -> CommandResult {
    let text: String = list.entries().iter().rev().map(|entry| format!("{entry}\n")).collect();
    Ok(if text.is_empty() { when_empty.to_owned() } else { text })
}

pub(super) fn bans(_: In<String>, admission: Res<Shared<AdmissionState>>) -> Result<Outcome, String> {
    Ok(in_background(&admission, BANS, |list| listing(list, "nobody is banned")))
}

pub(super) fn allowed(_: In<String>, admission: Res<Shared<AdmissionState>>) -> Result<Outcome, String> {
    Ok(in_background(&admission, ALLOWED, |list| listing(list, "the allow-list is empty")))
}

pub(super) fn allow(
    In(whom): In<String>,
    config: Res<Config>,
    roster: Res<Roster>,
    admission: Res<Shared<AdmissionState>>,
) -> Result<Outcome, String> {
    let guests = known_guests(&roster, &admission);
    let entry = match unambiguous_address(&guests, &whom, "give that #tag, or write the address as a range")? {
        Some(address) => AccessEntry { address: Some(address), ..default() },
        None => entry_for(find_guest(&guests, &whom)?, default()),
    };
    let reminder = if config.allow_list { "" } else { "; `allow-list on` keeps others out" };
    let text = format!("{entry} is on the allow-list{reminder}");
    admission.allowed.add(entry);
    Ok(in_background(&admission, ALLOWED, |_| Ok(text)))
}

pub(super) fn allow_list(In(word): In<String>, mut config: ResMut<Config>) -> Result<Outcome, String> {
    config.allow_list = match word.to_lowercase().as_str() {
        "on" => true,
        "off" => false,
        _ => return Err("write it as `allow-list on` or `allow-list off`".into()),
    };
    Ok(if config.allow_list {
        "only those on the allow-list get in; those who are here stay"
    } else {
        "anyone gets in"
    }
    .into())
}
