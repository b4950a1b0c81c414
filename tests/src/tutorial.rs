//! The tutorial's director, with a scripted pupil and no socket.

use glam::Vec2;
use witch_bots::{Bot, Character};
use witch_protocol::lesson::{Lesson, Task};
use witch_server::{Director, tutorial};
use witch_sim::{
    Action, Cause, Deed, Intent, Item, Margin, Match, Me, Pace, Phase, Pose, Seat, View, Viewer, seconds, ticks,
};

struct Class {
    game: Match,
    director: Box<dyn Director>,
    walker: Bot,
    misses_the_grip: bool,
}

impl Class {
    fn new() -> Self {
        let config = tutorial().unwrap();
        let script = config.script.unwrap();
        let map = config.setup.map().clone();
        let rules = config.setup.rules().clone();
        let walker = Bot::new(map.clone(), rules.clone(), Seat(0), 0, &Character::default());
        let game = Match::staged(map, rules, 1, script.staging);
        let mut class = Self { game, director: (script.director)(), walker, misses_the_grip: false };
        class.step(Intent::default());
        class
    }

    fn lesson(&self) -> Lesson {
        self.director.lesson().unwrap()
    }

    fn view(&self, seat: Seat) -> View {
        self.game.view(Viewer::Seat(seat, Margin::NONE))
    }

    fn me(&self) -> Me {
        self.view(Seat(0)).me.expect("the pupil never falls")
    }

    fn foe(&self) -> Pose {
        self.view(self.lesson().foe.unwrap()).me.map_or(Pose::default(), |foe| foe.body.pose)
    }

    fn step(&mut self, intent: Intent) {
        self.director.arrange(&mut self.game);
        let actors = Seat::all(self.game.players()).skip(1).map(|seat| self.director.intent(&self.game, seat));
        let intents: Vec<_> = [intent].into_iter().chain(actors).collect();
        self.game.step(&intents);
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool, mut act: impl FnMut(&mut Self) -> Intent) {
        let deadline = self.game.tick() + ticks(60.0);
        while !holds(self) {
            assert!(self.game.tick() < deadline, "stuck at {:?}, with {:?}", self.lesson(), self.me());
            let intent = act(self);
            self.step(intent);
        }
    }

    #[track_caller]
    fn pass(&mut self, task: Task, act: impl FnMut(&mut Self) -> Intent) {
        assert_eq!(self.lesson().task, task);
        self.until(|class| class.lesson().task != task, act);
    }

    fn wait(&mut self, for_s: f32, mut act: impl FnMut(&mut Self) -> Intent) {
        for _ in 0..ticks(for_s) {
            let intent = act(self);
            self.step(intent);
        }
    }

    fn go(&mut self, to: Vec2, pace: Pace) -> Intent {
        let view = self.view(Seat(0));
        let has_arrived = self.me().body.pose.at.distance(to) < 0.3;
        Intent { pace, ..if has_arrived { Intent::default() } else { self.walker.walk_to(&view, to) } }
    }

    fn go_to_mark(&mut self, pace: Pace) -> Intent {
        self.go(self.lesson().mark.unwrap().metres(), pace)
    }

    /// The pupil's witch turns to a place, and does it once she faces it.
    fn at(&self, place: Vec2, deed: Deed) -> Intent {
        let pose = self.me().body.pose;
        Intent {
            face: Some((place - pose.at).to_angle()),
            deed: pose.has_ahead(place, 2.0).then_some(deed),
            ..Intent::default()
        }
    }

    fn throw_at(&self, place: Vec2) -> Intent {
        let body = self.me().body;
        self.at(place, Deed::throw(body.inventory.find(Item::Rock).unwrap_or(5), body.pose.at.distance(place)))
    }

    fn strike_from(&mut self, place: Vec2, target: Vec2) -> Intent {
        if self.me().body.pose.at.distance(place) > 0.5 {
            self.go(place, Pace::Walk)
        } else {
            self.at(target, Deed::Strike)
        }
    }

    fn pass_to_the_throw(&mut self) {
        for (task, pace) in [
            (Task::Walk, Pace::Walk),
            (Task::Sneak, Pace::Sneak),
            (Task::Hide, Pace::Sneak),
            (Task::TakeRock, Pace::Run),
        ] {
            self.pass(task, |class| class.go_to_mark(pace));
        }
    }

    fn pass_the_throw(&mut self) {
        self.pass(Task::Throw, |class| class.throw_at(class.lesson().mark.unwrap().metres()));
        self.pass(Task::TakePotion, |class| class.go_to_mark(Pace::Walk));
    }

    fn pass_the_drink(&mut self) {
        self.pass(Task::Drink, |class| Intent {
            deed: class.me().bleed_ticks.map(|_| Deed::Drink),
            ..Intent::default()
        });
    }

