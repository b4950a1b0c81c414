//! The title screen, `play`, `join`, `edit` and `replay`.

use std::{path::Path, sync::Arc};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use witch_client::{GameKind, JoinRequest, Options, Quality, SettingsStore, Start};
use witch_editor::Editor;
use witch_net::{
    carrier::{RelayOptions, endpoint_for},
    task::block_on,
};
use witch_replay::Replay;
use witch_server::{Config, ServerThread};

use crate::{
    args::{self, Player},
    match_log::{BackgroundLog, MatchLog},
    setup::{map_choice, setup},
};

pub fn title(args: &args::Window, data_dir: Option<&Path>) -> anyhow::Result<()> {
    open(Start::Title, options(args, &Player::default(), data_dir), SettingsStore::open(data_dir))
}

/// Every game is a network game: this starts the real server in this process, and joins it.
pub fn play(args: &args::Play, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let setup = setup(&args.game, 0, data_dir)?;
    witch_client::check_display()?;
    let log = Arc::new(BackgroundLog::new(MatchLog::open(&args.logging)?)?);
    let store = SettingsStore::open(data_dir);
    let config = Config {
        seed: args.game.seed,
        skill: args.game.skill.unwrap_or_default(),
        rotation: vec![map_choice(&args.game).to_owned()],
        data_dir: data_dir.map(Path::to_owned),
        ..Config::private(setup)
    };
    let writer = log.clone();
    let server = ServerThread::spawn(config, move |finished| writer.write(finished))?;
    let start = Start::solo(server, args.player.name.as_ref().unwrap_or(&store.settings.name))?;
    let played = open(start, Options { seed: args.game.seed, ..options(&args.window, &args.player, data_dir) }, store);
    // The server has ended with the window, and so has its share of the log.
    Arc::into_inner(log).map_or(Ok(()), BackgroundLog::finish)?;
    played
}

pub fn join(args: &args::Join, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let mut client = super::remote::client(&args.server, data_dir)?;
    let store = SettingsStore::open(data_dir);
    client.may_rename = args.player.name.is_none();
    let name = args.player.name.as_ref().unwrap_or(&store.settings.name).clone();
    let hub = args.server.hub.clone().or(store.settings.hub.clone());
    let relay = RelayOptions { hub, relay_only: args.server.relay_only || store.settings.relay_only };
    let server = endpoint_for(&args.server.address, &relay)?;
    let start = Start::Online(block_on(JoinRequest { client, server, name, kind: GameKind::Joined }.send())?);
    open(start, options(&args.window, &args.player, data_dir), store)
}

pub fn edit(args: &args::Edit, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let mut editor = Editor::new(data_dir);
    if let Some(file) = &args.file {
        editor.open(file)?;
    }
    let options = options(&args.window, &Player::default(), data_dir);
    run(Start::Editor, options, SettingsStore::open(data_dir), Some(editor))
}

pub fn replay(args: &args::Replay, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let start = Start::Replay(Replay::open(&args.file)?.into());
    open(start, options(&args.window, &Player::default(), data_dir), SettingsStore::open(data_dir))
}

fn options(window: &args::Window, player: &Player, data_dir: Option<&Path>) -> Options {
    Options {
        data_dir: data_dir.map(Path::to_owned),
        size: window.size,
        system_languages: sys_locale::get_locales().collect(),
        autopilot: player.autopilot,
        log_fps: window.log_fps,
        quality: quality(window.quality),
        ..Options::default()
    }
}

fn open(start: Start, options: Options, store: SettingsStore) -> anyhow::Result<()> {
    let editor = Editor::new(options.data_dir.as_deref());
    run(start, options, store, Some(editor))
}

/// Ctrl-C and SIGTERM quit the game as its own button does. A second one ends a game that has hung.
pub fn run(start: Start, options: Options, store: SettingsStore, editor: Option<Editor>) -> anyhow::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, options.should_quit.clone())?;
        flag::register(signal, options.should_quit.clone())?;
    }
    Ok(witch_client::run(start, options, store, |app| {
        if let Some(editor) = editor {
            editor.add_to(app);
        }
    })?)
}

pub fn quality(flag: args::Quality) -> Option<Quality> {
    match flag {
        args::Quality::Auto => None,
        args::Quality::Low => Some(Quality::Low),
        args::Quality::Medium => Some(Quality::Medium),
        args::Quality::High => Some(Quality::High),
    }
}
