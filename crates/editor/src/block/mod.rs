//! A block in the viewport: what is under the pointer, and what is drawn over the scene. Points are in the block's own
//! coordinates.

pub mod gizmo;
mod marks;
pub mod pick;
mod prop_shapes;

pub use self::{
    marks::{CHOSEN, MarkPainter},
    pick::is_on,
    prop_shapes::{PropShapes, collider},
};
