//! All that a living player or a familiar is sent is checked against the truth, by the figures in the rulebook.
//! Every type in a view is taken apart here field by field, so a new field must be vouched for.

use std::{
    collections::{BTreeMap, BTreeSet},
    f32::consts::TAU,
    sync::{Arc, Mutex},
};

use bevy::math::{Vec2, Vec3Swizzles};
use witch_balance::BotMatch;
use witch_map::Map;
use witch_net::client::Autopilot;
use witch_protocol::TICKS_PER_SEND;
use witch_sim::{
    Action, BookStack, CarriedBy, DoorState, FallenBody, Familiar, Fixtures, Footprint, HeardVoice, Impact, Loot,
    Margin, Match, Me, Missile, Noise, Notice, Phase, RoughPlace, RoundLayout, Rules, Said, Seat, Setup, Sighting,
    Sound, Spell, View, Viewer, VoiceReach, VoiceSource,
};

use super::YARD;
use crate::support::{
    maps,
    party::{Party, start_hub},
    rules, share_machine,
};

/// What the wire's rounding can add.
const SLACK_M: f32 = 0.02;

/// All that there is to know at one tick.
struct Truth {
    all: View,
    living: BTreeMap<Seat, Me>,
    /// As someone who is not in the match is told it.
    layout: RoundLayout,
}

impl Truth {
    fn of(game: &Match) -> Self {
        let me = |seat| (seat, game.view(Viewer::Seat(seat, Margin::NONE)).me.unwrap());
        Self {
            layout: game.view(Viewer::Public).fixtures.layout,
            all: game.view(Viewer::Everything),
            living: game.public().alive.iter().map(me).collect(),
        }
    }
}

/// Which kinds of thing have been checked, so that a test can show that it met them all.
type Met = BTreeSet<&'static str>;

