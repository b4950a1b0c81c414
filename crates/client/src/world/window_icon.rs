//! The icon in the title bar and the taskbar, on Windows and X11.

use std::io::Cursor;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

const PNG: &[u8] = include_bytes!("../../../../packaging/icon.png");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let mut reader = png::Decoder::new(Cursor::new(PNG)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels)?;
    let icon = Icon::from_rgba(pixels, frame.width, frame.height)?;
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(Some(icon.clone()));
        }
    });
    Ok(())
}
