//! `Witch One.exe`, which is what a player on Windows double-clicks.
//!
//! A Windows program either opens a console or is cut loose from the terminal that starts it. So `witch-one.exe` is of the
//! first kind, for commands, and this starts it with the console hidden. It also outlives the game, and so can tell of a
//! failure that gave the game no time to, such as a graphics driver's.

#![windows_subsystem = "windows"]

use std::{
    collections::VecDeque,
    env,
    io::{self, BufRead, BufReader},
    path::PathBuf,
    process::{Command, ExitCode, ExitStatus, Stdio},
};

use witch_files::{printable, save_crash_report};

const LOG_LINES_KEPT: usize = 40;
const LINES_SHOWN: usize = 6;
/// The game's own exit codes: after an error, wrong arguments and a panic. It has then said why itself.
const EXPLAINED: [i32; 3] = [1, 2, 101];

fn main() -> ExitCode {
    let message = match run_game() {
        Ok((status, _)) if status.success() => return ExitCode::SUCCESS,
        Ok((status, log)) if status.code().is_some_and(|code| EXPLAINED.contains(&code)) => {
            log[log.len().saturating_sub(LINES_SHOWN)..].join("\n")
        }
        Ok((status, log)) => report_crash(status, &log),
        Err(error) => format!(
            "Cannot start witch-one.exe: {error}\n\nUnpack the whole archive, and start the game from that folder."
        ),
    };
    show(&message);
    ExitCode::FAILURE
}

/// Returns the last lines of its log too.
fn run_game() -> io::Result<(ExitStatus, Vec<String>)> {
    let mut command = Command::new(env::current_exe()?.with_file_name(format!("witch-one{}", env::consts::EXE_SUFFIX)));
    command.args(env::args_os().skip(1)).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut game = command.spawn()?;
    let mut log = VecDeque::new();
    for line in
        game.stderr.take().into_iter().flat_map(|stderr| BufReader::new(stderr).split(b'\n')).map_while(Result::ok)
    {
        if log.len() == LOG_LINES_KEPT {
            log.pop_front();
        }
        log.push_back(printable(String::from_utf8_lossy(&line).trim_end()));
    }
    Ok((game.wait()?, log.into()))
}

/// Returns what to tell the player.
fn report_crash(status: ExitStatus, log: &[String]) -> String {
    let platform = || Some(directories::ProjectDirs::from("", "", "witch-one")?.data_dir().to_owned());
    let data_dir =
        env::var_os("WITCH_ONE_DATA_DIR").filter(|value| !value.is_empty()).map(PathBuf::from).or_else(platform);
    let cause = format!("The game stopped without warning ({status}).");
    match data_dir.map(|folder| save_crash_report(&folder, &format!("{cause}\n\n{}", log.join("\n")))) {
        Some(Ok(path)) => format!("{cause}\n\nA report is in {}", path.display()),
        _ => cause,
    }
}

#[cfg(windows)]
fn show(message: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Witch One")
        .set_description(message)
        .show();
}

/// Only Windows ships this program. Elsewhere it builds with the workspace.
#[cfg(not(windows))]
fn show(message: &str) {
    eprintln!("{message}");
}