fn audit(sent: &View, seat: Seat, truth: &Truth, map: &Map, rules: &Rules, met: &mut Met) {
    let her = truth.living[&seat];
    let around = truth.all.surroundings(map, rules);
    let eye = her.body.pose;
    let is_within = |at: Vec2, metres: f32| eye.at.distance(at) <= metres + SLACK_M;
    let in_sight = |at: Vec2, Margin { degrees, metres, ring_metres }| {
        let in_cone = is_within(at, 16.0 + metres) && eye.has_ahead(at, 110.1 + 2.0 * degrees);
        let in_ring = is_within(at, if her.body.crouching { 5.0 } else { 1.2 } + ring_metres);
        (in_cone || in_ring || is_within(at, 20.0 + metres) && around.is_lit(at)) && around.has_clear_line(eye.at, at)
    };
    let margin = Margin { degrees: 15.0, metres: 1.0, ring_metres: 0.3 };
    let sees_witch = |other: Seat, margin| {
        truth.living.get(&other).is_some_and(|other| !other.hidden && in_sight(other.body.pose.at, margin))
    };
    // One who fell in this tick is named to those who saw it, and her going out is public.
    let may_name = |other: Option<Seat>| {
        other.is_none_or(|other| other == seat || sees_witch(other, Margin::NONE) || !truth.living.contains_key(&other))
    };
    let mut check = |kind, holds: bool| {
        assert!(holds, "{seat:?} was sent a {kind} that she must not know of: {sent:#?}\nShe is {her:#?}");
        met.insert(kind);
    };

    let View {
        tick: _,
        public,
        me,
        familiar,
        witches,
        items,
        missiles,
        fixtures: Fixtures { doors, book_stacks, spells, bodies, layout },
        cursed,
        notices,
    } = sent;
    check("layout", *layout == truth.layout);
    check("role", familiar.is_none() && cursed.is_none() && *public == truth.all.public);
    let Me { seat: whose, body: _, health, bleed_ticks, scent, hidden } = me.unwrap();
    check(
        "self",
        (whose, health.ceil(), bleed_ticks, hidden) == (seat, her.health.ceil(), her.bleed_ticks, her.hidden),
    );
    check("self", scent.is_none() || truth.all.cursed == Some(seat));
    for &Sighting { seat: other, pose: _, gait: _, crouching: _, action, lit: _ } in witches {
        check("witch", sees_witch(other, margin));
        match action {
            Action::Tending => check("tender", true),
            Action::Held(_) => check("grip", truth.all.cursed == Some(other)),
            _ => {}
        }
    }
    for &Loot { at, item: _, lit: _ } in items {
        check("item", in_sight(at.metres(), margin));
    }
    for &Missile { item: _, at, lit: _ } in missiles {
        let real = truth.all.missiles.iter().find(|real| real.at.distance(at) < SLACK_M);
        check("missile", real.is_some_and(|real| in_sight(real.at.xz(), margin)));
    }
    let makes_out = |at: Vec2, radius: f32| {
        let parts = (0..64)
            .flat_map(|step| [0.0, 0.6, 1.0].map(|share| at + Vec2::from_angle(step as f32 * 0.1) * radius * share));
        let mut parts = parts.chain([at.move_towards(eye.at, radius)]);
        is_within(at, 3.0 + radius)
            || is_within(at, 21.0 + radius) && parts.any(|part| around.has_clear_line(eye.at, part))
    };
    for &DoorState { index, open: _, swings_until } in doors {
        let door = map.contents().doors[index];
        let faces = [-0.6, 0.0, 0.6]
            .into_iter()
            .flat_map(|along| [-0.15, 0.15].map(|out| door.at + door.across * along + door.across.perp() * out));
        check(
            "door",
            faces.into_iter().any(|face| makes_out(face, 0.0)) && swings_until.is_none_or(|until| until > sent.tick),
        );
    }
    for &FallenBody { seat, at } in bodies {
        check("body", !public.alive.contains(seat) && makes_out(at.metres(), 0.0));
    }
    for &BookStack { index, toppled: _ } in book_stacks {
        check("stack of books", makes_out(map.contents().book_stacks[index], 0.0));
    }
    for &spell @ Spell { kind: _, at, from: _, until: _ } in spells {
        check("spell", makes_out(at.metres(), spell.radius(rules)));
    }
    // A step in the tick in which she is carried off is hers, though she is no longer there.
    let was_carried = notices.iter().any(|notice| matches!(notice, Notice::Carried(_)));
    for notice in notices {
        match *notice {
            Notice::CurseFell { on_you } => check("curse", on_you == (truth.all.cursed == Some(seat))),
            // That only a witness of the throw is told the thrower has a scenario of its own.
            Notice::Blow { striker: _, target, impact: Impact::Rock } => {
                check("blow", target.is_some() && may_name(target))
            }
            Notice::Blow { striker, target, impact: _ } => {
                check("blow", may_name(striker) && may_name(target) && striker.or(target).is_some())
            }
            Notice::Heard { sound: Sound { at, noise: Noise::Voice }, own } => {
                let rough = (0..8).flat_map(|eighth| {
                    [2.0, 6.0, 10.0].map(|metres| Vec2::from_angle(eighth as f32 * TAU / 8.0) * metres)
                });
                let mut rough = rough.map(|offset| (eye.at + offset).clamp(Vec2::ZERO, map.size()));
                check("voice's ring", !own && rough.any(|place| place.distance(at.metres()) < SLACK_M));
            }
            Notice::Heard { sound: Sound { at, noise }, own } => {
                let is_anothers_step = matches!(noise, Noise::Step(..)) && !was_carried && !is_within(at.metres(), 0.0);
                check("sound", is_within(at.metres(), noise.range_m(rules)) && !(own && is_anothers_step));
            }
            Notice::Said(Said { at, speech: _, about: _, speaker }) => {
                check("voice", at.is_some_and(|at| is_within(at.metres(), 12.0)) && may_name(speaker));
            }
            Notice::Tracks { ref found, gone: _ } => {
                for &Footprint { at, heading: _, fresh: _, own } in found {
                    check(
                        "footprint",
                        if own {
                            was_carried || is_within(at.metres(), 0.2)
                        } else {
                            in_sight(at.metres(), Margin::NONE)
                        },
                    );
                }
            }
            Notice::Out { seat: _, ref how } => check("death", how.is_none()),
            Notice::Recap(_) => check("recap", matches!(public.phase, Phase::Over { .. })),
            Notice::Hushed => {}
            Notice::Carried(CarriedBy::Mist) => check("carrying", layout.draw_tick == sent.tick),
            Notice::Carried(CarriedBy::Crystal) => {
                let is_hers =
                    me.is_some_and(|me| matches!(me.body.action, Action::Stunned(_)) && !me.body.is_warded(rules));
                check("summons", is_hers && layout.summons_tick(rules, public) == Some(sent.tick))
            }
        }
    }
}

