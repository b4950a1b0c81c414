//! How a witch went out, as one sentence.

use witch_net::client::MatchInfo;
use witch_sim::{Cause, Fall};
use witch_text::t;

use super::names;

/// Everyone who had a hand in it, but for the fallen herself.
pub(crate) fn killers(fall: &Fall, playing: &MatchInfo) -> String {
    names::list(fall.by.iter().filter(|&&seat| seat != fall.player).map(|&seat| playing.name(seat).to_owned()))
}

pub(crate) fn story(fall: &Fall, playing: &MatchInfo) -> String {
    let name = playing.name(fall.player);
    let by = killers(fall, playing);
    let by_curse = fall.by == [fall.cursed];
    match (fall.cause, fall.player == fall.cursed) {
        (Cause::Timeout, _) => t!("fall-timeout", name),
        _ if by.is_empty() => t!("fall-own-doing", name),
        (Cause::Pincer, _) => t!("fall-cursed-pincer", name, by),
        (Cause::Backstab, true) => t!("fall-cursed-backstab", name, by),
        (Cause::Item, true) => t!("fall-cursed-item", name, by),
        (_, true) => t!("fall-cursed-blow", name, by),
        (Cause::Backstab, _) if by_curse => t!("fall-caught-backstab", name, by),
        (Cause::Bleed, _) => t!("fall-caught-bleed", name, by),
        (Cause::Blow, _) if by_curse => t!("fall-caught-blow", name, by),
        (Cause::Item, _) if by_curse => t!("fall-caught-item", name, by),
        (Cause::Backstab, _) => t!("fall-backstab", name, by),
        (Cause::Blow, _) => t!("fall-blow", name, by),
        (Cause::Item, _) => t!("fall-item", name, by),
    }
}
