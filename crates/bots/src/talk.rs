//! The phrases: when a bot says them, and how she follows one who calls.

use witch_sim::{Me, Pace, Phase, Phrase, View, ticks};

use crate::{Bot, Goal, memory::Call};

/// She follows a caller for this long, and this far behind.
const FOLLOW_S: f32 = 20.0;
const BEHIND_M: f32 = 3.0;
/// How long she keeps from saying each again.
const FOLLOW_ME_EVERY_S: f32 = 150.0;
const ITS_HER_EVERY_S: f32 = 8.0;
const STRIKE_NOW_EVERY_S: f32 = 4.0;

impl Bot {
    pub(crate) fn speak(&mut self, view: &View, me: &Me) -> Option<Phrase> {
        let pose = me.body.pose;
        let suspect = self.memory.suspect.and_then(|(seat, _)| view.witches.iter().find(|witch| witch.seat == seat));
        let others = view.witches.iter().filter(|witch| Some(witch.seat) != suspect.map(|suspect| suspect.seat));
        let may_say = |phrase: Phrase| self.memory.now >= self.next_saying[phrase as usize];
        let (phrase, every_s) = match suspect {
            // She must face her more squarely than anyone else, or another would be named.
            Some(suspect)
                if may_say(Phrase::ItsHer)
                    && view.public.alive.count() > 2
                    && pose.has_ahead(suspect.pose.at, 20.0)
                    && others.clone().all(|other| !pose.has_ahead(other.pose.at, 40.0)) =>
            {
                (Phrase::ItsHer, ITS_HER_EVERY_S)
            }
            Some(suspect)
                if may_say(Phrase::StrikeNow)
                    && matches!(self.goal, Goal::Attack { .. })
                    && others.clone().any(|ally| ally.pose.at.distance(suspect.pose.at) < 6.0) =>
            {
                (Phrase::StrikeNow, STRIKE_NOW_EVERY_S)
            }
            None if may_say(Phrase::FollowMe)
                && self.temper.sociable
                && view.public.phase == Phase::Intermission
                // She calls only to one who is alone, and not soon after another has, or all would end up in one mob.
&& self.memory.call.is_none_or(|call| self.memory.seconds_since(call.tick) > FOLLOW_ME_EVERY_S)
&& matches!(view.witches[..], [other] if other.pose.at.distance(pose.at) < self.rules.voice_m / 2.0) =>
            {
                (Phrase::FollowMe, FOLLOW_ME_EVERY_S)
            }
            _ => return None,
        };
        self.next_saying[phrase as usize] = self.memory.now + ticks(every_s);
        Some(phrase)
    }

    pub(crate) fn leader(&self) -> Option<Call> {
        self.memory.call.filter(|call| self.memory.seconds_since(call.tick) < FOLLOW_S)
    }

    pub(crate) fn follow(&mut self, me: &Me) -> Option<Goal> {
        let (call, here) = (self.leader()?, me.body.pose.at);
        let to =
            call.caller.and_then(|seat| self.memory.glimpse(seat, FOLLOW_S)).map_or(call.at, |leader| leader.pose.at);
        Some(match here.distance(to) {
            ..BEHIND_M => Goal::Face { at: to, until: self.memory.now },
            ..8.0 => Goal::Travel { to, pace: Pace::Walk },
            _ => Goal::Travel { to, pace: self.hurry(me) },
        })
    }
}