/// She is told only of what is within 12 m of the witch whom she backs, or could be heard from there.
fn audit_familiar(sent: &View, truth: &Truth, map: &Map, rules: &Rules, met: &mut Met) {
    let View { tick: _, public, me, familiar, witches, items, missiles, fixtures, cursed, notices } = sent;
    let Some(Familiar { backs, ticks_until_trick: _, others }) = familiar else { return };
    let eye = truth.living[backs].body.pose.at;
    let around = truth.all.surroundings(map, rules);
    let is_within = |at: Vec2, metres: f32| eye.distance(at) <= metres + SLACK_M;
    let sees = |seat: Seat| {
        truth.living.get(&seat).is_some_and(|it| {
            seat == *backs
                || !it.hidden && is_within(it.body.pose.at, 12.0) && around.has_clear_line(eye, it.body.pose.at)
        })
    };
    let may_name = |seat: Option<Seat>| seat.is_none_or(|seat| sees(seat) || !truth.living.contains_key(&seat));
    let mut check = |kind, holds: bool| {
        assert!(holds, "a familiar was sent a {kind} that she must not know of: {sent:#?}");
        met.insert(kind);
    };
    let Fixtures { doors, book_stacks, spells, bodies, layout } = fixtures;
    let contents = map.contents();
    check(
        "familiar's view",
        me.is_none() && cursed.is_none() && *public == truth.all.public && *layout == truth.layout,
    );
    check(
        "familiar's view",
        witches.iter().all(|witch| sees(witch.seat)) && others.iter().all(|&(_, near)| sees(near)),
    );
    check(
        "familiar's view",
        items
            .iter()
            .map(|loot| loot.at.metres())
            .chain(missiles.iter().map(|it| it.at.xz()))
            .all(|at| is_within(at, 12.0)),
    );
    let places = doors
        .iter()
        .map(|door| contents.doors[door.index].at)
        .chain(book_stacks.iter().map(|stack| contents.book_stacks[stack.index]));
    check(
        "familiar's view",
        places.chain(bodies.iter().map(|body| body.at.metres())).all(|at| is_within(at, 13.0))
            && spells.iter().all(|it| is_within(it.at.metres(), 12.0 + it.radius(rules))),
    );
    for notice in notices {
        check(
            "familiar's notice",
            match *notice {
                Notice::CurseFell { on_you } => !on_you,
                Notice::Blow { target, impact: Impact::Rock, .. } => may_name(target),
                Notice::Blow { striker, target, .. } => may_name(striker) && may_name(target),
                Notice::Heard { sound, own } => !own && is_within(sound.at.metres(), sound.noise.range_m(rules)),
                Notice::Said(Said { at, speaker, .. }) => {
                    at.is_none_or(|at| is_within(at.metres(), 12.0)) && may_name(speaker)
                }
                Notice::Out { ref how, .. } => how.is_none(),
                Notice::Recap(_) => matches!(public.phase, Phase::Over { .. }),
                Notice::Hushed => true,
                Notice::Tracks { .. } | Notice::Carried(_) => false,
            },
        );
    }
}