    fn pass_the_blows(&mut self) {
        self.wait(6.0, |_| Intent::default());
        self.pass(Task::Backstab, |class| {
            class.strike_from(class.foe().at - class.foe().forward() * 1.1, class.foe().at)
        });
        self.until(|class| class.game.public().phase == Phase::Survival, |_| Intent::default());
        self.pass(Task::Pincer, |class| class.strike_from(class.foe().at - Vec2::X * 1.1, class.foe().at));
        self.pass(Task::Tend, |class| {
            let crystal = class.lesson().mark.unwrap().metres();
            let walking = class.go(crystal + Vec2::X * 1.5, Pace::Walk);
            Intent { tends: true, face: Some((crystal - class.me().body.pose.at).to_angle()), ..walking }
        });
        if self.misses_the_grip {
            self.until(
                |class| class.lesson().is_retry,
                |class| Intent { deed: None, ..class.strike_from(class.foe().at - Vec2::Y * 1.2, class.foe().at) },
            );
        }
        self.pass(Task::BreakGrip, |class| {
            let is_held = class.view(Seat(0)).witches.iter().any(|witch| matches!(witch.action, Action::Held(_)));
            let intent = class.strike_from(class.foe().at - Vec2::Y * 1.2, class.foe().at);
            Intent { deed: intent.deed.filter(|_| is_held), ..intent }
        });
        self.wait(14.0, |_| Intent::default());
        assert_eq!(Vec2::from_angle(self.me().scent.unwrap()).round(), Vec2::NEG_X, "the scent passes over the warded");
        let hider = self.view(Seat(6)).me.unwrap().body.pose;
        self.pass(Task::Hunt, |class| class.strike_from(hider.at - hider.forward() * 1.1, hider.at));
        assert_eq!(self.lesson().task, Task::Done);
        let falls: Vec<_> = self.game.falls().iter().map(|fall| (fall.cause, fall.by.contains(&Seat(0)))).collect();
        let [stab, pincer] = [Cause::Backstab, Cause::Pincer];
        assert_eq!(falls, [(stab, true), (pincer, true), (stab, false), (pincer, true), (stab, true)]);
    }
}

#[test]
fn a_pupil_who_does_as_told_passes_every_task() {
    let mut class = Class::new();
    class.pass_to_the_throw();
    class.pass_the_throw();
    class.pass_the_drink();
    class.pass_the_blows();
    // The pupil reads nothing, which leaves a person about as long again.
    assert!((60.0..135.0).contains(&seconds(class.game.tick())), "{} s", seconds(class.game.tick()));
}

#[test]
fn a_pupil_who_gets_each_thing_wrong_first_can_still_finish() {
    let mut class = Class::new();
    class.pass_to_the_throw();
    class.until(|class| class.lesson().is_retry, |class| class.throw_at(class.me().body.pose.at - Vec2::X * 9.0));
    class.pass_the_throw();

    // The pupil's witch drinks too soon, spins, and then twice not at all.
    class.wait(2.0, |_| Intent::to(Deed::Drink));
    class.until(
        |class| class.me().bleed_ticks.is_some(),
        |class| Intent { face: Some(class.game.tick() as f32 * 0.1), ..Intent::default() },
    );
    class.wait(25.0, |_| Intent::default());
    assert!(class.lesson().is_retry);
    class.pass_the_drink();

    // The pupil's witch strikes her friend again and again, and then the Cursed One from the front.
    let friend = |class: &Class| class.view(Seat(1)).me.unwrap().body.pose.at;
    class.wait(30.0, |class| class.strike_from(friend(class) - Vec2::X, friend(class)));
    class.until(
        |class| class.lesson().is_retry,
        |class| class.strike_from(class.foe().at + class.foe().forward() * 1.1, class.foe().at),
    );
    assert_eq!(class.game.falls(), []);
    class.misses_the_grip = true;
    class.pass_the_blows();
}

#[test]
fn a_pupil_who_shelters_behind_her_friend_gets_nobody_else_killed() {
    for side in [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(Vec2::from_angle) {
        let mut class = Class::new();
        class.pass_to_the_throw();
        class.pass_the_throw();
        let shelter = class.view(Seat(1)).me.unwrap().body.pose.at + side * 0.6;
        class.wait(25.0, |class| Intent { face: Some((-side).to_angle()), ..class.go(shelter, Pace::Walk) });
        assert_eq!(class.game.falls(), []);
        class.wait(2.0, |class| class.go(shelter - Vec2::X * 4.0, Pace::Walk));
        class.pass_the_drink();
        class.pass_the_blows();
    }
}

#[test]
fn walking_does_not_pass_for_sneaking_nor_crouching_for_hiding() {
    let mut class = Class::new();
    class.pass(Task::Walk, |class| class.go_to_mark(Pace::Walk));
    class.wait(10.0, |class| class.go_to_mark(Pace::Walk));
    class.pass(Task::Sneak, |class| class.go_to_mark(Pace::Sneak));
    class.wait(10.0, |_| Intent { pace: Pace::Sneak, ..Intent::default() });
    assert_eq!(class.lesson().task, Task::Hide);
}
