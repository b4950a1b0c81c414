//! The codes that a server, a hub or a connection gives, as messages for the player.

use witch_files::printable;
use witch_net::carrier::{
    JoinError,
    invite::{HubError, InviteError},
};
use witch_protocol::{
    admission::Refusal,
    hub::HubRefusal,
    messages::{Announcement, Denial, Dismissal},
};
use witch_sim::MIN_PLAYERS;
use witch_text::{Message, msg};

/// The system's own words, or a stranger's.
pub(super) fn detail(cause: impl ToString) -> String {
    printable(&cause.to_string()).chars().take(400).collect()
}

pub(crate) fn denial(denial: &Denial) -> Message {
    match *denial {
        Denial::ChatTooFast => msg!("denial-chat-too-fast"),
        Denial::CommandTooFast => msg!("denial-command-too-fast"),
        Denial::MatchIsOn => msg!("denial-match-is-on"),
        Denial::Unplayable => msg!("denial-unplayable"),
        Denial::PlayerCount { most } => msg!("denial-player-count", most, least = MIN_PLAYERS),
        Denial::SelfKick => msg!("denial-self-kick"),
        Denial::NotAllowed => msg!("denial-not-allowed"),
        Denial::Muted => msg!("denial-muted"),
        Denial::GhostVote => msg!("denial-ghost-vote"),
    }
}

pub(crate) fn announcement(announcement: &Announcement) -> Message {
    match announcement {
        Announcement::MatchEnded => msg!("announcement-match-ended"),
        Announcement::Draining => msg!("announcement-draining"),
        Announcement::Vote { voter, target, votes, needed } => msg!(
            "announcement-vote",
            voter = voter.as_str(),
            target = target.as_str(),
            votes = *votes,
            needed = *needed
        ),
        Announcement::SecretVote(target) => msg!("announcement-secret-vote", target = target.as_str()),
        Announcement::VotedOut(target) => msg!("announcement-voted-out", target = target.as_str()),
    }
}

pub(super) fn dismissal(dismissal: Dismissal) -> Message {
    match dismissal {
        Dismissal::Full => msg!("dismissal-full"),
        Dismissal::Kicked => msg!("dismissal-kicked"),
        Dismissal::Banned => msg!("dismissal-banned"),
        Dismissal::VotedOut => msg!("dismissal-voted-out"),
        Dismissal::NotAdmitted => msg!("dismissal-not-admitted"),
        Dismissal::Replaced => msg!("dismissal-replaced"),
        Dismissal::Misbehaved => msg!("dismissal-misbehaved"),
        Dismissal::TooSlow => msg!("dismissal-too-slow"),
    }
}

fn refusal(refusal: &Refusal) -> Message {
    match refusal {
        Refusal::Version { server, client } => {
            msg!("refusal-version", server = detail(server), client = detail(client))
        }
        Refusal::StalePage => msg!("refusal-stale-page"),
        Refusal::NeedsPassword => msg!("refusal-needs-password"),
        Refusal::WrongPassword => msg!("refusal-wrong-password"),
        Refusal::TooManyPasswords => msg!("refusal-too-many-passwords"),
        Refusal::TooManyRequests => too_many_requests(),
        Refusal::Banned => msg!("refusal-banned"),
        Refusal::Full { max_players } => msg!("refusal-full", count = *max_players),
        Refusal::Locked => msg!("refusal-locked"),
        Refusal::NotAllowed => msg!("refusal-not-allowed"),
        Refusal::Draining => msg!("refusal-draining"),
        Refusal::Closed => msg!("refusal-closed"),
        Refusal::PlaceLost => place_lost(),
        Refusal::UnknownStage
        | Refusal::UnknownReplay
        | Refusal::AdminIsOff
        | Refusal::BadRequest
        | Refusal::Other(_) => {
            msg!("refusal-other", cause = detail(refusal))
        }
    }
}

fn too_many_requests() -> Message {
    msg!("refusal-too-many-requests")
}

pub(super) fn place_lost() -> Message {
    msg!("refusal-place-lost")
}

pub(crate) fn hub_error(error: &HubError) -> Message {
    match error {
        HubError::Unreachable { hub, cause } => msg!("hub-unreachable", hub = detail(hub), cause = detail(cause)),
        HubError::NotAHub { hub } => msg!("hub-not-a-hub", hub = detail(hub)),
        HubError::Refused { reason: HubRefusal::TooManyRequests, .. } => too_many_requests(),
        HubError::Refused { reason: HubRefusal::TooManyGuesses, .. } => msg!("hub-too-many-guesses"),
        HubError::Refused { reason: HubRefusal::HostAway, .. } => msg!("hub-host-away"),
        HubError::Refused { hub, reason } => msg!("hub-refused", hub = detail(hub), cause = detail(reason)),
    }
}

pub(crate) fn join_error(error: &JoinError) -> Message {
    match error {
        JoinError::Unknown { server, cause } => {
            msg!("join-unknown-name", server = detail(server), cause = detail(cause))
        }
        JoinError::Absent { server, cause } => msg!("join-no-answer", server = detail(server), cause = detail(cause)),
        JoinError::NotAServer { server, cause } => {
            msg!("join-not-a-server", server = detail(server), cause = detail(cause))
        }
        JoinError::Refused { reason, .. } => refusal(reason),
        JoinError::NoUdp { .. } => no_udp(),
        JoinError::Changed { found, .. } => msg!("join-changed-certificate", found = found.to_string()),
        JoinError::CodeWithoutHub(code) => msg!("join-code-without-hub", code = code.to_string()),
        JoinError::NeedsItsPage(address) => msg!("join-needs-its-page", address = detail(address)),
        JoinError::BadInvite(InviteError::CutShort) => msg!("join-invite-cut-short"),
        JoinError::BadInvite(InviteError::Damaged) => msg!("join-invite-damaged"),
        JoinError::Hub(error) => hub_error(error),
        JoinError::UnknownCode { hub, code } => msg!("join-unknown-code", hub = detail(hub), code = code.to_string()),
        JoinError::RoomClosed => msg!("join-room-closed"),
        JoinError::RoomNotOpen => msg!("join-room-not-open"),
        JoinError::HostSilent(cause) => msg!("join-host-silent", cause = detail(cause)),
        JoinError::File(error) => msg!("file-warning", cause = detail(error)),
    }
}

pub(super) fn no_udp() -> Message {
    msg!("join-no-udp")
}