/// A voice is heard within 12 m, is named only with its witch in sight, and is otherwise placed only roughly.
fn audit_voices(game: &Match, listener: Seat, truth: &Truth, met: &mut Met) {
    let view = game.view(Viewer::Seat(listener, Margin::NONE));
    let ear = truth.living[&view.familiar.as_ref().map_or(listener, |familiar| familiar.backs)].body.pose.at;
    for speaker in Seat::all(game.players()).filter(|&speaker| speaker != listener) {
        let heard = |reach| game.voice_heard_by(Viewer::Seat(listener, Margin::WIRE), speaker, reach);
        let offset = truth.living.get(&speaker).map(|it| it.body.pose.at - ear);
        let is_seen = view.witches.iter().any(|witch| witch.seat == speaker);
        for (reach, range_m) in [(VoiceReach::Earshot, 12.0), (VoiceReach::Everywhere, f32::MAX)] {
            assert_eq!(game.voice_heard_by(Viewer::Public, speaker, reach), None);
            let Some(HeardVoice { source, distance: _ }) = heard(reach) else { continue };
            let (kind, holds) = match (source, offset.filter(|offset| offset.length() <= range_m)) {
                (VoiceSource::Ghost(seat), _) => {
                    ("ghost's voice", seat == speaker && offset.is_none() && view.me.is_none())
                }
                (_, None) => ("voice out of earshot", false),
                (VoiceSource::Seen(seat), _) => ("seen voice", seat == speaker && is_seen),
                (VoiceSource::Anywhere, _) => ("voice from anywhere", reach == VoiceReach::Everywhere),
                (VoiceSource::Unseen(place @ RoughPlace { bearing, distance: _, is_muffled: _ }), Some(offset)) => {
                    let is_near = place.offset(game.rules()).distance(offset) < 5.0;
                    ("unseen voice", bearing < 8 && is_near)
                }
            };
            assert!(holds, "{listener:?} was sent a {kind} of {speaker:?}: {source:?}");
            met.insert(kind);
        }
    }
}

#[test]
fn over_whole_bot_matches_no_living_player_and_no_familiar_is_given_a_secret() {
    let _machine = share_machine();
    let mut met = Met::new();
    // A short truce leaves some in the mist.
    for (seed, changes) in [(0, ""), (1, "first_intermission_s: 5, players_per_area: 3")] {
        let setup = Setup::new(maps::small(), rules(changes).into(), 12).unwrap();
        let mut bot_match = BotMatch::new(&setup, seed);
        loop {
            let truth = Truth::of(&bot_match.game);
            for &seat in truth.living.keys() {
                audit(
                    &bot_match.game.view(Viewer::Seat(seat, Margin::WIRE)),
                    seat,
                    &truth,
                    setup.map(),
                    setup.rules(),
                    &mut met,
                );
            }
            for seat in Seat::all(12).filter(|seat| !truth.living.contains_key(seat)) {
                audit_familiar(
                    &bot_match.game.view(Viewer::Seat(seat, Margin::WIRE)),
                    &truth,
                    setup.map(),
                    setup.rules(),
                    &mut met,
                );
            }
            if bot_match.game.winner().is_some() {
                break;
            }
            if bot_match.game.tick() % 150 == 149 {
                for seat in Seat::all(12) {
                    audit_voices(&bot_match.game, seat, &truth, &mut met);
                    bot_match.game.talk(seat);
                }
            }
            bot_match.step();
        }
    }
    assert_eq!(met.len(), 28, "only these were met: {met:?}");
}

#[test]
fn over_a_whole_match_no_real_client_decodes_what_it_may_not_know_from_the_tick_that_it_joins() {
    let met = audit_real_clients(Party::serving);
    assert!(
        ["witch", "item", "door", "sound", "footprint", "curse", "death", "familiar's view"]
            .iter()
            .all(|kind| met.contains(kind)),
        "{met:?}"
    );
}

