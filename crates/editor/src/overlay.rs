//! What a map is like to play on, painted over its ground.

use std::{f32::consts::TAU, sync::Arc};

use bevy::{math::Vec2, tasks::Task};
use bevy_egui::egui::{self, Color32, ColorImage, Mesh, Painter, Pos2, Stroke, TextureHandle, epaint::Vertex};
use witch_art::theme;
use witch_draft::playtest;
use witch_map::{Map, WALK_CLEARANCE_M};
use witch_net::task::{self, Crashed};
use witch_sim::Rules;

/// The picture is draped on a grid of this many squares a side.
const SQUARES: u32 = 24;
const RAYS: u32 = 240;
/// Ground that is trodden this many times more than the mean is the hottest.
const BUSY: f32 = 3.0;
const COLD: Color32 = Color32::from_rgb(0x20, 0x50, 0xff);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum OverlayKind {
    #[default]
    None,
    Walkable,
    Light,
    Sight,
    Bots,
}

impl OverlayKind {
    pub const ALL: [Self; 5] = [Self::None, Self::Walkable, Self::Light, Self::Sight, Self::Bots];

    /// The overlay's name and its legend.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("None", ""),
            Self::Walkable => ("Walkable", "Green: open ground. Orange: open, but cut off. Red: blocked."),
            Self::Light => ("Light", "Yellow: lamplit, so seen from afar. Green: hiding spots."),
            Self::Sight => ("Sight", "What can be seen from the pointer, turning right round."),
            Self::Bots => ("Bots", "Where bots walked in 8 matches, from blue to yellow. Crosses: deaths."),
        }
    }
}

struct LayerImage {
    image: ColorImage,
    deaths: Vec<Vec2>,
}

#[derive(Default)]
pub struct MapOverlay {
    pub layer: OverlayKind,
    requested: Option<(OverlayKind, Arc<Map>)>,
    task: Option<Task<Result<Result<LayerImage, String>, Crashed>>>,
    latest: Option<Result<(TextureHandle, Vec<Vec2>), String>>,
}

impl MapOverlay {
    /// Points are the map's, and `project` takes them to the screen.
    pub fn paint(
        &mut self,
        painter: &Painter,
        map: &Arc<Map>,
        pointer: Option<Vec2>,
        project: &dyn Fn(Vec2) -> Option<Pos2>,
    ) {
        let mut caption = self.layer.words().1.to_owned();
        match self.layer {
            OverlayKind::None => return,
            OverlayKind::Sight => {
                if let Some(eye) = pointer {
                    paint_sight(painter, map, eye, project);
                }
            }
            _ => match self.update(painter.ctx(), map) {
                Some(Ok((texture, deaths))) => {
                    drape(painter, texture, map.size(), project);
                    for (at, arm) in deaths
                        .iter()
                        .filter_map(|&at| project(at))
                        .flat_map(|at| [4.0, -4.0].map(|x| (at, egui::vec2(x, 4.0))))
                    {
                        painter.line_segment([at - arm, at + arm], Stroke::new(2.5, theme::BLOOD));
                    }
                }
                Some(Err(cause)) => caption = format!("Bots cannot play here: {cause}"),
                None => caption = "Working it out…".into(),
            },
        }
        crate::panels::tag(painter, painter.clip_rect().center_top() + egui::vec2(0.0, 14.0), &caption, theme::WHITE);
    }

    fn update(
        &mut self,
        context: &egui::Context,
        map: &Arc<Map>,
    ) -> Option<&Result<(TextureHandle, Vec<Vec2>), String>> {
        if let Some(image) = task::take_finished(&mut self.task) {
            let image = image.unwrap_or(Err("the match failed".into()));
            self.latest = Some(image.map(|LayerImage { image, deaths }| {
                (context.load_texture("overlay", image, egui::TextureOptions::LINEAR), deaths)
            }));
        }
        let is_current = self
            .requested
            .as_ref()
            .is_some_and(|(layer, requested)| *layer == self.layer && Arc::ptr_eq(requested, map));
        if !is_current && self.task.is_none() {
            let (layer, map) = self.requested.insert((self.layer, map.clone())).clone();
            self.task = Some(task::compute(move || render_layer(layer, &map)));
        }
        self.latest.as_ref().filter(|_| self.task.is_none())
    }
}

