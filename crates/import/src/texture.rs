//! A model's pictures, which give each triangle one colour.

use std::{collections::BTreeMap, io::Cursor};

use glam::{Vec2, Vec3};
use gltf::{Document, texture::WrappingMode};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

use crate::{
    Notes,
    material::linear,
    resources::{Resources, bytes_of},
    title,
};

const MAX_SIDE: usize = 4096;
/// In all of a model's pictures.
const MAX_PIXELS: usize = 4 * MAX_SIDE * MAX_SIDE;

pub(crate) struct Picture {
    width: usize,
    height: usize,
    /// 1 or 2 for grey, and 3 or 4 for colour. The second or the fourth is not looked at.
    channels: usize,
    bytes: Vec<u8>,
}

impl Picture {
    /// The linear colour of the nearest pixel. Blending would mix a palette's neighbours.
    pub fn at(&self, place: Vec2, wrapping: [WrappingMode; 2]) -> Vec3 {
        let pixel = |share: f32, mode, count: usize| {
            let share = match mode {
                WrappingMode::ClampToEdge => share,
                WrappingMode::Repeat => share.rem_euclid(1.0),
                WrappingMode::MirroredRepeat => 1.0 - (share.rem_euclid(2.0) - 1.0).abs(),
            };
            ((share * count as f32) as usize).min(count.saturating_sub(1))
        };
        let index = pixel(place.y, wrapping[1], self.height) * self.width + pixel(place.x, wrapping[0], self.width);
        match self.bytes.get(index * self.channels..(index + 1) * self.channels) {
            Some(&[red, green, blue, ..]) => linear([red, green, blue]),
            Some(&[grey, ..]) => linear([grey; 3]),
            _ => Vec3::ONE,
        }
    }
}

/// Each picture that gives a material its colour or its glow, by its index. One that cannot be read is noted.
pub(crate) fn pictures(
    wanted: impl IntoIterator<Item = usize>,
    document: &Document,
    buffers: &[Vec<u8>],
    resources: &mut Resources,
    notes: &mut Notes,
) -> BTreeMap<usize, Picture> {
    let mut pixels_left = MAX_PIXELS;
    let mut pictures = BTreeMap::new();
    for index in wanted {
        // The crate's own `Image::source` panics on an image that lacks a field.
        let image = &document.as_json().images[index];
        let view = image.buffer_view.and_then(|view| document.views().nth(view.value()));
        let picture = match (view.and_then(|view| bytes_of(&view, buffers)), &image.uri) {
            (Some(bytes), _) => decode(bytes, &mut pixels_left),
            (None, Some(uri)) => resources.read_uri(uri).and_then(|bytes| decode(&bytes, &mut pixels_left)),
            (None, None) => Err("it has no data".into()),
        };
        match picture {
            Ok(picture) => _ = pictures.insert(index, picture),
            Err(cause) => notes.add(format!("{} is left out: {cause}", title("texture", image.name.as_deref(), index))),
        }
    }
    pictures
}

fn decode(bytes: &[u8], pixels_left: &mut usize) -> Result<Picture, String> {
    let mut admit = |width: usize, height: usize| {
        if width.max(height) > MAX_SIDE {
            return Err(format!("it is {width} × {height}, and may be at most {MAX_SIDE} a side"));
        }
        *pixels_left = pixels_left.checked_sub(width * height).ok_or("the model has too many large textures")?;
        Ok(())
    };
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => {
            let mut decoder = png::Decoder::new(Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
            admit(reader.info().width as usize, reader.info().height as usize)?;
            let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
            let frame = reader.next_frame(&mut bytes).map_err(|error| error.to_string())?;
            Ok(Picture {
                width: frame.width as usize,
                height: frame.height as usize,
                channels: frame.color_type.samples(),
                bytes,
            })
        }
        [0xff, 0xd8, ..] => {
            let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
            let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
            decoder.decode_headers().map_err(|error| error.to_string())?;
            let (width, height) = decoder.dimensions().unwrap_or_default();
            admit(width, height)?;
            Ok(Picture { width, height, channels: 3, bytes: decoder.decode().map_err(|error| error.to_string())? })
        }
        _ => Err("it is neither a PNG nor a JPEG".into()),
    }
}
