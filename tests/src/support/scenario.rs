//! A rule's test should read like the rule: a tiny map, placed witches, scripted intents, an outcome.

use std::sync::Arc;

use glam::Vec2;
use witch_bots::Bot;
use witch_map::{BLOCK_M, Map};
use witch_sim::{
    BlowResult, Cause, Event, Intent, Margin, Match, Me, Pace, Phase, Pose, Public, Rules, Seat, Staged, Staging, View,
    Viewer, ticks,
};

use super::maps;

pub type Name = &'static str;

pub const ADA: Name = "Ada";
pub const BEA: Name = "Bea";
pub const CORA: Name = "Cora";
pub const DOT: Name = "Dot";

pub const EAST: Vec2 = Vec2::X;
pub const WEST: Vec2 = Vec2::NEG_X;
pub const SOUTH: Vec2 = Vec2::Y;
pub const NORTH: Vec2 = Vec2::NEG_Y;

/// From the tick in which a blow begins to the tick in which it lands, by the default rules.
pub const WIND_UP_TICKS: u32 = 8;

/// Positions in a scenario are measured from the middle of its map, like those in a block.
const MIDDLE: Vec2 = Vec2::splat(BLOCK_M / 2.0);

#[derive(Clone, Default)]
pub struct Scenario {
    objects: String,
    rules: String,
    seed: u64,
    witches: Vec<(Name, Staged)>,
    potions: Vec<Vec2>,
    draws: Vec<Name>,
}

impl Scenario {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn witch(mut self, name: Name, at: (f32, f32), facing: Vec2) -> Self {
        self.witches.push((name, Staged::at(Pose { at: MIDDLE + Vec2::from(at), facing: facing.to_angle() })));
        self
    }

    /// Adds witches who stand well out of the way, along the south edge.
    pub fn bystanders(self, names: &[Name]) -> Self {
        (0..)
            .zip(names)
            .fold(self, |scenario, (index, name)| scenario.witch(name, (-22.0 + 2.0 * index as f32, 22.0), SOUTH))
    }

    /// For the witch who was added last.
    pub fn with_health(mut self, health: f32) -> Self {
        self.witches.last_mut().unwrap().1.health = Some(health);
        self
    }

    /// For the witch who was added last.
    pub fn with_potions(mut self, potions: u8) -> Self {
        self.witches.last_mut().unwrap().1.potions = potions;
        self
    }

    pub fn potion(mut self, at: (f32, f32)) -> Self {
        self.potions.push(MIDDLE + Vec2::from(at));
        self
    }

