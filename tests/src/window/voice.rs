//! Real windows talk, from one's audio device to another's.

use witch_sim::Intent;

use super::*;
use crate::{
    sound::loudness,
    support::{audio_devices::*, repeat_until, scenario::*, virtual_display::ONLY_VOICES},
};

#[test]
fn two_windows_hear_each_other_in_the_lobby_and_near_each_other_and_not_far_apart() {
    let display = VirtualDisplay::new();
    // They see each other at the start, and Ada can walk out of earshot.
    let scene = Scenario::new().rules(LONG_TRUCE).witch(BEA, (4.0, 0.0), WEST).witch(ADA, (0.0, 0.0), EAST);
    let mut party = Party::listening(Party::script(&scene, 2, |_, _| Intent::default()));
    let [bea, ada] = [(BEA, 640), (ADA, 0)].map(|(name, left)| {
        let sandbox = Sandbox::new();
        write_settings(&sandbox, &format!("{ONLY_VOICES}, voice: (on: true, mode: OpenMicrophone)"));
        let (heard, microphone) = (plug_in_speakers(&sandbox), plug_in_microphone(&sandbox));
        let window = display.open_small(&sandbox, &format!("join {} --name {name}", party.address()));
        // A window that is covered sends nothing.
        display.xdotool(&format!("getwindowfocus windowmove {left} 0"));
        party.until("her microphone", |_| window.read("stderr").contains("the microphone is open"));
        (heard, window, microphone, sandbox)
    });
    let ears = [&*bea.0, &*ada.0];
    party.until("both to hear in the lobby", |_| ears.into_iter().all(has_speech));

    party.command("start").unwrap();
    let leans_to = |ear, side: usize| {
        has_speech(ear) && latest(ear, 1).is_some_and(|it| loudness(&it)[side] > 3.0 * loudness(&it)[1 - side])
    };
    party.until("each on her own side", |_| leans_to(ears[0], 0) && leans_to(ears[1], 1));

    display.xdotool("keydown a");
    party.until("her to be far off", |party| {
        party.on_server(0).body.pose.at.distance(party.on_server(1).body.pose.at) > 13.0
    });
    display.xdotool("keyup a");
    party.until("silence", |_| ears.into_iter().all(is_silent));
    display.xdotool("keydown d");
    party.until("her to be near again", |party| {
        party.on_server(0).body.pose.at.distance(party.on_server(1).body.pose.at) < 7.0
    });
    display.xdotool("keyup d");
    party.until("both to hear again", |_| ears.into_iter().all(has_speech));
}

#[test]
fn she_is_heard_only_while_she_holds_the_key_and_the_game_outlasts_her_microphone() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    write_settings(&sandbox, "voice: (on: true)");
    let scene = Scenario::new().rules(LONG_TRUCE).bystanders(&[ADA, BEA]);
    let mut party = Party::listening(Party::script(&scene, 2, |_, _| Intent::default()));
    let bea = party.join(BEA);
    let window = display.open_small(&sandbox, &format!("join {}", party.address()));
    let wait_for_log = |party: &mut Party, words: &str, times| {
        party.until(words, |_| window.read("stderr").matches(words).count() >= times)
    };
    let is_heard = |party: &mut Party| !party.talk(&[])[bea].is_empty();
    wait_for_log(&mut party, "cannot open the microphone", 1);
    for times in [1, 2] {
        let microphone = plug_in_microphone(&sandbox);
        wait_for_log(&mut party, "the microphone is open", times);
        assert!(!is_heard(&mut party));
        display.xdotool("keydown b");
        repeat_until("her voice", || is_heard(&mut party).then_some(()));
        display.xdotool("keyup b");
        repeat_until("its end", || (!is_heard(&mut party)).then_some(()));
        drop(microphone);
        wait_for_log(&mut party, "the microphone has stopped", times);
    }
}

#[test]
fn with_her_voice_off_she_hears_others_and_no_microphone_is_opened() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    write_settings(&sandbox, &format!("{ONLY_VOICES}, voice: (mode: OpenMicrophone)"));
    let (heard, _microphone) = (plug_in_speakers(&sandbox), plug_in_microphone(&sandbox));
    let mut party = Party::listening(Party::config(crate::support::maps::small(), LONG_TRUCE, 3, 3));
    let window = display.open_small(&sandbox, &format!("join {}", party.address()));
    party.until("her lobby", |_| window.showing() == "Lobby" && is_silent(&heard));
    display.xdotool("keydown b");
    crate::support::speech::write_speech(&sandbox);
    let _bot = sandbox.start(&format!("bot {} --say speech.wav", party.address()));
    party.until("the bot's voice", |_| has_speech(&heard));
    let files = std::fs::read_dir(format!("/proc/{}/fd", window.id())).unwrap();
    let files = Vec::from_iter(files.filter_map(|file| std::fs::read_link(file.ok()?.path()).ok()));
    assert!(files.contains(&sandbox.path("speakers")) && !files.contains(&sandbox.path("microphone")), "{files:?}");
}