#[test]
fn nor_does_one_that_comes_by_invite() {
    let (_hub, url) = start_hub();
    // It runs in real time, so the bots meet other things each time.
    let met = audit_real_clients(|config| Party::inviting(config, &url, true));
    assert!(["witch", "curse"].iter().all(|kind| met.contains(kind)), "{met:?}");
}

/// Returns what the clients were told of.
fn audit_real_clients(serve: impl FnOnce(witch_server::Config) -> Party) -> Met {
    let _machine = share_machine();
    let spawns = "Spawn(points: [(-3, 0), (3, 0), (8, -6), (-8, 6), (0, 5)]), ItemZone(zone: Circle(at: (0, 0), radius: 9), count: 30)";
    let map = maps::tiny(&format!("{YARD}, {spawns}"));
    let changes = "first_intermission_s: 4, intermission_s: 1, survival_base_s: 6, survival_spread_s: 0";
    let mut party = serve(Party::config(map.clone(), changes, 5, 3));
    let truths = Arc::new(Mutex::new(BTreeMap::new()));
    let record = truths.clone();
    party.server.observe(move |game| {
        let views = Vec::from_iter(Seat::all(3).map(|seat| game.view(Viewer::Seat(seat, Margin::WIRE))));
        record.lock().unwrap().insert(game.tick(), (Truth::of(game), views));
    });
    for (seed, name) in (0..).zip(["Ada", "Bea", "Cora"]) {
        let client = party.join(name);
        party.clients[client].insert_resource(Autopilot::new(Some(seed)));
    }
    party.begin();
    party.until("the draw", |party| party.server.game().unwrap().public().phase == Phase::Survival);
    let late = party.join("Late");
    party.until("the end", |party| {
        let is_over = party.server.game().is_none_or(|game| game.winner().is_some());
        assert!(is_over || (0..=late).all(|client| party.session(client).standings.rows.is_empty()));
        assert!((0..3).all(|client| party.bodies(client).len() <= 1) && party.bodies(late).is_empty());
        (0..=late).all(|client| party.session(client).playing.as_ref().is_some_and(|playing| playing.recap.is_some()))
    });

    let truths = truths.lock().unwrap();
    let rules = rules(changes);
    let mut met = Met::new();
    for seat in Seat::all(3) {
        let (mut views, mut notices) = (party.received(seat.index()), party.notices(seat.index()));
        let mut glimpses = party.glimpses(seat.index());
        assert!(views.len() >= truths.len() / TICKS_PER_SEND as usize, "a snapshot is missing");
        for (tick, (truth, unsent)) in truths.iter() {
            // Where a tick has no snapshot, the server's view stands in, so that its glimpses and notices are checked too.
            let view = views.remove(tick).unwrap_or_else(|| View {
                witches: glimpses.remove(tick).unwrap_or_default(),
                ..unsent[seat.index()].clone()
            });
            let view = View { notices: notices.remove(tick).unwrap_or_default(), ..view };
            if truth.living.contains_key(&seat) {
                audit(&view, seat, truth, &map, &rules, &mut met);
            } else {
                assert!(view.familiar.is_some());
                audit_familiar(&view, truth, &map, &rules, &mut met);
            }
        }
        assert_eq!((views, notices, glimpses), Default::default(), "these were not checked");
    }

    for notice in party.notices(late).into_values().flatten() {
        let is_public =
            matches!(notice, Notice::CurseFell { on_you: false } | Notice::Out { how: None, .. } | Notice::Recap(_));
        assert!(is_public, "{notice:#?}");
    }
    let public = party.received(late);
    assert!(!public.is_empty() && party.glimpses(late).is_empty());
    for view in public.into_values() {
        assert_eq!(
            (view.me, view.cursed, view.fixtures),
            (None, None, Fixtures { layout: truths[&view.tick].0.layout, ..Fixtures::default() })
        );
        assert_eq!(view.familiar, None);
        assert_eq!((view.witches, view.items, view.missiles), (vec![], vec![], vec![]));
    }
    met
}