fn render_layer(layer: OverlayKind, map: &Map) -> Result<LayerImage, String> {
    let picture = |per_m: f32, colour: &dyn Fn(Vec2) -> Color32| {
        let size = (map.size() * per_m).as_usizevec2();
        let at = |index: usize| (Vec2::new((index % size.x) as f32, (index / size.x) as f32) + 0.5) / per_m;
        ColorImage::new(size.into(), (0..size.x * size.y).map(|index| colour(at(index))).collect())
    };
    let per_m = if map.areas().len() == 1 { 4.0 } else { 2.0 };
    let image = match layer {
        OverlayKind::Bots => {
            let playtest::Traffic { visits, deaths } = playtest::traffic(map)?;
            let trodden = visits.iter().filter(|&&count| count > 0).count().max(1);
            let busy = BUSY * visits.iter().sum::<u32>().max(1) as f32 / trodden as f32;
            let heat =
                |at: Vec2| (visits[at.y as usize * map.size().x as usize + at.x as usize] as f32 / busy).min(1.0);
            let colour = |at| COLD.lerp_to_gamma(theme::GOLD, heat(at)).gamma_multiply(heat(at).powf(0.3) * 0.85);
            return Ok(LayerImage { image: picture(1.0, &colour), deaths });
        }
        OverlayKind::Light => {
            let share = Rules::default().lamp_share;
            picture(per_m, &|at| match (map.is_hiding_spot(at), map.is_lamplit(at, share)) {
                (true, _) => theme::MINT.gamma_multiply(0.7),
                (_, true) => theme::GOLD.gamma_multiply(0.5),
                _ => theme::INK.gamma_multiply(0.5),
            })
        }
        _ => {
            let hub = witch_draft::hub(map);
            picture(per_m, &|at| match map.is_free(at, WALK_CLEARANCE_M) {
                true if hub.is_some_and(|hub| map.connects(hub, at)) => theme::MINT.gamma_multiply(0.3),
                true => theme::ORANGE.gamma_multiply(0.7),
                false => theme::BLOOD.gamma_multiply(0.45),
            })
        }
    };
    Ok(LayerImage { image, deaths: Vec::new() })
}

fn drape(painter: &Painter, texture: &TextureHandle, size: Vec2, project: &dyn Fn(Vec2) -> Option<Pos2>) {
    let mut mesh = Mesh::with_texture(texture.id());
    for square in 0..SQUARES * SQUARES {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
            let share = Vec2::new((square % SQUARES + x) as f32, (square / SQUARES + y) as f32) / SQUARES as f32;
            Some(Vertex { pos: project(share * size)?, uv: Pos2::new(share.x, share.y), color: Color32::WHITE })
        });
        if let [Some(a), Some(b), Some(c), Some(d)] = corners {
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| mesh.vertices.len() as u32 + corner));
            mesh.vertices.extend([a, b, c, d]);
        }
    }
    painter.add(mesh);
}

fn paint_sight(painter: &Painter, map: &Map, eye: Vec2, project: &dyn Fn(Vec2) -> Option<Pos2>) -> Option<()> {
    let mut mesh = Mesh::default();
    let colour = theme::GOLD.gamma_multiply(0.35);
    let range = Rules::default().cone_m;
    mesh.colored_vertex(project(eye)?, colour);
    for direction in (0..=RAYS).map(|ray| Vec2::from_angle(TAU * ray as f32 / RAYS as f32)) {
        let end = eye + direction * map.sight_reach(eye, direction, range);
        if let Some(end) = project(end.clamp(Vec2::ZERO, map.size())) {
            mesh.colored_vertex(end, colour);
        }
    }
    for last in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(0, last - 1, last);
    }
    let edge = mesh.vertices[1..].iter().map(|corner| corner.pos).collect::<Vec<_>>();
    painter.add(mesh);
    for ends in edge.windows(2) {
        painter.line_segment([ends[0], ends[1]], Stroke::new(1.5, theme::GOLD));
    }
    Some(())
}
