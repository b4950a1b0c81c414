//! The files that a bot speaks and writes.

use std::{
    fs::{self, File},
    io::{self, BufWriter},
    path::{Path, PathBuf},
};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::{RATE, RATES, Resampler, to_mono};

const MAX_SPEECH_S: usize = 600;
/// A WAV file ends at 4 GB.
const MAX_RECORDING_S: u32 = 8 * 3600;

#[derive(Debug, thiserror::Error)]
pub enum WavError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not a WAV file of plain samples: {0}")]
    Format(hound::Error),
    #[error("it has {0} samples a second, and must have {least} to {most}", least = RATES.start(), most = RATES.end())]
    Rate(u32),
    #[error("it is longer than {} minutes", MAX_SPEECH_S / 60)]
    TooLong,
    #[error("it has no sound in it")]
    Empty,
    #[error("it is a folder")]
    Folder,
}

impl From<hound::Error> for WavError {
    fn from(error: hound::Error) -> Self {
        match error {
            // The library's own complaints of a short file come as these too, and have no code.
            hound::Error::IoError(error) if error.raw_os_error().is_some() => Self::Io(error),
            other => Self::Format(other),
        }
    }
}

/// One channel at [`RATE`].
pub fn read(path: &Path) -> Result<Vec<f32>, WavError> {
    let mut reader = WavReader::open(path)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    if !RATES.contains(&sample_rate) {
        return Err(WavError::Rate(sample_rate));
    }
    // A program that writes to a pipe cannot know the length, and states a huge one.
    let bytes_each = u64::from(bits_per_sample.div_ceil(8)).max(1);
    let count = u64::from(reader.len()).min(fs::metadata(path)?.len() / bytes_each) as usize;
    if count / usize::from(channels) > (MAX_SPEECH_S + 1) * sample_rate as usize {
        return Err(WavError::TooLong);
    }
    let full_scale = 2_f32.powi(i32::from(bits_per_sample) - 1);
    let read: Box<dyn Iterator<Item = hound::Result<f32>>> = match sample_format {
        SampleFormat::Float => Box::new(reader.samples()),
        SampleFormat::Int => Box::new(reader.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale))),
    };
    let is_past_the_end = |sample: &hound::Result<f32>| matches!(sample, Err(hound::Error::IoError(_)));
    let samples: Vec<f32> = read.take(count).take_while(|sample| !is_past_the_end(sample)).collect::<Result<_, _>>()?;
    let mut mono = to_mono(&samples, channels.into());
    if mono.is_empty() {
        return Err(WavError::Empty);
    }
    let length = (mono.len() as u64 * u64::from(RATE) / u64::from(sample_rate)) as usize;
    // Silence pushes the last block through.
    mono.resize(mono.len() + sample_rate as usize, 0.0);
    let mut converted = Resampler::new(sample_rate, RATE).convert(&mono);
    converted.truncate(length);
    Ok(converted)
}

/// A stereo file at [`witch_sound::RATE`]. It takes its name only when it is finished.
pub struct Recording {
    writer: Option<WavWriter<BufWriter<File>>>,
    unfinished: PathBuf,
    path: PathBuf,
}

impl Recording {
    pub fn create(path: &Path) -> Result<Self, WavError> {
        if path.is_dir() {
            return Err(WavError::Folder);
        }
        let spec = WavSpec {
            channels: 2,
            sample_rate: witch_sound::RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let unfinished = path.with_added_extension("part");
        Ok(Self { writer: Some(WavWriter::create(&unfinished, spec)?), unfinished, path: path.into() })
    }

    /// What comes after eight hours is left out.
    pub fn append(&mut self, frames: &[[f32; 2]]) -> Result<(), WavError> {
        let writer = self.writer.as_mut().filter(|writer| writer.duration() < MAX_RECORDING_S * witch_sound::RATE);
        if let Some(writer) = writer {
            for sample in frames.as_flattened() {
                writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), WavError> {
        self.writer.take().map(WavWriter::finalize).transpose()?;
        Ok(fs::rename(&self.unfinished, &self.path)?)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if self.writer.take().is_some_and(|writer| writer.duration() == 0) {
            _ = fs::remove_file(&self.unfinished);
        }
    }
}