    pub fn wall(self, from: (f32, f32), to: (f32, f32)) -> Self {
        self.object(&format!(r#"Wall(prop: "wall", along: [{from:?}, {to:?}])"#))
    }

    /// Any line of a block file.
    pub fn object(mut self, line: &str) -> Self {
        self.objects += &format!("{line},");
        self
    }

    /// Changes rules, as in `"bleed_s: 1"`.
    pub fn rules(mut self, changes: &str) -> Self {
        self.rules += &format!("{changes},");
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Forces the next draw. Later draws are by chance.
    pub fn curse(mut self, name: Name) -> Self {
        self.draws.push(name);
        self
    }

    /// Runs the script from the first draw, once in each seat order.
    pub fn play(&self, mut script: impl FnMut(&mut Play)) {
        self.play_from_start(|play| {
            play.until_draw();
            script(play);
        });
    }

    /// Runs the script from the first tick, once in each seat order.
    pub fn play_from_start(&self, mut script: impl FnMut(&mut Play)) {
        let (map, rules) = (maps::tiny(&self.objects), Arc::new(super::rules(&self.rules)));
        for witches in [self.witches.clone(), self.witches.iter().rev().copied().collect()] {
            let (names, witches): (Vec<Name>, Vec<Staged>) = witches.into_iter().unzip();
            let draws = self.draws.iter().map(|name| seat_of(&names, name)).collect();
            let game = Match::staged(
                map.clone(),
                rules.clone(),
                self.seed,
                Staging { witches, potions: self.potions.clone(), draws },
            );
            let (intents, bots) = (vec![Intent::default(); names.len()], Vec::new());
            script(&mut Play { game, map: map.clone(), rules: rules.clone(), names, intents, bots });
        }
    }
}

fn seat_of(names: &[Name], name: Name) -> Seat {
    Seat(names.iter().position(|&known| known == name).unwrap_or_else(|| panic!("{name} is not in the scenario")) as u8)
}

/// A scenario under way. If a test fails while it exists, it prints its seed and log.
pub struct Play {
    pub game: Match,
    map: Arc<Map>,
    rules: Arc<Rules>,
    names: Vec<Name>,
    intents: Vec<Intent>,
    bots: Vec<(Seat, Bot)>,
}

/// Scripting. Movement is held until it is changed; a strike or a drink is for the next tick only.
impl Play {
    pub fn intent(&mut self, name: Name) -> &mut Intent {
        &mut self.intents[seat_of(&self.names, name).index()]
    }

    pub fn go(&mut self, name: Name, pace: Pace, heading: Vec2) {
        let intent = self.intent(name);
        (intent.pace, intent.heading) = (pace, heading);
    }

    pub fn stop(&mut self, name: Name) {
        self.go(name, Pace::Walk, Vec2::ZERO);
    }

    pub fn face(&mut self, name: Name, direction: Vec2) {
        self.intent(name).face = Some(direction.to_angle());
    }

    pub fn strike(&mut self, name: Name) {
        self.intent(name).strike = true;
    }

    pub fn drink(&mut self, name: Name) {
        self.intent(name).drink = true;
    }

    /// These witches begin a blow in the next tick, and the play runs until the tick in which they land.
    pub fn land_blows(&mut self, names: &[Name]) {
        names.iter().for_each(|name| self.strike(name));
        self.ticks(1 + WIND_UP_TICKS);
    }

    pub fn hand_to_bot(&mut self, name: Name) {
        let seat = self.seat(name);
        self.bots.push((seat, Bot::new(self.map.clone(), self.rules.clone(), seat, self.game.seed())));
    }

    pub fn ticks(&mut self, count: u32) {
        for _ in 0..count {
            for (seat, bot) in &mut self.bots {
                self.intents[seat.index()] = bot.act(&self.game.view(Viewer::Seat(*seat, Margin::NONE)));
            }
            self.game.step(&self.intents);
            self.intents.iter_mut().for_each(|intent| (intent.strike, intent.drink) = (false, false));
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.ticks(ticks(seconds));
    }

    /// Plays until something holds, which it must within that many seconds of the match.
    #[track_caller]
    pub fn until(&mut self, within_s: f32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..ticks(within_s) {
            if holds(self) {
                return;
            }
            self.ticks(1);
        }
        assert!(holds(self), "it did not come about within {within_s} s");
    }

    #[track_caller]
    pub fn until_draw(&mut self) {
        self.until(300.0, |play| play.public().phase == Phase::Survival);
    }

    /// Plays until this many ticks are left on the clock.
    pub fn until_ticks_left(&mut self, left: u32) {
        self.ticks(self.public().ticks_left - left);
    }
}

/// Outcomes, by name.
impl Play {
    pub fn seat(&self, name: Name) -> Seat {
        seat_of(&self.names, name)
    }

    fn name(&self, seat: Seat) -> Name {
        self.names[seat.index()]
    }

    pub fn public(&self) -> Public {
        self.game.public()
    }

    pub fn view(&self, name: Name) -> View {
        self.game.view(Viewer::Seat(self.seat(name), Margin::NONE))
    }

    #[track_caller]
    pub fn me(&self, name: Name) -> Me {
        self.view(name).me.unwrap_or_else(|| panic!("{name} is out"))
    }

    #[track_caller]
    pub fn at(&self, name: Name) -> Vec2 {
        self.me(name).body.pose.at - MIDDLE
    }

    pub fn sees(&self, watcher: Name, watched: Name) -> bool {
        self.view(watcher).witches.iter().any(|witch| witch.seat == self.seat(watched))
    }

    pub fn cursed(&self) -> Option<Name> {
        self.game.view(Viewer::Everything).cursed.map(|seat| self.name(seat))
    }

    pub fn winner(&self) -> Option<Name> {
        self.game.winner().map(|seat| self.name(seat))
    }

    /// Every blow so far, as striker, target and result. Those of one tick are in order of name.
    pub fn blows(&self) -> Vec<(Name, Option<Name>, BlowResult)> {
        let blows = self.game.log().iter().filter_map(|entry| match entry.event {
            Event::Blow { player, target, result } => {
                Some((entry.tick, (self.name(player), target.map(|seat| self.name(seat)), result)))
            }
            _ => None,
        });
        let mut blows: Vec<_> = blows.collect();
        blows.sort_by_key(|&(tick, (striker, ..))| (tick, striker));
        blows.into_iter().map(|(_, blow)| blow).collect()
    }

    pub fn results(&self) -> Vec<BlowResult> {
        self.blows().into_iter().map(|(.., result)| result).collect()
    }

    /// Who is out so far, how, and by whom in order of name.
    pub fn outs(&self) -> Vec<(Name, Cause, Vec<Name>)> {
        let outs = self.game.falls().iter().map(|fall| {
            let mut by: Vec<Name> = fall.by.iter().map(|&seat| self.name(seat)).collect();
            by.sort_unstable();
            (self.name(fall.player), fall.cause, by)
        });
        outs.collect()
    }

    pub fn report(&self) -> String {
        let lines = self.game.log().iter().map(|entry| format!("{}\n", serde_json::json!(entry.line(1))));
        format!(
            "seed {}, seats {:?}, at tick {}\n{}",
            self.game.seed(),
            self.names,
            self.game.tick(),
            lines.collect::<String>()
        )
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.report());
        }
    }
}

#[test]
fn a_scenario_is_played_in_both_seat_orders_and_reports_its_seed_and_log() {
    let mut reports = Vec::new();
    Scenario::new().bystanders(&[ADA, BEA]).curse(BEA).seed(41).play(|play| reports.push(play.report()));
    assert!(reports[0].starts_with(r#"seed 41, seats ["Ada", "Bea"]"#) && reports[0].contains(r#""player":1"#));
    assert!(reports[1].starts_with(r#"seed 41, seats ["Bea", "Ada"]"#) && reports[1].contains(r#""player":0"#));
}
