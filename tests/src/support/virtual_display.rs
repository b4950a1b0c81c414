//! A virtual X display: real key and mouse events go in, and real pixels come out.

use std::{cell::Cell, process::Command, sync::RwLockWriteGuard};

use super::{
    frame::Frame,
    process::{Finished, Process, Sandbox},
    take_machine,
};

pub const SIZE: [usize; 2] = [960, 540];

/// Settings under which nothing else is heard.
pub const ONLY_VOICES: &str = "volumes: (music: 0, ambience: 0, effects: 0)";

/// Some settings, and those that keep the game on loopback.
pub fn write_settings(sandbox: &Sandbox, fields: &str) {
    sandbox.write("data/settings.ron", &format!(r#"(lan: false, hosting: (bind: "127.0.0.1", port: 0), {fields})"#));
}

pub struct VirtualDisplay {
    display: String,
    _server: Process,
    folder: Sandbox,
    /// The game has closed by the time that a failure drops this.
    last_frame: Cell<Option<Frame>>,
    _alone: Option<RwLockWriteGuard<'static, ()>>,
}

impl VirtualDisplay {
    pub fn new() -> Self {
        Self::start(Some(take_machine()))
    }

    /// For a test whose browser has the machine already.
    pub fn beside_a_browser() -> Self {
        Self::start(None)
    }

    fn start(alone: Option<RwLockWriteGuard<'static, ()>>) -> Self {
        let folder = Sandbox::new();
        let arguments = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {}x{}x24 -fbdir", SIZE[0], SIZE[1]);
        let mut server = Process::start(Command::new("Xvfb").args(arguments.split(' ')).arg(folder.path("")));
        Self {
            display: format!(":{}", server.first_line()),
            _server: server,
            folder,
            last_frame: Cell::new(None),
            _alone: alone,
        }
    }

    /// Starts the game in a window that fills the screen and has the keyboard.
    pub fn open(&self, sandbox: &Sandbox, arguments: &str) -> Process {
        self.open_command(sandbox, &mut sandbox.command(&format!("{arguments} --size {}x{}", SIZE[0], SIZE[1])))
    }

    /// The same in a tiny window, which leaves time for another. The one that was opened last has the keyboard.
    pub fn open_small(&self, sandbox: &Sandbox, arguments: &str) -> Process {
        self.open_command(sandbox, &mut sandbox.command(&format!("{arguments} --size 320x320 --quality low")))
    }

    pub fn open_command(&self, sandbox: &Sandbox, command: &mut Command) -> Process {
        if !sandbox.path("data/settings.ron").exists() {
            write_settings(sandbox, "offer_tutorial: false");
        }
        let game = Process::start(
            command.env("DISPLAY", &self.display).env("RUST_LOG", "error,lightyear=off,witch=info,witch_client=debug"),
        );
        self.xdotool(&format!(
            "search --sync --all --onlyvisible --pid {} --name Witch.One windowmove 0 0 windowfocus --sync",
            game.id()
        ));
        game
    }

    /// The pointer rests there for a frame first, as a person's would.
    #[track_caller]
    pub fn click(&self, x: usize, y: usize) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.3 click 1"));
    }

    /// Runs a command that opens a window and ends by itself.
    pub fn run(&self, sandbox: &Sandbox, arguments: &str) -> Finished {
        Process::start(sandbox.command(arguments).env("DISPLAY", &self.display)).finish()
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) {
        Process::start(Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display))
            .finish()
            .succeeded();
    }

    /// What is on the screen now, from the XWD file that Xvfb draws into.
    pub fn frame(&self) -> Frame {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - SIZE[0] * SIZE[1] * 4..].as_chunks();
        let frame = Frame {
            width: SIZE[0],
            pixels: pixels.iter().map(|&[blue, green, red, _]| [red, green, blue].map(u32::from)).collect(),
        };
        self.last_frame.set(Some(frame.clone()));
        frame
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        if let Some(frame) = self.last_frame.take().filter(|_| std::thread::panicking()) {
            let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
            let path = std::env::temp_dir().join(format!("{test}.png"));
            if frame.save(&path).is_ok() {
                eprintln!("the last frame that the test looked at is in {}", path.display());
            }
        }
    }
}
