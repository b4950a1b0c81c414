//! `bot --say` and `bot --hear`.

use std::fs;

use hound::{SampleFormat, WavSpec, WavWriter};
use witch_protocol::voice::HeardFrame;
use witch_voice::{FRAME_SAMPLES, RATE, level, wav};

use crate::support::{
    LONG_TRUCE, maps,
    party::Party,
    process::Sandbox,
    share_machine,
    speech::{SPEECH, write_speech},
};

fn write_tone(sandbox: &Sandbox, spec: WavSpec, seconds: u32) {
    let mut writer = WavWriter::create(sandbox.path("tone.wav"), spec).unwrap();
    for index in 0..seconds * spec.sample_rate * u32::from(spec.channels) {
        let sample = 0.5 * (2000.0 * (index / u32::from(spec.channels)) as f32 / spec.sample_rate as f32).sin();
        match spec.sample_format {
            SampleFormat::Float => writer.write_sample(sample),
            SampleFormat::Int => writer.write_sample((sample * 2_f32.powi(i32::from(spec.bits_per_sample) - 1)) as i32),
        }
        .unwrap();
    }
}

const PLAIN: WavSpec =
    WavSpec { channels: 1, sample_rate: 8_000, bits_per_sample: 8, sample_format: SampleFormat::Int };

#[test]
fn one_bot_says_a_file_once_and_others_write_it_down_as_they_leave_or_the_server_closes() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    write_speech(&sandbox);
    let mut party = Party::listening(Party::config(maps::small(), LONG_TRUCE, 5, 5));
    party.join("Ada");
    let bot = |party: &mut Party, flags: &str| {
        let guests = party.session(0).lobby.guests.len();
        let bot = sandbox.start(&format!("bot {} {flags}", party.address()));
        party.until("the bot", |party| party.session(0).lobby.guests.len() > guests);
        bot
    };
    let leaver = bot(&mut party, "--name Bea --hear left.wav");
    let stayer = bot(&mut party, "--name Cora --hear stayed.wav");
    let _speaker = bot(&mut party, "--name Dot --say speech.wav");
    let mut heard: Vec<HeardFrame> = Vec::new();
    crate::support::repeat_until("the speech", || {
        party.update();
        heard.extend(party.take_voices(0));
        (heard.len() > SPEECH.len() / FRAME_SAMPLES * 9 / 10).then_some(())
    });
    party.talk(&[]);
    assert!(party.talk(&[])[0].is_empty() && !sandbox.path("left.wav").exists());
    leaver.signal("INT");
    party.until("her to leave", |party| party.session(0).lobby.guests.len() == 3);
    party.server.close();
    party.until("the close", |party| party.server.is_closed());
    for (bot, file) in [(leaver, "left.wav"), (stayer, "stayed.wav")] {
        bot.finish().succeeded();
        let energy = |samples: &[f32]| level(samples).powi(2) * samples.len() as f32;
        // Each side gets half of it.
        let share = 2.0 * energy(&wav::read(&sandbox.path(file)).unwrap()) / energy(&SPEECH);
        assert!((0.5..1.3).contains(&share), "{file}: {share}");
    }
}

#[test]
fn a_wav_file_reads_alike_in_any_plain_form_and_with_the_length_that_a_pipe_leaves() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("tone.wav");
    let assert_reads = || {
        let samples = wav::read(&path).unwrap();
        assert!(samples.len() == RATE as usize && (0.34..0.37).contains(&level(&samples)), "{}", level(&samples));
    };
    let forms = [(1, 8_000, 8), (2, 44_100, 16), (6, 96_000, 24), (1, 11_025, 32), (1, 22_050, 16)];
    for (channels, sample_rate, bits_per_sample) in forms {
        let sample_format = if bits_per_sample == 32 { SampleFormat::Float } else { SampleFormat::Int };
        write_tone(&sandbox, WavSpec { channels, sample_rate, bits_per_sample, sample_format }, 1);
        assert_reads();
    }
    let mut piped = fs::read(&path).unwrap();
    piped[40..44].copy_from_slice(&0x7fff_f000_u32.to_le_bytes());
    fs::write(&path, piped).unwrap();
    assert_reads();
}

#[test]
fn a_file_that_cannot_be_used_is_named_before_any_server_is_asked() {
    let sandbox = Sandbox::new();
    let fails = |flags: &str, cause| sandbox.run(&format!("bot 127.0.0.1:1 {flags}")).failed_with(cause);
    sandbox.write("song.mp3", "ID3 and so on, for a while");
    fails("--say song.mp3", "cannot speak song.mp3: it is not a WAV file");
    fails("--say none.wav", "cannot speak none.wav: No such file");
    for (spec, seconds, cause) in [
        (PLAIN, 0, "no sound"),
        (PLAIN, 602, "longer than 10 minutes"),
        (WavSpec { sample_rate: 50, ..PLAIN }, 1, "50 samples a second"),
    ] {
        write_tone(&sandbox, spec, seconds);
        fails("--say tone.wav", cause);
    }
    fails("--hear nowhere/heard.wav", "cannot write nowhere/heard.wav");
    sandbox.write("heard.wav", "an earlier one");
    fails("--hear heard.wav", "127.0.0.1:1");
    assert!(
        fs::read(sandbox.path("heard.wav")).unwrap() == b"an earlier one" && !sandbox.path("heard.wav.part").exists()
    );
}
