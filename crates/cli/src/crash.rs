//! Leaves a report in the data folder when the program panics.

use std::{
    backtrace::Backtrace,
    io::{self, Write},
    panic,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use witch_files::{printable, save_crash_report};

/// One panic brings others on, and the first tells the most.
const REPORTS_A_RUN: usize = 3;

pub fn report_panics(data_dir: PathBuf) {
    let print = panic::take_hook();
    let count = AtomicUsize::new(0);
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        if count.fetch_add(1, Ordering::Relaxed) >= REPORTS_A_RUN {
            return;
        }
        // Not the command line, which may hold an invite.
        let text = format!(
            "Thread {} {panic}\n\n{}",
            thread::current().name().unwrap_or("without a name"),
            Backtrace::force_capture()
        );
        if let Ok(path) = save_crash_report(&data_dir, &text) {
            _ = writeln!(io::stderr(), "A report is in {}", printable(&path.to_string_lossy()));
        }
    }));
}
