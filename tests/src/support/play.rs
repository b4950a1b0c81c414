//! A scenario under way: scripting its witches, and reading its outcomes by name.

use std::sync::Arc;

use glam::Vec2;
use witch_bots::{Bot, Character, Style};
use witch_map::Map;
use witch_sim::{
    BlowResult, Cause, Deed, Event, Intent, Item, Margin, Match, Me, Noise, Notice, Pace, Phase, Public, Rules, Seat,
    Spell, Staging, View, Viewer, ticks,
};

use super::scenario::{MIDDLE, Name, WIND_UP_TICKS, seat_of};

/// If a test fails while it exists, it prints its seed and log.
pub struct Play {
    pub game: Match,
    map: Arc<Map>,
    rules: Arc<Rules>,
    names: Vec<Name>,
    intents: Vec<Intent>,
    bots: Vec<(Seat, Bot)>,
    /// While this is set, bots take in what they perceive, and their witches obey the script.
    pub bots_only_watch: bool,
    /// What each listening witch has noticed, since that was last asked for.
    listeners: Vec<(Seat, Vec<Notice>)>,
}

/// Scripting. Movement is held until it is changed; a deed or a phrase is for the next tick only.
impl Play {
    pub(super) fn new(map: Arc<Map>, rules: Arc<Rules>, seed: u64, staging: Staging, names: Vec<Name>) -> Self {
        let game = Match::staged(map.clone(), rules.clone(), seed, staging);
        let intents = vec![Intent::default(); names.len()];
        Self { game, map, rules, names, intents, bots: Vec::new(), bots_only_watch: false, listeners: Vec::new() }
    }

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

    pub fn act(&mut self, name: Name, deed: Deed) {
        self.intent(name).deed = Some(deed);
    }

    pub fn strike(&mut self, name: Name) {
        self.act(name, Deed::Strike);
    }

    pub fn strike_if(&mut self, name: Name, strikes: bool) {
        self.intent(name).deed = strikes.then_some(Deed::Strike);
    }

    pub fn drink(&mut self, name: Name) {
        self.act(name, Deed::Drink);
    }

    /// The witch throws along her facing, and the play runs until nothing is in the air.
    #[track_caller]
    pub fn throw(&mut self, name: Name, item: Item, distance: f32) {
        let slot = self.me(name).body.inventory.find(item).unwrap_or_else(|| panic!("{name} has no {item:?}"));
        self.act(name, Deed::throw(slot, distance));
        self.ticks(1);
        self.until(5.0, |play| play.game.view(Viewer::Everything).missiles.is_empty());
    }

    /// From now on, what these witches notice is kept for [`Self::noticed`].
    pub fn listen(&mut self, names: &[Name]) {
        self.listeners = names.iter().map(|name| (self.seat(name), Vec::new())).collect();
    }

    /// These witches begin a blow in the next tick, and the play runs until the tick in which they land.
    pub fn land_blows(&mut self, names: &[Name]) {
        for name in names {
            self.strike(name);
        }
        self.ticks(1 + WIND_UP_TICKS);
    }

    /// Of a style that the seed picks.
    pub fn hand_to_bot(&mut self, name: Name) {
        self.hand_to_character(name, &Character::default());
    }

    pub fn hand_to(&mut self, name: Name, style: Style) {
        self.hand_to_character(name, &Character::of_style(style));
    }

    /// If the witch has been listening, the bot knows what she has noticed.
    pub fn hand_to_character(&mut self, name: Name, character: &Character) {
        let seat = self.seat(name);
        let mut bot = Bot::new(self.map.clone(), self.rules.clone(), seat, self.game.seed(), character);
        if let Some((_, notices)) = self.listeners.iter().find(|(listener, _)| *listener == seat) {
            bot.act(&View { notices: notices.clone(), ..self.view(name) });
        }
        self.bots.push((seat, bot));
    }

    pub fn ticks(&mut self, count: u32) {
        for _ in 0..count {
            for (seat, bot) in &mut self.bots {
                let intent = bot.act(&self.game.view(Viewer::Seat(*seat, Margin::NONE)));
                if !self.bots_only_watch {
                    self.intents[seat.index()] = intent;
                }
            }
            self.game.step(&self.intents);
            for intent in &mut self.intents {
                intent.deed = None;
                intent.say = None;
                intent.familiar_deed = None;
            }
            for (seat, notices) in &mut self.listeners {
                notices.extend(self.game.view(Viewer::Seat(*seat, Margin::NONE)).notices);
            }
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

    #[track_caller]
    pub fn carried(&self, name: Name) -> Vec<Item> {
        self.me(name).body.inventory.items().collect()
    }

    #[track_caller]
    pub fn potions(&self, name: Name) -> usize {
        self.me(name).body.inventory.count(Item::Potion)
    }

    /// Every item on the ground, from west to east.
    pub fn lying(&self) -> Vec<(Item, Vec2)> {
        self.game.view(Viewer::Everything).items.iter().map(|loot| (loot.item, loot.at.metres() - MIDDLE)).collect()
    }

    pub fn spells(&self) -> Vec<Spell> {
        self.game.view(Viewer::Everything).fixtures.spells
    }

    /// What a listener has noticed since this was last called.
    #[track_caller]
    pub fn noticed(&mut self, name: Name) -> Vec<Notice> {
        let seat = self.seat(name);
        std::mem::take(
            &mut self.listeners.iter_mut().find(|(listener, _)| *listener == seat).expect("she is not listening").1,
        )
    }

    /// The sounds among those, and where each was.
    #[track_caller]
    pub fn heard(&mut self, name: Name) -> Vec<(Noise, Vec2)> {
        let sound = |notice| {
            if let Notice::Heard { sound, .. } = notice {
                Some((sound.noise, sound.at.metres() - MIDDLE))
            } else {
                None
            }
        };
        self.noticed(name).into_iter().filter_map(sound).collect()
    }

    pub fn sees(&self, watcher: Name, watched: Name) -> bool {
        self.view(watcher).witches.iter().any(|witch| witch.seat == self.seat(watched))
    }

    pub fn cursed(&self) -> Option<Name> {
        self.game.view(Viewer::Everything).cursed.map(|seat| self.name(seat))
    }

    /// How many of the log's events so far are such.
    pub fn logged(&self, is_one: impl Fn(&Event) -> bool) -> usize {
        self.game.log().iter().filter(|entry| is_one(&entry.event)).count()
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
