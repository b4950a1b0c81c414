//! The arguments of `witch-one map`.

use std::path::PathBuf;

use clap::Subcommand;
use witch_map::{BLOCK_M, check_generated_size};

use super::{Quality, pair, window_size};

#[derive(Subcommand)]
pub enum Command {
    /// Name the built-in maps
    List,
    /// Write out the built-in maps and their blocks, to start from
    Export(Export),
    /// Tell every problem of maps, blocks or props, and how to fix it
    Check(Check),
    /// Draw a plan of a map or a block from above
    Render(Conversion),
    /// Take a picture of a map, a block or a prop in the game itself
    Photo(Photo),
    /// Make a new valid map, of your own blocks and the built-in ones
    Generate(Generate),
    /// Put a map with its blocks and props in one file, to give to a friend
    Pack(Conversion),
    /// Write a packed map out as a map with its blocks and props, to edit
    Unpack(Unpack),
    /// Make a prop of a glTF or GLB model
    Import(Import),
}

#[derive(clap::Args)]
pub struct Unpack {
    /// A name or a file
    #[arg(value_name = "PACK")]
    pub pack: String,
    /// No file in it is replaced: a different one of the same name makes the new one take another
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
}

#[derive(clap::Args)]
pub struct Import {
    /// A .glb or .gltf file
    #[arg(value_name = "MODEL")]
    pub model: PathBuf,
    /// The prop to write. A map finds it in `props/`
    #[arg(short, long, value_name = "F")]
    pub output: PathBuf,
    /// Metres to each of the model's units
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = positive)]
    pub scale: f32,
    /// Make it this many metres tall; a witch is about 2
    #[arg(long, value_name = "M", conflicts_with = "scale", value_parser = positive)]
    pub height: Option<f32>,
}

#[derive(clap::Args)]
pub struct Export {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Write out the props too
    #[arg(long)]
    pub props: bool,
    /// Replace files that have been changed
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub struct Check {
    /// Names or files
    #[arg(value_name = "MAP", required = true)]
    pub maps: Vec<String>,
    /// Print a JSON list and not text
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Conversion {
    /// A name or a file
    #[arg(value_name = "MAP")]
    pub map: String,
    /// The file to write
    #[arg(short, long, value_name = "F")]
    pub output: PathBuf,
}

#[derive(clap::Args)]
pub struct Generate {
    /// The same seed, size and blocks give the same map [default: from the system]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Columns and rows
    #[arg(long, value_name = "CxR", default_value = "3x3", value_parser = map_size)]
    pub size: (usize, usize),
    /// The file to write. Your blocks are those in `blocks/` beside it, or else the data folder's
    #[arg(short, long, value_name = "F")]
    pub output: PathBuf,
}

#[derive(clap::Args)]
pub struct Photo {
    #[command(flatten)]
    pub files: Conversion,
    /// Which area of a map: a block's name, or a row and a column from 1 [default: the first]
    #[arg(long, value_name = "BLOCK|ROW,COLUMN")]
    pub area: Option<String>,
    /// Where she stands, in that block's own coordinates
    #[arg(long, value_name = "X,Y", default_value = "0,0", value_parser = place, allow_hyphen_values = true)]
    pub at: [f32; 2],
    /// Which way she faces, in degrees clockwise from north
    #[arg(long, value_name = "DEG", default_value_t = 60, allow_negative_numbers = true)]
    pub facing: i16,
    /// How far off the camera is, in metres; 80 shows a whole block [default: as in play]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u8).range(6..=120))]
    pub distance: Option<u8>,
    /// Show the interface too
    #[arg(long)]
    pub hud: bool,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = window_size)]
    pub size: [u32; 2],
    /// How much is drawn
    #[arg(long, value_enum, default_value = "high")]
    pub quality: Quality,
    /// Stay this many seconds first, and log the frame rate
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=600))]
    pub wait: u16,
}

fn map_size(text: &str) -> Result<(usize, usize), String> {
    let size = pair(text, ['x', 'X', '×']).ok_or("write it like 4x3")?.into();
    check_generated_size(size).map(|()| size).map_err(|error| error.to_string())
}

fn place(text: &str) -> Result<[f32; 2], String> {
    let most = BLOCK_M / 2.0;
    let place = pair(text, [',']).filter(|place: &[f32; 2]| place.iter().all(|metres| metres.abs() <= most));
    place.ok_or_else(|| format!("write it like 4,-12.5, with each from -{most} to {most}"))
}

fn positive(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|&figure: &f32| figure.is_finite() && figure > 0.0)
        .ok_or("write a number above 0, like 2.5".into())
}
