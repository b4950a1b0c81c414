//! What a bot knows. All of it comes from her views, and none of it from the match itself.

mod clues;
mod company;
mod memory;
mod places;
mod suspicion;

pub(crate) use self::{
    clues::Clues,
    company::Company,
    memory::Memory,
    places::KnownPlaces,
    suspicion::{Belief, Suspicion},
};
