use witch_balance::matches::{Ending, Heat, Record};
use witch_bots::Style;
use witch_sim::{Cause, Item};

use crate::support::scenario::*;

fn record(play: &Play) -> Record {
    Record::of(&play.game, &vec![(Style::Looter, [0, 0]); play.game.players()])
}

#[test]
fn a_front_blow_counts_as_undone_only_when_a_potion_saves_the_target_from_it() {
    let meeting = Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.4, 0.0), WEST).with_potions(1);
    meeting.bystanders(&[BEA]).curse(CORA).play(|play| {
        play.land_blows(&[CORA]);
        play.wait(2.0);
        play.drink(ADA);
        play.wait(2.0);
        play.land_blows(&[CORA]);
        play.until(6.0, |play| !play.outs().is_empty());
        let record = record(play);
        assert_eq!((record.front_blows, record.undone, record.used[Item::Potion as usize]), (2, 1, 1));
    });
}

#[test]
fn each_round_is_kept_with_how_it_ended_and_how_many_began_it() {
    let line = Scenario::new().rules("intermission_s: 1").witch(BEA, (-1.4, 0.0), EAST).witch(CORA, (0.0, 0.0), EAST);
    line.witch(ADA, (1.4, 0.0), EAST).bystanders(&[DOT]).curse(CORA).curse(CORA).curse(DOT).play(|play| {
        let mut heat = Heat::over(play.game.map());
        play.land_blows(&[CORA]);
        heat.watch(&play.game);
        play.until_draw();
        play.go(BEA, witch_sim::Pace::Walk, EAST);
        play.until(1.0, |play| play.at(BEA).distance(play.at(CORA)) < 1.4);
        play.land_blows(&[BEA]);
        play.until(200.0, |play| play.winner().is_some());

        let record = record(play);
        let outs: Vec<_> = record.outs.iter().map(|out| (out.alive, out.ending.unwrap(), out.cause)).collect();
        let expected = [
            (4, Ending::Catch, Cause::Backstab),
            (3, Ending::HerDeath, Cause::Backstab),
            (2, Ending::Clock, Cause::Timeout),
        ];
        assert_eq!(outs, expected);
        let of = |name| &record.players[play.seat(name).index()];
        assert_eq!(
            [ADA, BEA, CORA, DOT].map(|name| (of(name).was_cursed, of(name).won)),
            [(false, false), (false, true), (true, false), (true, false)]
        );
        assert_eq!(heat.deaths.iter().position(|&deaths| deaths > 0), Some(24 * 48 + 25));
    });
}

#[test]
fn a_potion_drunk_once_the_round_is_over_has_undone_nothing() {
    let meeting = Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.4, 0.0), WEST).with_potions(1);
    meeting.bystanders(&[BEA]).curse(CORA).play(|play| {
        play.until_ticks_left(WIND_UP_TICKS + 10);
        play.land_blows(&[CORA]);
        play.wait(1.0);
        play.drink(ADA);
        play.wait(2.0);
        assert_eq!((record(play).front_blows, record(play).undone), (1, 0));
    });
}
