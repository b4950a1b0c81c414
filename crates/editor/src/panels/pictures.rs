//! Thumbnails, each drawn when it is first wanted.

use std::{collections::HashMap, sync::Arc};

use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use witch_draft::{AssetLibrary, Inspection};
use witch_map::format::{Block, Prop};
use witch_plan::Picture;

const PROP_PIXELS: u32 = 96;
const BLOCK_PIXELS: u32 = 240;

#[derive(Default)]
pub struct Pictures {
    props: HashMap<String, (Arc<Prop>, TextureHandle)>,
    blocks: HashMap<String, (Block, Option<TextureHandle>)>,
    /// The last frame in which a block was drawn. One a frame keeps the editor answering.
    drawn_in: u64,
}

fn load(context: &Context, Picture { size, pixels }: Picture) -> TextureHandle {
    context.load_texture(
        "thumbnail",
        ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), &pixels),
        TextureOptions::LINEAR,
    )
}

impl Pictures {
    pub fn of_prop(&mut self, context: &Context, name: &str, assets: &AssetLibrary) -> Option<TextureId> {
        let prop = assets.prop(name)?;
        if self.props.get(name).is_none_or(|(known, _)| known != prop) {
            self.props.insert(name.into(), (prop.clone(), load(context, witch_plan::portrait(prop, PROP_PIXELS))));
        }
        Some(self.props[name].1.id())
    }

    pub fn of_block(&mut self, context: &Context, name: &str, assets: &AssetLibrary) -> Option<TextureId> {
        let block = assets.block(name)?;
        let frame = context.cumulative_frame_nr();
        if self.drawn_in != frame && self.blocks.get(name).is_none_or(|(known, _)| known != block) {
            self.drawn_in = frame;
            let chart = Inspection::of(assets.gather_block(name, block))
                .map(|built| witch_plan::chart(&built.map, BLOCK_PIXELS));
            self.blocks.insert(name.into(), (block.clone(), chart.ok().map(|chart| load(context, chart))));
        }
        self.blocks.get(name)?.1.as_ref().map(TextureHandle::id)
    }
}
