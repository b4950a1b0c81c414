use super::audio_devices::{DeviceStatus, WantedDevices};

/// What the page does for a client that runs in a browser. No call waits.
pub trait Browser: Send + Sync {
    /// A reload goes straight back to this game, which is given as a player would paste it.
    fn remember_game(&self, game: Option<&str>);
    fn reload(&self);

    fn is_full_screen(&self) -> bool;
    fn set_full_screen(&self, is_on: bool);

    /// Saves a file among the player's downloads.
    fn download(&self, name: &str, bytes: &[u8]);
    /// Opens a dialog, whose result comes from [`Self::take_chosen_file`].
    fn choose_file(&self);
    fn take_chosen_file(&self) -> Option<ChosenFile>;

    /// How many more stereo frames should be queued. It is zero until the player has first clicked or typed.
    fn wanted_audio_frames(&self) -> usize;
    fn queue_audio(&self, frames: &[[f32; 2]]);

    fn want_devices(&self, wanted: &WantedDevices);
    fn device_status(&self) -> DeviceStatus;
    /// What the microphone has heard since the last call, and how many samples that has in a second.
    fn take_microphone_samples(&self) -> (Vec<f32>, u32);
}

pub struct ChosenFile {
    pub name: String,
    pub bytes: Vec<u8>,
}
