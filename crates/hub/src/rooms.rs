//! The table of rooms. A room is open while its host is connected to the relay and repeats its registration.

use std::{
    cmp::Reverse,
    collections::HashMap,
    time::{Duration, Instant},
};

use witch_protocol::{
    Digest,
    hub::{HEARTBEAT, HubRefusal, ListedRoom, RoomAddress, RoomCode, RoomDetails},
};

use crate::{callers::Caller, config::Limits};

/// A host's public key.
pub(crate) type Key = [u8; 32];

const SILENCE: Duration = HEARTBEAT.saturating_mul(3);
/// A host that is still there calls within this long of losing its relay connection.
const RECONNECTING: Duration = Duration::from_secs(2);
/// So long, a code says that its room has closed, and is given to no other.
const REMEMBERED: Duration = Duration::from_secs(6 * 3600);
/// How many rooms are remembered for each that may be open.
const REMEMBERED_PER_ROOM: usize = 10;

struct Room {
    code: RoomCode,
    token: Digest,
    caller: Caller,
    listing: Option<RoomDetails>,
    heard_at: Instant,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Connected,
    Disconnected(Instant),
    SaidGoodbye,
}

impl Room {
    fn check_open(&self, now: Instant) -> Result<(), HubRefusal> {
        match self.presence {
            Presence::Connected if now - self.heard_at < SILENCE => Ok(()),
            Presence::SaidGoodbye => Err(HubRefusal::RoomClosed),
            // Its connection was ended while its network worked, and it has not called since: its process has died.
            Presence::Disconnected(at)
                if (self.heard_at..self.heard_at + HEARTBEAT + RECONNECTING).contains(&at)
                    && now - at > RECONNECTING =>
            {
                Err(HubRefusal::RoomClosed)
            }
            _ => Err(HubRefusal::HostAway),
        }
    }
}

#[derive(Default)]
pub(crate) struct Rooms {
    rooms: HashMap<Key, Room>,
    codes: HashMap<RoomCode, Key>,
    /// By token: whose it is, and how many relay connections have shown it.
    hosts: HashMap<Digest, (Key, usize)>,
}

impl Rooms {
    /// Returns false if the token is another key's.
    pub fn connect(&mut self, token: Digest, key: Key) -> bool {
        let (owner, connections) = self.hosts.entry(token).or_insert((key, 0));
        *connections += usize::from(*owner == key);
        *owner == key
    }

    pub fn disconnect(&mut self, token: Digest, now: Instant) {
        let Some((key, connections)) = self.hosts.get_mut(&token) else { return };
        *connections -= 1;
        if *connections > 0 {
            return;
        }
        if let Some(room) =
            self.rooms.get_mut(key).filter(|room| room.token == token && room.presence == Presence::Connected)
        {
            room.presence = Presence::Disconnected(now);
        }
        self.hosts.remove(&token);
    }

    pub fn register(
        &mut self,
        token: Digest,
        caller: Caller,
        listing: Option<RoomDetails>,
        limits: &Limits,
        now: Instant,
    ) -> Result<RoomAddress, HubRefusal> {
        let Some(&(key, _)) = self.hosts.get(&token) else {
            if let Some(room) = self.room_of(token) {
                room.heard_at = now;
            }
            return Err(HubRefusal::NotConnected);
        };
        match self.rooms.get(&key) {
            // A registration can be overtaken by the goodbye that followed it.
            Some(room) if room.token == token && room.presence == Presence::SaidGoodbye => {
                return Err(HubRefusal::RoomClosed);
            }
            Some(room) if room.check_open(now).is_ok() => {}
            _ => self.make_room(caller, limits, now)?,
        }
        let code = self.rooms.get(&key).map_or_else(|| self.free_code(key), |room| room.code);
        let listing = listing.map(RoomDetails::sanitised);
        self.codes.insert(code, key);
        self.rooms.insert(key, Room { code, token, caller, listing, heard_at: now, presence: Presence::Connected });
        Ok(RoomAddress { code, key })
    }

    pub fn close(&mut self, token: Digest) {
        if let Some(room) = self.room_of(token) {
            room.presence = Presence::SaidGoodbye;
        }
    }

    pub fn by_code(&self, code: RoomCode, now: Instant) -> Result<RoomAddress, HubRefusal> {
        self.by_key(*self.codes.get(&code).ok_or(HubRefusal::UnknownRoom)?, now)
    }

    pub fn by_key(&self, key: Key, now: Instant) -> Result<RoomAddress, HubRefusal> {
        let room = self.rooms.get(&key).ok_or(HubRefusal::UnknownRoom)?;
        room.check_open(now).map(|()| RoomAddress { code: room.code, key })
    }

    /// The fullest first.
    pub fn listed(&self, now: Instant) -> Vec<ListedRoom> {
        let listing = |room: &Room| Some(ListedRoom { code: room.code, details: room.listing.clone()? });
        let mut listed: Vec<_> = self.open(now).filter_map(listing).collect();
        listed.sort_by_key(|room| (Reverse(room.details.humans), room.code));
        listed
    }

