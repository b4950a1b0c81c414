//! What reaches the audio device.

use std::sync::Mutex;

use witch_sim::{Intent, Pace, Seat};

use super::*;
use crate::{
    sound::loudness,
    support::{audio_devices::plug_in_speakers, scenario::*},
};

#[test]
fn sound_comes_back_after_its_device_is_unplugged() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    write_settings(&sandbox, "");
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), SOUTH).bystanders(&[BEA]);
    let mut party = Party::listening(Party::script(&scene, 1, |_, _| Intent::default()));
    let has_music = |heard: &Mutex<Vec<[f32; 2]>>| heard.lock().unwrap().iter().any(|frame| *frame != [0.0; 2]);
    let heard = plug_in_speakers(&sandbox);
    let window = join(&display, &sandbox, &mut party);
    party.until("the music", |_| has_music(&heard));

    drop(heard);
    party.until("it to be missed", |_| window.read("stderr").contains("the audio device has changed or stopped"));
    let heard = plug_in_speakers(&sandbox);
    party.until("the music again", |_| has_music(&heard));
}

#[test]
fn a_runner_out_of_sight_to_the_west_is_heard_on_the_left_and_one_to_the_east_on_the_right() {
    for (east, louder) in [(-6.0, 0), (6.0, 1)] {
        let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
        write_settings(&sandbox, "volumes: (music: 0, ambience: 0)");
        let heard = plug_in_speakers(&sandbox);

        let scene = Scenario::new()
            .rules(LONG_TRUCE)
            .rules("run_stamina_per_s: 0")
            .ground("Wood")
            .wall((east / 2.0, -9.0), (east / 2.0, 9.0));
        let paces = |_: Seat, tick| Intent {
            heading: if tick % 40 < 20 { SOUTH } else { NORTH },
            pace: Pace::Run,
            ..Intent::default()
        };
        let mut party = Party::listening(Party::script(
            &scene.witch(ADA, (0.0, 0.0), SOUTH).witch(BEA, (east, -1.5), SOUTH),
            1,
            paces,
        ));
        let _window = join(&display, &sandbox, &mut party);
        display.xdotool("key Return");
        let sounding = || heard.lock().unwrap().iter().copied().filter(|frame| *frame != [0.0; 2]).collect::<Vec<_>>();
        party.until("two seconds of steps", |party| {
            party.server.game().is_some_and(|game| game.tick() % 15 == 0) && sounding().len() > 96_000
        });
        let sides = loudness(&sounding());
        assert!(sides[louder] > 0.01 && sides[louder] > 3.0 * sides[1 - louder], "{sides:?}");
    }
}
