//! When a bot says each of the phrases.

use witch_sim::{Action, Me, Phrase, Sighting, View, ticks};

use crate::{Bot, Style, goal::Goal, mind::Belief};

/// How long she keeps from saying each phrase again.
const ITS_HER_EVERY_S: f32 = 8.0;
const STRIKE_NOW_EVERY_S: f32 = 4.0;

impl Bot {
    pub(crate) fn speak(&mut self, view: &View, me: &Me) -> Option<Phrase> {
        if self.is_hunting {
            return None;
        }
        let pose = me.body.pose;
        let believed = self.suspicion.believed(&self.memory);
        let suspect = believed.and_then(|suspect| self.memory.glimpse(suspect.seat, 0.0));
        let is_sure = believed.is_some_and(|suspect| suspect.belief == Belief::Sure);
        let others = || view.witches.iter().filter(|witch| Some(witch.seat) != suspect.map(|suspect| suspect.seat));
        let is_in_earshot = |witch: &Sighting| witch.pose.at.distance(pose.at) < self.rules.voice_m;
        let is_heard = self.clues.noise_within(1.0, self.memory.now).is_some();
        let (phrase, every_s) = match suspect {
            // She must face the suspect more squarely than anyone else, or another would be named.
            Some(suspect)
                if self.may_say(Phrase::ItsHer)
                    && (is_sure || self.company.companions.count() > 0 || self.suspicion.rallied().is_some())
                    && view.public.alive.count() > 2
                    && pose.has_ahead(suspect.pose.at, 40.0)
                    && others().all(|other| pose.bearing(other.pose.at) > pose.bearing(suspect.pose.at) + 0.15) =>
            {
                (Phrase::ItsHer, ITS_HER_EVERY_S)
            }
            Some(suspect)
                if self.may_say(Phrase::StrikeNow)
                    && is_sure
                    && matches!(self.goal, Goal::Attack { .. })
                    && self.ally(&suspect).is_some() =>
            {
                (Phrase::StrikeNow, STRIKE_NOW_EVERY_S)
            }
            // The crystal is her excuse for being there.
            _ if self.may_say(Phrase::NotMe)
                && self.suspicion.accused().is_some_and(|tick| self.memory.seconds_since(tick) < 1.0)
                && self.crystal_at_hand(view, me).is_some() =>
            {
                (Phrase::NotMe, ITS_HER_EVERY_S)
            }
            None if self.may_say(Phrase::WatchMyBack)
                && self.style == Style::Cooperator
                && me.body.action == Action::Tending
                && others().any(is_in_earshot) =>
            {
                (Phrase::WatchMyBack, self.habits.call_every_s)
            }
            None if !self.is_curse_near(view) && self.would_call(me) && (is_heard || others().any(is_in_earshot)) => {
                (Phrase::FollowMe, self.habits.call_every_s)
            }
            _ => return None,
        };
        self.next_saying[phrase as usize] = self.memory.now + ticks(every_s);
        Some(phrase)
    }

    fn may_say(&self, phrase: Phrase) -> bool {
        self.memory.now >= self.next_saying[phrase as usize]
    }

    /// A cooperator calls while she follows nobody, and those about her would make no more than a trio.
    pub(super) fn would_call(&self, me: &Me) -> bool {
        let is_about = |witch: &Sighting| witch.pose.at.distance(me.body.pose.at) < 1.5 * self.rules.voice_m;
        self.style == Style::Cooperator
            && self.company.call.is_none()
            && self.may_say(Phrase::FollowMe)
            && self.memory.glimpses(5.0).filter(is_about).count() <= 2
    }
}
