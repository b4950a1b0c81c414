//! A map's ground and props, merged by chunk: few enough meshes to draw quickly, small enough to
//! skip when off screen. Chunks are built as the camera nears them, so no map is ever whole in memory.

mod cliffs;
mod coast;
mod cover;
mod decks;
mod ground;
mod props;
mod weather;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use witch_map::Map;

use crate::{Catalogue, Quality, Role, biomes::Biomes, glow::Motes, mesh_builder::MeshBuilder};

pub const CHUNK_M: i32 = 8;

pub struct Scenery {
    map: Arc<Map>,
    contents: HashMap<IVec2, Contents>,
    is_seen_all_round: bool,
}

/// What one chunk draws, as indices into the map's lists.
#[derive(Default)]
struct Contents {
    props: Vec<usize>,
    cliffs: Vec<usize>,
    decks: Vec<usize>,
}

pub struct ChunkMeshes {
    /// This and `standing` are for the [`crate::SceneMaterial`] material.
    pub ground: Option<(Mesh, Role)>,
    pub standing: Option<Mesh>,
    /// Halos and weather, for the [`crate::GlowMaterial`] material.
    pub motes: Option<Mesh>,
}

/// One chunk, and all that it takes to build it.
struct ChunkContext<'a> {
    map: &'a Map,
    biomes: &'a Biomes,
    quality: Quality,
    /// The chunk's north-west corner, in whole metres.
    corner: IVec2,
}

impl ChunkContext<'_> {
    fn holds(&self, point: Vec2) -> bool {
        chunk_at(point, self.map) * CHUNK_M == self.corner
    }

    /// The north-west corner of each square of that side.
    fn squares(&self, side_m: usize) -> impl Iterator<Item = IVec2> + use<> {
        let corner = self.corner;
        let steps = move || (0..CHUNK_M).step_by(side_m);
        steps().flat_map(move |south| steps().map(move |east| corner + IVec2::new(east, south)))
    }

    fn is_indoors(&self, point: Vec2) -> bool {
        let area = self.map.area_at(point);
        area.contents().buildings.iter().any(|building| building.floor.contains(area.to_local(point)))
    }
}

/// What lies on the map's very edge belongs to the chunk inside it.
fn chunk_at(point: Vec2, map: &Map) -> IVec2 {
    point.clamp(Vec2::ZERO, map.size() - 1.0).as_ivec2() / CHUNK_M
}

impl Scenery {
    /// The game's camera only looks north, and the editor's goes all round.
    pub fn new(map: Arc<Map>, is_seen_all_round: bool) -> Self {
        let mut contents = HashMap::<IVec2, Contents>::new();
        let chunks_in = |(min, max)| {
            let (min, max) = (chunk_at(min, &map), chunk_at(max, &map));
            (min.y..=max.y).flat_map(move |south| (min.x..=max.x).map(move |east| IVec2::new(east, south)))
        };
        for (index, placed) in map.contents().props.iter().enumerate() {
            contents.entry(chunk_at(placed.at, &map)).or_default().props.push(index);
        }
        for (index, cliff) in map.contents().cliffs.iter().enumerate() {
            for chunk in chunks_in(cliff.outline.bounds()) {
                contents.entry(chunk).or_default().cliffs.push(index);
            }
        }
        for (index, deck) in map.contents().decks.iter().enumerate() {
            let [from, to] = deck.ends;
            let half = deck.width / 2.0;
            for chunk in chunks_in((from.min(to) - half, from.max(to) + half)) {
                contents.entry(chunk).or_default().decks.push(index);
            }
        }
        Self { map, contents, is_seen_all_round }
    }

    /// Any chunk can be built: one that is off the map is sea.
    pub fn build(&self, chunk: IVec2, catalogue: &Catalogue, quality: Quality) -> ChunkMeshes {
        let context = ChunkContext { map: &self.map, biomes: &catalogue.biomes, quality, corner: chunk * CHUNK_M };
        let [mut ground, mut standing] =
            [0.0, quality.thinnest_m()].map(|thinnest_m| MeshBuilder::in_place(thinnest_m, self.is_seen_all_round));
        let mut motes = Motes::default();
        if let Some(own) = self.contents.get(&chunk) {
            let all = self.map.contents();
            for &index in &own.props {
                props::add(&mut standing, &mut motes, &all.props[index], &context);
            }
            for &index in &own.cliffs {
                cliffs::add(&mut standing, &all.cliffs[index], &context);
            }
            for (place, &index) in own.decks.iter().enumerate() {
                decks::add(&mut ground, index, &own.decks[place + 1..], &context);
            }
        }
        // What is lowest goes last, so that what stands on it has already hidden some of it.
        if context.holds(context.corner.as_vec2()) {
            cover::add(&mut standing, &context);
            ground::add(&mut ground, &context);
            coast::add_cliff(&mut standing, &context);
            weather::add(&mut motes, &context);
        } else {
            coast::add_sea(&mut standing, &context);
        }
        let role = if ground.has_paving() { Role::Paving } else { Role::Ground };
        ChunkMeshes {
            ground: ground.into_mesh_if_any().map(|mesh| (mesh, role)),
            standing: standing.into_mesh_if_any(),
            motes: motes.into_mesh_if_any(),
        }
    }
}
