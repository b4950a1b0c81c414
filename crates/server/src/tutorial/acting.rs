//! What the other witches do for each task.

use bevy::math::Vec2;
use witch_protocol::lesson::{FRIEND, Task};
use witch_sim::{BlowResult, Deed, Intent, Match, Me, Pace, Phase, Phrase, Seat, Sighting, View, ticks};

use super::{FOES, PLAYER, TutorialDirector, on_map, own_view};

/// For the pincer the friend stands this far beyond the Cursed One, where the player's blow cannot find her.
const BEYOND_M: f32 = 1.1;
const SHOUT_EVERY_S: f32 = 8.0;
/// The victim is struck only while the player is this near, and looking.
const WITNESS_M: f32 = 5.0;
const VICTIM: Seat = Seat(5);
const HIDER: Seat = Seat(6);
/// The player has this long to read before each blow.
const WARNING_S: f32 = 6.0;

impl TutorialDirector {
    pub(super) fn act(&mut self, game: &Match, seat: Seat) -> Intent {
        let view = own_view(game, seat);
        let (Some(me), Some(player)) = (view.me, own_view(game, PLAYER).me) else { return Intent::default() };
        let post = on_map(self.places.witches[seat.index()]);
        let player_at = player.body.pose.at;
        let is_foe = self.lesson.foe == Some(seat);
        let is_survival = view.public.phase == Phase::Survival;
        match self.lesson.task {
            Task::Drink if is_foe && is_survival => self.ambush(game, &view, &me, &player),
            Task::Backstab if is_foe => self.stand(&view, &me, post, post + Vec2::NEG_Y),
            Task::Pincer
                if seat == FRIEND
                    && let Some(foe) = own_view(game, FOES[1]).me =>
            {
                let target = foe.body.pose.at;
                let own = me.body.pose.at;
                let standing =
                    self.stand(&view, &me, target + (target - player_at).normalize_or(Vec2::X) * BEYOND_M, target);
                let is_shouting = is_survival && (game.tick() - self.since).is_multiple_of(ticks(SHOUT_EVERY_S));
                let is_in_reach = own.distance(target) < game.rules().blow_reach_m;
                Intent {
                    face: if is_in_reach { Some((target - own).to_angle()) } else { standing.face },
                    deed: (Self::last_blow(game) == Some(BlowResult::Wound)).then_some(Deed::Strike),
                    say: is_shouting.then_some(Phrase::StrikeNow),
                    ..standing
                }
            }
            Task::BreakGrip if is_foe => self.stab_victim(game, &view, &me, &player),
            Task::BreakGrip if seat == VICTIM => self.stand(&view, &me, post, post + Vec2::NEG_X),
            // All but the hider take a ward, so that the scent leads the player past them.
            Task::Hunt if seat != HIDER => {
                let crystal = on_map(self.places.crystal);
                let side = if seat == FRIEND { Vec2::X } else { Vec2::Y };
                Intent { tends: true, ..self.stand(&view, &me, crystal + side * 1.5, crystal) }
            }
            _ if seat == HIDER => Intent { pace: Pace::Sneak, ..self.stand(&view, &me, post, post + Vec2::NEG_X) },
            _ => self.stand(&view, &me, post, player_at),
        }
    }

    /// The Cursed One stands at her victim's back, and strikes once the player is there to see it.
    fn stab_victim(&mut self, game: &Match, view: &View, me: &Me, player: &Me) -> Intent {
        let victim = game.place_of(VICTIM);
        let (own, witness) = (me.body.pose, player.body.pose);
        let rules = game.rules();
        let is_watched = witness.at.distance(own.at) < WITNESS_M && witness.has_ahead(own.at, rules.cone_deg);
        let is_in_the_way = own.has_ahead(witness.at, rules.blow_arc_deg * 1.2)
            && own.at.distance(witness.at) < own.at.distance(victim) + 0.2;
        let is_aimed =
            own.at.distance(victim) < rules.blow_reach_m * 0.95 && own.has_ahead(victim, rules.blow_arc_deg / 2.0);
        let strikes = is_watched && is_aimed && !is_in_the_way && game.tick() - self.since > ticks(WARNING_S);
        Intent { deed: strikes.then_some(Deed::Strike), ..self.stand(view, me, victim + Vec2::X * 0.9, victim) }
    }

    /// A scripted witch walks to a place, and there faces a point.
    fn stand(&mut self, view: &View, me: &Me, at: Vec2, facing: Vec2) -> Intent {
        if me.body.pose.at.distance(at) > 0.35 {
            return self.pathfinders[me.seat.index()].walk_to(view, at);
        }
        Intent { face: Some((facing - me.body.pose.at).to_angle()), ..Intent::default() }
    }

    /// The Cursed One comes round to the player's front, where a blow does not kill.
    fn ambush(&mut self, game: &Match, view: &View, me: &Me, player: &Me) -> Intent {
        let player_pose = player.body.pose;
        let own = me.body.pose;
        let rules = game.rules();
        let is_near = own.at.distance(player_pose.at) < rules.blow_reach_m * 0.9;
        let may_strike =
            player.bleed_ticks.is_none() && !self.was_bleeding && game.tick() - self.since > ticks(WARNING_S);
        let face = Some((player_pose.at - own.at).to_angle());
        if is_near && !player_pose.has_behind(own.at, 2.0 * rules.backstab_arc_deg) {
            let is_in_the_way = |witch: &Sighting| {
                witch.seat != PLAYER
                    && own.has_ahead(witch.pose.at, rules.blow_arc_deg)
                    && own.at.distance(witch.pose.at) < own.at.distance(player_pose.at) + 0.1
            };
            let is_aimed =
                own.has_ahead(player_pose.at, rules.blow_arc_deg / 2.0) && !view.witches.iter().any(is_in_the_way);
            return Intent { face, deed: (may_strike && is_aimed).then_some(Deed::Strike), ..Intent::default() };
        }
        let ways = [0.0, 1.0, -1.0].map(|turn| player_pose.at + Vec2::from_angle(player_pose.facing + turn));
        let front = ways.into_iter().find(|&at| game.map().is_free(at, rules.body_radius_m)).unwrap_or(player_pose.at);
        let walking = self.pathfinders[me.seat.index()].walk_to(view, front);
        Intent { face: if is_near { face } else { walking.face }, ..walking }
    }
}
