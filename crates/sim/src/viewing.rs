//! Builds a [`View`]. This is the only place that decides who may know what.

use glam::Vec2;

use crate::{
    BlowResult, Event, Impact, Margin, Match, Me, Notice, Seat, Sighting, View, Viewer,
    state::{Curse, Falls, Physique, Potions, Vitals},
};

impl Match {
    pub fn view(&self, viewer: Viewer) -> View {
        let public = self.public();
        let (rules, map) = (self.rules(), self.map());
        let curse = self.world.resource::<Curse>().current.as_ref();
        let body = |seat| &self.witch::<Physique>(seat).0;

        let (eye, sees_all) = match viewer {
            Viewer::Seat(seat, margin) if public.alive.contains(seat) => (Some((seat, body(seat).pose, margin)), false),
            Viewer::Seat(seat, _) => (None, seat.index() < self.players()),
            Viewer::Public => (None, false),
            Viewer::Everything => (None, true),
        };
        let own_seat = eye.map(|(seat, ..)| seat);
        let sees = |point: Vec2| match eye {
            Some((_, pose, margin)) => margin.sees(pose, point, map, rules),
            None => sees_all,
        };
        // A client cannot clip a notice back, so notices get no margin.
        let name_if_known = |seat: Seat| {
            let known = eye.map_or(sees_all, |(own, pose, _)| {
                own == seat || Margin::NONE.sees(pose, body(seat).pose.at, map, rules)
            });
            known.then_some(seat)
        };

        let falls = &self.world.resource::<Falls>().0;
        let notices = self.latest_events().filter_map(|event| match *event {
            Event::Curse { player, .. } => Some(Notice::CurseFell { on_you: own_seat == Some(player) }),
            Event::Blow { player, target: Some(target), result } => {
                let (striker, target, impact) = (name_if_known(player), name_if_known(target), impact_of(result)?);
                striker.or(target).map(|_| Notice::Blow { striker, target, impact })
            }
            Event::Out { player, .. } => {
                Some(Notice::Out { seat: player, how: falls.last().filter(|_| sees_all).cloned() })
            }
            Event::End { .. } => Some(Notice::Recap(falls.clone())),
            _ => None,
        });

        let others = public.alive.iter().filter(|&seat| own_seat != Some(seat));
        View {
            public,
            me: own_seat.map(|seat| {
                let Vitals { health, bleed_ticks } = *self.witch(seat);
                let scent = curse.filter(|curse| curse.seat == seat).and_then(|curse| curse.scent);
                Me { seat, body: *body(seat), health, bleed_ticks, scent }
            }),
            witches: others.map(|seat| Sighting::of(seat, body(seat))).filter(|witch| sees(witch.pose.at)).collect(),
            potions: self.world.resource::<Potions>().0.iter().copied().filter(|&at| sees(at)).collect(),
            cursed: curse.map(|curse| curse.seat).filter(|_| sees_all),
            notices: notices.collect(),
        }
    }
}

fn impact_of(result: BlowResult) -> Option<Impact> {
    match result {
        BlowResult::Pincer | BlowResult::Backstab | BlowResult::Bleed | BlowResult::Wound => Some(Impact::Wound),
        BlowResult::Parry => Some(Impact::Parry),
        BlowResult::Backlash => Some(Impact::Backlash),
        BlowResult::Shove => Some(Impact::Shove),
        BlowResult::Blocked | BlowResult::Miss => None,
    }
}
