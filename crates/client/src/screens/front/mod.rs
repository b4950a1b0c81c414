//! The screens over the title's scene.

pub(super) mod connecting;
pub(super) mod join;
pub(super) mod replays;
pub(super) mod setup;
pub(super) mod title;
pub(super) mod welcome;

pub(super) const PREMISE: &str =
    "Each round one witch is secretly cursed, and must kill before her clock runs out. The last one alive wins.";
const LABEL_WIDTH: f32 = 110.0;