    /// How many are open, and how many of those are listed.
    pub fn counts(&self, now: Instant) -> (usize, usize) {
        (self.open(now).count(), self.open(now).filter(|room| room.listing.is_some()).count())
    }

    pub fn tidy(&mut self, now: Instant) {
        self.rooms.retain(|_, room| now - room.heard_at < REMEMBERED);
        self.codes.retain(|_, key| self.rooms.contains_key(key));
    }

    fn open(&self, now: Instant) -> impl Iterator<Item = &Room> {
        self.rooms.values().filter(move |room| room.check_open(now).is_ok())
    }

    fn room_of(&mut self, token: Digest) -> Option<&mut Room> {
        self.rooms.values_mut().find(|room| room.token == token)
    }

    fn make_room(&mut self, caller: Caller, limits: &Limits, now: Instant) -> Result<(), HubRefusal> {
        if self.open(now).count() >= limits.rooms {
            return Err(HubRefusal::Full);
        }
        if self.open(now).filter(|room| room.caller == caller).count() >= limits.rooms_per_address {
            return Err(HubRefusal::TooManyRooms);
        }
        if self.rooms.len() >= limits.rooms.saturating_mul(REMEMBERED_PER_ROOM) {
            let closed = self.rooms.iter().filter(|(_, room)| room.check_open(now).is_err());
            if let Some((key, code)) = closed.min_by_key(|(_, room)| room.heard_at).map(|(key, room)| (*key, room.code))
            {
                self.rooms.remove(&key);
                self.codes.remove(&code);
            }
        }
        Ok(())
    }

    /// It follows from the key, so a room has the same one after the hub has restarted.
    fn free_code(&self, key: Key) -> RoomCode {
        let mut digest = Digest::of(&key);
        while self.codes.contains_key(&RoomCode::from_digest(digest)) {
            digest = digest.derive("next");
        }
        RoomCode::from_digest(digest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Key = [1; 32];

    fn register(rooms: &mut Rooms, token: Digest, now: Instant) -> Result<RoomAddress, HubRefusal> {
        rooms.register(token, Caller::Overflow, Some(RoomDetails::default()), &Limits::DEFAULT, now)
    }

    fn opened(now: Instant) -> (Rooms, Digest, RoomCode) {
        let mut rooms = Rooms::default();
        let token = Digest::of(b"token");
        assert!(rooms.connect(token, KEY));
        let code = register(&mut rooms, token, now).unwrap().code;
        (rooms, token, code)
    }

    #[test]
    fn a_host_that_has_died_is_told_from_one_that_is_cut_off_or_reconnecting() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);

        let (mut died, token, code) = opened(start);
        died.disconnect(token, at(3));
        assert_eq!(died.by_code(code, at(4)), Err(HubRefusal::HostAway));
        assert_eq!(died.by_code(code, at(6)), Err(HubRefusal::RoomClosed));

        let (mut cut_off, ..) = opened(start);
        assert!(cut_off.by_code(code, at(14)).is_ok());
        assert_eq!(cut_off.by_code(code, at(16)), Err(HubRefusal::HostAway));
        cut_off.disconnect(token, at(20));
        assert_eq!(cut_off.by_code(code, at(30)), Err(HubRefusal::HostAway));
        assert!(cut_off.listed(at(30)).is_empty());

        let (mut reconnecting, ..) = opened(start);
        reconnecting.disconnect(token, at(3));
        assert_eq!(register(&mut reconnecting, token, at(4)), Err(HubRefusal::NotConnected));
        assert_eq!(reconnecting.by_code(code, at(9)), Err(HubRefusal::HostAway));
        reconnecting.connect(token, KEY);
        assert_eq!(register(&mut reconnecting, token, at(10)).map(|room| room.code), Ok(code));
    }

    #[test]
    fn a_room_is_only_its_hosts_and_stays_closed_until_the_host_starts_again() {
        let now = Instant::now();
        let (mut rooms, token, code) = opened(now);
        assert!(!rooms.connect(token, [2; 32]));
        rooms.close(Digest::of(b"a guess"));
        assert!(rooms.by_code(code, now).is_ok());

        rooms.close(token);
        assert_eq!(register(&mut rooms, token, now), Err(HubRefusal::RoomClosed));
        let next_token = Digest::of(b"next");
        rooms.connect(next_token, KEY);
        assert_eq!(register(&mut rooms, next_token, now).map(|room| room.code), Ok(code));
        rooms.disconnect(token, now);
        assert!(rooms.by_code(code, now).is_ok());

        rooms.tidy(now + REMEMBERED);
        assert_eq!(rooms.by_code(code, now + REMEMBERED), Err(HubRefusal::UnknownRoom));
    }

    #[test]
    fn a_code_that_is_taken_goes_to_no_second_room() {
        let now = Instant::now();
        let (rooms, _, code) = opened(now);
        assert_ne!(rooms.free_code(KEY), code);
    }
}
