use witch_sim::{Notice, Phrase, Said, Speech, Viewer};

use super::*;

fn line(text: &str) -> Speech {
    Speech::Line(text.parse().unwrap())
}

fn voices(notices: Vec<Notice>) -> Vec<Said> {
    notices.into_iter().filter_map(|notice| if let Notice::Said(said) = notice { Some(said) } else { None }).collect()
}

#[test]
fn chat_and_phrases_carry_12_m_through_walls_and_only_a_speaker_in_sight_is_named() {
    let company =
        Scenario::new().witch(ADA, (0.0, 0.0), NORTH).witch(BEA, (11.9, 0.0), WEST).witch(CORA, (-11.9, 0.0), EAST);
    company.wall((-5.0, -2.0), (-5.0, 2.0)).witch(DOT, (0.0, 12.1), NORTH).play(|play| {
        for speech in [line("hello"), Speech::Phrase(Phrase::FollowMe), Speech::Phrase(Phrase::StrikeNow)] {
            play.game.say(play.seat(ADA), speech.clone());
            play.ticks(1);
            let said = |speaker| vec![Said { at: Some(MIDDLE.into()), speech: speech.clone(), about: None, speaker }];
            let named = said(Some(play.seat(ADA)));
            assert_eq!(
                [ADA, BEA, CORA, DOT].map(|name| voices(play.view(name).notices)),
                [named.clone(), named, said(None), vec![]]
            );
            assert_eq!(play.game.view(Viewer::Public).notices, []);
        }
    });
}

#[test]
fn its_her_names_the_witch_in_sight_whom_the_speaker_faces_most_squarely() {
    let company =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (3.0, 2.0), WEST).witch(CORA, (9.0, 1.0), WEST);
    company.wall((11.0, -1.0), (11.0, 1.0)).witch(DOT, (12.0, 0.0), WEST).play(|play| {
        for (facing, about) in [(EAST, Some(CORA)), (EAST + SOUTH, Some(BEA)), (WEST, None)] {
            play.face(ADA, facing);
            play.wait(0.5);
            play.intent(ADA).say = Some(Phrase::ItsHer);
            play.ticks(1);
            assert_eq!(voices(play.view(BEA).notices)[0].about, about.map(|name| play.seat(name)));
        }
    });
}

#[test]
fn nobody_is_heard_more_than_5_times_in_5_s_and_she_is_told_so() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (2.0, 0.0), WEST).play(|play| {
        play.listen(&[ADA, BEA]);
        for (wait_s, lines, heard) in [(0.0, 1000, 5), (4.8, 1, 0), (0.2, 1, 1)] {
            play.wait(wait_s);
            for _ in 0..lines {
                play.game.say(play.seat(ADA), line("again"));
            }
            play.ticks(1);
            assert_eq!((play.noticed(BEA).len(), play.noticed(ADA).contains(&Notice::Hushed)), (heard, heard < lines));
        }
    });
}

#[test]
fn a_ghost_hears_everyone_and_is_heard_only_by_ghosts() {
    cora_meets_ada(EAST).bystanders(&[BEA]).play(|play| {
        play.land_blows(&[CORA]);
        play.game.say(play.seat(ADA), line("it was Cora"));
        play.game.say(play.seat(BEA), line("hello?"));
        play.ticks(1);
        let heard = |name| Vec::from_iter(voices(play.view(name).notices).into_iter().map(|said| said.speech));
        assert_eq!(
            [ADA, BEA, CORA].map(heard),
            [vec![line("it was Cora"), line("hello?")], vec![line("hello?")], vec![]]
        );
    });
}

#[test]
fn talking_aloud_makes_a_rough_ring_for_those_in_earshot_who_cannot_see_her() {
    let company =
        Scenario::new().witch(ADA, (0.0, 0.0), NORTH).witch(BEA, (9.0, 1.0), WEST).witch(CORA, (-9.0, 1.0), WEST);
    company.witch(DOT, (0.0, 12.5), SOUTH).play(|play| {
        play.listen(&[ADA, BEA, CORA, DOT]);
        play.until(1.0, |play| play.game.tick() % 15 == 0);
        // She falls silent well before the second ring is due.
        for _ in 0..20 {
            play.game.talk(play.seat(ADA));
            play.ticks(1);
        }
        play.wait(2.0);
        let ring = (witch_sim::Noise::Voice, glam::Vec2::ONE);
        assert_eq!([ADA, BEA, CORA, DOT].map(|name| play.heard(name)), [vec![], vec![], vec![ring], vec![]]);
    });
}
