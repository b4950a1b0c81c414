//! The handles of a selection, and dragging them.

use bevy::math::Vec2;
use bevy_egui::egui::Pos2;
use witch_draft::{Motion, shape};
use witch_map::format::{Object, Zone};

use super::pick;
use crate::{
    projection::ScreenProjection,
    tab::Tab,
    tools::{CLICK_POINTS, SNAP_DEG, SNAP_M, ToolContext},
};

/// From the pivot to each handle, on screen.
const ARM: f32 = 52.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Body,
    /// Moves along this direction only.
    Axis(Vec2),
    Turn,
    Scale,
    Point(usize),
    /// Makes a point that will have this index.
    Split(usize),
    /// A rectangle's corner. The opposite corner is at this point.
    Corner(Vec2),
    Radius,
}

impl Handle {
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Body | Self::Axis(_) | Self::Point(_) => "move",
            Self::Turn => "turn",
            Self::Scale => "scale",
            Self::Split(_) => "add a point",
            Self::Corner(_) | Self::Radius => "resize",
        }
    }
}

pub fn arm_m(projection: &ScreenProjection, pivot: Vec2) -> f32 {
    ARM * projection.metres_per_point(pivot)
}

pub fn handles(tab: &Tab, projection: &ScreenProjection) -> Vec<(Handle, Vec2)> {
    let Some(pivot) = tab.pivot() else { return Vec::new() };
    let arm_m = arm_m(projection, pivot);
    let mut handles = Vec::new();
    if let Some((_, object)) = tab.only_selected() {
        let points = shape::points(object);
        match shape::zone(object) {
            Some(zone @ Zone::Rect { at, .. }) => handles.extend(
                shape::ring(zone).into_iter().skip(1).map(|corner| (Handle::Corner(2.0 * at - corner), corner)),
            ),
            Some(Zone::Circle { at, radius }) => handles.push((Handle::Radius, at + Vec2::ONE.normalize() * radius)),
            None if points.len() > 1 => {
                handles.extend(points.iter().enumerate().map(|(index, &at)| (Handle::Point(index), at)))
            }
            None => {}
        }
        if shape::list_mut(&mut object.clone()).is_some() {
            handles.extend(
                shape::line(object)
                    .windows(2)
                    .enumerate()
                    .map(|(index, ends)| (Handle::Split(index + 1), ends[0].midpoint(ends[1]))),
            );
        }
    }
    let arms = [
        (Handle::Axis(Vec2::X), Vec2::X),
        (Handle::Axis(Vec2::Y), Vec2::Y),
        (Handle::Turn, Vec2::NEG_Y),
        (Handle::Scale, Vec2::NEG_X),
        (Handle::Body, Vec2::ZERO),
    ];
    handles.extend(arms.map(|(handle, way)| (handle, pivot + way * arm_m)));
    handles
}

pub fn handle_at(tab: &Tab, projection: &ScreenProjection, place: Pos2) -> Option<Handle> {
    handles(tab, projection).into_iter().find(|&(_, at)| pick::is_on(projection, at, place)).map(|(handle, _)| handle)
}

pub struct Grab {
    handle: Handle,
    pressed: Pos2,
    from: Vec2,
    bounds: (Vec2, Vec2),
    /// Each drag begins from these, so rounding does not add up.
    originals: Vec<(usize, Object)>,
    pub has_moved: bool,
}

impl Grab {
    pub fn new(handle: Handle, pressed: Pos2, cx: &ToolContext) -> Option<Self> {
        let originals = cx.tab.selected().map(|(index, object)| (index, object.clone())).collect();
        Some(Self {
            handle,
            pressed,
            from: cx.projection.ground(pressed),
            bounds: cx.tab.bounds()?,
            originals,
            has_moved: false,
        })
    }

    pub fn drag(&mut self, place: Pos2, cx: &mut ToolContext) {
        self.has_moved |= place.distance(self.pressed) >= CLICK_POINTS;
        let motion = self.motion(cx.projection.ground(place), cx);
        let at = cx.point(place);
        let Some(objects) = cx.tab.draft.content.objects_mut().filter(|_| self.has_moved) else { return };
        for (index, original) in &self.originals {
            let Some(object) = objects.get_mut(*index) else { continue };
            object.clone_from(original);
            match self.handle {
                Handle::Point(index) => {
                    if let Some(point) = shape::points_mut(object).into_iter().nth(index) {
                        *point = at;
                    }
                }
                Handle::Split(index) => {
                    if let Some(points) = shape::list_mut(object) {
                        points.insert(index, at);
                    }
                }
                Handle::Corner(fixed) => {
                    if let Some(Zone::Rect { turn, .. }) = shape::zone(object) {
                        let size = Vec2::from_angle(-turn.to_radians()).rotate(at - fixed).abs();
                        shape::set_zone(object, Zone::Rect { at: fixed.midpoint(at), size, turn });
                    }
                }
                Handle::Radius => {
                    shape::set_zone(object, Zone::Circle { at: motion.pivot, radius: motion.pivot.distance(at) })
                }
                _ => motion.apply(object),
            }
            shape::settle_doors(object);
        }
    }

    fn motion(&self, to: Vec2, cx: &ToolContext) -> Motion {
        let still = Motion { pivot: self.bounds.0.midpoint(self.bounds.1), ..Motion::NONE };
        let before = self.from - still.pivot;
        let after = to - still.pivot;
        let shift = (self.bounds.0 + to - self.from).map(|metres| cx.stepped(metres, SNAP_M)) - self.bounds.0;
        match self.handle {
            Handle::Body => Motion { shift: shape::shift_within(self.bounds, shift), ..still },
            Handle::Axis(way) => Motion { shift: shape::shift_within(self.bounds, shift * way), ..still },
            Handle::Turn => Motion {
                turn_deg: cx.stepped((after.to_angle() - before.to_angle()).to_degrees(), SNAP_DEG).round(),
                ..still
            },
            Handle::Scale => {
                Motion { scale: cx.stepped(after.length() / before.length().max(0.01), 0.1).clamp(0.1, 10.0), ..still }
            }
            _ => still,
        }
    }
}
